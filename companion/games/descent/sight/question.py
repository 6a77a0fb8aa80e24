"""The `descent.sight` question of `companion judge`."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictStr, field_validator, model_validator

from companion.engine.judge import RulesQuestion, Ruling, Whole
from companion.engine.messages import message
from companion.games.descent.sight.line_of_sight import look
from companion.games.descent.sight.reasons import SIGHT, SPAWNING, Reasons
from companion.games.descent.sight.sketch import Conditions, Figure, Side, Sketch, Space, Terrain

LONGEST_SIDE = 100
TERRAIN_LETTERS: dict[str, Terrain] = {"#": "wall", "R": "rubble", "W": "water", "P": "pit"}
FIGURE_LETTERS: dict[str, Side] = {"H": "hero", "M": "monster"}
LETTERS = (".", *TERRAIN_LETTERS, *FIGURE_LETTERS)
Coordinate = Annotated[Whole, Field(ge=-10 * LONGEST_SIDE, le=10 * LONGEST_SIDE)]
"""A coordinate that is merely off the map is told where the map ends."""


def sketch_of(rows: tuple[str, ...]) -> Sketch:
    letters = {Space(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    terrain = {at: TERRAIN_LETTERS[letter] for at, letter in letters.items() if letter in TERRAIN_LETTERS}
    figures = tuple(Figure(FIGURE_LETTERS[letter], at) for at, letter in letters.items() if letter in FIGURE_LETTERS)
    return Sketch(len(rows[0]), len(rows), terrain, figures=figures)


def _as_pair(space: Space) -> str:
    return f"[{space.x}, {space.y}]"


class Sight(RulesQuestion):
    map: tuple[StrictStr, ...] = Field(fail_fast=True)
    start: tuple[Coordinate, Coordinate] = Field(alias="from")
    end: tuple[Coordinate, Coordinate] = Field(alias="to")
    spawning: StrictBool = False
    printed_rules: StrictBool = False
    gust: StrictBool = False

    @field_validator("map")
    @classmethod
    def _a_rectangle_of_known_letters(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        rows = tuple(row.strip() for row in rows)
        if not any(rows):
            raise ValueError("it has no spaces")
        if max(len(rows), *map(len, rows)) > LONGEST_SIDE:
            raise ValueError(f"it may have at most {LONGEST_SIDE} rows and {LONGEST_SIDE} columns")
        for y, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise ValueError(f"row {y} has length {len(row)}, but row 0 has length {len(rows[0])}")
            for x, letter in enumerate(row):
                if letter.upper() not in LETTERS:
                    raise ValueError(f"{letter!r} at [{x}, {y}] is not one of {' '.join(LETTERS)}")
        return tuple(row.upper() for row in rows)

    @model_validator(mode="after")
    def _both_points_are_spaces(self) -> Self:
        sketch = sketch_of(self.map)
        for name, space in ("from", Space(*self.start)), ("to", Space(*self.end)):
            if not sketch.holds(space):
                last = _as_pair(sketch.spaces[-1])
                raise ValueError(f"{name}: {_as_pair(space)} is off the map, which runs from [0, 0] to {last}")
            if sketch.terrain_at(space) == "wall":
                raise ValueError(f"{name}: {_as_pair(space)} is in a wall")
        return self

    def rule(self) -> Ruling:
        sketch, conditions = sketch_of(self.map), Conditions(self.printed_rules, self.gust)
        viewer = sketch.viewer_at(Space(*self.start))
        view = look(sketch, viewer, Space(*self.end), conditions, self.spawning)
        topics = (SIGHT, SPAWNING) if self.spawning else (SIGHT,)
        verdict = message("descent.sight.judge.seen" if view.clear else "descent.sight.judge.hidden", *topics)
        reasons = Reasons(sketch, conditions, _as_pair).for_sight(viewer, view, self.spawning)
        return Ruling({"sight": True, "range": view.range} if view.clear else {"sight": False}, (verdict, *reasons))
