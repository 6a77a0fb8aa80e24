"""The game's vocabulary and its fixed numbers."""

from typing import Annotated, Literal, get_args

from pydantic import Field

Mode = Literal["light", "full"]
Side = Literal[0, 1]
"""A player. Side 0 sits at the foot of the phone."""
SIDES: tuple[Side, Side] = (0, 1)

Faction = Literal[
    "agency",
    "miskatonic",
    "syndicate",
    "cthulhu",
    "hastur",
    "yog-sothoth",
    "shub-niggurath",
    "silver-twilight",
    "neutral",
]
FACTIONS: tuple[Faction, ...] = get_args(Faction)
CORE_FACTIONS = FACTIONS[:7]

CardType = Literal["character", "support", "event", "conspiracy", "story"]
Struggle = Literal["terror", "combat", "arcane", "investigation"]
STRUGGLES: tuple[Struggle, ...] = get_args(Struggle)
Keyword = Literal[
    "fast", "willpower", "invulnerability", "heroic", "villainous", "loyal", "transient", "resilient", "dormant"
]
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)
Trigger = Literal["action", "response", "forced_response", "disrupt"]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)

TOKENS_TO_WIN, STORIES_TO_WIN, STORIES_IN_PLAY = 5, 3, 3
DOMAINS_AT_START, OPENING_HAND, CARDS_PER_TURN = 3, 8, 2
SMALLEST_DECK, MOST_COPIES = 50, 3
CORE_SET = "Core Set"

MOST = 99
Count = Annotated[int, Field(ge=0, le=MOST)]
Change = Annotated[int, Field(ge=-MOST, le=MOST)]
MOST_STRUGGLES, MOST_DOMAINS, MOST_STORIES = 12, 12, 6
Struggles = Annotated[tuple[Struggle, ...], Field(max_length=MOST_STRUGGLES)]


def other(side: Side) -> Side:
    return 0 if side else 1
