"""Choosing one card of many, by its deck."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion.games.descent import names
from companion.games.descent.cards import AnyCard
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import card_text, doubts_text
from companion.ui.session import Session
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


def shelf_of(card: AnyCard) -> str:
    return getattr(card, "deck", card.family)


def card_picker(
    session: Session,
    title: str,
    cards: Sequence[AnyCard],
    pick: Callable[[Any], Tap],
    footer: Callable[[str], list[ft.Control]] = lambda _: [],
    shelf: str | None = None,
) -> Sheet:
    t, shelves = session.t, list(dict.fromkeys(map(shelf_of, cards)))
    shown = shelf or shelves[0]
    tabs = [
        w.choice(
            t.text(names.deck(name)),
            name == shown,
            session.opens(card_picker, session, title, cards, pick, footer, name),
            f"shelf-{name}",
            look.PALETTE,
        )
        for name in shelves
    ]
    rows = [
        w.list_row(
            t.text(names.of(card)),
            f"{card_text(t, card)}\n{doubts_text(t, card)}".strip(),
            pick(card),
            f"pick-{card.id}",
        )
        for card in cards
        if shelf_of(card) == shown
    ]
    return Sheet(title, [*([w.grid(tabs, 3)] if len(tabs) > 1 else []), *rows], footer(shown), tall=True)
