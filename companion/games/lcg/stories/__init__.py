"""Committing to stories, resolving them and winning them."""
