"""The board and the box: their ids, and their values from rulesdata/."""

from typing import Annotated, Generic, Literal, TypeVar, get_args

from pydantic import AfterValidator, Field

from companion.engine.frozen import frozen, load_rulesdata

Town = Literal["arkham", "dunwich", "innsmouth", "kingsport"]
Investigator = Literal["detective", "doctor", "driver", "hunter", "magician", "occultist", "reporter"]
Relic = Literal[
    "alhazreds_flame",
    "alien_carving",
    "bizarre_statue",
    "book_of_shadow",
    "elder_sign",
    "last_hourglass",
    "mi_go_eye",
    "seal_of_leng",
    "silver_key",
    "song_of_kadath",
    "warded_box",
    "xaos_mirror",
]
OldOne = Literal[
    "atlach_nacha",
    "azathoth",
    "dagon",
    "hastur",
    "ithaqua",
    "nyarlathotep",
    "shub_niggurath",
    "shudde_mell",
    "tsathoggua",
    "yig",
    "yog_sothoth",
    "cthulhu",
]
Face = Literal["blank", "delirium", "psychosis", "paranoia"]
Difficulty = Literal["introductory", "standard", "expert"]
Source = Literal["summoning", "old_ones", "die", "player_deck", "relic_pile"]
Mode = Literal["light", "full"]
Card = Literal[Town, Relic]
"""What a hand can hold. A clue card is known by its town."""
PlayerCard = Literal[Card, "evil_stirs"]

TOWNS: tuple[Town, ...] = get_args(Town)
INVESTIGATORS: tuple[Investigator, ...] = get_args(Investigator)
RELICS: tuple[Relic, ...] = get_args(Relic)
LESSER_OLD_ONES: tuple[OldOne, ...] = tuple(name for name in get_args(OldOne) if name != "cthulhu")
SOURCES: tuple[Source, ...] = get_args(Source)

MOST_CULTISTS = 3
"""The most cultists in one location; a fourth is a ritual (p. 8)."""
SLOTS_BEFORE_CTHULHU = 6
CARDS_PER_TURN = 2

T = TypeVar("T")


@frozen
class TownFacts:
    gate: str
    connected: tuple[Town, ...]


@frozen
class PlaceFacts:
    town: Town
    roads: tuple[str, ...]
    bus_stop: bool = False


@frozen
class Board:
    start: str
    cures: tuple[str, ...]
    towns: dict[Town, TownFacts]
    places: dict[str, PlaceFacts]
    grid: tuple[tuple[str, ...], ...]
    """Rows of places, arranged so that towns keep their corners and no roads cross."""


@frozen
class Unconfirmed(Generic[T]):
    """A value still to be checked against a real box. Players can correct it."""

    value: T
    unconfirmed: str


@frozen
class PlayerCount:
    relics: int
    hand: int
    sanity_toll: int
    card_toll: int


@frozen
class DieResult:
    faces: int
    sanity_lost: int = 0
    cultists: int = 0


@frozen
class Side:
    actions: int
    seal_cost: int = 5
    hand_limit: int = 7
    clue_trade_cost: int = 1
    strides: tuple[int, ...] = (1,)


@frozen
class InvestigatorCard:
    sane: Side
    insane: Side


@frozen
class Box:
    cultists: int
    shoggoths: int
    sanity: int
    clues_per_town: int
    evil_stirs: int
    opening_cultists: tuple[int, ...]
    clues_removed: dict[Difficulty, int]
    by_players: dict[int, PlayerCount]
    shoggoth_icons: Unconfirmed[tuple[str, ...]]
    levels: Unconfirmed[tuple[int, ...]]
    die: dict[Face, DieResult]
    investigators: dict[Investigator, InvestigatorCard]
    permanent_old_ones: tuple[OldOne, ...]
    relics_without_roll: tuple[Relic, ...]
    relics_with_unconfirmed_italian_name: tuple[Relic, ...]


BOARD = load_rulesdata(Board, "reign", "board.json")
BOX = load_rulesdata(Box, "reign", "box.json")


def _known_place(place: str) -> str:
    if place not in BOARD.places:
        raise ValueError(f"{place!r} is not a location")
    return place


Place = Annotated[str, AfterValidator(_known_place)]
Seat = Annotated[int, Field(ge=0, le=3)]
Count = Annotated[int, Field(ge=0)]
