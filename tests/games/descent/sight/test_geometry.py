"""The geometry against other ways of working it out, on seeded random sketches."""

from fractions import Fraction
from math import floor
from random import Random

import pytest

from companion.games.descent.sight import editing, spawning
from companion.games.descent.sight.distance import spaces_away
from companion.games.descent.sight.line import spaces_along
from companion.games.descent.sight.line_of_sight import look
from companion.games.descent.sight.question import sketch_of
from companion.games.descent.sight.sketch import FOOTPRINTS, SMALL, Conditions, Figure, Sketch, Space

FAQ = Conditions()


def sampled(start, end):
    """The spaces and the corners under points of the line, taken close enough together to miss none."""
    samples = 4 * max(1, abs(end.x - start.x)) * max(1, abs(end.y - start.y))
    spaces, corners = [], []
    for step in range(samples + 1):
        x, y = (a + Fraction(1, 2) + Fraction((b - a) * step, samples) for a, b in zip(start, end, strict=True))
        if x.denominator == y.denominator == 1:
            corners.append((int(x), int(y)))
        elif x.denominator > 1 and y.denominator > 1:
            spaces.append(Space(floor(x), floor(y)))
    return list(dict.fromkeys(spaces)), corners


def any_rows(random, letters):
    return tuple("".join(random.choices(letters, k=7)) for _ in range(6))


def open_pairs(sketch, random, count=60):
    spaces = [space for space in sketch.spaces if sketch.terrain_at(space) != "wall"]
    return [(random.choice(spaces), random.choice(spaces)) for _ in range(count)]


def test_the_line_crosses_the_spaces_that_sampling_finds():
    for end in Sketch(17, 17).spaces:
        assert list(spaces_along(Space(8, 8), end)) == sampled(Space(8, 8), end)[0]


@pytest.mark.parametrize("seed", range(10))
def test_sight_agrees_with_sampling(seed):
    random = Random(seed)
    rows, for_spawning = any_rows(random, "..........###RWHM"), seed % 2 == 1
    sketch, answers = sketch_of(rows), set()
    for start, end in open_pairs(sketch, random):
        spaces, corners = sampled(start, end)
        blocked = any(rows[y][x] in ("#RH" if for_spawning else "#RHM") for x, y in spaces[1:-1]) or any(
            rows[y - 1][x - 1] == rows[y][x] == "#" or rows[y - 1][x] == rows[y][x - 1] == "#" for x, y in corners
        )
        assert look(sketch, sketch.viewer_at(start), end, FAQ, for_spawning).clear != blocked
        answers.add(blocked)
    assert answers == {True, False}


@pytest.mark.parametrize("seed", range(10))
def test_a_space_ringed_with_thin_walls_hides_what_a_solid_wall_hides(seed):
    random = Random(seed)
    solid = sketch_of(any_rows(random, ".....#"))
    walls = {
        tuple(sorted((space, other))): "thin_wall"
        for space in solid.terrain
        for other in space.around()
        if solid.holds(other) and (space.x == other.x or space.y == other.y)
    }
    ringed = Sketch(7, 6, partitions=walls)
    for start, end in open_pairs(solid, random):
        viewer = Figure("hero", start)
        assert look(solid, viewer, end, FAQ).clear == look(ringed, viewer, end, FAQ).clear
        assert spaces_away(solid, viewer, end) == spaces_away(ringed, viewer, end)


def any_sketch(random):
    sketch = sketch_of(any_rows(random, "............#RWHM"))
    for _ in range(3):
        x, y = random.randrange(1, 7), random.randrange(1, 6)
        sketch = editing.with_thin_wall(sketch, Space(x, y), random.choice([Space(x, 0), Space(7, y)]))
    return editing.with_door(sketch, Space(3, 3), random.random() < 0.5)


@pytest.mark.parametrize("seed", range(10))
def test_sight_is_mutual_and_its_range_is_the_count_of_spaces(seed):
    random = Random(seed)
    sketch = any_sketch(random)
    for start, end in open_pairs(sketch, random):
        view = look(sketch, sketch.viewer_at(start), end, FAQ)
        assert view.clear == look(sketch, sketch.viewer_at(end), start, FAQ).clear
        assert not view.clear or view.range == spaces_away(sketch, sketch.viewer_at(start), end)


@pytest.mark.parametrize("footprint", FOOTPRINTS)
def test_a_legal_spawn_is_out_of_every_heros_sight(footprint):
    checked = 0
    for seed in range(12):
        sketch = any_sketch(Random(seed))
        for place in spawning.spawn_places(sketch, footprint, FAQ):
            if place.legal:
                after = editing.with_figure(sketch, "monster", place.monster.at, place.monster.shape)
                assert after.figures == (*sketch.figures, place.monster)
                heroes, spaces = spawning.watchers(after), place.monster.spaces
                assert not any(look(after, hero, space, FAQ).clear for hero in heroes for space in spaces)
                checked += 1
    assert checked


def test_a_base_drawn_at_the_edge_slides_on_and_replaces_what_it_covers():
    sketch = editing.with_figure(sketch_of(("H..", ".#M", "...")), "monster", Space(2, 2), (2, 2))
    assert sketch.figures == (Figure("hero", Space(0, 0), SMALL), Figure("monster", Space(1, 1), (2, 2)))
    assert sketch.terrain == {}


def test_a_wall_drawn_past_a_door_leaves_it_standing_and_drawn_again_is_gone():
    door = editing.with_door(Sketch(4, 2), Space(2, 1), upright=False)
    walled = editing.with_thin_wall(door, Space(4, 1), Space(0, 1))
    assert sorted(walled.partitions.values()) == ["door", "door", "thin_wall", "thin_wall"]
    assert editing.with_thin_wall(walled, Space(0, 1), Space(4, 1)) == door


def test_shrinking_drops_what_no_longer_fits():
    sketch = editing.with_figure(sketch_of(("H.R", "...", "...")), "monster", Space(1, 1), (2, 2))
    assert editing.resized(editing.with_boggs(sketch, Space(0, 2)), 2, 2) == sketch_of(("H.", ".."))
