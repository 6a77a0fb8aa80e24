from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from companion.games.reign.model.data import RELICS
from companion.games.reign.mythos.odds import evil_stirs_odds, next_summoning, summoning_odds
from tests.games.reign.scene import Scene


@pytest.mark.parametrize("draws", range(7))
def test_summoning_odds_agree_with_counting_every_order(draws):
    layers, crowded = [["a", "b"], ["c", "d", "e", "f"]], {"d", "f"}
    hands = [sum(order, ())[:draws] for order in product(*map(permutations, layers))]
    odds = summoning_odds(layers, draws, crowded)
    assert odds.places == {card: Fraction(sum(card in hand for hand in hands), len(hands)) for card in "abcdef"}
    assert odds.ritual == Fraction(sum(bool(crowded & set(hand)) for hand in hands), len(hands))


def test_the_odds_see_through_a_reshuffle():
    odds = next_summoning(Scene().summoning_deck(["cafe"]).cultists(park=3).state)
    assert (odds.places["cafe"], odds.places["park"], odds.ritual) == (1, Fraction(1, 23), Fraction(1, 23))


def test_the_elder_sign_and_the_statue_remove_the_risk():
    table = Scene().summoning_deck(["cafe", "park"]).cultists(cafe=3)
    assert next_summoning(table.state).ritual == 1
    assert next_summoning(table.sealed("dunwich", seal="elder_sign").state).ritual == 0
    assert not any(next_summoning(table.play("bizarre_statue").state).places.values())


@pytest.mark.parametrize(
    ("piles", "odds"),
    [([(11, 1)], "2/11"), ([(2, 1)], "1"), ([(4, 0), (9, 1)], "0"), ([(1, 0), (9, 1)], "1/9"), ([(4, 2)], "5/6")],
)
def test_evil_stirs_odds_follow_the_piles(piles, odds):
    assert evil_stirs_odds(Scene().piles(*piles).state) == Fraction(odds)


def test_in_light_mode_a_reported_evil_stirs_makes_the_rest_of_its_pile_safe():
    table = Scene(mode="light").piles((3, 1), (10, 1)).do(c.ReportEvilStirs())
    assert evil_stirs_odds(table.state) == Fraction(1, 10)


def test_the_app_draws_player_cards_with_their_true_chances():
    shares = GAME.pending(Scene().piles((13, 1), (39, 3)).draw().state).probabilities()
    relics = sum(shares.get(relic, 0) for relic in RELICS)
    other = Fraction(12, 13)
    assert (shares["evil_stirs"], shares["arkham"], relics) == (1 - other, other * 11 / 48, other * 4 / 48)


def test_a_relic_from_the_pile_does_not_change_the_apps_next_player_card():
    plain = GAME.pending(Scene().draw().state)
    rewarded = GAME.pending(Scene().holding("silver_key").draw().state)
    changed = {plain.decide(seed) for seed in range(300) if plain.decide(seed) != rewarded.decide(seed)}
    assert changed <= {"silver_key"}


def test_the_apps_die_has_the_faces_of_the_real_one():
    chance = GAME.pending(Scene().play("mi_go_eye").state)
    rolls = Counter(chance.decide(seed) for seed in range(6000))
    assert {face: round(count / 1000) for face, count in rolls.items()} == {
        "blank": 2,
        "delirium": 2,
        "psychosis": 1,
        "paranoia": 1,
    }
