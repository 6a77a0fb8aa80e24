from collections import Counter
from random import Random

import pytest

from companion.engine.game import play, settle
from companion.games import GAME_IDS, load_game
from tests.sampling import sample_move, sample_setup


def steps(game, games):
    """Each state of some random games, with the move sampled for it."""
    random = Random(0)
    for seed in range(games):
        state = settle(game, game.start(sample_setup(game, random)), seed)[0].state
        while not game.outcome(state):
            move = sample_move(game, state, random)
            yield state, move
            state = play(game, state, move, seed)[0].state


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_sampled_move_is_accepted(game_id):
    game = load_game(game_id)
    for state, move in steps(game, 20):
        assert game.refusal(state, move) is None
        assert game.commands.validate_python(move.model_dump(mode="json")) == move
        game.audit(state)


@pytest.mark.parametrize(("game_id", "games"), [("reign", 100), ("descent", 20)])
def test_every_kind_of_move_that_is_often_on_offer_comes_up(game_id, games):
    game, offered, sampled = load_game(game_id), Counter(), set()
    for state, move in steps(game, games):
        offered.update({command.kind for command in game.legal(state)})
        sampled.add(move.kind)
    often = {kind for kind, count in offered.items() if count >= 100}
    assert len(often) >= 10
    assert often <= sampled
