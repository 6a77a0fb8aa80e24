"""What a button does, as a value, so that an unchanged part of the screen compares equal and is not redrawn."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Tap(NamedTuple):
    runner: Callable[["Tap"], None]
    action: Callable[..., Any]
    args: tuple[Any, ...]

    def run(self) -> None:
        self.runner(self)
