"""Descent's state, commands, tasks and cards."""
