"""Everything that the table can do or report."""

from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field, TypeAdapter

from companion.engine.commands import Command, Correction
from companion.engine.frozen import Model, Name
from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.model.cards import AnyCard, NamedMonster
from companion.games.descent.model.data import (
    MOST,
    Action,
    AttackType,
    Coins,
    Count,
    Order,
    Positive,
    Rank,
    RuneKey,
    SkillDeck,
    Small,
    Tier,
    Token,
)
from companion.games.descent.model.effects import Usable
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.options import Options
from companion.games.descent.model.state import Aim, Sighting, Told

Entered = TypeVar("Entered", AnyCard, NamedMonster)


def _name_fits(entered: Entered) -> Entered:
    """A name is checked only as it is entered, since a stored card or monster must go on opening."""
    TypeAdapter(Name).validate_python(entered.name)
    return entered


NewlyNamed = Annotated[NamedMonster, AfterValidator(_name_fits)]

# The quest


class Begin(Command):
    kind: Literal["begin"] = "begin"


class RedrawSkill(Command):
    kind: Literal["redraw_skill"] = "redraw_skill"
    hero: FigureId
    skill: str


class ActivateGlyph(Command):
    kind: Literal["activate_glyph"] = "activate_glyph"


ConquestCause = Literal["chest", "named", "quest"]


class ChangeConquest(Command):
    kind: Literal["change_conquest"] = "change_conquest"
    cause: ConquestCause
    change: int = Field(ge=-MOST, le=MOST)


class HeroDies(Command):
    kind: Literal["hero_dies"] = "hero_dies"
    hero: FigureId


class CountWound(Command):
    """Light mode with wound counters: one wound is suffered, or healed."""

    kind: Literal["count_wound"] = "count_wound"
    figure: FigureId
    healed: bool = False
    counts_when_stale: ClassVar[bool] = True


class AddHero(Command):
    kind: Literal["add_hero"] = "add_hero"
    card: str


class DropHero(Command):
    kind: Literal["drop_hero"] = "drop_hero"
    hero: FigureId


class SwapHero(Command):
    """The player keeps their seat, coins and items, and takes another hero sheet."""

    kind: Literal["swap_hero"] = "swap_hero"
    hero: FigureId
    card: str


class CompleteQuest(Command):
    kind: Literal["complete_quest"] = "complete_quest"


class GiveUp(Command):
    """The quest ends as lost, whether the heroes concede or a rule of the quest says so."""

    kind: Literal["give_up"] = "give_up"


class Newcomer(Model):
    card: str
    rank: Rank = "normal"
    named: NewlyNamed | None = None


class RevealArea(Command):
    kind: Literal["reveal_area"] = "reveal_area"
    monsters: tuple[Newcomer, ...] = Field(default=(), max_length=40)


# The overlord


class StartOverlordTurn(Command):
    kind: Literal["start_overlord_turn"] = "start_overlord_turn"


class Discard(Command):
    kind: Literal["discard"] = "discard"
    card: str


class DiscardUnseen(Command):
    """A physical card, of which only the discard value is told."""

    kind: Literal["discard_unseen"] = "discard_unseen"
    threat: Small


class PlayCard(Command):
    kind: Literal["play_card"] = "play_card"
    card: str


class Curse(Command):
    kind: Literal["curse"] = "curse"


class RolledSurges(Command):
    """A pair of surges, in an attack that was made on the table."""

    kind: Literal["rolled_surges"] = "rolled_surges"
    counts_when_stale: ClassVar[bool] = True


class Activate(Command):
    kind: Literal["activate"] = "activate"
    monster: FigureId


class EndActivation(Command):
    kind: Literal["end_activation"] = "end_activation"


class Pass(Command):
    """The overlord plays nothing more on what has just happened, or at the start of the turn."""

    kind: Literal["pass"] = "pass"


class ReportHit(Command):
    """Light mode: a hero has rolled a hit on a monster."""

    kind: Literal["report_hit"] = "report_hit"
    monster: FigureId
    kills: bool


