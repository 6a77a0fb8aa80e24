"""Disputes at the table about who sees what, and what an attack or a spawn can reach."""

import pytest

from companion.games.descent.sight import areas
from companion.games.descent.sight.distance import spaces_away
from companion.games.descent.sight.line_of_sight import look_at_figure
from companion.games.descent.sight.reasons import Reasons
from tests.games.descent.sight.room import FAQ, GUST, PRINTED, Room, at, name_of


def test_a_hero_has_no_facing_and_sees_all_round():
    assert Room("...", ".H.", "...").seen("B2") == {"A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"}


def test_a_diagonal_counts_as_one_space_of_range():
    assert Room("H...", "....", "...M").range("A1", "D3") == 3


@pytest.mark.parametrize(("letter", "kind"), [("#", "wall"), ("R", "rubble"), ("M", "monster")])
def test_walls_rubble_and_monsters_block_sight(letter, kind):
    assert Room(f"H{letter}M").blockers("A1", "C1") == [(kind, "B1")]


def test_sight_passes_over_water_pits_glyphs_stairs_and_boggs():
    assert Room("HWP...M").lay("activated_glyph", "D1").lay("stairs", "E1").boggs("F1").range("A1", "G1") == 6


def test_friends_block_sight_but_for_spawning_monsters_do_not():
    room = Room(".HHM.")
    assert room.blockers("C1", "A1") == room.blockers("C1", "A1", spawning=True) == [("hero", "B1")]
    assert (room.range("C1", "E1"), room.range("C1", "E1", spawning=True)) == (None, 2)


def test_everything_in_the_way_is_named_in_order_and_a_large_monster_once():
    room = Room("HR...M", "......").put("monster", "C1", (2, 2))
    assert room.blockers("A1", "F1") == [("rubble", "B1"), ("monster", "C1")]


@pytest.mark.parametrize("sides", ["#.", "RR", "MM", "#R", "#M"])
def test_a_line_that_only_touches_a_corner_is_not_blocked(sides):
    view = Room(f"H{sides[0]}", f"{sides[1]}M").view("A1", "B2")
    assert view.clear
    assert at("B1") in view.grazed


def test_walls_on_both_sides_of_a_corner_close_it():
    assert Room("H#", "#M").blockers("A1", "B2") == [("closed_corner", "A1")]


def test_a_shallow_line_can_touch_a_corner_too():
    assert Room("H.R.", ".R.M").range("A1", "D2") == 3
    assert Room("H.#.", ".#.M").range("A1", "D2") is None


def test_a_line_passes_the_end_of_a_thin_wall_but_not_through_its_middle():
    assert Room("H.", ".M").wall((1, 0), (1, 1)).range("A1", "B2") == 1
    assert Room("H.", ".M").wall((1, 0), (1, 2)).range("A1", "B2") is None


def test_a_line_touches_the_outside_of_a_bend_in_a_wall_but_cannot_enter_it():
    room = Room("..", "..").wall((1, 0), (1, 1)).wall((1, 1), (2, 1))
    assert (room.range("A1", "B2"), room.range("A2", "B1")) == (1, None)


def test_a_closed_door_blocks_sight_until_it_is_opened():
    room = Room("H..M", "....").door((2, 1))
    assert room.blockers("A1", "D1") == [("door", "B1")]
    assert room.door((2, 1)).range("A1", "D1") == 3


def test_no_line_slips_between_a_closed_door_and_its_wall():
    assert Room("..", "..", "#.").door((1, 1)).range("A2", "B3") is None


def test_spaces_are_counted_round_walls_but_over_rubble_and_figures():
    room = Room("H#.", "R#M", ".W.")
    assert spaces_away(room.sketch, room.figure("A1"), at("C1")) == 4


def test_a_sealed_room_is_no_number_of_spaces_away():
    room = Room("H.", "..").door((1, 1))
    assert spaces_away(room.sketch, room.figure("A1"), at("B1")) is None


