"""Reading, choosing and editing cards."""