class ReportReach(Command):
    kind: Literal["report_reach"] = "report_reach"
    sighting: Sighting


class ReportCommand(Command):
    """The ranks of Command that reach the monsters as they attack."""

    kind: Literal["report_command"] = "report_command"
    ranks: Small


class AdvanceAll(Command):
    """None of the monsters that have yet to act has a target, or none of those of one area."""

    kind: Literal["advance_all"] = "advance_all"
    area: Count | None = None


class Refund(Command):
    """A card in a group's orders that none of the group could use."""

    kind: Literal["refund"] = "refund"
    card: str


class EndRound(Command):
    kind: Literal["end_round"] = "end_round"


# A hero's turn


class StartTurn(Command):
    kind: Literal["start_turn"] = "start_turn"
    hero: FigureId


class Declare(Command):
    kind: Literal["declare"] = "declare"
    action: Action


class PlaceOrder(Command):
    kind: Literal["place_order"] = "place_order"
    order: Order
    to: FigureId | None = None
    """The other hero who gets the order, by Leadership."""


class Exert(Command):
    """A fatigue for a movement point."""

    kind: Literal["exert"] = "exert"


class Move(Command):
    kind: Literal["move"] = "move"
    points: Positive = 1
    way: Literal["walk", "stairs", "jump_pit", "climb_out"] = "walk"


class UseDoor(Command):
    kind: Literal["use_door"] = "use_door"
    opens: bool = True
    rune: RuneKey | None = None


class OpenChest(Command):
    kind: Literal["open_chest"] = "open_chest"


class TakeContents(Command):
    """What the Quest Guide says is in the chest. Coins and treasures are for each hero."""

    kind: Literal["take_contents"] = "take_contents"
    tier: Tier | None = None
    conquest: Small = 0
    coins: Coins = 0
    treasures: Annotated[int, Field(ge=0, le=9)] = 0


class Travel(Command):
    """The hero goes between a glyph and the town."""

    kind: Literal["travel"] = "travel"


class Encounter(Command):
    kind: Literal["encounter"] = "encounter"


class FindCoins(Command):
    kind: Literal["find_coins"] = "find_coins"


class FindKey(Command):
    kind: Literal["find_key"] = "find_key"
    rune: RuneKey


class Hazard(Command):
    kind: Literal["hazard"] = "hazard"
    figure: FigureId
    cause: Literal["pit", "aura"]


class Grapple(Command):
    """A monster grapples a hero. With no monster, the hero is free again."""

    kind: Literal["grapple"] = "grapple"
    hero: FigureId
    monster: FigureId | None


class Use(Command):
    kind: Literal["use"] = "use"
    hero: FigureId
    card: str
    effect: Usable
    to: FigureId | None = None
    option: Literal[Order, "wound", "fatigue"] | None = None


class EndTurn(Command):
    kind: Literal["end_turn"] = "end_turn"


# Items. A slot is a place in the hero's gear.


class PickUp(Command):
    kind: Literal["pick_up"] = "pick_up"
    hero: FigureId
    item: str


class Equip(Command):
    kind: Literal["equip"] = "equip"
    hero: FigureId
    slot: Count
    equipped: bool = True


class Drop(Command):
    kind: Literal["drop"] = "drop"
    hero: FigureId
    slot: Count


class Give(Command):
    """A hero hands another an item, or with no slot, Pico."""

    kind: Literal["give"] = "give"
    hero: FigureId
    slot: Count | None
    to: FigureId


class Buy(Command):
    kind: Literal["buy"] = "buy"
    hero: FigureId
    item: str


class BuyCard(Command):
    kind: Literal["buy_card"] = "buy_card"
    hero: FigureId
    deck: Literal[Tier, SkillDeck]


class Train(Command):
    kind: Literal["train"] = "train"
    hero: FigureId
    trait: AttackType


class Sell(Command):
    kind: Literal["sell"] = "sell"
    hero: FigureId
    slot: Count


# Attacks


