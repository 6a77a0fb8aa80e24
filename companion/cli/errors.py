"""Bad input, as one line for standard error."""

from companion.engine.messages import Argument, message


class UsageError(Exception):
    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.message = message(key, **args)
