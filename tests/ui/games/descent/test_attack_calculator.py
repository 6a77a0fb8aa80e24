"""The stand-alone attack calculator, and the chances that it shows."""

import pytest

from companion.games.descent.combat.calculator import AttackSetup, Fighter
from companion.games.descent.model.commands import Newcomer
from companion.ui.games.descent.attack.calculator import AttackCalculator, _line_up
from tests.ui.screen import Screen


def aim(screen):
    return screen.session.tools[AttackCalculator].controller.state.attack.aim


@pytest.fixture
def shooting_from_7(library):
    return Screen(library).tap("rulings", "attack_calculator", "distance", "distance-7")


def test_attack_again_keeps_the_distance_each_time(shooting_from_7):
    for _ in range(2):
        shooting_from_7.tap("my-dice", "damage-9", "calculator-main", "calculator-main")
    assert aim(shooting_from_7).distance == 7


def test_attack_again_keeps_the_modifiers(shooting_from_7):
    shooting_from_7.tap(
        "modifiers", "bonus-damage-more", "close", "my-dice", "damage-9", "calculator-main", "calculator-main"
    )
    assert aim(shooting_from_7).bonuses == {"damage": 1}


def test_another_target_is_at_the_same_distance(shooting_from_7):
    assert aim(shooting_from_7.tap("lineup", "master-0", "done")).distance == 7


def test_a_distance_that_was_undone_is_not_kept(shooting_from_7):
    assert (
        aim(
            shooting_from_7.tap("calculator-undo", "my-dice", "damage-9", "calculator-main", "calculator-main")
        ).distance
        == 3
    )


def test_a_rare_hit_is_shown_as_under_one_percent(library):
    screen = Screen(library).tap("rulings", "attack_calculator", "distance", "distance-8")
    assert "Before the roll: <1% to hit" in screen.words


@pytest.fixture
def bane_on_two_skeletons(library):
    screen, astarra = (
        Screen(library).tap("rulings", "attack_calculator"),
        Fighter(sheet="runewitch_astarra", cards=("bane",)),
    )
    _line_up(screen.session, AttackSetup(heroes=(astarra,), monsters=(Newcomer(card="skeleton"),) * 2))
    return screen.draw()


def test_the_exact_odds_of_a_second_target_count_what_blast_costs(bane_on_two_skeletons):
    assert "miss | 1027/1944 | 53% |" in bane_on_two_skeletons.tap("odds").words
    assert "kill | 113/243 | 47% | Blast is bought first" in bane_on_two_skeletons.words


@pytest.mark.parametrize(("answer", "left"), [("blast-yes", 0), ("blast-no", 1)])
def test_a_result_from_the_table_hits_the_second_target_only_if_blast_was_bought(bane_on_two_skeletons, answer, left):
    screen = bane_on_two_skeletons.tap("my-dice", "damage-9", answer, "calculator-main")
    assert len(screen.session.tools[AttackCalculator].controller.state.monsters) == left
