"""The game's words, its dice, and the numbers in the booklet."""

from collections import Counter
from typing import Annotated, Literal, get_args

from pydantic import Field

from companion.engine.frozen import frozen, load_rulesdata

Mode = Literal["light", "full"]
Source = Literal["overlord_deck", "dice", "skills", "treasures"]
Colour = Literal["red", "blue", "white", "green", "yellow", "black"]
AttackType = Literal["melee", "ranged", "magic"]
Rank = Literal["normal", "master"]
Tier = Literal["copper", "silver", "gold"]
SkillDeck = Literal["fighting", "subterfuge", "wizardry"]
Order = Literal["aim", "dodge", "guard", "rest"]
Action = Literal["run", "battle", "advance", "ready", "stunned", "monkey"]
"""The four actions, and what a stunned or transformed hero does in their place."""
Token = Literal["burn", "poison", "stun", "web"]
RuneKey = Literal["red", "blue", "yellow"]
CardType = Literal["spawn", "power", "event", "trap"]
TriggerKind = Literal["spawn_step", "turn_start", "activation", "own_attack", "hero_attack", "move", "door", "chest"]

SOURCES: tuple[Source, ...] = get_args(Source)
COLOURS: tuple[Colour, ...] = get_args(Colour)
ATTACK_TYPES: tuple[AttackType, ...] = get_args(AttackType)
RANKS: tuple[Rank, ...] = get_args(Rank)
TIERS: tuple[Tier, ...] = get_args(Tier)
SKILL_DECKS: tuple[SkillDeck, ...] = get_args(SkillDeck)
ORDERS: tuple[Order, ...] = get_args(Order)
TOKENS: tuple[Token, ...] = get_args(Token)
RUNE_KEYS: tuple[RuneKey, ...] = get_args(RuneKey)

MOST = 99
Count = Annotated[int, Field(ge=0)]
Small = Annotated[int, Field(ge=0, le=MOST)]
Positive = Annotated[int, Field(ge=1, le=MOST)]
Coins = Annotated[int, Field(ge=0, le=10**6)]

Strength = Literal["easy", "normal", "hard"]
STRENGTHS: tuple[Strength, ...] = get_args(Strength)

OVERLORD = "overlord"
"""The seat that may see the hand."""

OPENING_HAND, CARDS_PER_TURN, HAND_LIMIT = 3, 2, 8
USUAL_CONQUEST, GLYPH_CONQUEST, RESHUFFLE_CONQUEST = 5, 3, 3
MOST_POWER_DICE, MOST_TRAIT, SURGES_PER_THREAT = 5, 5, 2
STARTING_COINS, COIN_PILE, MASTER_BOUNTY, SMALLEST_COIN = 300, 100, 50, 25
TREASURE_PRICES: dict[str, int] = {"copper": 250, "silver": 500, "gold": 750}
SKILL_PRICE, TRAINING_PRICE = 1000, 500
MONKEY_SPEED, MONKEY_TURNS = 5, 2


@frozen
class Face:
    """A side of a die, or the sum of several."""

    range: int = 0
    damage: int = 0
    surges: int = 0
    enhancements: int = 0
    miss: bool = False


DICE = load_rulesdata(dict[Colour, tuple[Face, ...]], "descent", "dice.json")
SIDES = {colour: Counter(faces.index(face) for face in faces) for colour, faces in DICE.items()}
"""For each die, its different faces, and how many sides show each."""
BLANK = Face()
POWER_DIE: tuple[Colour, ...] = ("black",)
