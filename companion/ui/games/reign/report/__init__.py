"""The instructions for the table."""
