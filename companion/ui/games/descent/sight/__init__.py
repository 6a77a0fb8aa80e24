"""The sight board."""
