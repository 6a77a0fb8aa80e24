"""How a game has gone, read backwards from the differences that its steps store. No command is run again."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from companion.engine.chart_series import ChartSeries, Reading
from companion.engine.diffs import undone
from companion.engine.match import Match, rules_errors_as_invalid
from companion.engine.messages import AFTERWARDS
from companion.storage.format import SaveError

LONG_PAUSE_SECONDS = 30 * 60
"""In light mode a whole round can pass between two taps, so only a longer gap is a break."""
LARGEST_FIGURE = 10**9


class Timeline:
    """The readings of a match at one revision. A long history takes seconds to read, so it is read in parts."""

    def __init__(self, match: Match[Any], series: ChartSeries) -> None:
        self.revision = match.revision
        self.done = False
        self.whole = False
        """Whether the timeline reaches back to the set-up, with no damage in the way."""
        self.seconds = 0.0
        self.has_afterword = False
        """Some step has a line that may be read once the game is over."""
        self._newest_first: list[Reading] = []
        self._walk = self._walk_back(match, series)

    @property
    def readings(self) -> list[Reading]:
        """The readings from before the first step that could be read, and after each one in force."""
        return self._newest_first[::-1]

    def read(self, steps: int) -> None:
        """Read that many more steps. It may be called only while the match is still at this revision."""
        part = list(islice(self._walk, steps))
        self._newest_first += part
        self.done = len(part) < steps

    def _walk_back(self, match: Match[Any], series: ChartSeries) -> Iterator[Reading]:
        state = {name: match.snapshot[name] for name in series.fields}
        later: float | None = None
        with suppress(SaveError, ValueError):
            yield (reading := _checked(series, state))
            for index in range(match.history.cursor - 1, -1, -1):
                step = match.history[index]
                later = self._count_time(step.at.timestamp(), later)
                self.has_afterword |= any(line.secret_of == AFTERWARDS for line in step.narration)
                if changes := [change for change in step.changes if not change[0] or change[0][0] in state]:
                    state = undone(state, changes)
                    reading = _checked(series, state)
                yield reading
            if not match.missing_steps:
                self._count_time(match.started.timestamp(), later)
            self.whole = not match.missing_steps

    def _count_time(self, earlier: float, later: float | None) -> float:
        # A gap below zero is a clock that was put back.
        if later is not None and 0 < later - earlier <= LONG_PAUSE_SECONDS:
            self.seconds += later - earlier
        return earlier


def _checked(series: ChartSeries, state: dict[str, Any]) -> Reading:
    """Nothing has validated the earlier states, and a chapter can hold any value."""
    with rules_errors_as_invalid():
        reading = series.read(state)
    if not all(type(figure) is int and 0 <= figure <= LARGEST_FIGURE for figure in (reading.turn, *reading.values)):
        raise ValueError("not a count")
    return reading
