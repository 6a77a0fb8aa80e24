"""The phases of a turn, and playing cards."""
