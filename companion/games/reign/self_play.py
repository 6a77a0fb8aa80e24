"""Random games, in which every legal move is as likely as any other."""

from random import Random
from typing import get_args

from companion.engine.commands import Command, shared
from companion.engine.selfplay import SelfPlay
from companion.games.reign import legal_moves
from companion.games.reign.dispatch import DISPATCHER
from companion.games.reign.model.data import INVESTIGATORS, Difficulty
from companion.games.reign.model.options import Entrant, Options, Setup
from companion.games.reign.model.state import State

_DIFFICULTIES = get_args(Difficulty)


def _setup(random: Random) -> Setup:
    investigators = random.sample(INVESTIGATORS, random.randint(2, 4))
    return Setup(
        players=tuple([shared(Entrant, investigator=name) for name in investigators]),
        difficulty=random.choice(_DIFFICULTIES),
        mode="full",
        options=Options(by_table=()),
    )


def _move(state: State, random: Random) -> Command:
    """A choice as fair as one from `legal`, though only the moves that come up are checked."""
    left = legal_moves.in_turn(state) + legal_moves.at_any_time(state)
    while DISPATCHER.refusal(state, move := left.pop(random.randrange(len(left)))):
        pass
    return move


SELF_PLAY = SelfPlay(_setup, _move)
