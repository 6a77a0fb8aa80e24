"""The name of a prompt or of a refusal, as a scene hands it to a test."""


class Named(str):
    """A name that has no truth value, so that a test cannot be content with any prompt or any refusal."""

    def __bool__(self):
        raise TypeError(f"Compare this with the name that you expect. It is {self!r}.")
