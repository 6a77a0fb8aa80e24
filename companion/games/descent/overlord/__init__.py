"""What the overlord does."""
