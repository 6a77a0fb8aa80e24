"""Distances on any kind of map."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Spot = TypeVar("Spot", bound=Hashable)


def flood(starts: Iterable[Spot], onward: Callable[[Spot], Iterable[Spot]]) -> dict[Spot, int]:
    """The fewest steps to every spot that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for spot in queue:
        for other in onward(spot):
            if other not in steps:
                steps[other] = steps[spot] + 1
                queue.append(other)
    return steps
