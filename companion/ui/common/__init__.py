"""Sheets and lists that both the pages and the games use."""
