"""Deck files: reading, checking and writing them. docs/command-line.md lists the forms that are read."""
