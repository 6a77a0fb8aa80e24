"""What the command line refuses."""

from companion.engine.messages import ExplainedError


class UsageError(ExplainedError):
    """Bad input, as one line for standard error."""
