"""What Descent's screens are put together from."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import flet as ft

from companion.engine.commands import Command
from companion.games.descent.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.frame import MainAction
from companion.ui.session import Session
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap

Game = Sitting[State]


class Face(NamedTuple):
    middle: list[ft.Control]
    dock: list[ft.Control]
    main: MainAction
    layout: Hashable


def game_in_play(session: Session) -> State | None:
    """Opened over a game, a tool follows that game's cards and house rules."""
    state = session.table.view() if session.table else None
    return state if isinstance(state, State) else None


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)


def key(label: str, tap: Tap | None, id: str, shape: w.Picture | None = None, detail: str = "") -> ft.Control:
    """One of a row of small buttons."""
    return w.button(label, tap, id, shape, detail, upright=True)


def offer(
    game: Game, command: Command, id: str, title: str, detail: str = "", shape: w.Picture | None = None
) -> ft.Control:
    """What the rules refuse is dimmed, and a tap on it says why."""
    colour = theme.MUTED if game.refusal(command) else theme.TEXT
    return w.list_row(title, detail, game.sends(command), id, shape, colour=colour)


def figure(shape: w.Picture, value: object, colour: str = theme.MUTED) -> ft.Control:
    return w.row([w.picture(shape, 16, colour), w.text(str(value), theme.LABEL)], 3, tight=True)


def number_pad(numbers: Sequence[int], taps: Sequence[Tap], id: str, columns: int = 6) -> ft.Control:
    return w.grid([w.button(str(n), tap, f"{id}-{n}") for n, tap in zip(numbers, taps, strict=True)], columns)
