"""What the game does to the players: summoning, Shoggoths, Old Ones and madness."""