class DeclareAttack(Command):
    kind: Literal["declare_attack"] = "declare_attack"
    figure: FigureId
    aim: Aim
    one_step: bool = False


class AdjustAttack(Command):
    kind: Literal["adjust_attack"] = "adjust_attack"
    aim: Aim


class Roll(Command):
    """The attack is rolled. With physical dice the table is asked for each face."""

    kind: Literal["roll"] = "roll"


class TellResult(Command):
    kind: Literal["tell_result"] = "tell_result"
    told: Told


class Reroll(Command):
    """Some of the attack's dice are rolled again. With no dice, the re-roll is declined."""

    kind: Literal["reroll"] = "reroll"
    dice: tuple[Count, ...]


class BuyDie(Command):
    kind: Literal["buy_die"] = "buy_die"


class Spend(Command):
    kind: Literal["spend"] = "spend"
    spending: Spending | None


class ApplyAttack(Command):
    kind: Literal["apply_attack"] = "apply_attack"


class CancelAttack(Command):
    kind: Literal["cancel_attack"] = "cancel_attack"


# Corrections. No rule applies, and nothing follows but the end of the game.


class SetCounter(Correction):
    kind: Literal["set_counter"] = "set_counter"
    counter: Literal["threat", "conquest", "round"]
    value: Annotated[int, Field(ge=0, le=999)]


class SetValue(Correction):
    kind: Literal["set_value"] = "set_value"
    figure: FigureId
    what: Literal["wounds", "fatigue_spent", "coins", "monkey_turns", Token]
    value: Coins


class SetFlag(Correction):
    kind: Literal["set_flag"] = "set_flag"
    figure: FigureId
    what: Literal["in_town", "acted", "has_pico", "activated"]
    value: bool


class SetOrder(Correction):
    kind: Literal["set_order"] = "set_order"
    hero: FigureId
    order: Order | None


class SetTraining(Correction):
    kind: Literal["set_training"] = "set_training"
    hero: FigureId
    trait: AttackType
    tokens: Annotated[int, Field(ge=0, le=5)]


class SetHolding(Correction):
    """Adds a skill or an item, or takes one copy away."""

    kind: Literal["set_holding"] = "set_holding"
    hero: FigureId
    card: str
    holds: bool


class SetExhausted(Correction):
    kind: Literal["set_exhausted"] = "set_exhausted"
    hero: FigureId
    card: str
    exhausted: bool


class SetFace(Correction):
    kind: Literal["set_face"] = "set_face"
    die: Count
    face: Annotated[int, Field(ge=0, le=5)]


class AddMonster(Correction):
    kind: Literal["add_monster"] = "add_monster"
    newcomer: Newcomer


class RemoveMonster(Correction):
    kind: Literal["remove_monster"] = "remove_monster"
    monster: FigureId


class SetNamed(Correction):
    kind: Literal["set_named"] = "set_named"
    monster: FigureId
    named: NewlyNamed | None


class SetDungeon(Correction):
    kind: Literal["set_dungeon"] = "set_dungeon"
    keys: tuple[RuneKey, ...]
    tiers_opened: tuple[Tier, ...]


CardPlace = Literal["deck", "hand", "discard", "play"]


class PutCard(Correction):
    kind: Literal["put_card"] = "put_card"
    copy_id: str
    place: CardPlace


class CountCards(Correction):
    """The sizes of a physical hand and deck. The other cards are taken to be discarded."""

    kind: Literal["count_cards"] = "count_cards"
    hand: Small
    deck: Small


class SetCard(Correction):
    kind: Literal["set_card"] = "set_card"
    card: Annotated[AnyCard, AfterValidator(_name_fits)]


class ResetCard(Correction):
    """A card goes back to its printed values, or out of the box if the players made it."""

    kind: Literal["reset_card"] = "reset_card"
    card: str


class SetOptions(Correction):
    kind: Literal["set_options"] = "set_options"
    options: Options


class DropToLight(Correction):
    kind: Literal["drop_to_light"] = "drop_to_light"


class PlayOn(Correction):
    kind: Literal["play_on"] = "play_on"
