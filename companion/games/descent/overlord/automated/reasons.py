"""Figures in the overlord's reasons."""

from companion.engine.messages import Message, message


def tokens(worth: float) -> Message:
    """The decimal mark is the language's."""
    whole, hundredths = f"{worth:.2f}".split(".")
    return message("descent.why.decimal", whole=whole, hundredths=hundredths)
