"""The sight board between taps: the sketch, its history, and what is being drawn or asked."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from companion.engine.frozen import replace
from companion.games.descent.sight import editing
from companion.games.descent.sight.line_of_sight import best, look_at_figure
from companion.games.descent.sight.sketch import SMALL, Conditions, Figure, Shape, Sketch, Space

Mode = Literal["draw", "sight", "blast", "melee", "spawn"]
Tool = Literal[
    "hero", "monster", "wall", "thin_wall", "door", "rubble", "water", "pit", "stairs", "glyph", "boggs", "eraser"
]

SMALLEST, LARGEST = 4, 12
HIGHEST_RANK = LARGEST - 1


def space_name(space: Space) -> str:
    return f"{ascii_uppercase[space.x]}{space.y + 1}"


@dataclass
class Board:
    sketch: Sketch
    given: Conditions
    """What the board was last opened with."""
    conditions: Conditions
    history: list[Sketch] = field(default_factory=list)
    mode: Mode = "draw"
    tool: Tool = "hero"
    shape: Shape = SMALL
    upright_door: bool = False
    wall_start: editing.Corner | None = None
    origin: Space | None = None
    target: Space | None = None
    picking_origin: bool = False
    rank: int = 1
    reach: bool = True
    footprint: Shape = SMALL
    spawn_at: Space | None = None

    @property
    def viewer(self) -> Figure | None:
        """The figure that looks. Until the players pick one, it is the first hero, or else the first monster."""
        if self.origin:
            return self.sketch.viewer_at(self.origin)
        return min(self.sketch.figures, key=lambda figure: figure.side != "hero", default=None)

    @property
    def aim(self) -> Space | None:
        """The space that is aimed at. Until the players pick one, it is that of the enemy whom the viewer sees best."""
        viewer = self.viewer
        if self.target or not viewer:
            return self.target
        enemies = [figure for figure in self.sketch.figures if figure.side != viewer.side]
        views = [look_at_figure(self.sketch, viewer, enemy, self.conditions) for enemy in enemies]
        return best(views).end if views else None

    @property
    def on_corners(self) -> bool:
        return self.mode == "draw" and self.tool in ("thin_wall", "door")

    @property
    def awaits_origin(self) -> bool:
        return self.mode in ("sight", "melee") and (self.picking_origin or not self.viewer)

    def follow(self, given: Conditions) -> None:
        """Switches set on the board stay as they are, unless the game's own conditions have changed."""
        if given != self.given:
            self.given = self.conditions = given

    def show(self, mode: Mode) -> None:
        self.mode, self.wall_start, self.picking_origin = mode, None, False

    def take(self, tool: Tool) -> None:
        self.tool, self.wall_start = tool, None

    def choose(self, setting: str, value: object) -> None:
        setattr(self, setting, value)

    def switch(self, condition: str) -> None:
        self.conditions = replace(self.conditions, **{condition: not getattr(self.conditions, condition)})

    def swap(self) -> None:
        if (viewer := self.viewer) and (aim := self.aim):
            self.origin, self.target, self.picking_origin = aim, viewer.at, False

    def touch(self, space: Space) -> None:
        if self.mode == "draw":
            self._change(self._drawn(space))
        elif self.mode == "spawn":
            self.spawn_at = space
        elif self.awaits_origin:
            self.origin, self.picking_origin = space, False
            if self.target and self.sketch.viewer_at(space).covers(self.target):
                self.target = None
        else:
            self.target = space

    def resize(self, change: int) -> None:
        self.wall_start = None
        self._change(editing.resized(self.sketch, self.sketch.width + change, self.sketch.height + change))

    def clear(self) -> None:
        self._change(Sketch(self.sketch.width, self.sketch.height))
        self.origin = self.target = self.spawn_at = None
        self.show("draw")
        self.take("hero")

    def undo(self) -> None:
        """A wall that has only been begun goes first."""
        if self.wall_start:
            self.wall_start = None
        elif self.history:
            self._put(self.history.pop())

    def _drawn(self, space: Space) -> Sketch:
        match self.tool:
            case "hero":
                return editing.with_figure(self.sketch, "hero", space, SMALL)
            case "monster":
                return editing.with_figure(self.sketch, "monster", space, self.shape)
            case "boggs":
                return editing.with_boggs(self.sketch, space)
            case "thin_wall":
                return self._walled_to(space)
            case "door":
                return editing.with_door(self.sketch, space, self.upright_door)
            case "glyph":
                return editing.with_terrain(self.sketch, space, "activated_glyph")
            case "eraser":
                return editing.erased(self.sketch, space)
            case terrain:
                return editing.with_terrain(self.sketch, space, terrain)

    def _walled_to(self, corner: editing.Corner) -> Sketch:
        start = self.wall_start
        if not start or (start.x != corner.x and start.y != corner.y):
            self.wall_start = corner
            return self.sketch
        self.wall_start = None
        return editing.with_thin_wall(self.sketch, start, corner)

    def _change(self, sketch: Sketch) -> None:
        if sketch != self.sketch:
            self.history.append(self.sketch)
            self._put(sketch)

    def _put(self, sketch: Sketch) -> None:
        """A picked space is dropped when it is walled up or cut off, or its figure has gone."""

        def kept(space: Space | None) -> Space | None:
            if not space or sketch.terrain_at(space) == "wall":
                return None
            return None if self.sketch.figure_at(space) and not sketch.figure_at(space) else space

        self.origin, self.target, self.spawn_at = kept(self.origin), kept(self.target), kept(self.spawn_at)
        self.sketch = sketch
