"""Small things that every game's screens say the same way."""

from collections.abc import Iterable
from typing import Any

import flet as ft

from companion.engine.messages import Message
from companion.reference import topics_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.rules import chip, chips, page_of, topics_sheet
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap


def why(game: Sitting[Any], *topics: str) -> Tap:
    return game.session.opens(topics_sheet, game.session, game.table.match.game.id, topics, game.palette)


def ruled_note(game: Sitting[Any], shape: w.Picture, line: Message, topic: str, colour: str = "") -> ft.Control:
    """A line with its page, which opens the rule."""
    page = page_of(game.t, topics_of(game.table.match.game.id)[topic])
    return w.note(shape, game.t.spans(line), colour or game.palette.accent, why(game, topic), f"why-{topic}", page)


def cited(lines: Iterable[Message]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(topic for line in lines for topic in line.rules))


def latest_topics(game: Sitting[Any]) -> tuple[str, ...]:
    """The rules behind the last step, starting from how it ended."""
    last = next(game.table.entries())
    return cited(reversed(last.narration)) if last.number else ()


def explained(game: Sitting[Any], content: ft.Control, *topics: str, expand: int | None = None) -> ft.Control:
    """Words that open their rules, if they have any."""
    if not topics:
        return el.Container(content, expand=expand)
    target = w.row([el.Container(height=theme.TARGET), el.Container(content, expand=True)], 0)
    return w.pressable(target, why(game, *topics), f"why-{topics[0]}", expand=expand, border_radius=0)


def why_button(game: Sitting[Any], id: str, *topics: str) -> list[ft.Control]:
    """For beside a row whose own tap does something else."""
    return [w.icon_button(ft.Icons.HELP_OUTLINE, game.t("app.rules.why"), why(game, *topics), id)] if topics else []


def keywords(game: Sitting[Any], topics: Iterable[str]) -> list[ft.Control]:
    known = topics_of(game.table.match.game.id)
    row = [
        chip(game.t.text(known[topic].title), why(game, topic), f"why-{topic}", game.palette)
        for topic in dict.fromkeys(topics)
    ]
    return [chips(row)] if row else []
