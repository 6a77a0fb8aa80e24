"""Whole games played with random legal choices."""

from collections.abc import Callable
from random import Random

from companion.engine.commands import Command
from companion.engine.frozen import Model
from companion.engine.game import Game, Outcome, play, settle
from companion.engine.transition import S


def play_at_random(game: Game[S], state: S, random: Random, step: Callable[[S, Command], S]) -> tuple[Outcome, int]:
    """The outcome, and how many steps it took. `step` carries out each command."""
    steps = 0
    while (outcome := game.outcome(state)) is None:
        state = step(state, game.sample_move(state, random))
        steps += 1
    return outcome, steps


def play_unrecorded(game: Game[S], setup: Model, seed: int, random: Random) -> tuple[Outcome, int]:
    opening, _ = settle(game, game.start(setup), seed)
    return play_at_random(game, opening.state, random, lambda state, command: play(game, state, command, seed)[0].state)
