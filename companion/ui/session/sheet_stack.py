"""The sheets that are open over a screen. Each is kept as a call, and so is drawn afresh from the current state."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec

from companion.ui.widgets.sheets import Sheet

P = ParamSpec("P")
FileReceiver = Callable[[str, bytes], None]
"""It is given a picked file's name and content."""


@dataclass
class OpenSheet:
    function: Callable[..., Sheet]
    draw: Callable[[], Sheet]
    secret: bool = False
    """It closes when the page is loaded again, since someone else may then be holding the phone."""
    on_file: FileReceiver | None = None


class SheetStack:
    def __init__(self) -> None:
        self._open: list[OpenSheet] = []
        self.facing_away = False
        """The sheets are turned to the player across the table."""

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[OpenSheet]:
        """The open sheets, from the bottom one to the top one."""
        return iter(tuple(self._open))

    def __contains__(self, function: object) -> bool:
        return any(sheet.function == function for sheet in self._open)

    @property
    def top(self) -> OpenSheet:
        return self._open[-1]

    def open(self, function: Callable[P, Sheet], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Opening the sheet that is on top just changes what it shows."""
        if self._open and self.top.function == function:
            self.close()
        self.push(function, *args, **kwargs)

    def push(self, function: Callable[P, Sheet], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Opens a sheet even on top of another of its kind, so that there is a way back to that one."""
        self._open.append(OpenSheet(function, partial(function, *args, **kwargs)))

    def lower_top_to(self, depth: int) -> None:
        self._open.insert(depth, self._open.pop())

    def close(self, count: int = 1) -> None:
        self.keep(len(self) - count)

    def close_all(self) -> None:
        self.keep(0)

    def keep(self, count: int) -> None:
        """Closes all but the bottom `count`."""
        del self._open[max(0, count) :]

    def remove(self, function: Callable[..., Sheet]) -> None:
        self._open = [sheet for sheet in self._open if sheet.function != function]

    def depth_of(self, function: Callable[..., Sheet]) -> int:
        """How many sheets there are up to and including the topmost one of this kind."""
        return max(depth for depth, sheet in enumerate(self._open, 1) if sheet.function == function)
