"""Line of sight (p. 9), from large figures (p. 15), out of pits (p. 16) and through stairs (p. 17)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from companion.engine.frozen import frozen, replace
from companion.engine.graphs import flood
from companion.games.descent.sight.line import spaces_along
from companion.games.descent.sight.sketch import Conditions, Figure, Side, Sketch, Space
from companion.games.descent.sight.walls import Barrier, adjacent, barrier_between, flanks, walled_off

GUST_LIMIT = 5

Limit = Literal["pit", "printed_pit", "gust"]


@frozen
class Blocker:
    kind: Barrier | Side | Literal["wall", "rubble", "own_base"]
    at: Space
    beyond: Space
    """The space past the blocker. It is `at`, unless the blocker lies between two spaces."""


@frozen
class View:
    """One way of looking at a space: along a line, or through stairs."""

    start: Space
    end: Space
    range: int
    blockers: tuple[Blocker, ...] = ()
    grazed: tuple[Space, ...] = ()
    """Spaces that could have blocked the line, had it touched more than their corner."""
    stairs: tuple[Space, Space] | None = None
    limit: Limit | None = None
    """Why the viewer cannot see this far, whatever is in the way."""

    @property
    def clear(self) -> bool:
        return not self.blockers and not self.limit


def look(sketch: Sketch, viewer: Figure, target: Space, conditions: Conditions, spawning: bool = False) -> View:
    """The best view from any of the figure's spaces. When spawning, monsters hide nothing."""
    others = [other for other in sketch.figures if other != viewer and not (spawning and other.side == "monster")]
    views = (view for start in viewer.spaces for view in views_between(sketch, start, target, others))
    return best(replace(view, limit=_limit(sketch, viewer, view, conditions)) for view in views)


def look_at_figure(sketch: Sketch, viewer: Figure, target: Figure, conditions: Conditions) -> View:
    return best(look(sketch, viewer, space, conditions) for space in target.spaces)


def best(views: Iterable[View]) -> View:
    return min(views, key=lambda view: (not view.clear, view.range, len(view.blockers), len(view.grazed)))


def views_between(sketch: Sketch, start: Space, end: Space, figures: Sequence[Figure]) -> Iterator[View]:
    yield _along_line(sketch, start, end, figures)
    for near in sketch.staircases:
        far = sketch.other_end(near)
        if far and (start, end) == (near, far):
            yield View(start, end, 1, stairs=(near, far))
        elif far and (
            (start == near and end in adjacent(sketch, far)) or (end == far and start in adjacent(sketch, near))
        ):
            yield View(start, end, 2, stairs=(near, far))


def in_pit(sketch: Sketch, figure: Figure) -> bool:
    return all(sketch.terrain_at(space) == "pit" for space in figure.spaces)


def _along_line(sketch: Sketch, start: Space, end: Space, figures: Sequence[Figure]) -> View:
    blockers: dict[Figure | Blocker, Blocker] = {}
    grazed: list[Space] = []
    for here, there in pairwise(spaces_along(start, end)):
        # A solid wall is reason enough: the corner beside it need not be blamed as well.
        solid = "wall" in (sketch.terrain_at(here), sketch.terrain_at(there))
        if not solid and (barrier := barrier_between(sketch, here, there)):
            blocker = Blocker(barrier, here, there)
            blockers[blocker] = blocker
        grazed += (
            flank
            for flank in flanks(here, there)
            if walled_off(sketch, here, flank, there)
            or sketch.terrain_at(flank) == "rubble"
            or any(figure.covers(flank) and not figure.covers(end) for figure in figures)
        )
        terrain = sketch.terrain_at(there)
        if terrain == "wall" or (terrain == "rubble" and there != end):
            blocker = Blocker(terrain, there, there)
            blockers[blocker] = blocker
        elif there != end and (figure := next((figure for figure in figures if figure.covers(there)), None)):
            # Keyed by the figure, so that a large one is named once.
            blockers.setdefault(figure, Blocker("own_base" if figure.covers(end) else figure.side, there, there))
    return View(start, end, start.steps_to(end), tuple(blockers.values()), tuple(grazed))


def _limit(sketch: Sketch, viewer: Figure, view: View, conditions: Conditions) -> Limit | None:
    if in_pit(sketch, viewer) and not viewer.covers(view.end):
        if conditions.printed_rules:
            return "printed_pit"
        if view.range > 1 and view.end not in _whole_pit(sketch, view.start):
            return "pit"
    return "gust" if conditions.gust and viewer.side == "hero" and view.range > GUST_LIMIT else None


def _whole_pit(sketch: Sketch, space: Space) -> Iterable[Space]:
    return flood([space], lambda pit: (other for other in adjacent(sketch, pit) if sketch.terrain_at(other) == "pit"))
