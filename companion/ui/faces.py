"""A face is what a game puts in the common frame at one moment."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import flet as ft

from companion.engine.commands import LetAppDecide
from companion.engine.messages import Message, term
from companion.i18n import Span, Translator
from companion.ui import theme
from companion.ui.frame import MainAction
from companion.ui.session import HOME
from companion.ui.sitting import Sitting


class Face(NamedTuple):
    middle: list[ft.Control]
    dock: list[ft.Control]
    main: MainAction
    layout: Hashable
    side: float = theme.MARGIN
    gauges_folded: bool = False
    board: bool = False
    notes: Sequence[ft.Control] = ()


def ending_face(
    game: Sitting[Any],
    summary: list[ft.Control],
    dock: list[ft.Control],
    report: Sequence[ft.Control] = (),
    layout: Hashable = "ending",
) -> Face:
    """A short screen has no room for a dock, so its buttons scroll with the summary."""
    main = MainAction(game.t("app.home.back"), "", game.session.tap(game.session.go, HOME))
    if game.session.short:
        return Face([*summary, *dock, *report], [], main, layout)
    return Face([*summary, *report], dock, main, layout)


def answer_awaited(game: Sitting[Any], label: str) -> MainAction:
    """The main action while a question is open."""
    return MainAction(game.waiting_for(LetAppDecide()) or label)


def last_narration(game: Sitting[Any]) -> Sequence[Message]:
    last = next(game.table.entries())
    return last.narration if last.number else (term("app.history.setup"),)


def first_line(t: Translator, narration: Sequence[Message]) -> tuple[Span, ...]:
    return tuple(t.spans(narration[0])) if narration else ()
