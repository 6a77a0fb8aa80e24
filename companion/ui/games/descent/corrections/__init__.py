"""The sheets that make the app agree with the table."""
