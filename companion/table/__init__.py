"""Live matches: what the screens and the command line talk to."""
