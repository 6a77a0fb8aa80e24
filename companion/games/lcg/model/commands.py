"""Everything that the table can tell the game."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from companion.engine.commands import Command, Correction
from companion.engine.frozen import Name
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import MOST, Change, Count, Faction, Side, Struggle, Struggles, Trigger
from companion.games.lcg.model.options import LARGEST_DECK, Options
from companion.games.lcg.model.state import Aspect, Lasts, Phase, Resource

PieceEffect = Literal["wound", "heal", "madden", "restore", "exhaust", "ready", "destroy", "discard", "withdraw"]
"""To withdraw a card is to take it to its owner's hand or deck, or out of the game."""


class Effect(Command):
    """What a card's text does. It can come at any moment, since Disrupts and Forced Responses do."""


class Mulligan(Command):
    kind: Literal["mulligan"] = "mulligan"
    side: Side


class Begin(Command):
    kind: Literal["begin"] = "begin"


class AddToken(Command):
    kind: Literal["add_token"] = "add_token"
    story: str
    side: Side

    counts_when_stale: ClassVar[bool] = True


class AddConspiracy(Command):
    """A conspiracy enters play with no cost paid: in light mode, or by a card's effect."""

    kind: Literal["add_conspiracy"] = "add_conspiracy"
    side: Side
    card: str | None = None


class Resolve(Command):
    kind: Literal["resolve"] = "resolve"
    story: str
    attacker: Side
    pausing: bool = False
    """Stop before each struggle and casualty, for Disrupts."""


class DeckOut(Command):
    kind: Literal["deck_out"] = "deck_out"
    side: Side


class Concede(Command):
    kind: Literal["concede"] = "concede"
    side: Side


class StartTurn(Command):
    """End this turn, and begin the other player's."""

    kind: Literal["start_turn"] = "start_turn"


class NextPhase(Command):
    kind: Literal["next_phase"] = "next_phase"


class AddResource(Command):
    kind: Literal["add_resource"] = "add_resource"
    side: Side
    domain: Count
    faction: Faction
    transient: bool = False


class PlayCard(Command):
    kind: Literal["play_card"] = "play_card"
    side: Side
    card: str
    domain: Count | None = None
    x: Count = 0
    cost_change: Change = 0
    trigger: Trigger = "action"


class PayAbility(Command):
    kind: Literal["pay_ability"] = "pay_ability"
    side: Side
    domain: Count
    cost: Count
    faction: Faction | None = None
    """The faction, if the ability asks for a resource of one."""
    trigger: Trigger = "action"


class Commit(Command):
    kind: Literal["commit"] = "commit"
    side: Side
    stories: dict[str, str] = Field(default_factory=dict)
    """Where each character goes."""


class Affect(Effect):
    kind: Literal["affect"] = "affect"
    piece: str
    effect: PieceEffect


class Sacrifice(Effect):
    kind: Literal["sacrifice"] = "sacrifice"
    piece: str
    side: Side


class Adjust(Effect):
    kind: Literal["adjust"] = "adjust"
    piece: str
    what: Aspect
    amount: Change
    lasts: Lasts = "turn"
    source: str | None = None


class AdjustStory(Effect):
    kind: Literal["adjust_story"] = "adjust_story"
    story: str
    what: Struggle
    amount: Change
    lasts: Lasts = "phase"


class EndAdjustment(Effect):
    kind: Literal["end_adjustment"] = "end_adjustment"
    piece: str
    index: Count


class PutIntoPlay(Effect):
    kind: Literal["put_into_play"] = "put_into_play"
    side: Side
    card: str
    from_discard: Side | None = None


class Attach(Effect):
    kind: Literal["attach"] = "attach"
    piece: str
    host: str | None


class Send(Effect):
    """Commit a character without exhausting it, or with no story uncommit it."""

    kind: Literal["send"] = "send"
    piece: str
    story: str | None


class PlaceTokens(Effect):
    """Tokens placed, removed or moved all at once."""

    kind: Literal["place_tokens"] = "place_tokens"
    changes: dict[str, tuple[Change, Change]]


class RemoveStory(Effect):
    """A story leaves play without being won."""

    kind: Literal["remove_story"] = "remove_story"
    story: str


class AddDomain(Effect):
    kind: Literal["add_domain"] = "add_domain"
    side: Side


class RemoveToken(Correction):
    kind: Literal["remove_token"] = "remove_token"
    story: str
    side: Side

    counts_when_stale: ClassVar[bool] = True


class NameStory(Correction):
    kind: Literal["name_story"] = "name_story"
    story: str
    card: str | None


class SetStruggles(Correction):
    kind: Literal["set_struggles"] = "set_struggles"
    story: str
    struggles: Struggles


class SetWon(Correction):
    kind: Literal["set_won"] = "set_won"
    side: Side
    count: Annotated[int, Field(ge=0, le=9)]


class SetDomain(Correction):
    kind: Literal["set_domain"] = "set_domain"
    side: Side
    domain: Count
    resources: Annotated[tuple[Resource, ...], Field(max_length=MOST)]
    drained: bool


class RemoveDomain(Correction):
    kind: Literal["remove_domain"] = "remove_domain"
    side: Side
    domain: Count


class SetDeck(Correction):
    kind: Literal["set_deck"] = "set_deck"
    side: Side
    count: Annotated[int, Field(ge=0, le=LARGEST_DECK)]


class SetDiscard(Correction):
    kind: Literal["set_discard"] = "set_discard"
    side: Side
    cards: tuple[str, ...]


class SetMoment(Correction):
    kind: Literal["set_moment"] = "set_moment"
    active: Side
    turn: Annotated[int, Field(ge=1, le=999)]
    phase: Phase


class Rename(Correction):
    kind: Literal["rename"] = "rename"
    side: Side
    name: Name
    takes_over: bool = False
    """Whether the name is another person's, and not another spelling."""


class SwapPlayers(Correction):
    """Each name goes to the other side. The cards, tokens and stories stay where they are."""

    kind: Literal["swap_players"] = "swap_players"


class SetCard(Correction):
    kind: Literal["set_card"] = "set_card"
    card: Card


class ResetCard(Correction):
    kind: Literal["reset_card"] = "reset_card"
    card: str


class SetOptions(Correction):
    kind: Literal["set_options"] = "set_options"
    options: Options


class DropToLight(Correction):
    kind: Literal["drop_to_light"] = "drop_to_light"


class PlayOn(Correction):
    kind: Literal["play_on"] = "play_on"
