"""The card game's state, commands, tasks and cards."""
