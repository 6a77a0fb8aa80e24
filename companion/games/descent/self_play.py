"""A made-up quest for self-play: three areas, with the table's reports drawn at random."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from random import Random

from companion.engine.commands import Command
from companion.engine.selfplay import SelfPlay
from companion.games.descent import legal_moves
from companion.games.descent.dispatch import DISPATCHER
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import HEROES, MONSTERS, NamedMonster
from companion.games.descent.model.data import OVERLORD, TIERS
from companion.games.descent.model.options import FEWEST_HEROES, MOST_HEROES, Options, Setup
from companion.games.descent.model.state import State

ROUND_LIMIT = 20
_KEEPER = c.Newcomer(card="ogre", named=NamedMonster(name="", stats=MONSTERS["ogre"].normal, conquest=2, goal=True))
AREAS = (
    (c.Newcomer(card="beastman"), c.Newcomer(card="skeleton")),
    (c.Newcomer(card="hell_hound"), c.Newcomer(card="sorcerer"), c.Newcomer(card="bane_spider", rank="master")),
    (c.Newcomer(card="razorwing"), _KEEPER),
)
# Chosen evenly among kinds, most turns would end before anyone attacked.
_WEIGHTS: dict[legal_moves.Kind, float] = {
    c.DeclareAttack: 12,
    c.Activate: 12,
    c.Buy: 8,
    c.PlayCard: 2,
    c.Discard: 0.15,
    c.Give: 0.1,
    c.Exert: 0.2,
    c.Equip: 0.2,
    c.Sell: 0.2,
    c.Curse: 0.3,
    c.FindCoins: 0.1,
    c.FindKey: 0.1,
    c.Travel: 0.1,
}
_ONE_AN_AREA = frozenset((c.ActivateGlyph, c.OpenChest))


def setup(random: Random) -> Setup:
    heroes = random.sample(sorted(HEROES), random.randint(FEWEST_HEROES, MOST_HEROES))
    return Setup(heroes=tuple(heroes), mode="full", options=Options(by_table=(), round_limit=ROUND_LIMIT))


def _is_in_quest(state: State, kind: legal_moves.Kind) -> bool:
    """Each area has one glyph and one chest."""
    progress = state.progress
    return (progress.glyphs if kind is c.ActivateGlyph else progress.chests) < progress.areas


def _as_reported(state: State, command: Command, random: Random) -> Command:
    """The command, with what only the table would know made up."""
    if type(command) is c.TakeContents:
        return command.replace(tier=TIERS[min(state.progress.areas, len(TIERS)) - 1])
    if type(command) is c.DeclareAttack and (aim := command.aim).distance > 1:
        return legal_moves.plain_attack(command.figure, aim.weapon, aim.targets[0], random.randint(1, 5))
    return command


class _Urn:
    """Kinds of move to draw by weight. An urn keeps the one that is left after each draw, for the next time."""

    def __init__(self, in_town: bool, kinds: tuple[legal_moves.Kind, ...]) -> None:
        self._in_town, self.kinds = in_town, kinds
        self._limits = list(accumulate(3 if in_town and kind is c.Travel else _WEIGHTS.get(kind, 1) for kind in kinds))
        self._after: dict[int, tuple[legal_moves.Kind, _Urn]] = {}

    def draw(self, random: Random) -> "tuple[legal_moves.Kind, _Urn]":
        limits, kinds = self._limits, self.kinds
        index = bisect(limits, random.random() * limits[-1], 0, len(limits) - 1)
        if index not in self._after:
            self._after[index] = kinds[index], _urn_of(self._in_town, kinds[:index] + kinds[index + 1 :])
        return self._after[index]


_urn_of = lru_cache(maxsize=4096)(_Urn)


def _in_random_order(state: State, random: Random) -> Iterator[Command]:
    """Moves to try: a kind by its weight, then its moves evenly.

    Taking the first legal one is as fair as listing them all.
    """
    areas = state.progress.areas
    at_door = state.trigger is not None and state.trigger.kind == "door"
    if not areas or (at_door and areas < len(AREAS) and random.random() < 0.3):
        yield c.RevealArea(monsters=AREAS[areas])
    urn = _urn_of(state.turn is not None and state.acting[1].in_town, tuple(legal_moves.kinds(state)))
    while urn.kinds:
        kind, urn = urn.draw(random)
        left = legal_moves.candidates(state, kind) if kind not in _ONE_AN_AREA or _is_in_quest(state, kind) else []
        while left:
            yield _as_reported(state, left.pop(int(random.random() * len(left))), random)


def move(state: State, random: Random) -> Command:
    for command in [random.choice(legal_moves.legal(state))] if state.agenda else _in_random_order(state, random):
        if not DISPATCHER.refusal(state, command):
            return command
    raise ValueError("no move is legal")


SELF_PLAY = SelfPlay(setup, move, OVERLORD)
