"""A made-up quest for self-play: three areas, with the table's reports drawn at random."""

from random import Random

from companion.engine.commands import Command
from companion.games.descent import commands as c
from companion.games.descent import moves
from companion.games.descent.cards import HEROES, MONSTERS, Named
from companion.games.descent.data import TIERS
from companion.games.descent.options import FEWEST_HEROES, MOST_HEROES, Options, Setup
from companion.games.descent.state import State

ROUND_LIMIT = 20
_KEEPER = c.Newcomer(card="ogre", named=Named(name="", stats=MONSTERS["ogre"].normal, conquest=2, goal=True))
AREAS = (
    (c.Newcomer(card="beastman"), c.Newcomer(card="skeleton")),
    (c.Newcomer(card="hell_hound"), c.Newcomer(card="sorcerer"), c.Newcomer(card="bane_spider", rank="master")),
    (c.Newcomer(card="razorwing"), _KEEPER),
)
# Chosen evenly among kinds, most turns would end before anyone attacked.
_WEIGHTS = {
    "declare_attack": 12.0,
    "activate": 12.0,
    "buy": 8.0,
    "play_card": 2.0,
    "discard": 0.15,
    "give": 0.1,
    "exert": 0.2,
    "equip": 0.2,
    "sell": 0.2,
    "curse": 0.3,
    "find_coins": 0.1,
    "find_key": 0.1,
}


def setup(random: Random) -> Setup:
    heroes = random.sample(sorted(HEROES), random.randint(FEWEST_HEROES, MOST_HEROES))
    return Setup(heroes=tuple(heroes), mode="full", options=Options(by_table=(), round_limit=ROUND_LIMIT))


def _is_in_quest(state: State, command: Command) -> bool:
    """Each area has one glyph and one chest."""
    progress = state.progress
    if isinstance(command, c.ActivateGlyph):
        return progress.glyphs < progress.areas
    return not isinstance(command, c.OpenChest) or progress.chests < progress.areas


def _weight(state: State, kind: str) -> float:
    if kind == "travel":
        return 3 if state.acting[1].in_town else 0.1
    return _WEIGHTS.get(kind, 1)


def move(state: State, random: Random) -> Command:
    areas = state.progress.areas
    at_door = state.trigger is not None and state.trigger.kind == "door" and not state.agenda
    if not state.agenda and (not areas or (at_door and areas < len(AREAS) and random.random() < 0.3)):
        return c.RevealArea(monsters=AREAS[areas])
    offered = [command for command in moves.legal(state) if _is_in_quest(state, command)]
    kinds = list(dict.fromkeys(command.kind for command in offered))
    [kind] = random.choices(kinds, [_weight(state, kind) for kind in kinds])
    command = random.choice([command for command in offered if command.kind == kind])
    if isinstance(command, c.TakeContents):
        return command.model_copy(update={"tier": TIERS[areas - 1]})
    if isinstance(command, c.DeclareAttack) and command.aim.distance > 1:
        return command.model_copy(update={"aim": command.aim.model_copy(update={"distance": random.randint(1, 5)})})
    return command
