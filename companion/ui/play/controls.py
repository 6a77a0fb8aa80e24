"""Parts that more than one game's screens are put together from."""

from collections.abc import Callable, Iterable
from typing import Any

from companion.engine.commands import Command
from companion.engine.prompts import Prompt
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.play.rule_links import why_button
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)


def key(label: str, tap: Tap | None, id: str, shape: w.Picture | None = None, detail: str = "") -> Element:
    """A small button, for a row of them."""
    return w.button(label, tap, id, shape, detail, upright=True)


def tint(controller: GameController[Any], command: Command) -> str:
    """What the rules refuse is dimmed, and a tap on it says why."""
    return theme.MUTED if controller.refusal(command) else theme.TEXT


def counter(label: str, value: int, sets: Callable[[int], Tap], id: str, most: int, least: int = 0) -> Element:
    less, more = sets(value - 1) if value > least else None, sets(value + 1) if value < most else None
    return w.stepper(label, value, less, more, id)


def question_row(controller: GameController[Any], prompt: Prompt) -> Element:
    words = w.rich(controller.t.spans(prompt.text), theme.BODY + 1, expand=True)
    return w.row([words, *why_button(controller, "why", *prompt.text.rules)])
