from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import sqrt

import pytest

from companion.engine.decks import draw_odds
from companion.engine.messages import term
from companion.engine.prompts import Chance

TEXT = term("x")
LAYER = ("rope", "lamp#1", "lamp#2", "map")
RELICS = Chance("relics", "0", "bottom", ("eye", "box", "key"), TEXT, False)
CHANCES = {
    "top of a layer": Chance("deck", "0", "top", LAYER, TEXT, False),
    "bottom of a layer": Chance("deck", "0", "bottom", LAYER, TEXT, False),
    "two dice": Chance("dice", "0", "roll", ("0", "1", "2"), TEXT, False, (16, 16, 4)),
    "a face that the die lacks": Chance("die", "0", "roll", ("hit", "miss", "surge"), TEXT, False, (5, 0, 1)),
    "repeated cards": Chance("deck", "0", "roll", ("clue", "relic", "evil"), TEXT, False, (3, 2, 1), {"relic": RELICS}),
    "an answer reached two ways": Chance("deck", "0", "roll", ("eye", "relic"), TEXT, False, (1, 1), {"relic": RELICS}),
}


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


@pytest.mark.parametrize("by_table", [False, True])
@pytest.mark.parametrize(("end", "index"), [("top", 0), ("bottom", -1)])
def test_a_draw_has_the_chances_of_every_order_of_its_layer(end, index, by_table):
    chance = Chance("deck", "0", end, LAYER, TEXT, by_table)
    assert chance.probabilities() == shares(order[index] for order in permutations(LAYER)) == draw_odds([LAYER], 1)


def test_a_roll_has_the_chances_of_every_way_that_its_dice_can_fall():
    surges = (1, 1, 0, 0, 0, 0)
    assert CHANCES["two dice"].probabilities() == shares(str(sum(fall)) for fall in product(surges, repeat=2))


def test_an_outcome_that_cannot_come_up_is_left_out():
    assert CHANCES["a face that the die lacks"].probabilities() == {"hit": Fraction(5, 6), "surge": Fraction(1, 6)}


def test_a_narrowed_draw_has_the_chances_of_every_deck_that_it_stands_for():
    """Two of the three relics were shuffled in, and nobody knows which."""
    decks = (["clue"] * 3 + [*relics, "evil"] for relics in permutations(RELICS.outcomes, 2))
    assert CHANCES["repeated cards"].probabilities() == shares(card for deck in decks for card in deck)


@pytest.mark.parametrize("name", CHANCES)
def test_the_app_decides_as_often_as_the_probabilities_say(name):
    seeds, expected = 4000, CHANCES[name].probabilities()
    seen = shares(CHANCES[name].decide(seed) for seed in range(seeds))
    assert seen.keys() == expected.keys()
    for answer, share in expected.items():
        assert abs(seen[answer] - share) < 4 * sqrt(share * (1 - share) / seeds)
