"""Telling the table what to do, and what to take back."""
