"""Reign of Cthulhu's state, commands, tasks and board."""
