"""The app as overlord."""
