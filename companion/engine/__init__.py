"""What every game shares. Nothing here knows a particular game."""
