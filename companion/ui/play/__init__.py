"""What the screens of every game in progress share."""
