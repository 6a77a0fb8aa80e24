"""A benchmark for overlords: scripted heroes in an abstract dungeon, on the real engine."""
