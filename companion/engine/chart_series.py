"""What a game measures of itself, for the chart of how it went."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Reading(NamedTuple):
    turn: int
    values: tuple[int, ...]


class ChartSeries(NamedTuple):
    """How to measure a state. It reads the state as JSON data, as steps do, and only what the open table sees."""

    fields: tuple[str, ...]
    """The fields that `read` needs. Changes to the rest of the state are skipped."""
    read: Callable[[dict[str, Any]], Reading]
