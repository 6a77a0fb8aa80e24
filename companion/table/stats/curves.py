"""Readings as lines across a chart, with no more points than a phone can show."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from companion.engine.chart_series import Reading

COLUMNS = 60
"""A line that changes more often keeps, of each of these, its lowest, highest and last points."""
MOST_TICKS = 7

Point = tuple[float, int]
"""How far across, from 0 to 1, and a value."""


class Curves(NamedTuple):
    lines: tuple[tuple[Point, ...], ...]
    """The chart's lines. Each holds its value until its next point."""
    ticks: tuple[Point, ...]
    """Where some of the turns lie, or the steps."""


def curves_of(readings: Sequence[Reading], by_turn: bool, first_step: int = 0) -> Curves:
    """The curves of two readings or more. Every turn is as wide as the next, however many taps it took."""
    # A step belongs to the turn in which it was taken, even if it ends that turn.
    numbers = (
        [reading.turn for reading in readings[:-1]] if by_turn else range(first_step + 1, first_step + len(readings))
    )
    runs = [(number, len(list(steps))) for number, steps in groupby(numbers)]
    across = [0.0]
    for place, (_, steps) in enumerate(runs):
        across += ((place + (step + 0.5) / steps) / len(runs) for step in range(steps))
    lines = zip(*(reading.values for reading in readings), strict=True)
    every = round_step(len(runs), MOST_TICKS)
    first = -runs[0][0] % every
    ticks = tuple(((place + 0.5) / len(runs), runs[place][0]) for place in range(first, len(runs), every))
    return Curves(tuple(_thinned(list(zip(across, line, strict=True))) for line in lines), ticks)


def round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers the span in that many steps."""
    steps: Iterator[int] = (base * 10**power for power in count() for base in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _thinned(points: list[Point]) -> tuple[Point, ...]:
    changes = [next(same) for _, same in groupby(points, lambda point: point[1])]
    kept = {changes[0]}
    for _, within in groupby(changes, lambda point: int(point[0] * COLUMNS)):
        column = list(within)
        kept |= {min(column, key=lambda point: point[1]), max(column, key=lambda point: point[1]), column[-1]}
    return tuple(sorted(kept))
