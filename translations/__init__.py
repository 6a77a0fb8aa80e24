"""Gettext catalogues: one folder for each language, one file for the app and one for each game."""
