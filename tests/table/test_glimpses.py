"""Drawing from a hidden deck and then undoing leaves a mark in the history."""

from random import Random

import pytest

from companion.engine.match import Match
from companion.games import load_game
from tests.sampling import sample_move, sample_setup

DECKS = {
    "reign": {"summoning", "player_deck", "relic_pile", "old_ones"},
    "descent": {"overlord_deck", "treasures", "skills"},
    "lcg": {"stories"},
}


@pytest.mark.parametrize("game_id", DECKS)
def test_undoing_marks_the_history_after_a_draw_from_any_deck_and_not_after_dice(game_id):
    game, marked = load_game(game_id), set()
    for seed in range(40):
        random = Random(seed)
        match = Match.begin(game, sample_setup(game, random), seed)
        while not game.outcome(match.state) and match.history.cursor < 300:
            match.submit(sample_move(game, match.state, random), match.revision)
            step = match.history[match.history.cursor - 1]
            sources = {draw.source for draw in step.draws}
            if sources and not any(line.secret_of for line in step.narration) and not sources <= marked:
                match.glimpses = ()
                match.undo(match.revision)
                decks = sources & DECKS[game_id]
                assert decks or not match.glimpses
                marked |= decks if match.glimpses and len(decks - marked) == 1 else sources - DECKS[game_id]
                match.redo(match.revision)
        if marked >= DECKS[game_id] - {"overlord_deck", "skills"}:
            break
    # The overlord's hand has a test of its own, and random play deals the skills in the set-up.
    assert marked >= DECKS[game_id] - {"overlord_deck", "skills"}
