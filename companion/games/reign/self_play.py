"""Random games, in which every legal move is as likely as any other."""

from random import Random
from typing import get_args

from companion.engine.commands import Command
from companion.engine.selfplay import SelfPlay
from companion.games.reign import legal_moves
from companion.games.reign.dispatch import DISPATCHER
from companion.games.reign.model.data import INVESTIGATORS, Difficulty
from companion.games.reign.model.options import Entrant, Options, Setup
from companion.games.reign.model.state import State


def _setup(random: Random) -> Setup:
    return Setup(
        players=tuple(Entrant(investigator=name) for name in random.sample(INVESTIGATORS, random.randint(2, 4))),
        difficulty=random.choice(get_args(Difficulty)),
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
