"""Counting spaces where there is no line to count along (p. 10)."""

from collections.abc import Iterator

from companion.engine.graphs import flood
from companion.games.descent.sight.sketch import Figure, Sketch, Space
from companion.games.descent.sight.walls import adjacent


def spaces_away(sketch: Sketch, figure: Figure, target: Space) -> int | None:
    """The count of spaces round walls and closed doors, through stairs, and over everything else.

    None if there is no way.
    """

    def onward(space: Space) -> Iterator[Space]:
        yield from adjacent(sketch, space)
        if other_end := sketch.other_end(space):
            yield other_end

    return flood(figure.spaces, onward).get(target)
