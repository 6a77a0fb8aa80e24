"""The printed cards, and those that the players have corrected or added."""

from functools import cached_property
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from companion.engine.frozen import Model, load_rulesdata
from companion.games.descent.model.data import (
    MOST_POWER_DICE,
    MOST_TRAIT,
    TIERS,
    AttackType,
    CardType,
    Coins,
    Colour,
    Positive,
    Rank,
    SkillDeck,
    Small,
    Tier,
    TriggerKind,
)
from companion.games.descent.model.effects import Effect, Gain, Totals

MOST_DICE, MOST_SURGE_OPTIONS, MOST_RANK = 12, 4, 999
Effects = dict[Effect, Annotated[int, Field(ge=1, le=MOST_RANK)]]
Dice = Annotated[tuple[Colour, ...], Field(max_length=MOST_DICE)]
Few = Annotated[int, Field(ge=0, le=MOST_TRAIT)]
ItemKind = Literal["weapon", "armor", "shield", "other", "potion", "cache"]
ItemDeck = Literal["shop", Tier, "relic"]


class Card(Model):
    id: str = Field(pattern=r"^[a-z0-9_]{1,40}$")
    name: str
    note: str = ""
    """The players' own reminder of what the card does."""
    doubts: tuple[str, ...] = ()
    """The values that no source confirms, or that sources dispute."""


class HeroSheet(Card):
    family: Literal["hero"] = "hero"
    wounds: Positive
    fatigue: Small
    armor: Small
    speed: Small
    conquest: Small
    traits: dict[AttackType, Few]
    skills: dict[SkillDeck, Few]
    effects: Effects = Field(default_factory=dict)


class Skill(Card):
    family: Literal["skill"] = "skill"
    deck: SkillDeck
    effects: Effects = Field(default_factory=dict)


class SurgeOption(Model):
    surges: Positive
    gains: dict[Gain, Positive]

    def __hash__(self) -> int:
        return hash((self.surges, *self.gains))


class Item(Card):
    family: Literal["item"] = "item"
    kind: ItemKind
    deck: ItemDeck
    copies: Small = 1
    cost: Coins = 0
    hands: Annotated[int, Field(ge=0, le=2)] = 0
    rune: bool = False
    attack_type: AttackType = "melee"
    dice: Dice = ()
    surge_options: Annotated[tuple[SurgeOption, ...], Field(max_length=MOST_SURGE_OPTIONS)] = ()
    effects: Effects = Field(default_factory=dict)


class Stats(Model):
    speed: Small
    armor: Small
    wounds: tuple[Positive, Positive, Positive, Positive]
    """The wounds with 2, 3, 4 and 5 players, the overlord included."""
    dice: Dice
    effects: Effects = Field(default_factory=dict)
    figures: Small = 1


class MonsterCard(Card):
    family: Literal["monster"] = "monster"
    attack_type: AttackType
    spaces: Annotated[int, Field(ge=1, le=6)]
    normal: Stats
    master: Stats

    def stats(self, rank: Rank) -> Stats:
        return self.master if rank == "master" else self.normal


class OverlordCard(Card):
    family: Literal["overlord"] = "overlord"
    type: CardType
    trigger: TriggerKind
    copies: Positive
    cost: Small
    discard: Small
    amount: Small = 0
    """The one number on a power or an event."""
    monster: str = ""
    normals: Small = 0
    masters: Small = 0
    wounds: Small = 0
    dice: Annotated[int, Field(ge=0, le=MOST_POWER_DICE)] = 0
    per_surge: Small = 0
    """The wounds that each surge of the save prevents. With none, the save needs a blank."""


AnyCard = Annotated[HeroSheet | Skill | Item | MonsterCard | OverlordCard, Field(discriminator="family")]
C = TypeVar("C", bound=Card)


def _printed(listed: type[list[C]], name: str) -> dict[str, C]:
    return {card.id: card for card in load_rulesdata(listed, "descent", name)}


HEROES = _printed(list[HeroSheet], "heroes.json")
SKILLS = _printed(list[Skill], "skills.json")
ITEMS = _printed(list[Item], "items.json")
MONSTERS = _printed(list[MonsterCard], "monsters.json")
OVERLORD_CARDS = _printed(list[OverlordCard], "overlord.json")
_BLANKS: tuple[tuple[SkillDeck, int], ...] = (("fighting", 4), ("wizardry", 3))
BLANK_SKILLS = {
    f"unlisted_{deck}_{number}": Skill(id=f"unlisted_{deck}_{number}", name="", deck=deck, doubts=("name", "effects"))
    for deck, count in _BLANKS
    for number in range(1, count + 1)
}
"""Blank skills, for a card drawn on the table that the app does not list, such as an expansion's.

The players fill it in.
"""
PRINTED: dict[str, AnyCard] = {**HEROES, **SKILLS, **BLANK_SKILLS, **ITEMS, **MONSTERS, **OVERLORD_CARDS}

