"""Changes to a sketch. Drawing a thing where it already is takes it away."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from companion.engine.frozen import replace
from companion.games.descent.sight.sketch import Edge, Figure, Partition, Shape, Side, Sketch, Space, Terrain

K = TypeVar("K")
V = TypeVar("V")

Corner = Space
"""A crossing of grid lines, named after the space below it and to its right."""

_NEXT_GLYPH: dict[Terrain, Terrain] = {"activated_glyph": "glyph", "glyph": "floor"}
_NEXT_DOOR: dict[Partition | None, Partition | None] = {"door": "open_door", "open_door": None}


def with_terrain(sketch: Sketch, space: Space, terrain: Terrain) -> Sketch:
    """A glyph is turned over before it is taken away."""
    before = sketch.terrain_at(space)
    if terrain in _NEXT_GLYPH and before in _NEXT_GLYPH:
        return _laid(sketch, space, _NEXT_GLYPH[before])
    return _laid(sketch, space, "floor" if before == terrain else terrain)


def with_figure(sketch: Sketch, side: Side, space: Space, shape: Shape) -> Sketch:
    """A base that would hang over the edge slides back on, and takes the place of walls and figures under it."""
    present = sketch.figure_at(space)
    if present and (present.side, present.shape) == (side, shape):
        return _vacated(sketch, space)
    figure = Figure(side, Space(min(space.x, sketch.width - shape[0]), min(space.y, sketch.height - shape[1])), shape)
    for covered in figure.spaces:
        sketch = _vacated(_opened(sketch, covered), covered)
    return replace(sketch, figures=(*sketch.figures, figure))


def with_boggs(sketch: Sketch, space: Space) -> Sketch:
    return replace(_opened(sketch, space), boggs=None if sketch.boggs == space else space)


def with_thin_wall(sketch: Sketch, start: Corner, end: Corner) -> Sketch:
    """A thin wall leaves the doors on its way standing, so a room's side can be drawn in one go."""
    edges = [edge for edge in _edges(sketch, start, end) if sketch.partitions.get(edge, "thin_wall") == "thin_wall"]
    return _partitioned(sketch, edges, None if all(edge in sketch.partitions for edge in edges) else "thin_wall")


def with_door(sketch: Sketch, middle: Corner, upright: bool) -> Sketch:
    """A door is two spaces wide. One that is there already opens, and an open one is taken away."""

    def leaves(down: bool) -> list[Edge]:
        dx, dy = (0, 1) if down else (1, 0)
        return _edges(sketch, Space(middle.x - dx, middle.y - dy), Space(middle.x + dx, middle.y + dy))

    for edges in leaves(upright), leaves(not upright):
        present = {sketch.partitions.get(edge) for edge in edges}
        if len(present) == 1 and (door := present.pop()) in _NEXT_DOOR:
            return _partitioned(sketch, edges, _NEXT_DOOR[door])
    return _partitioned(sketch, leaves(upright), "door")


def erased(sketch: Sketch, space: Space) -> Sketch:
    """Erasing takes one layer at a time: the figure, Boggs, the terrain, then the walls and doors round the space."""
    if sketch.figure_at(space):
        return _vacated(sketch, space)
    if sketch.boggs == space:
        return replace(sketch, boggs=None)
    if space in sketch.terrain:
        return _laid(sketch, space, "floor")
    return _partitioned(sketch, [edge for edge in sketch.partitions if space in edge], None)


def resized(sketch: Sketch, width: int, height: int) -> Sketch:
    """A sketch grows and shrinks at the right and at the bottom."""
    holds = Sketch(width, height).holds
    return Sketch(
        width,
        height,
        {space: terrain for space, terrain in sketch.terrain.items() if holds(space)},
        {edge: partition for edge, partition in sketch.partitions.items() if all(map(holds, edge))},
        {space: number for space, number in sketch.staircases.items() if holds(space)},
        tuple(figure for figure in sketch.figures if all(map(holds, figure.spaces))),
        sketch.boggs if sketch.boggs and holds(sketch.boggs) else None,
    )


def _laid(sketch: Sketch, space: Space, terrain: Terrain) -> Sketch:
    staircases = _without(sketch.staircases, space)
    if terrain == "stairs":
        ends = Counter(staircases.values())
        unpaired = [number for number in ends if ends[number] == 1]
        staircases[space] = min(unpaired) if unpaired else next(number for number in count(1) if number not in ends)
    if terrain == "wall":
        sketch = replace(_vacated(sketch, space), boggs=None if sketch.boggs == space else sketch.boggs)
    laid = _without(sketch.terrain, space) if terrain == "floor" else {**sketch.terrain, space: terrain}
    return replace(sketch, terrain=laid, staircases=staircases)


def _opened(sketch: Sketch, space: Space) -> Sketch:
    return _laid(sketch, space, "floor") if sketch.terrain_at(space) == "wall" else sketch


def _vacated(sketch: Sketch, space: Space) -> Sketch:
    return replace(sketch, figures=tuple(figure for figure in sketch.figures if not figure.covers(space)))


def _partitioned(sketch: Sketch, edges: list[Edge], partition: Partition | None) -> Sketch:
    added = dict.fromkeys(edges, partition) if partition else {}
    return replace(sketch, partitions={**_without(sketch.partitions, *edges), **added})


def _edges(sketch: Sketch, start: Corner, end: Corner) -> list[Edge]:
    """The edges along a grid line, from one corner to another. The rim of the sketch has none."""
    (left, top), (right, bottom) = sorted((start, end))
    across = [(Space(x, top - 1), Space(x, top)) for x in range(left, right) if top == bottom]
    down = [(Space(left - 1, y), Space(left, y)) for y in range(top, bottom) if left == right]
    return [edge for edge in across + down if all(map(sketch.holds, edge))]


def _without(items: Mapping[K, V], *keys: K) -> dict[K, V]:
    return {key: value for key, value in items.items() if key not in keys}
