"""Questions that need no game in progress."""
