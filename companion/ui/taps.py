"""What a button does, and the session's guard that it goes through."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Tap(NamedTuple):
    runner: Callable[["Tap"], None]
    action: Callable[..., Any]
    args: tuple[Any, ...]
    waiting: str = ""
    """Set if it is for another phone to tap: whom this one is waiting for."""

    def run(self) -> None:
        self.runner(self)
