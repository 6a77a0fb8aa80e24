"""Turning a description of the screen into Flet's controls."""
