"""The shape of the window, and how the screens divide it."""

from typing import NamedTuple

WIDEST, WIDEST_PAIR = 840, 1200
"""On a wider window the app, in one pane or two, stands in the middle."""
NARROWEST_PAIR, LOW = 560, 520
SIDE_SHARE, SIDE_WIDTHS = 0.42, (320, 440)


class Panes(NamedTuple):
    whole: float
    side: float
    """The width of the pane for the buttons, or 0 if they are at the bottom."""
    low: bool
    """A phone on its side."""

    @property
    def main(self) -> float:
        return self.whole - self.side


def panes_in(width: float, height: float) -> Panes:
    if width < NARROWEST_PAIR or width <= height:
        return Panes(min(width, WIDEST), 0, False)
    whole, (least, most) = min(width, WIDEST_PAIR), SIDE_WIDTHS
    return Panes(whole, min(max(round(whole * SIDE_SHARE), least), most), height < LOW)
