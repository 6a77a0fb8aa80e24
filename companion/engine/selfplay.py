"""Whole games played with random legal choices."""

from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple

from companion.engine.commands import Command
from companion.engine.frozen import Model
from companion.engine.game import Game, Outcome, play, settle
from companion.engine.messages import Message
from companion.engine.players import Player, moves_of
from companion.engine.transition import S


class SelfPlay(NamedTuple, Generic[S]):
    """How a game is played at random, with no table."""

    setup: Callable[[Random], Model]
    """A set-up with everything tracked, and all chance left to the app."""
    move: Callable[[S, Random], Command]
    """A legal move, with whatever only a table could report made up."""
    seat: str | None = None
    """One player moves for every side, so it needs the view of the seat that sees the most."""


class RandomPlayer(Generic[S]):
    def __init__(self, self_play: SelfPlay[S], random: Random) -> None:
        self.seat, self._move, self._random = self_play.seat, self_play.move, random

    def decide(self, view: S, /) -> tuple[Command]:
        return (self._move(view, self._random),)


def play_out(game: Game[S], state: S, player: Player[S], step: Callable[[S, Command], S]) -> tuple[Outcome, int]:
    """The outcome of a game in which one player makes every move, and its steps. `step` carries out a command."""
    steps = 0
    while (outcome := game.outcome(state)) is None:
        before = steps
        for move in moves_of(player, game, state):
            if not isinstance(move, Message):
                state = step(state, move)
                steps += 1
        if steps == before:
            raise ValueError("the player has no move, and the game is not over")
    return outcome, steps


def play_unrecorded(game: Game[S], setup: Model, seed: int, player: Player[S]) -> tuple[Outcome, int]:
    opening, _ = settle(game, game.start(setup), seed)
    return play_out(game, opening.state, player, lambda state, command: play(game, state, command, seed)[0].state)
