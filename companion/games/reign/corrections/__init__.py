"""Making the app agree with the table."""
