"""Where a spawned monster may be placed (p. 12)."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from companion.engine.frozen import frozen
from companion.games.descent.sight.line_of_sight import View, look
from companion.games.descent.sight.sketch import Conditions, Figure, Shape, Sketch, Space, Terrain, orientations
from companion.games.descent.sight.walls import barrier_between

NO_SPAWN: tuple[Terrain, ...] = ("wall", "rubble", "water", "pit", "activated_glyph")


@frozen
class Objection:
    kind: Terrain | Literal["figure", "divided", "seen", "seen_by_boggs"]
    at: Space
    view: View | None = None


@frozen
class Place:
    monster: Figure
    objections: tuple[Objection, ...]

    @property
    def legal(self) -> bool:
        return not self.objections


def watchers(sketch: Sketch) -> tuple[Figure, ...]:
    """Boggs watches as a hero would."""
    heroes = tuple(figure for figure in sketch.figures if figure.side == "hero")
    return (*heroes, Figure("hero", sketch.boggs)) if sketch.boggs else heroes


def objection_to(sketch: Sketch, space: Space, conditions: Conditions) -> Objection | None:
    if (terrain := sketch.terrain_at(space)) in NO_SPAWN:
        return Objection(terrain, space)
    if sketch.figure_at(space):
        return Objection("figure", space)
    for watcher in watchers(sketch):
        view = look(sketch, watcher, space, conditions, spawning=True)
        if view.clear:
            return Objection("seen" if watcher in sketch.figures else "seen_by_boggs", space, view)
    return None


def spawn_places(sketch: Sketch, footprint: Shape, conditions: Conditions) -> tuple[Place, ...]:
    """Every way to lay the base on the sketch, legal or not."""
    objections = {space: objection_to(sketch, space, conditions) for space in sketch.spaces}
    monsters = (Figure("monster", at, shape) for shape in orientations(footprint) for at in sketch.spaces)
    return tuple(
        Place(monster, (*filter(None, map(objections.get, monster.spaces)), *_division(sketch, monster)))
        for monster in monsters
        if sketch.holds(monster.spaces[-1])
    )


def best_place_over(places: tuple[Place, ...], space: Space) -> Place | None:
    """A legal place that covers the space, or else the one that comes closest."""
    covering = (place for place in places if place.monster.covers(space))
    return min(covering, key=lambda place: len(place.objections), default=None)


def _division(sketch: Sketch, monster: Figure) -> Iterator[Objection]:
    sides = ((a, b) for a, b in combinations(monster.spaces, 2) if abs(a.x - b.x) + abs(a.y - b.y) == 1)
    if any(barrier_between(sketch, *side) for side in sides):
        yield Objection("divided", monster.at)
