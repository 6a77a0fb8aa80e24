"""Small things that every game's screens say the same way."""

from fractions import Fraction
from typing import Any

import flet as ft

from companion.engine.messages import Message
from companion.reference import topics_of
from companion.ui import widgets as w
from companion.ui.rules import page_of, topics_sheet
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else int(chance) * 100}%"


def why(game: Sitting[Any], *topics: str) -> Tap:
    return game.session.opens(topics_sheet, game.session, game.table.match.game.id, topics, game.palette)


def ruled_note(game: Sitting[Any], shape: w.Picture, line: Message, topic: str, colour: str = "") -> ft.Control:
    """A line with its page, which opens the rule."""
    page = page_of(game.t, topics_of(game.table.match.game.id)[topic])
    return w.note(shape, game.t.spans(line), colour or game.palette.accent, why(game, topic), f"why-{topic}", page)
