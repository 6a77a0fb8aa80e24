"""What walls and closed doors separate (p. 13)."""

from collections.abc import Iterator
from typing import Literal

from companion.games.descent.sight.sketch import Sketch, Space, edge_between

Barrier = Literal["thin_wall", "door", "closed_corner"]


def flanks(here: Space, there: Space) -> tuple[Space, ...]:
    """The other two spaces at the corner that a diagonal step goes through. A straight step has none."""
    return (Space(there.x, here.y), Space(here.x, there.y)) if here.x != there.x and here.y != there.y else ()


def barrier_between(sketch: Sketch, here: Space, there: Space) -> Barrier | None:
    if sides := flanks(here, there):
        return "closed_corner" if all(walled_off(sketch, here, side, there) for side in sides) else None
    partition = sketch.partitions.get(edge_between(here, there))
    return None if partition == "open_door" else partition


def walled_off(sketch: Sketch, here: Space, flank: Space, there: Space) -> bool:
    """Whether one side of a corner is closed."""
    return sketch.terrain_at(flank) == "wall" or any(barrier_between(sketch, flank, end) for end in (here, there))


def adjacent(sketch: Sketch, space: Space) -> Iterator[Space]:
    for other in space.around():
        if sketch.terrain_at(other) != "wall" and not barrier_between(sketch, space, other):
            yield other
