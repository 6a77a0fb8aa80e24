"""Looking up a rule."""
