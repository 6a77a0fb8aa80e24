"""Choosing one card of many, by its deck."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.games.descent.model import names
from companion.games.descent.model.cards import AnyCard
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import card_text, doubts_text
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def shelf_of(card: AnyCard) -> str:
    return getattr(card, "deck", card.family)


def card_picker(
    session: Session, title: str, cards: Sequence[AnyCard], pick: Callable[[Any], Tap], shelf: str | None = None
) -> Sheet:
    def turn_to(other: str) -> Tap:
        return session.opens(card_picker, session, title, cards, pick, other)

    return Sheet(title, shelved(session, cards, shelf or shelf_of(cards[0]), turn_to, pick), tall=True)


def shelved(
    session: Session, cards: Sequence[AnyCard], shown: str, turn_to: Callable[[str], Tap], pick: Callable[[Any], Tap]
) -> list[Element]:
    t = session.t
    tabs = [
        w.choice(t.text(names.deck(name)), name == shown, turn_to(name), f"shelf-{name}", appearance.PALETTE)
        for name in dict.fromkeys(map(shelf_of, cards))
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
    return [*([w.grid(tabs, 2 if session.metrics.narrow else 3)] if len(tabs) > 1 else []), *rows]
