"""A game at one moment. Light mode leaves cultists, pawns and hands empty."""

from __future__ import annotations

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.decks import Deck
from companion.engine.frozen import frozen
from companion.engine.messages import Message
from companion.games.reign.model import names
from companion.games.reign.model.commands import AnyCommand, SetOldOnes, SetSanity
from companion.games.reign.model.data import (
    BOX,
    CARDS_PER_TURN,
    MOST_CULTISTS,
    SLOTS_BEFORE_CTHULHU,
    TOWNS,
    Card,
    Count,
    Difficulty,
    Investigator,
    Mode,
    OldOne,
    Place,
    Relic,
    Seat,
    Side,
    Town,
)
from companion.games.reign.model.options import Options
from companion.games.reign.model.player_deck import PlayerDeck
from companion.games.reign.model.tasks import Task

Ending = Literal["sealed", "cthulhu", "no_cultists", "no_shoggoths", "no_cards", "all_insane", "given_up"]
OncePerTurn = Literal["cheap_shoggoth", "hunter_roll", "recover_clue", "relic"]

AZATHOTH_CULTISTS = 3


@frozen
class Player:
    investigator: Investigator
    name: str
    sanity: Annotated[int, Field(ge=0, le=BOX.sanity)]
    place: Place
    hand: tuple[Card, ...] = ()
    id: str = ""
    """What a phone holds the seat by. Until somebody joins or leaves, that is the seat's number."""

    @property
    def sane(self) -> bool:
        return self.sanity > 0

    @property
    def side(self) -> Side:
        card = BOX.investigators[self.investigator]
        return card.sane if self.sanity else card.insane

    @property
    def called(self) -> str | Message:
        return self.name or names.investigator(self.investigator)

    @property
    def clues(self) -> list[Town]:
        """The towns of which the player holds a clue."""
        return [town for town in TOWNS if town in self.hand]

    @property
    def relics(self) -> list[Relic]:
        return [card for card in self.hand if card not in TOWNS]  # type: ignore[misc]

    def is_sane(self, investigator: Investigator) -> bool:
        return self.investigator == investigator and self.sanity > 0

    def is_insane(self, investigator: Investigator) -> bool:
        return self.investigator == investigator and self.sanity == 0


@frozen
class Turn:
    number: Count
    seat: Seat
    phase: Literal["setup", "actions", "draw", "summoning"]
    actions_left: Count
    cards_drawn: Count = 0
    fought_here: bool = False
    """A cultist was defeated since the player last moved, which is what Ithaqua asks."""
    used: tuple[OncePerTurn, ...] = ()
    revealed: tuple[Place, ...] = ()
    """The cards of this summoning phase, which a reshuffle leaves out."""


@frozen
class Ward:
    """Warded Box: it lasts to the end of that seat's first turn after this one."""

    seat: Seat
    turn: Count


@frozen
class Input:
    command: AnyCommand
    prompt: str
    """What the game was waiting for when the command came."""
    before: SetSanity | SetOldOnes | None = None
    """The value that the command replaced, if it corrects something that an Old One can change too."""


@frozen
class Told:
    """What the table has carried out, while the phase is being run again."""

    lines: tuple[Message, ...]
    """The lines that the new run has not come to."""
    shoggoths: dict[Place, int]
    """How many the table has in each location."""


@frozen
class PhaseReplay:
    """What it takes to run the last phase again when light mode hears of a ritual late."""

    opening: State
    inputs: tuple[Input, ...] = ()
    queued: tuple[Input, ...] = ()
    """Inputs of the earlier run that this run has not reached yet."""
    placements: tuple[str, ...] = ()
    flagged: dict[str, Annotated[int, Field(ge=0, le=MOST_CULTISTS)]] = field(default_factory=dict)
    """How many cultists already stood there, by placement."""
    told: Told | None = None


@frozen
class State:
    mode: Mode
    difficulty: Difficulty
    options: Options
    players: Annotated[tuple[Player, ...], Field(min_length=2, max_length=4)]
    turn: Turn
    summoning: Deck
    deck: PlayerDeck
    discard: dict[Town, Count]
    boxed: dict[Town, Count]
    unseen_relics: tuple[Relic, ...]
    spent_relics: tuple[Relic, ...] = ()
    cultists: dict[Place, Annotated[int, Field(ge=0, le=MOST_CULTISTS)]] = field(default_factory=dict)
    shoggoths: tuple[Place, ...] = ()
    sealed: tuple[Town, ...] = ()
    elder_sign: Town | None = None
    old_ones: tuple[OldOne, ...] = ()
    cancelled: tuple[OldOne, ...] = ()
    mi_go_eye: bool = False
    skip_summoning: bool = False
    ward: Ward | None = None
    rolls: dict[str, Count] = field(default_factory=dict)
    """How often each seat has rolled for each purpose. It keys the app's die."""
    agenda: tuple[Task, ...] = ()
    report: tuple[Message, ...] = ()
    """What the table has to do about the last thing that happened."""
    shown: tuple[int, ...] = ()
    """Marks of the report's lines that the table has carried out already."""
    recap: PhaseReplay | None = None
    """The replay of light mode's last phase. Saves hold it under this name."""
    ending: Ending | None = None

    @property
    def full(self) -> bool:
        return self.mode == "full"

    @property
    def active(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def seats(self) -> list[int]:
        """The seats, clockwise from the active player."""
        return [(self.turn.seat + step) % len(self.players) for step in range(len(self.players))]

    @property
    def seat_ids(self) -> list[str]:
        return [player.id or str(seat) for seat, player in enumerate(self.players)]

    @property
    def level(self) -> int:
        return self.options.levels[min(len(self.old_ones), SLOTS_BEFORE_CTHULHU)]

    @property
    def cultist_supply(self) -> int:
        return BOX.cultists - AZATHOTH_CULTISTS * self.in_force("azathoth") - sum(self.cultists.values())

    @property
    def cards_to_draw(self) -> int:
        """How many of this turn's player cards are still to be drawn."""
        return max(0, CARDS_PER_TURN - self.turn.cards_drawn)

    @property
    def cannot_draw(self) -> bool:
        return self.deck.size < self.cards_to_draw

    @property
    def relic_pile(self) -> int:
        return len(self.unseen_relics) - self.deck.relics

    def in_force(self, old_one: OldOne) -> bool:
        return old_one in self.old_ones and old_one not in self.cancelled

    def cultists_at(self, place: str) -> int:
        return self.cultists.get(place, 0)
