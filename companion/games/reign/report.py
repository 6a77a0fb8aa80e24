"""Telling the new lines of the report from those that the table has already had on screen."""

from zlib import crc32

from companion.engine.messages import Message
from companion.engine.records import replace
from companion.games.reign.state import State


def _marks(report: tuple[Message, ...]) -> list[int]:
    """A number for each line, which the same line gets again when a phase is run again."""
    seen: dict[str, int] = {}
    marks = []
    for line in report:
        gist = _gist(line)
        seen[gist] = seen.get(gist, 0) + 1
        marks.append(crc32(f"{gist}#{seen[gist]}".encode()))
    return marks


def _gist(line: Message) -> str:
    if not line.args:
        return f"{line.key}()"
    named = []
    for name, value in sorted(line.args.items()):
        # An Old One's number changes when another wakes before it, but the table has done what it says.
        if name != "number":
            named.append(_gist(value) if isinstance(value, Message) else str(value))
    return f"{line.key}({','.join(named)})"


def as_shown(state: State) -> State:
    return replace(state, shown=tuple(dict.fromkeys((*state.shown, *_marks(state.report)))))


def cleared(state: State) -> State:
    return replace(state, report=(), shown=(), recap=None)


def with_newness(state: State) -> list[tuple[Message, bool]]:
    return [(line, mark not in state.shown) for line, mark in zip(state.report, _marks(state.report), strict=True)]
