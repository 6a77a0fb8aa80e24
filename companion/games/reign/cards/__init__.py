"""Player cards and relics."""
