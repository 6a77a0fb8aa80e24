import pytest
from pydantic import ValidationError

from companion.engine.commands import Choose
from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.games.reign.model.board import PLACES, roads_from
from companion.games.reign.model.data import BOARD, INVESTIGATORS
from companion.games.reign.model.options import Entrant, Options, Setup


def begun(names, **choices):
    setup = Setup(players=tuple(Entrant(investigator=name) for name in names), options=Options(by_table=()), **choices)
    match = Match.begin(GAME, setup, seed=1)
    assert match.submit(Choose(option="continue"), 0) is None
    return match.state


def test_the_opening_summoning_places_twelve_cultists_and_a_shoggoth():
    state = begun(INVESTIGATORS[:2], mode="full")
    *cultist_cards, shoggoth_card = state.summoning.discard
    assert [state.cultists[card] for card in cultist_cards] == [3, 3, 2, 2, 1, 1]
    assert (state.shoggoths, state.cultist_supply, state.level) == ((shoggoth_card,), 14, 2)
    assert [(player.place, player.sanity) for player in state.players] == [("train_station", 4)] * 2


@pytest.mark.parametrize("mode", ["light", "full"])
@pytest.mark.parametrize(
    ("players", "difficulty", "piles"),
    [
        (2, "introductory", [11, 11, 11, 11]),
        (3, "standard", [10, 10, 10, 10]),
        (4, "introductory", [12, 12, 11, 11]),
        (4, "expert", [10, 10, 9, 9]),
    ],
)
def test_the_player_deck_has_four_piles_with_the_smaller_beneath(mode, players, difficulty, piles):
    deck = begun(INVESTIGATORS[:players], mode=mode, difficulty=difficulty).deck
    assert [(pile.size, pile.evil) for pile in deck.piles] == [(size, 1) for size in piles]


@pytest.mark.parametrize(("players", "hand", "relic_pile"), [(2, 4, 8), (3, 3, 7), (4, 2, 6)])
def test_hands_and_the_relic_pile_follow_the_number_of_players(players, hand, relic_pile):
    state = begun(INVESTIGATORS[:players], mode="full")
    assert [len(player.hand) for player in state.players] == [hand] * players
    assert state.relic_pile == relic_pile


def test_the_magician_starts_with_a_relic_from_the_pile():
    state = begun(["doctor", "magician"], mode="full")
    assert ([len(player.hand) for player in state.players], state.relic_pile) == ([4, 5], 7)


@pytest.mark.parametrize(
    ("names", "why"),
    [(["doctor"], "at least 2"), (["doctor", "doctor"], "the same investigator"), (INVESTIGATORS[:5], "at most 4")],
)
def test_a_game_needs_two_to_four_different_investigators(names, why):
    with pytest.raises(ValidationError, match=why):
        begun(names)


def test_roads_run_both_ways_and_join_only_tiles_that_touch():
    cells = {place: (x, y) for y, row in enumerate(BOARD.grid) for x, place in enumerate(row)}
    assert sorted(cells) == sorted(PLACES)
    roads = [(a, b) for a in PLACES for b in roads_from(a)]
    assert len(roads) == 2 * 29
    for a, b in roads:
        assert a in roads_from(b)
        assert max(abs(p - q) for p, q in zip(cells[a], cells[b], strict=True)) == 1
