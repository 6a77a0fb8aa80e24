"""A few spaces of the dungeon, and what stands on them."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from companion.engine.frozen import frozen

Terrain = Literal["floor", "wall", "rubble", "water", "pit", "stairs", "glyph", "activated_glyph"]
Partition = Literal["thin_wall", "door", "open_door"]
Side = Literal["hero", "monster"]

Shape = tuple[int, int]
"""Spaces across, and spaces down."""
SMALL: Shape = (1, 1)
FOOTPRINTS: tuple[Shape, ...] = (SMALL, (1, 2), (2, 2), (2, 3))


def orientations(footprint: Shape) -> tuple[Shape, ...]:
    across, down = footprint
    return (footprint,) if across == down else (footprint, (down, across))


class Space(NamedTuple):
    x: int
    y: int

    def around(self) -> Iterator["Space"]:
        return (Space(self.x + dx, self.y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)

    def steps_to(self, other: "Space") -> int:
        """The steps on open floor, where a diagonal step counts as one."""
        return max(abs(self.x - other.x), abs(self.y - other.y))


Edge = tuple[Space, Space]
"""The line between two spaces that share a side. The upper or left one comes first."""


def edge_between(first: Space, second: Space) -> Edge:
    return (first, second) if first < second else (second, first)


@frozen
class Figure:
    side: Side
    at: Space
    """The top left space of its base."""
    shape: Shape = SMALL

    @property
    def spaces(self) -> tuple[Space, ...]:
        across, down = self.shape
        return tuple(Space(self.at.x + dx, self.at.y + dy) for dy in range(down) for dx in range(across))

    def covers(self, space: Space) -> bool:
        return 0 <= space.x - self.at.x < self.shape[0] and 0 <= space.y - self.at.y < self.shape[1]


@frozen
class Sketch:
    width: int
    height: int
    terrain: Mapping[Space, Terrain] = field(default_factory=dict)
    """Every space that is not plain floor."""
    partitions: Mapping[Edge, Partition] = field(default_factory=dict)
    staircases: Mapping[Space, int] = field(default_factory=dict)
    """Two stairs with the same number are the ends of one staircase."""
    figures: tuple[Figure, ...] = ()
    boggs: Space | None = None
    """The rat is a marker: he blocks nothing and can share a space."""

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(Space(x, y) for y in range(self.height) for x in range(self.width))

    def holds(self, space: Space) -> bool:
        return 0 <= space.x < self.width and 0 <= space.y < self.height

    def terrain_at(self, space: Space) -> Terrain:
        return self.terrain.get(space, "floor") if self.holds(space) else "wall"

    def figure_at(self, space: Space) -> Figure | None:
        return next((figure for figure in self.figures if figure.covers(space)), None)

    def viewer_at(self, space: Space) -> Figure:
        """The figure there, or else a hero imagined there."""
        return self.figure_at(space) or Figure("hero", space)

    def other_end(self, stairs: Space) -> Space | None:
        number = self.staircases.get(stairs)
        return next((end for end, its in self.staircases.items() if its == number and end != stairs), None)


@frozen
class Conditions:
    printed_rules: bool = False
    """Play by the booklet, without the FAQ's changes."""
    gust: bool = False
    """Gust of Wind is in play."""
