"""The sight board, tapped without a browser."""

from random import Random

import pytest

from companion.i18n import LANGUAGES
from companion.reference import topics_of
from companion.ui.games.descent.sight.board import open_board
from companion.ui.games.descent.sight.findings import finding_of
from companion.ui.games.descent.sight.state import Board
from tests.ui.screen import Screen
from tests.ui.wandering import RAW_TEXT, random_taps


@pytest.fixture
def screen(library):
    return Screen(library).tap("rulings", "sight_board")


def spoken(screen, id):
    return next(control.label for control in screen.controls if getattr(control, "identifier", None) == id)


def reopened(screen, **conditions):
    screen.tap("close")
    open_board(screen.session, **conditions)
    screen.draw()
    return screen


def test_a_hero_and_a_monster_are_judged_without_being_picked(screen):
    screen.tap("space-A1", "tool-monster", "space-D2", "mode-sight")
    assert "In sight, range 3" in screen.words
    assert spoken(screen, "space-D2") == "D2, Monster, in sight at range 3"


def test_a_reason_names_what_is_in_the_way_and_opens_its_rule(screen):
    screen.tap("space-A1", "tool-rubble", "space-B1", "mode-sight", "space-D1")
    assert "No line of sight | The rubble at B1 is in the way." in screen.words
    screen.tap("reason-0")
    assert screen.session.t.text(topics_of("descent")["descent.rubble_water"].title) in screen.words
    assert "The rubble at B1" in screen.tap("close").words


def test_an_empty_sketch_asks_for_both_ends(screen):
    assert "to look from" in screen.tap("mode-sight").words
    assert "In sight, range 4" in screen.tap("space-A1", "space-E3").words


def test_swapping_shows_that_a_hero_in_a_pit_is_seen_but_cannot_see(screen):
    screen.tap("space-A1", "tool-pit", "space-A1", "tool-monster", "space-D1", "mode-sight")
    assert "From a pit, only adjacent spaces" in screen.words
    assert "In sight, range 3" in screen.tap("swap").words


def test_the_far_space_of_an_ogre_points_to_the_near_one(screen):
    screen.tap("space-A1", "tool-monster", "shape-2x2", "space-C1", "mode-sight", "space-D1")
    assert "The figure yes, this space no | The same monster can be attacked at C1, range 2." in screen.words


def test_a_wall_takes_two_taps_and_a_door_in_it_opens_on_the_second(screen):
    screen.tap("space-B1", "tool-thin_wall", "corner-0-2", "corner-7-2", "mode-sight", "space-B4")
    assert "The wall between B2 and B3" in screen.words
    assert "The closed door" in screen.tap("mode-draw", "tool-door", "corner-2-2", "mode-sight").words
    assert "In sight" in screen.tap("mode-draw", "corner-2-2", "mode-sight").words


def test_a_blast_grows_with_its_rank_and_says_when_it_cannot_be_aimed(screen):
    screen.tap("space-A1", "tool-monster", "space-C1", "mode-blast")
    assert "It would hit 1 figure" in screen.words
    assert "It would hit 2 figures" in screen.tap("rank-more").words
    assert "The attacker at A1 cannot aim at D1" in screen.tap("space-D1").words


def test_two_spaces_away_is_melee_only_with_reach(screen):
    screen.tap("space-A1", "tool-monster", "space-C1", "mode-melee")
    assert "Within melee range" in screen.words
    assert "Sweep would hit every enemy in melee range: the monster at C1." in screen.words
    assert "No melee attack" in screen.tap("reach").words


def test_each_space_says_why_a_spawn_is_legal_or_not(screen):
    assert "Nowhere to spawn" in screen.tap("space-A1", "mode-spawn").words
    screen.tap("mode-draw", "tool-rubble", "space-B1", "mode-spawn")
    assert "No spawn here | The hero at A1 sees A3." in screen.tap("space-A3").words
    assert "Not seen from A1. The rubble at B1 is in the way." in screen.tap("space-C1").words
    assert spoken(screen, "space-C1") == "C1, spawn allowed"
    assert "sight: C1, D1, E1, C2, D2, E2." in screen.tap("footprint-2x3").words


def test_undo_takes_back_a_begun_wall_then_a_clear_then_each_piece(screen):
    screen.tap("space-A1", "space-B1", "clear", "tool-thin_wall", "corner-1-1", "sight-undo", "tool-hero")
    assert spoken(screen, "space-A1") == "A1"
    screen.tap("sight-undo", "sight-undo")
    assert [spoken(screen, "space-A1"), spoken(screen, "space-B1")] == ["A1, Hero", "B1"]
    assert "sight-undo" not in screen.tap("sight-undo").buttons


def test_closing_the_sheet_keeps_the_sketch_and_its_switches(screen):
    screen.tap("space-A1", "mode-sight", "space-G1", "switch-gust")
    assert "Gust of Wind cuts" in reopened(screen).words


def test_the_board_follows_the_game_that_opens_it(screen):
    screen.tap("space-A1", "mode-sight", "space-G1")
    assert "Gust of Wind cuts" in reopened(screen, gust=True).words
    assert "In sight, range 6" in reopened(screen).words
    screen.tap("mode-draw", "tool-pit", "space-A1", "mode-sight", "space-B1")
    assert "By the printed booklet" in reopened(screen, printed_rules=True).words


@pytest.mark.parametrize(("size", "last"), [((390, 844), "space-G7"), ((320, 640), "space-F6")])
def test_a_new_sketch_has_spaces_big_enough_to_tap(library, size, last):
    screen = Screen(library, size=size).tap("rulings", "sight_board")
    spots = [control for control in screen.controls if (getattr(control, "identifier", "") or "").startswith("space-")]
    assert spots[-1].identifier == last
    assert min(spot.content.width for spot in spots) >= 48


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_random_taps_always_give_a_readable_answer_with_real_rules(library, seed, language):
    board = Screen(library, language=language, size=(320, 640)).tap("rulings", "sight_board")
    weights = {"space-* corner-*": 0.15, "close reason-*": 0, "clear*": 0.05, "mode-*": 0.7, "sight-*": 0.3, "*": 0.5}
    for screen in random_taps(Random(seed), 150, lambda: board, weights):
        labels = [control.label or "" for control in screen.controls if control.kind == "Semantics"]
        assert not RAW_TEXT.search(" ".join(labels))
        for reason in finding_of(screen.session.tools[Board]).reasons:
            assert reason.rules
            assert set(reason.rules) <= set(topics_of("descent"))