FISTS = Item(id="fists", name="", kind="weapon", deck="relic", dice=("red",))
HOOK = Item(id="hook", name="", kind="weapon", deck="relic", dice=("red", "green"))
"""One Fist's extra attack."""
BUILT_IN = {weapon.id: weapon for weapon in (FISTS, HOOK)}


def copies_of(card: Item | OverlordCard) -> tuple[str, ...]:
    return tuple(f"{card.id}/{copy}" for copy in range(1, card.copies + 1))


def card_of(copy: str) -> str:
    return copy.partition("/")[0]


OVERLORD_DECK = tuple(sorted(copy for card in OVERLORD_CARDS.values() for copy in copies_of(card)))


class Catalogue(Model):
    """All the cards of a game.

    Only the players' own are stored. Each replaces the printed card with its id, if there is one.
    """

    own: tuple[AnyCard, ...] = ()

    @model_validator(mode="after")
    def _each_card_has_its_place(self) -> Self:
        if len({card.id for card in self.own}) < len(self.own):
            raise ValueError("two cards have the same id")
        for card in self.own:
            if not fits_in_box(card):
                raise ValueError(f"{card.id!r} cannot take the place of the printed card")
        return self

    def __hash__(self) -> int:
        return hash(tuple(card.id for card in self.own))

    def _with_own(self, printed: dict[str, C], kind: type[C]) -> dict[str, C]:
        return {**printed, **{card.id: card for card in self.own if isinstance(card, kind)}}

    @cached_property
    def heroes(self) -> dict[str, HeroSheet]:
        return self._with_own(HEROES, HeroSheet)

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return self._with_own(SKILLS | BLANK_SKILLS, Skill)

    @cached_property
    def items(self) -> dict[str, Item]:
        return self._with_own(ITEMS, Item)

    @cached_property
    def monsters(self) -> dict[str, MonsterCard]:
        return self._with_own(MONSTERS, MonsterCard)

    @cached_property
    def overlord(self) -> dict[str, OverlordCard]:
        return self._with_own(OVERLORD_CARDS, OverlordCard)

    @cached_property
    def by_id(self) -> dict[str, AnyCard]:
        return {**PRINTED, **{card.id: card for card in self.own}}

    @cached_property
    def shop(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items.values() if item.deck == "shop")

    @cached_property
    def treasures(self) -> dict[Tier, tuple[str, ...]]:
        """Every copy in each deck."""
        items = self.items.values()
        return {tier: tuple(copy for item in items if item.deck == tier for copy in copies_of(item)) for tier in TIERS}

    @cached_property
    def loadouts(self) -> "dict[LoadoutIds, Loadout]":
        """Each set of these cards that a hero has had so far."""
        return {}

    def weapon(self, name: str) -> Item:
        return BUILT_IN.get(name) or self.items[name]

    def having(self, card: AnyCard) -> "Catalogue":
        return Catalogue(own=(*self.without(card.id).own, card))

    def without(self, card_id: str) -> "Catalogue":
        return Catalogue(own=tuple(card for card in self.own if card.id != card_id))


LoadoutIds = tuple[str, tuple[str, ...], tuple[str, ...]]
"""A hero sheet, skills and items."""


class Loadout:
    """The cards that work for a hero. Nearly every rule asks about them, so they are added up only once."""

    def __init__(self, catalogue: Catalogue, ids: LoadoutIds) -> None:
        sheet, skills, items = ids
        self.catalogue = catalogue
        self.items = tuple(catalogue.items[item] for item in items)
        self.weapons = tuple(item for item in self.items if item.kind == "weapon")
        self.cards: tuple[HeroSheet | Skill | Item, ...] = (
            catalogue.heroes[sheet],
            *(catalogue.skills[skill] for skill in skills),
            *self.items,
        )
        # A weapon counts only in its own attacks.
        self.lasting = tuple(card for card in self.cards if card.family != "item" or card.kind != "weapon")
        self.effects = Totals(*(card.effects for card in self.lasting))


def fits_in_box(card: AnyCard) -> bool:
    """An overlord card's numbers can change, but what it does goes by its id."""
    printed = PRINTED.get(card.id)
    if not isinstance(card, OverlordCard):
        return card.id not in BUILT_IN and (printed is None or printed.family == card.family)
    fixed = {"family", "type", "trigger", "copies", "monster"}
    return printed is not None and printed.model_dump(include=fixed) == card.model_dump(include=fixed)


class NamedMonster(Model):
    """A quest's own monster, as the Quest Guide gives it (p. 16)."""

    name: str
    stats: Stats
    conquest: Small = 0
    goal: bool = False
    """Killing it wins the quest."""
