"""Which steps of a history can be trusted: those that can be read, and that lead to and from the game as it is."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from typing import Any

from companion.engine.diffs import apply_in_place
from companion.engine.history import History, Step
from companion.engine.match import Match, restored
from companion.storage.format import SaveError

MOST_UPGRADES = 20
"""How often the state may have gained fields in the course of one game."""


def intact_part(match: Match[Any]) -> Match[Any]:
    """A copy that needs no folder, with the unbroken run of intact steps around the cursor."""
    history = match.history
    before = _intact(match, list(_readable(history, range(history.cursor - 1, -1, -1))), backwards=True)
    after = _intact(match, list(_readable(history, range(history.cursor, len(history)))), backwards=False)
    return with_steps(match, before[::-1], after)


def with_steps(match: Match[Any], before: Sequence[Step], after: Sequence[Step]) -> Match[Any]:
    """A copy with only these steps on either side of the cursor."""
    part, dropped = copy(match), match.history.cursor - len(before)
    part.history = History([*before, *after], len(before))
    part.glimpses = tuple(point - dropped for point in match.glimpses if point >= dropped)
    part.missing_steps += dropped
    return part


def _readable(history: History, indexes: range) -> Iterator[Step]:
    with suppress(SaveError):
        yield from (history[index] for index in indexes)


def _intact(match: Match[Any], steps: list[Step], backwards: bool) -> list[Step]:
    """The steps up to the first bad one. The rules check only the farthest state; undo and redo check the others."""

    def fails(count: int) -> bool:
        return not _leads_to_a_state(match, steps[:count], backwards)

    if not fails(len(steps)):
        return steps
    return steps[: bisect_left(range(1, len(steps)), True, key=fails)]


def _leads_to_a_state(match: Match[Any], steps: Sequence[Step], backwards: bool) -> bool:
    start, snapshot = 0, match.snapshot
    with suppress(ValueError):
        for _ in range(MOST_UPGRADES):
            count = _walk(reached := deepcopy(snapshot), steps[start:], backwards)
            if start + count == len(steps):
                restored(match.game, reached)
                return True
            if not count:
                break
            # A misfit may only mean that an older step has put back a part without the fields added since.
            _walk(reached := deepcopy(snapshot), steps[start : start + count], backwards)
            start, snapshot = start + count, restored(match.game, reached)[1]
    return False


def _walk(snapshot: Any, steps: Sequence[Step], backwards: bool) -> int:
    """How many of the steps fit."""
    for count, step in enumerate(steps):
        try:
            apply_in_place(snapshot, step.changes, backwards)
        except ValueError:
            return count
    return len(steps)
