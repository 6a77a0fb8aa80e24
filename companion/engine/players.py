"""Anything that plays a game from one seat: at random, as an automated opponent, or to give advice."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from companion.engine.commands import Command
from companion.engine.game import Game
from companion.engine.messages import Message
from companion.engine.transition import S

View = TypeVar("View", contravariant=True)

Move = Command | Message
"""A command, or the reason for the commands that follow it."""


class Player(Protocol[View]):
    @property
    def seat(self) -> str | None:
        """The seat whose view the player gets. None is the open table."""

    def decide(self, view: View, /) -> Sequence[Move]:
        """The next moves, in order. There are none while the player waits for somebody else."""


def moves_of(player: Player[S], game: Game[S], state: S) -> Sequence[Move]:
    """The one way to ask a player. It gets neither the state nor the seed, so it cannot peek."""
    return player.decide(game.view(state, player.seat))
