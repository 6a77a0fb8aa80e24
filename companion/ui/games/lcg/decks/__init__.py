"""The saved decks."""
