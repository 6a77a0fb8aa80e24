"""Light mode's screens."""
