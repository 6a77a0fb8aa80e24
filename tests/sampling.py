"""Random set-ups and legal moves, as self-play makes them."""

from companion.engine.players import moves_of
from companion.engine.selfplay import RandomPlayer
from companion.games import rules_manifest


def sample_setup(game, random):
    return rules_manifest(game.id).self_play().setup(random)


def sample_move(game, state, random):
    [move] = moves_of(RandomPlayer(rules_manifest(game.id).self_play(), random), game, state)
    return move
