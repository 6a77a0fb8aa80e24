"""The printed values of every card. Card text is not held: the players apply it."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from pydantic import Field

from companion.engine.frozen import Model, load_rulesdata
from companion.games.lcg.model.data import MOST_COPIES, CardType, Count, Faction, Keyword, Struggle, Struggles


class Steadfast(Model):
    faction: Faction
    count: Count


class Card(Model):
    id: str = Field(pattern=r"^[a-z0-9-]{1,60}$")
    title: str
    subtitle: str = ""
    pack: str = ""
    """The pack is empty for a card that the players have typed in."""
    type: CardType
    faction: Faction = "neutral"
    unique: bool = False
    cost: Count | Literal["X"] = 0
    skill: Count | Literal["X"] = 0
    icons: dict[Struggle, Count] = Field(default_factory=dict)
    subtypes: tuple[str, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    toughness: Count = 0
    fated: Count = 0
    steadfast: Steadfast | None = None
    boosters: Struggles = ()
    struggles: Struggles | None = None
    """A story's or a conspiracy's own order, if it is known."""
    restricted: bool = False
    max_copies: Count = MOST_COPIES
    aliases: tuple[str, ...] = ()
    """Other spellings that deck lists use."""
    doubts: tuple[str, ...] = ()
    """The values that the sources dispute."""

    @property
    def printed_skill(self) -> int:
        """An X is set by card text, so it is 0 until the players adjust it."""
        return 0 if self.skill == "X" else self.skill


Cards = Mapping[str, Card]

PRINTED: Cards = {card.id: card for card in load_rulesdata(tuple[Card, ...], "lcg", "cards.json")}
SETS = load_rulesdata(dict[str, tuple[str, ...]], "lcg", "sets.json")
"""The packs of each box or cycle."""


def _core(first: int, last: int) -> tuple[str, ...]:
    return tuple(f"core-{number:03}" for number in range(first, last + 1))


STORY_DECK = _core(156, 165)
NEUTRAL_PACKETS = (_core(141, 147), _core(148, 154))


@cache
def first_game_deck(factions: tuple[Faction, ...], packet: int) -> tuple[str, ...]:
    """A first deck, chosen by printed faction, since one Agency card has a number in the Miskatonic range."""
    return (*(card for card in _core(1, 140) if PRINTED[card].faction in factions), *NEUTRAL_PACKETS[packet])
