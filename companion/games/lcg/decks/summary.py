"""The cost curve and the factions, over the matched cards of the draw deck."""

from companion.games.lcg.decks.deck import Deck
from companion.games.lcg.model.data import Faction

DEAREST_APART = 5
"""Dearer cards are few, and share one column."""


def cost_curve(deck: Deck) -> dict[str, int]:
    """Every column from 0 to 6+, and X if the deck has such a card."""
    dear = f"{DEAREST_APART + 1}+"
    counts = deck.tally(lambda card: str(card.cost) if card.cost == "X" or card.cost <= DEAREST_APART else dear)
    return dict.fromkeys((*map(str, range(DEAREST_APART + 1)), dear), 0) | counts


def factions(deck: Deck) -> dict[Faction, int]:
    """The largest first."""
    counts = deck.tally(lambda card: card.faction)
    return dict(sorted(counts.items(), key=lambda share: (-share[1], share[0])))
