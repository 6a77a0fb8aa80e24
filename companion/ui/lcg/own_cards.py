"""The cards that the players have corrected or typed in, which outlast a game."""

from contextlib import suppress

from companion.games.lcg.cards import PRINTED, Card, Cards
from companion.ui.session import Session


def remembered(session: Session) -> tuple[Card, ...]:
    """A card that this version cannot read stays in the settings, unused."""
    cards = []
    for stored in session.settings.own_cards.get("lcg", {}).values():
        with suppress(ValueError):
            cards.append(Card.model_validate(stored))
    return tuple(cards)


def known(session: Session) -> Cards:
    return {**PRINTED, **{card.id: card for card in remembered(session)}}
