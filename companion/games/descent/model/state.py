"""Everything that the app knows of a quest. Light mode leaves the hero sheets untouched."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.decks import Deck
from companion.engine.frozen import Model, frozen
from companion.engine.messages import Message
from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.model.cards import Catalogue, NamedMonster
from companion.games.descent.model.data import (
    Action,
    AttackType,
    CardType,
    Colour,
    Count,
    Mode,
    Order,
    Rank,
    RuneKey,
    Small,
    Tier,
    Token,
    TriggerKind,
)
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.options import MOST_HEROES, Modifier, Options
from companion.games.descent.model.tasks import Task

Phase = Literal["setup", "heroes", "overlord", "calculator"]
"""The attack calculator has a phase of its own, in which one attack is made outside any quest."""
Ending = Literal["quest_done", "no_conquest", "out_of_time", "given_up"]
OncePerTurn = Literal[
    "battle_guard", "contents", "convert", "hook", "knight", "leadership", "market", "order", "potion",
    "second_attack", "stopped", "travel",
]  # fmt: skip
"""What a turn remembers, because it happens only once in it. A hero who has `stopped` moves no farther."""
Bonus = Literal["damage", "range", "pierce", "sorcery", "surges", "power_dice", "armor", "fear"]
ANY_WEAPON = ""


@frozen
class HeldItem:
    item: str
    equipped: bool
    new: bool = False
    """The item was just received, so it can be equipped for free."""


@frozen
class Figure:
    id: FigureId
    card: str
    wounds: Count = 0
    """The wounds suffered, so that a card which raises the maximum needs no other change."""
    burn: Count = 0
    poison: Count = 0
    stun: Count = 0
    web: Count = 0

    def tokens(self, token: Token) -> int:
        return {"burn": self.burn, "poison": self.poison, "stun": self.stun, "web": self.web}[token]


@frozen
class Hero(Figure):
    fatigue_spent: Count = 0
    coins: Count = 0
    training: tuple[AttackType, ...] = ()
    skills: tuple[str, ...] = ()
    gear: tuple[HeldItem, ...] = ()
    exhausted: tuple[str, ...] = ()
    """The ids of the exhausted cards. One that is listed twice has two copies exhausted."""
    order: Order | None = None
    in_town: bool = False
    reviving: bool = False
    """In light mode, the hero is in town only until the next round, as a return is not reported."""
    acted: bool = False
    monkey_turns: Count = 0
    grappled_by: FigureId | None = None
    has_pico: bool = False
    redrew: bool = False
    may_equip: bool = False
    """Changing equipment is free just now."""
    granted: tuple[str, ...] = ()
    """Extra attacks that have been paid for: the weapon of each, or `ANY_WEAPON`."""
    weapon: str | None = None
    """The weapon last used, which the next attack starts from."""
    melee_kills: Count = 0
    """The melee kills just made, and not yet followed by Cleaving."""
    braced: bool = False
    """The hero has declared Battle since the start of their last turn, which gives armor with Unmovable."""


@frozen
class Monster(Figure):
    rank: Rank = "normal"
    named: NamedMonster | None = None
    number: Count = 0
    """The number that tells it from the others of its kind and rank. A named monster needs none, nor does a Mimic."""
    area: Count = 0
    """The area that it was revealed with, counted from 1. A spawned monster has none."""
    activated: bool = False
    is_chest: bool = False


@frozen
class Overlord:
    deck: Deck
    """The deck's one layer holds every card whose place is unknown, which includes those counted below."""
    hand: tuple[str, ...] = ()
    unnamed_in_hand: Count = 0
    unnamed_discards: Count = 0
    powers: tuple[str, ...] = ()
    threat: Count = 0
    played: tuple[CardType, ...] = ()
    """The types played this turn before any activation. Each is allowed once."""
    activating: bool = False
    gust: bool = False
    command_lent: Count = 0
    shown: tuple[str, ...] = ()
    """The cards that everyone has seen played and discarded since the last shuffle."""

    @property
    def hand_size(self) -> int:
        return len(self.hand) + self.unnamed_in_hand

    @property
    def deck_size(self) -> int:
        return len(self.deck.cards) - self.unnamed_in_hand - self.unnamed_discards


@frozen
class Turn:
    hero: FigureId
    stunned: bool = False
    action: Action | None = None
    speed: Count = 0
    """The hero's speed when the action was declared."""
    points_spent: Count = 0
    points_extra: Count = 0
    """Movement points from fatigue and cards, which any action may use."""
    attacks: Count = 0
    done: tuple[OncePerTurn, ...] = ()

    def has_done(self, what: OncePerTurn) -> bool:
        """mypy checks this argument, which it would not do for the left side of `in`."""
        return what in self.done


@frozen
class PaidCard:
    card: str
    threat: Count


class Sighting(Model):
    """What the table tells the automated overlord about a monster's reach. No target means that it has none."""

    target: FigureId | None = None
    distance: Small = 1
    at_double_speed: bool = False
    step_by_step: bool = False
    """The table has something to add to the attack, so the app does not resolve it by itself."""


@frozen
class Activation:
    monster: FigureId
    attacks: Count
    speed: Count
    stunned: bool = False
    has_attacked: bool = False
    followers: tuple[FigureId, ...] = ()
    """In light mode, the rest of its kind, who share its orders."""
    cards: tuple[PaidCard, ...] = ()
    sighting: Sighting | None = None


@frozen
class Trigger:
    """What has just happened that an overlord card could answer."""

    kind: TriggerKind
    answered: bool = False
    closed: bool = False
    """The automated overlord has had its say."""
    monster: FigureId | None = None
    kills: bool = False
    paid: Count = 0


