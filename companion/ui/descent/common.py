"""What Descent's screens are put together from."""

from collections.abc import Sequence

import flet as ft

from companion.engine.commands import Command
from companion.games.descent.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.parts import tint
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap

Game = Sitting[State]


def offer(
    game: Game, command: Command, id: str, title: str, detail: str = "", shape: w.Picture | None = None
) -> ft.Control:
    return w.list_row(title, detail, game.sends(command), id, shape, colour=tint(game, command))


def figure(shape: w.Picture, value: object, colour: str = theme.MUTED) -> ft.Control:
    return w.row([w.picture(shape, 16, colour), w.text(str(value), theme.LABEL)], 3, tight=True)


def number_pad(numbers: Sequence[int], taps: Sequence[Tap], id: str, columns: int = 6) -> ft.Control:
    return w.grid([w.button(str(n), tap, f"{id}-{n}") for n, tap in zip(numbers, taps, strict=True)], columns)
