"""What the heroes do."""