def test_a_large_monster_looks_and_counts_from_a_space_that_has_sight():
    room = Room("..R.H", "..R..", ".....").put("monster", "A1", (2, 3))
    view = room.view("A1", "E3")
    assert (view.clear, name_of(view.start), view.range) == (True, "B3", 3)


def test_a_hell_hound_may_look_past_its_own_front_half_and_then_counts_from_the_rear():
    view = Room("...R..", ".....H").put("monster", "A1", (2, 1)).view("B1", "F2")
    assert (view.clear, name_of(view.start), view.range) == (True, "A1", 5)


def test_the_near_spaces_of_an_ogre_hide_its_far_ones():
    room = Room("H...", "....").put("monster", "C1", (2, 2))
    assert room.blockers("A1", "D1") == [("own_base", "C1")]
    view = look_at_figure(room.sketch, room.figure("A1"), room.figure("D1"), FAQ)
    assert (view.clear, view.range) == (True, 2)


def test_by_the_faq_a_hero_in_a_pit_sees_adjacent_spaces():
    assert Room("P..", "...").put("hero", "A1").seen("A1") == {"B1", "A2", "B2"}


def test_by_the_printed_booklet_a_hero_in_a_pit_sees_nothing():
    assert Room("PP.", "...").put("hero", "A1").seen("A1", PRINTED) == set()


def test_touching_pits_are_one_pit_with_normal_sight_within():
    room = Room("PPPP.P").put("hero", "A1")
    assert room.seen("A1") == {"B1", "C1", "D1"}
    assert room.put("monster", "C1").seen("A1") == {"B1", "C1"}


def test_pits_that_touch_at_a_corner_are_one_pit():
    assert Room("P..", ".P.", "..P").put("hero", "A1").range("A1", "C3") == 2


@pytest.mark.parametrize("conditions", [FAQ, PRINTED])
def test_a_monster_in_a_pit_is_seen_as_usual(conditions):
    assert Room("H..P").put("monster", "D1").range("A1", "D1", conditions) == 3


def test_a_large_monster_is_in_a_pit_only_when_wholly_in_it():
    assert Room("P...H").put("monster", "A1", (2, 1)).range("A1", "E1") == 3
    assert Room("PP..H").put("monster", "A1", (2, 1)).view("A1", "E1").limit == "pit"


def two_floors():
    return Room("...#...", "...#...").lay("stairs", "A1", "G1")


def test_from_the_stairs_a_hero_sees_the_other_end_and_the_spaces_next_to_it():
    room = two_floors()
    assert [room.range("A1", end) for end in ("G1", "F1", "F2", "E1")] == [1, 2, 2, None]


def test_from_beside_the_stairs_a_hero_sees_only_the_other_end():
    room = two_floors()
    assert [room.range("B2", "G1"), room.range("B2", "F1"), room.range("C1", "G1")] == [2, None, None]


def test_stairs_pair_off_in_the_order_they_are_drawn():
    room = Room(".#.#.#.").lay("stairs", "A1", "C1", "E1")
    assert (room.seen("A1"), room.seen("E1")) == ({"C1"}, set())
    assert room.lay("stairs", "G1").seen("E1") == {"G1"}


def test_spaces_are_counted_through_stairs():
    room = two_floors()
    assert spaces_away(room.sketch, room.figure("C1"), at("E1")) == 5


def test_gust_of_wind_limits_heroes_to_five_spaces_and_monsters_not_at_all():
    room = Room("H.....M")
    assert [room.range("A1", "F1", GUST), room.range("A1", "G1", GUST), room.range("G1", "A1", GUST)] == [5, None, 6]
    assert Room("H.......").spawns(conditions=GUST) == {"G1", "H1"}


def test_blast_sees_from_its_centre_ignoring_figures():
    assert Room("MMHM").blast("A1", 2) == {"A1", "B1", "C1"}


def test_blast_stops_at_rubble_walls_and_closed_doors():
    assert Room(".R...#.").blast("D1", 3) == {"C1", "D1", "E1"}
    assert Room("..", "..").door((1, 1)).blast("A1", 1) == {"A1", "A2"}


