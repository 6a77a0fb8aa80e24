"""What Descent's screens are put together from."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from companion.engine.commands import Command
from companion.games.descent.model.state import State
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.play.controls import tint
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

Controller = GameController[State]
P = ParamSpec("P")


def offer(
    controller: Controller, command: Command, id: str, title: str, detail: str = "", shape: w.Picture | None = None
) -> Element:
    return w.list_row(title, detail, controller.sends(command), id, shape, colour=tint(controller, command))


def in_series(controller: Controller, command: Command) -> Tap:
    """A tap that is made for one figure after another. Whatever then comes up under the finger rests for a second."""
    return controller.sends(command)._replace(counts=True)


def sends_both(controller: Controller, first: Command, second: Command) -> Tap:
    """One tap but two steps, so that an undo goes back to between them."""
    return controller.sends(first)._replace(action=controller.send_each, args=((first, second),))


def opens_to_send(
    controller: Controller,
    command: Command,
    sheet: Callable[Concatenate[Controller, P], Sheet],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Tap:
    """A tap that opens a sheet which is of use only to a phone that may send this command."""
    sends = controller.sends(command)
    return controller.opens(sheet, *args, **kwargs)._replace(waiting=sends.waiting, usable=sends.usable)


def opens_covered(
    controller: Controller, sheet: Callable[Concatenate[Controller, P], Sheet], /, *args: P.args, **kwargs: P.kwargs
) -> Tap:
    """A tap that opens a sheet with the overlord's cards, which a reload covers again."""

    def uncover() -> None:
        controller.open(sheet, *args, **kwargs)
        controller.session.sheets.top.secret = True

    return controller.session.tap(uncover)


def figure(shape: w.Picture, value: object, colour: str = theme.MUTED) -> Element:
    return w.row([w.picture(shape, 16, colour), w.text(str(value), theme.LABEL)], 3, tight=True)


def number_pad(numbers: Sequence[int], taps: Sequence[Tap], id: str, columns: int = 6) -> Element:
    return w.grid([w.button(str(n), tap, f"{id}-{n}") for n, tap in zip(numbers, taps, strict=True)], columns)
