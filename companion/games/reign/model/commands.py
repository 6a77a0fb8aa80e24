"""Everything that the table can do or report."""

from secrets import token_hex
from typing import Annotated, Literal

from pydantic import Field, GetPydanticSchema

from companion.engine.commands import Choose, Command, Correction, LetAppDecide, Tell, command_union, commands_among
from companion.engine.frozen import Name
from companion.games.reign.model.data import (
    BOX,
    MOST_CULTISTS,
    SLOTS_BEFORE_CTHULHU,
    Card,
    Face,
    Investigator,
    OldOne,
    Place,
    PlayerCard,
    Relic,
    Seat,
    Town,
)
from companion.games.reign.model.options import Options

# Actions


class Walk(Command):
    """One walk action or several in a row. The route lists each location entered."""

    kind: Literal["walk"] = "walk"
    route: tuple[Place, ...] = Field(min_length=1, max_length=48)


class TakeBus(Command):
    kind: Literal["take_bus"] = "take_bus"
    to: Place
    card: Town | None = None


class UseGate(Command):
    kind: Literal["use_gate"] = "use_gate"
    to: Place


class DefeatCultist(Command):
    kind: Literal["defeat_cultist"] = "defeat_cultist"


class DefeatShoggoth(Command):
    kind: Literal["defeat_shoggoth"] = "defeat_shoggoth"
    at: Place


class Trade(Command):
    kind: Literal["trade"] = "trade"
    giver: Seat
    taker: Seat
    card: Card


class SealGate(Command):
    kind: Literal["seal_gate"] = "seal_gate"
    town: Town
    extra: Town | None = None
    """The clue of a connected town that Yig demands."""


class MoveCultists(Command):
    kind: Literal["move_cultists"] = "move_cultists"
    moves: tuple[tuple[Place, Place], ...] = Field(min_length=1, max_length=2)


class MoveShoggoth(Command):
    kind: Literal["move_shoggoth"] = "move_shoggoth"
    origin: Place
    to: Place


class RecoverClue(Command):
    kind: Literal["recover_clue"] = "recover_clue"


class PlayRelic(Command):
    kind: Literal["play_relic"] = "play_relic"
    seat: Seat
    relic: Relic


class EndActions(Command):
    kind: Literal["end_actions"] = "end_actions"
    first_card: PlayerCard | None = None
    """The first card, so that one tap can both end the actions and name a card drawn."""


class Summon(Command):
    kind: Literal["summon"] = "summon"


class LetAppDraw(Command):
    """Have the app draw from a deck that is on the table, and say what to do with the real card."""

    kind: Literal["let_app_draw"] = "let_app_draw"


class GiveUp(Command):
    kind: Literal["give_up"] = "give_up"


# Changes of who plays


class AddPlayer(Command):
    kind: Literal["add_player"] = "add_player"
    investigator: Investigator
    name: Name = ""
    after: Seat
    """Whom the newcomer follows in the turn order."""
    id: str = Field(default_factory=lambda: token_hex(4), pattern="^[0-9a-f]{8}$")
    """The id is random and not counted, or a phone would inherit the seat of a player who was added and then undone."""


class DropPlayer(Command):
    kind: Literal["drop_player"] = "drop_player"
    seat: Seat
    heir: Seat | None = None
    """Who gets the hand. With nobody, it is discarded."""


class SwapInvestigator(Command):
    """The player keeps their seat, location, sanity and cards."""

    kind: Literal["swap_investigator"] = "swap_investigator"
    seat: Seat
    investigator: Investigator


# Reports of what happened on the table


class ReportEvilStirs(Command):
    kind: Literal["report_evil_stirs"] = "report_evil_stirs"


class ReportRoll(Command):
    """A sanity roll. With no face, the app rolls."""

    kind: Literal["report_roll"] = "report_roll"
    seat: Seat
    face: Face | None = None
    hunting: bool = False
    """The insane Hunter's own roll."""


class ReportRitual(Command):
    kind: Literal["report_ritual"] = "report_ritual"


class FlagRitual(Command):
    """A placement already shown found no room."""

    kind: Literal["flag_ritual"] = "flag_ritual"
    placement: str
    standing: int = Field(default=MOST_CULTISTS, ge=MOST_CULTISTS - 1, le=MOST_CULTISTS)


class ReportNoCultists(Command):
    kind: Literal["report_no_cultists"] = "report_no_cultists"


# Corrections and settings, which are accepted at any moment


class SetSanity(Correction):
    kind: Literal["set_sanity"] = "set_sanity"
    seat: Seat
    sanity: int = Field(ge=0, le=BOX.sanity)


class SetCultists(Correction):
    kind: Literal["set_cultists"] = "set_cultists"
    place: Place
    count: int = Field(ge=0, le=MOST_CULTISTS)


class PutShoggoth(Correction):
    """No place means the supply."""

    kind: Literal["put_shoggoth"] = "put_shoggoth"
    origin: Place | None
    to: Place | None


class PutInvestigator(Correction):
    kind: Literal["put_investigator"] = "put_investigator"
    seat: Seat
    place: Place


Zone = Seat | Literal["deck", "discard", "relic_pile", "box"]


class PutCard(Correction):
    kind: Literal["put_card"] = "put_card"
    card: Card
    origin: Zone
    to: Zone


class PutSummoningCard(Correction):
    kind: Literal["put_summoning_card"] = "put_summoning_card"
    card: Place
    to: Literal["top", "bottom", "discard"]


class SetSeal(Correction):
    kind: Literal["set_seal"] = "set_seal"
    town: Town
    seal: Literal["open", "sealed", "elder_sign"]


class SetOldOnes(Correction):
    """Change who is awake, without resolving anyone."""

    kind: Literal["set_old_ones"] = "set_old_ones"
    awake: tuple[OldOne, ...] = Field(max_length=SLOTS_BEFORE_CTHULHU)
    cancelled: tuple[OldOne, ...] = ()


class SetTurn(Correction):
    kind: Literal["set_turn"] = "set_turn"
    seat: Seat
    actions_left: int = Field(ge=0, le=9)
    drawn: bool = False
    """Whether this turn's player cards have been drawn."""


class SetCardsLeft(Correction):
    kind: Literal["set_cards_left"] = "set_cards_left"
    count: int = Field(ge=0, le=60)


class SetEvilStirsLeft(Correction):
    kind: Literal["set_evil_stirs_left"] = "set_evil_stirs_left"
    count: int = Field(ge=0, le=BOX.evil_stirs)


class SetRelicEffect(Correction):
    kind: Literal["set_relic_effect"] = "set_relic_effect"
    relic: Literal["mi_go_eye", "bizarre_statue", "warded_box"]
    active: bool


class Rename(Correction):
    kind: Literal["rename"] = "rename"
    seat: Seat
    name: str
    """Light mode's saves hold this command, so its length is limited by a refusal and not here."""


class SetOptions(Correction):
    kind: Literal["set_options"] = "set_options"
    options: Options


class DropToLight(Correction):
    kind: Literal["drop_to_light"] = "drop_to_light"


class PlayOn(Correction):
    """Set aside a defeat for want of cultists, Shoggoths or cards."""

    kind: Literal["play_on"] = "play_on"


_COMMANDS = (Tell, LetAppDecide, Choose, *globals().values())
AnyCommand = Annotated[Command, GetPydanticSchema(lambda _, handler: handler(command_union(commands_among(_COMMANDS))))]
"""Any command of this module, or an answer. Light mode keeps commands in its state, so the state has to read them."""
