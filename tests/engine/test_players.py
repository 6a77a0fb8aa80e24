from random import Random
from types import SimpleNamespace

import pytest

from companion.engine.game import settle
from companion.engine.messages import term
from companion.engine.players import moves_of
from companion.engine.selfplay import RandomPlayer, play_unrecorded
from companion.games import load_game, rules_manifest
from tests.sampling import sample_setup


@pytest.mark.parametrize(("seat", "sees_hand"), [("overlord", True), ("h1", False), (None, False)])
def test_a_player_sees_a_hand_only_from_the_seat_that_holds_it(seat, sees_hand):
    game = load_game("descent")
    state = settle(game, game.start(sample_setup(game, Random(0))), 0)[0].state
    assert state.overlord.hand
    peeker = SimpleNamespace(seat=seat, decide=lambda view: view.overlord.hand)
    assert moves_of(peeker, game, state) == (state.overlord.hand if sees_hand else ())


def played_by(decide):
    game = load_game("reign")
    return play_unrecorded(game, sample_setup(game, Random(0)), 0, SimpleNamespace(seat=None, decide=decide))


def test_the_reasons_that_a_player_gives_are_not_steps():
    silent, talkative = (RandomPlayer(rules_manifest("reign").self_play(), Random(1)) for _ in range(2))
    assert played_by(lambda view: (term("because"), *talkative.decide(view))) == played_by(silent.decide)


def test_a_player_that_stops_before_the_end_is_an_error_and_not_an_endless_wait():
    with pytest.raises(ValueError, match="no move"):
        played_by(lambda view: ())
