"""The report as instructions: which of its lines are new, and which the table has already had on screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from zlib import crc32

from companion.engine.frozen import replace
from companion.engine.messages import Message
from companion.games.reign.instructions.narration import TAKE_BACKS, UNLISTED, Role, arranged
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


class Instruction(NamedTuple):
    line: Message
    new: bool


def instructions(state: State) -> list[Instruction]:
    """The report's lines with roles and groups, in the order in which to do them. What is taken back comes first."""
    lines = zip(arranged(state.report), _marks(state.report), strict=True)
    listed = [Instruction(line, mark not in state.shown) for line, mark in lines if line.role not in UNLISTED]
    return sorted(listed, key=lambda one: (one.line.role != Role.AMENDED, one.line.role not in TAKE_BACKS))


def _marks(report: tuple[Message, ...]) -> list[int]:
    """A number for each line. Saves hold these, so the way that they are made must stay."""
    seen: dict[str, int] = {}
    marks = []
    for line in report:
        text = gist(line)
        count = seen[text] = seen.get(text, 0) + 1
        marks.append(crc32(f"{text}#{count}".encode()))
    return marks


def gist(line: Message, without: Collection[str] = ("number",)) -> str:
    """An Old One's number changes when another wakes before it, but the table has done what it says."""
    if not line.args:
        return f"{line.key}()"
    parts = []
    for name in sorted(line.args):
        if name not in without:
            value = line.args[name]
            parts.append(gist(value) if isinstance(value, Message) else str(value))
    return f"{line.key}({','.join(parts)})"


def as_shown(state: State) -> State:
    return replace(state, shown=tuple(dict.fromkeys((*state.shown, *_marks(state.report)))))


def with_shown(state: State, lines: Sequence[Message]) -> State:
    """The state with these very lines of the report marked as shown, and not others like them."""
    if not lines:
        return state
    marked = zip(state.report, _marks(state.report), strict=True)
    return replace(state, shown=(*state.shown, *(mark for line, mark in marked if any(line is one for one in lines))))


def add(transition: Transition, line: Message) -> None:
    """Narrate and report a line that is said outside any rule's work."""
    transition.narration.append(line)
    transition.set(report=(*transition.state.report, line))


def cleared(state: State) -> State:
    return replace(state, report=(), shown=(), recap=None)
