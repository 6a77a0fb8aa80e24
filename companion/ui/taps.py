"""What a button does, and the session's guard that it goes through."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Tap(NamedTuple):
    runner: Callable[["Tap"], None]
    action: Callable[..., Any]
    args: tuple[Any, ...]

    def run(self) -> None:
        self.runner(self)
