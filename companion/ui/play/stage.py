"""A stage is what a game puts in the common frame at one moment."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from companion.engine.commands import LetAppDecide
from companion.engine.messages import Message, term
from companion.i18n import Span, Translator
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.play.frame import MainAction
from companion.ui.render.elements import Element
from companion.ui.session.router import HOME


class Stage(NamedTuple):
    middle: list[Element]
    dock: list[Element]
    main: MainAction
    layout: Hashable
    side: float = theme.MARGIN
    gauges_folded: bool = False
    board: bool = False
    notes: Sequence[Element] = ()


def ending_stage(
    controller: GameController[Any],
    summary: list[Element],
    dock: list[Element],
    report: Sequence[Element] = (),
    layout: Hashable = "ending",
) -> Stage:
    """A short screen has no room for a dock, so its buttons scroll with the summary."""
    main = MainAction(controller.t("app.home.back"), "", controller.session.tap(controller.session.router.go, HOME))
    if controller.session.metrics.short:
        return Stage([*summary, *dock, *report], [], main, layout)
    return Stage([*summary, *report], dock, main, layout)


def answer_awaited(controller: GameController[Any], label: str) -> MainAction:
    """The main action while a question is open."""
    return MainAction(controller.waiting_for(LetAppDecide()) or label)


def last_narration(controller: GameController[Any]) -> Sequence[Message]:
    last = next(controller.access.entries())
    return last.narration if last.number else (term("app.history.setup"),)


def first_line(t: Translator, narration: Sequence[Message]) -> tuple[Span, ...]:
    return tuple(t.spans(narration[0])) if narration else ()
