"""Descent: Journeys in the Dark, first edition."""
