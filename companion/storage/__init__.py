"""Saves and settings on TinyDB. docs/saves.md describes the files."""