class Aim(Model):
    """What the table says about an attack."""

    weapon: str | None = None
    targets: tuple[FigureId, ...] = Field(min_length=1, max_length=40)
    distance: Small = 1
    command: Small = 0
    """The ranks of Command that other figures lend."""
    uses_aim_order: bool = True
    uses_breath: bool = True
    unseen: bool = False
    skye_near: bool = False
    """Skye is beside the monster, be it attacker or target."""
    bonuses: dict[Bonus, Modifier] = Field(default_factory=dict)


@frozen
class Die:
    colour: Colour
    face: Annotated[int, Field(ge=0, le=5)] | None = None


class Told(Model):
    """A result worked out on the table. No damage is a miss."""

    damage: Small | None = None
    surges: Small = 0
    """The surges that the overlord has left for threat."""
    fatigue: Small = 0
    short: bool = False
    """The miss was for want of range, and not a miss face."""
    buys: tuple[Small, ...] = ()
    """How often each surge option was bought for what the damage does not show, such as Pierce."""


@frozen
class Attack:
    attacker: FigureId
    aim: Aim
    charmed: bool = False
    cards: tuple[str, ...] = ()
    """The overlord cards played on it."""
    number: Count = 0
    """Which of the attacker's rolls this is, for the app's dice."""
    dice: tuple[Die, ...] = ()
    aimed: bool = False
    """The hero's Aim order went into the roll."""
    rerolled: bool = False
    dice_bought: Count = 0
    spending: Spending | None = None
    """How the roll is spent. None takes the app's suggestion."""
    told: Told | None = None
    one_step: bool = False
    """The automated overlord rolls it and deals its wounds, stopping only where a hero can answer."""

    @property
    def rolled(self) -> bool:
        return bool(self.dice or self.told)


@frozen
class Progress:
    areas: Count = 0
    glyphs: Count = 0
    chests: Count = 0
    open_chests: Count = 0
    """The chests whose contents are still to be shared out."""
    tiers_opened: tuple[Tier, ...] = ()
    keys: tuple[RuneKey, ...] = ()
    treasures_drawn: tuple[str, ...] = ()
    items_lost: tuple[str, ...] = ()
    monsters_seen: Count = 0
    seats_used: Count = 0
    """The seats given out, counted once a hero leaves, so that nobody who joins later is given that seat."""
    moves_reported: Count = 0
    """The moves in this round of light mode, so that one reply can be told from the last."""


@frozen
class State:
    mode: Mode
    options: Options
    cards: Catalogue
    players: Annotated[int, Field(ge=2, le=5)]
    conquest: Count
    overlord: Overlord
    heroes: Annotated[tuple[Hero, ...], Field(min_length=1, max_length=MOST_HEROES)]
    monsters: tuple[Monster, ...] = ()
    phase: Phase = "setup"
    round: Count = 1
    turn: Turn | None = None
    activation: Activation | None = None
    trigger: Trigger | None = None
    attack: Attack | None = None
    interrupted: Attack | None = None
    """A monster's attack that waits while a hero's guard attacks first."""
    just_attacked: FigureId | None = None
    command_lent: Count = 0
    progress: Progress = field(default_factory=Progress)
    rolls: dict[str, int] = field(default_factory=dict)
    """How often each roller has rolled for each purpose."""
    agenda: tuple[Task, ...] = ()
    report: tuple[Message, ...] = ()
    """What the table has to do or know, until its next action."""
    ending: Ending | None = None

    @property
    def full(self) -> bool:
        return self.mode == "full"

    @property
    def automated(self) -> bool:
        return self.options.automated is not None

    @property
    def takes_reports(self) -> bool:
        """The table reports what the overlord's cards can answer, and monsters are activated in the app."""
        return self.full or self.automated

    @property
    def has_counters(self) -> bool:
        return not self.full and self.options.wound_counters

    @property
    def has_roster(self) -> bool:
        return self.takes_reports or self.has_counters

    @property
    def may_interrupt(self) -> bool:
        """A monster has declared an attack, and a hero could still attack first."""
        attack = self.attack
        return bool(
            attack and not (attack.rolled or self.interrupted) and isinstance(self.find(attack.attacker), Monster)
        )

    @property
    def figures(self) -> tuple[Hero | Monster, ...]:
        return (*self.heroes, *self.monsters)

    def find(self, who: FigureId | None) -> Hero | Monster | None:
        for hero in self.heroes:
            if hero.id == who:
                return hero
        for monster in self.monsters:
            if monster.id == who:
                return monster
        return None

    @property
    def in_dungeon(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.in_town]

    def on_board(self, card: str, rank: Rank) -> list[Monster]:
        return [monster for monster in self.monsters if monster.card == card and monster.rank == rank]

    def figure(self, who: FigureId) -> Hero | Monster:
        for hero in self.heroes:
            if hero.id == who:
                return hero
        return self.monster(who)

    def hero(self, who: FigureId) -> Hero:
        for hero in self.heroes:
            if hero.id == who:
                return hero
        raise LookupError(f"no hero is {who!r}")

    def monster(self, who: FigureId) -> Monster:
        for monster in self.monsters:
            if monster.id == who:
                return monster
        raise LookupError(f"no monster is {who!r}")

    def turn_of(self, who: FigureId) -> Turn | None:
        return self.turn if self.turn and self.turn.hero == who else None

    def is_overlords(self, attack: Attack) -> bool:
        return attack.charmed or isinstance(self.figure(attack.attacker), Monster)

    @property
    def acting(self) -> tuple[Turn, Hero]:
        assert self.turn
        return self.turn, self.hero(self.turn.hero)
