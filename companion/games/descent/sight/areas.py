"""Blast (p. 22), and melee with Reach and Sweep (p. 23)."""

from companion.games.descent.sight.line_of_sight import View, best, look, views_between
from companion.games.descent.sight.sketch import Conditions, Figure, Sketch, Space

Area = dict[Space, View]


def view_from_blast(sketch: Sketch, centre: Space, space: Space) -> View:
    """Figures stop nothing, and since no figure is looking, neither do pits or Gust of Wind."""
    return best(views_between(sketch, centre, space, figures=()))


def blast_area(sketch: Sketch, centre: Space, rank: int) -> Area:
    views = (view_from_blast(sketch, centre, space) for space in sketch.spaces if sketch.terrain_at(space) != "rubble")
    return {view.end: view for view in views if view.clear and view.range <= rank}


def melee_range(reach: bool) -> int:
    return 2 if reach else 1


def sight_area(sketch: Sketch, viewer: Figure, conditions: Conditions) -> Area:
    views = (look(sketch, viewer, space, conditions) for space in sketch.spaces if not viewer.covers(space))
    return {view.end: view for view in views if view.clear}


def melee_area(sketch: Sketch, attacker: Figure, conditions: Conditions, reach: bool) -> Area:
    seen = sight_area(sketch, attacker, conditions)
    return {space: view for space, view in seen.items() if view.range <= melee_range(reach)}


def caught_in(sketch: Sketch, area: Area) -> tuple[Figure, ...]:
    """Each figure once, however many of its spaces are covered."""
    return tuple(figure for figure in sketch.figures if any(space in area for space in figure.spaces))


def swept(sketch: Sketch, attacker: Figure, conditions: Conditions, reach: bool) -> tuple[Figure, ...]:
    within = caught_in(sketch, melee_area(sketch, attacker, conditions, reach))
    return tuple(figure for figure in within if figure.side != attacker.side)
