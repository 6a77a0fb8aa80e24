"""Full mode's screens."""