def test_blast_leaves_a_pit_and_goes_through_stairs():
    assert Room("P..").put("monster", "A1").blast("A1", 2) == {"A1", "B1", "C1"}
    assert two_floors().blast("A1", 1) == {"A1", "B1", "A2", "B2", "G1"}


def test_an_area_attack_affects_a_large_monster_once_however_much_of_it_is_covered():
    room = Room("....", "....", "....").put("monster", "C1", (2, 2))
    for centre in "B3", "C1":
        assert areas.caught_in(room.sketch, areas.blast_area(room.sketch, at(centre), 1)) == (room.figure("C1"),)


def test_a_figure_that_a_blast_spares_is_told_why():
    room = Room("HR.M.M")
    spared = [reason for reason in Reasons(room.sketch, FAQ, name_of).for_blast(at("C1"), 2) if reason.name == "spared"]
    assert [reason.args["cause"].name for reason in spared] == ["rubble", "beyond_blast"]


def test_reach_attacks_two_spaces_away_but_needs_sight():
    room = Room("...H.M.")
    assert set(map(name_of, areas.melee_area(room.sketch, room.figure("D1"), FAQ, False))) == {"C1", "E1"}
    room.lay("rubble", "E1")
    assert set(map(name_of, areas.melee_area(room.sketch, room.figure("D1"), FAQ, True))) == {"B1", "C1", "E1"}


def test_a_giant_with_reach_sweeps_every_enemy_it_sees_within_two_spaces():
    room = Room("H.....H", "....H..", "RR.M...", "H......").put("monster", "C1", (2, 2))

    def swept(reach):
        return [name_of(figure.at) for figure in areas.swept(room.sketch, room.figure("C1"), FAQ, reach)]

    assert swept(reach=True) == ["A1", "E2"]
    assert swept(reach=False) == ["E2"]


def test_a_monster_spawns_behind_rubble_but_not_behind_another_monster():
    room = Room(".MH.R.")
    assert room.spawns() == {"F1"}
    assert room.objections("A1") == ["seen"]


def test_no_spawn_on_an_obstacle_or_a_figure():
    room = Room("H#RWPM")
    assert [room.objections(name) for name in ("C1", "D1", "E1", "F1")] == [["rubble"], ["water"], ["pit"], ["figure"]]


def test_no_spawn_on_an_activated_glyph_but_an_unactivated_one_is_fine():
    room = Room("H#..").lay("activated_glyph", "C1").lay("glyph", "D1")
    assert (room.objections("C1"), room.spawns()) == (["activated_glyph"], {"D1"})


def test_boggs_watches_like_a_hero():
    room = Room("H#..R.").boggs("C1")
    assert room.spawns() == {"F1"}
    assert room.objections("C1") == room.objections("D1") == ["seen_by_boggs"]


def test_a_hero_in_a_pit_leaves_room_to_spawn():
    room = Room("P..").put("hero", "A1")
    assert (room.spawns(), room.spawns(conditions=PRINTED)) == ({"C1"}, {"B1", "C1"})


def test_a_hero_on_the_stairs_watches_the_floor_below():
    assert two_floors().put("hero", "A1").spawns() == {"E1", "E2"}


def test_a_large_base_spawns_either_way_round_with_every_space_free_and_unseen():
    room = Room("H#...", ".#...", ".#..W")
    assert room.spawns((2, 3)) == {"C1 D1 C2 D2 C3 D3", "C1 D1 E1 C2 D2 E2"}
    assert Room("H..", "R#.").spawns((1, 2)) == set()
    assert Room("H..", "R#.").objections("C2", (1, 2)) == ["seen"]


def test_a_large_base_cannot_lie_across_a_closed_door():
    room = Room("..", "..").door((1, 1))
    assert room.objections("A1", (2, 2)) == ["divided"]
    assert room.door((1, 1)).spawns((2, 2)) == {"A1 B1 A2 B2"}
