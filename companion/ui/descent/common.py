"""What Descent's screens are put together from."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.engine.commands import Command
from companion.games.descent.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.parts import tint
from companion.ui.sheets import Sheet
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap

Game = Sitting[State]


def offer(
    game: Game, command: Command, id: str, title: str, detail: str = "", shape: w.Picture | None = None
) -> ft.Control:
    return w.list_row(title, detail, game.sends(command), id, shape, colour=tint(game, command))


def in_series(game: Game, command: Command) -> Tap:
    """For a report made for one figure after another. Whatever then comes up under the finger rests for a second."""
    return game.sends(command)._replace(counts=True)


def sends_both(game: Game, first: Command, second: Command) -> Tap:
    """One tap but two steps, so that an undo goes back to between them."""
    return game.sends(first)._replace(action=game.send_each, args=((first, second),))


def opens_to_send(game: Game, command: Command, sheet: Callable[..., Sheet], *args: object) -> Tap:
    """For a sheet that is of use only to a phone that may send this command."""
    sends = game.sends(command)
    return game.opens(sheet, *args)._replace(waiting=sends.waiting, usable=sends.usable)


def opens_covered(game: Game, sheet: Callable[..., Sheet], *args: object) -> Tap:
    """For a sheet with the overlord's cards. A reload keeps the session, so it closes when the page goes."""
    return game.session.tap(_uncover, game, sheet, *args)


def _uncover(game: Game, sheet: Callable[..., Sheet], *args: object) -> None:
    session = game.session

    def cover() -> None:
        if any(shown is sheet for shown, _ in session.sheets):
            session.close_all()

    session.page.on_disconnect = cover
    game.open(sheet, *args)


def figure(shape: w.Picture, value: object, colour: str = theme.MUTED) -> ft.Control:
    return w.row([w.picture(shape, 16, colour), w.text(str(value), theme.LABEL)], 3, tight=True)


def number_pad(numbers: Sequence[int], taps: Sequence[Tap], id: str, columns: int = 6) -> ft.Control:
    return w.grid([w.button(str(n), tap, f"{id}-{n}") for n, tap in zip(numbers, taps, strict=True)], columns)
