"""All that the app knows of a game: only what lies face up. Light mode leaves domains and cards in play empty."""

from typing import Literal, get_args

from companion.engine.frozen import frozen
from companion.engine.messages import Message
from companion.games.lcg.model.cards import PRINTED, Card
from companion.games.lcg.model.data import Faction, Mode, Side, Struggle
from companion.games.lcg.model.options import Options
from companion.games.lcg.model.tasks import Task

Phase = Literal[
    "setup", "refresh", "draw", "resource", "operations", "attack", "defend", "showdown", "resolve", "respond", "end"
]
STORY_PHASE: tuple[Phase, ...] = ("attack", "defend", "showdown", "resolve", "respond")
"""The story phase's steps: before each side commits, before and while the stories resolve, and after."""
Ending = Literal["stories", "deck", "concession"]

Lasts = Literal["story", "phase", "turn", "game"]
Stat = Literal[Struggle, "skill", "toughness", "cost"]
Trait = Literal["fast", "willpower", "invulnerability", "heroic", "villainous", "day", "night"]
Aspect = Literal[Stat, Trait, "control"]
STATS: tuple[Stat, ...] = get_args(Stat)
TRAITS: tuple[Trait, ...] = get_args(Trait)


@frozen
class Adjustment:
    """What a card's text does to another card."""

    what: Aspect
    amount: int
    """What is added to a number. For a keyword, above 0 grants it; for control, it is the side that takes it."""
    lasts: Lasts
    source: str | None = None
    """The adjustment also ends when this card leaves play or goes insane."""


@frozen
class Resource:
    faction: Faction
    transient: bool = False


@frozen
class Domain:
    resources: tuple[Resource, ...] = ()
    drained: bool = False


@frozen
class Piece:
    """A character or a support in play."""

    id: str
    card: str
    owner: Side
    exhausted: bool = False
    insane: bool = False
    wounds: int = 0
    story: str | None = None
    """The story to which the card is committed."""
    host: str | None = None
    """The card or story that it is attached to."""
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def controller(self) -> Side:
        side = self.owner
        for adjustment in self.adjustments:
            if adjustment.what == "control":
                side = 1 if adjustment.amount else 0
        return side


@frozen
class Story:
    id: str
    card: str | None = None
    """The story's card, which is None until it is named."""
    tokens: tuple[int, int] = (0, 0)
    played_by: Side | None = None
    """The side that played it, if it is a conspiracy."""
    struggles: tuple[Struggle, ...] | None = None
    """An order that the table has told, in place of the card's."""
    adjustments: tuple[Adjustment, ...] = ()
    won_by: Side | None = None
    """The side that has won the story, which stays in its place until its effect is done."""


@frozen
class Player:
    name: str
    factions: tuple[Faction, ...]
    deck: int
    """The cards left, by the draws that the app has seen."""
    domains: tuple[Domain, ...] = ()
    discard: tuple[str, ...] = ()
    """The cards that the app has seen go to the discard pile."""
    won: tuple[str | None, ...] = ()
    mulligan: bool = False
    may_mix: bool = False
    """The table lets them keep Heroic and Villainous characters together."""


@frozen
class State:
    mode: Mode
    options: Options
    players: tuple[Player, Player]
    own_cards: tuple[Card, ...] = ()
    stories: tuple[Story, ...] = ()
    pieces: tuple[Piece, ...] = ()
    active: Side = 0
    turn: int = 0
    phase: Phase = "setup"
    resourced: bool = False
    resolved: tuple[str, ...] = ()
    serial: int = 0
    """How many ids have been given out. None is used twice, so a late tap cannot reach a newer card."""
    shuffles: int = 0
    one_story: bool = False
    """A calculation with no game around it."""
    agenda: tuple[Task, ...] = ()
    report: tuple[Message, ...] = ()
    """What the table has to do, or to know, since the last move."""
    ending: Ending | None = None
    winner: Side | None = None

    @property
    def full(self) -> bool:
        return self.mode == "full"

    def knows(self, card: str) -> bool:
        return card in PRINTED or any(own.id == card for own in self.own_cards)

    def card(self, card: str) -> Card:
        for own in self.own_cards:
            if own.id == card:
                return own
        return PRINTED[card]

    def find_piece(self, piece: str | None) -> Piece | None:
        for found in self.pieces:
            if found.id == piece:
                return found
        return None

    def find_story(self, story: str | None) -> Story | None:
        for found in self.stories:
            if found.id == story:
                return found
        return None

    def piece(self, piece: str) -> Piece:
        if found := self.find_piece(piece):
            return found
        raise KeyError(piece)

    def story(self, story: str) -> Story:
        if found := self.find_story(story):
            return found
        raise KeyError(story)

    def controlled(self, side: Side) -> list[Piece]:
        return [piece for piece in self.pieces if piece.controller == side]

    def committed(self, story: str, side: Side) -> list[Piece]:
        return [piece for piece in self.pieces if piece.story == story and piece.controller == side]

    def attached(self, host: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.host == host]
