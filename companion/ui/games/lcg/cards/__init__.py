"""Reading, finding and editing cards."""
