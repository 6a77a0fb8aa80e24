"""What happens to cards in play."""
