"""Small things that every game's screens say the same way."""

from collections.abc import Iterable
from typing import Any

import flet as ft

from companion.engine.messages import Message
from companion.reference import topics_of
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.reference.entry import chip, chips, page_of, topics_sheet
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap


def why(controller: GameController[Any], *topics: str) -> Tap:
    return controller.session.opens(
        topics_sheet, controller.session, controller.access.match.game.id, topics, controller.palette
    )


def ruled_note(
    controller: GameController[Any], shape: w.Picture, line: Message, topic: str, colour: str = ""
) -> Element:
    """A line with its page, which opens the rule."""
    page = page_of(controller.t, topics_of(controller.access.match.game.id)[topic])
    return w.note(
        shape,
        controller.t.spans(line),
        colour or controller.palette.accent,
        why(controller, topic),
        f"why-{topic}",
        page,
    )


def cited(lines: Iterable[Message]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(topic for line in lines for topic in line.rules))


def latest_topics(controller: GameController[Any]) -> tuple[str, ...]:
    """The rules behind the last step, starting from how it ended."""
    last = next(controller.access.entries())
    return cited(reversed(last.narration)) if last.number else ()


def explained(controller: GameController[Any], content: Element, *topics: str, expand: int | None = None) -> Element:
    """Words that open their rules, if they have any."""
    if not topics:
        return el.Container(content, expand=expand)
    target = w.row([el.Container(height=theme.TARGET), content.having(expand=1)], 0)
    return w.pressable(target, why(controller, *topics), f"why-{topics[0]}", expand=expand, border_radius=0)


def why_button(controller: GameController[Any], id: str, *topics: str) -> list[Element]:
    """A button that opens the rules, for beside a row whose own tap does something else."""
    return (
        [w.icon_button(ft.Icons.HELP_OUTLINE, controller.t("app.rules.why"), why(controller, *topics), id)]
        if topics
        else []
    )


def keywords(controller: GameController[Any], topics: Iterable[str]) -> list[Element]:
    known = topics_of(controller.access.match.game.id)
    row = [
        chip(controller.t.text(known[topic].title), why(controller, topic), f"why-{topic}", controller.palette)
        for topic in dict.fromkeys(topics)
    ]
    return [chips(row)] if row else []
