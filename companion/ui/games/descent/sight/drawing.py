"""The sketch as a picture, with a finding drawn over it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import flet as ft

from companion.games.descent.sight.line_of_sight import View
from companion.games.descent.sight.sketch import Edge, Figure, Partition, Sketch, Space, Terrain
from companion.ui import theme
from companion.ui.games.descent.appearance import PALETTE, SKULL
from companion.ui.games.descent.sight.findings import Finding
from companion.ui.games.descent.sight.state import space_name
from companion.ui.render import shapes
from companion.ui.render.elements import Element, el
from companion.ui.theme import Themed
from companion.ui.widgets import basic as w

HERO, MONSTER, LEGAL, STONE, WOOD = theme.BLUE, theme.PINK, theme.GREEN, Themed("#8A949D", "#48535D"), theme.YELLOW
FLOOR = Themed("#212930", "#E8E4DA")

RAT = (
    '<path d="M7 17c0-4 2.6-7 6.5-7 3.2 0 6 2.8 9 7z"/><circle cx="16.5" cy="9.5" r="2.3"/>'
    '<path fill="none" stroke="currentColor" stroke-width="1.4" d="M8 16.3H4.5a3 3 0 0 1 0-6H6"/>'
)
ROCKS = '<path d="M2 20l1.5-6 5-1.5 3 4-1 3.5zM12.5 20l1-4-1.5-3 5-2 4.5 3.5.5 5.5zM6.5 11l1-5 5-2 3.5 5.5-5.5 2.5z"/>'
BRICKS = (
    '<path d="M2 4h9v4.5H2zM13 4h9v4.5h-9zM2 10h4v4H2zM8 10h8v4H8zM18 10h4v4h-4zM2 15.5h9V20H2zM13 15.5h9V20h-9z"/>'
)
HOLE = (
    '<path fill-rule="evenodd" d="M12 5c5.5 0 10 3.1 10 7s-4.5 7-10 7-10-3.1-10-7 4.5-7 10-7z'
    'M12 10.5c-4 0-7.2 1.4-7.2 3.3S8 17.3 12 17.3s7.2-1.6 7.2-3.5-3.2-3.3-7.2-3.3z"/>'
)
FIGURES: dict[str, tuple[w.Picture, str]] = {"hero": (ft.Icons.PERSON, HERO), "monster": (SKULL, MONSTER)}


class Ground(NamedTuple):
    shape: w.Picture
    colour: str
    fill: str = FLOOR


GROUNDS: dict[Terrain, Ground] = {
    "wall": Ground(BRICKS, STONE, Themed("#4A545D", "#B4BAC0")),
    "rubble": Ground(ROCKS, Themed("#C9B79C", "#5E4B2E"), Themed("#3B352C", "#DCCDB4")),
    "water": Ground(ft.Icons.WAVES, Themed("#7CC7F0", "#14567E"), Themed("#15334A", "#C4E2F5")),
    "pit": Ground(HOLE, "#AEB7BF", "#000000"),
    "stairs": Ground(ft.Icons.STAIRS_OUTLINED, theme.TEXT),
    "glyph": Ground(ft.Icons.STAR_BORDER, theme.DANGER),
    "activated_glyph": Ground(ft.Icons.STARS, theme.TEXT),
}
TINTS = {"seen": PALETTE.accent, "blast": theme.DANGER, "melee": PALETTE.accent, "spawn": LEGAL}


def dungeon(sketch: Sketch, cell: float) -> Element:
    """Everything that the players drew."""
    parts: list[Element] = [_canvas(sketch, cell, _floor(sketch, cell))]
    for space, terrain in sketch.terrain.items():
        ground = GROUNDS[terrain]
        parts.append(_placed(w.picture(ground.shape, cell * 0.62, ground.colour), space, cell))
    parts += [_figure(figure, cell) for figure in sketch.figures]
    for space, number in sketch.staircases.items():
        parts.append(_badge(w.text(f"#{number}", max(9, round(cell * 0.22))), space, cell, ft.Alignment.BOTTOM_LEFT))
    if sketch.boggs:
        parts.append(_badge(w.picture(RAT, cell * 0.5, HERO), sketch.boggs, cell, ft.Alignment.BOTTOM_RIGHT))
    lines = (shape for edge, kind in sketch.partitions.items() for shape in _partition(edge, kind, cell))
    parts.append(_canvas(sketch, cell, [*lines, *_coordinates(sketch, cell)]))
    return el.Stack(parts, width=sketch.width * cell, height=sketch.height * cell)


def overlay(sketch: Sketch, cell: float, finding: Finding, viewer: Figure | None) -> Element:
    def shapes() -> Iterator[Element]:
        for space, mark in finding.marks.items():
            if tint := TINTS.get(mark.kind):
                yield _square(space, cell, theme.faded(tint, 0.2))
        if viewer:
            yield _frame(viewer, cell, _pen(PALETTE.accent, 2.5))
        if finding.framed:
            yield _frame(finding.framed, cell, _pen(theme.TEXT, 2.5))
        if finding.view:
            yield from _sight_line(finding.view, cell)

    return _canvas(sketch, cell, shapes())


def _canvas(sketch: Sketch, cell: float, figures: Iterable[Element]) -> Element:
    return shapes.Canvas(list(figures), width=sketch.width * cell, height=sketch.height * cell)


def _pen(colour: str, width: float, dashes: list[float] | None = None) -> ft.Paint:
    return ft.Paint(color=colour, stroke_width=width, style=ft.PaintingStyle.STROKE, stroke_dash_pattern=dashes)


def _centre(space: Space, cell: float) -> tuple[float, float]:
    return (space.x + 0.5) * cell, (space.y + 0.5) * cell


def _square(space: Space, cell: float, colour: str) -> Element:
    return shapes.Rect(space.x * cell + 0.5, space.y * cell + 0.5, cell - 1, cell - 1, paint=ft.Paint(color=colour))


def _frame(figure: Figure, cell: float, pen: ft.Paint) -> Element:
    (x, y), (across, down) = figure.at, figure.shape
    return shapes.Rect(x * cell + 2, y * cell + 2, across * cell - 4, down * cell - 4, 5, pen)


def _floor(sketch: Sketch, cell: float) -> Iterator[Element]:
    yield shapes.Rect(0, 0, sketch.width * cell, sketch.height * cell, paint=ft.Paint(color=theme.OUTLINE))
    for space in sketch.spaces:
        ground = GROUNDS.get(sketch.terrain_at(space))
        yield _square(space, cell, ground.fill if ground else FLOOR)


def _coordinates(sketch: Sketch, cell: float) -> Iterator[Element]:
    style = ft.TextStyle(max(9, round(cell * 0.21)), 1, color=theme.MUTED)
    for space in sketch.spaces:
        if not space.x or not space.y:
            name = space_name(space)
            yield shapes.Text(
                space.x * cell + 3, space.y * cell + 3, name[0] if space.x else name[bool(space.y) :], style
            )


def _placed(content: Element, space: Space, cell: float, at: ft.Alignment = ft.Alignment.CENTER) -> Element:
    return el.Container(content, alignment=at, left=space.x * cell, top=space.y * cell, width=cell, height=cell)


def _badge(content: Element, space: Space, cell: float, corner: ft.Alignment) -> Element:
    plate = el.Container(content, ft.Padding.symmetric(horizontal=2), bgcolor=theme.BACKGROUND, border_radius=5)
    return _placed(plate, space, cell, corner)


def _figure(figure: Figure, cell: float) -> Element:
    """Heroes are round and monsters square. The rim left free shows what they stand on."""
    (shape, colour), (across, down), rim = FIGURES[figure.side], figure.shape, cell * 0.17
    return el.Container(
        w.picture(shape, cell * 0.5 * min(across, down), theme.BACKGROUND),
        alignment=ft.Alignment.CENTER,
        bgcolor=colour,
        border_radius=cell if figure.side == "hero" else cell / 7,
        left=figure.at.x * cell + rim,
        top=figure.at.y * cell + rim,
        width=across * cell - 2 * rim,
        height=down * cell - 2 * rim,
    )


def _partition(edge: Edge, kind: Partition, cell: float) -> Iterator[Element]:
    """A wall is one line, a door two, and an open door a dotted one."""
    first, second = edge
    x, y = second.x * cell, second.y * cell
    ends = (x, y, x, y + cell) if first.y == second.y else (x, y, x + cell, y)
    if kind == "thin_wall":
        yield shapes.Line(*ends, paint=ft.Paint(color=theme.TEXT, stroke_width=5, stroke_cap=ft.StrokeCap.SQUARE))
    elif kind == "door":
        yield shapes.Line(*ends, paint=_pen(WOOD, 9))
        yield shapes.Line(*ends, paint=_pen(theme.BACKGROUND, 3))
    else:
        yield shapes.Line(*ends, paint=_pen(WOOD, 4, [3, 4]))


def _sight_line(view: View, cell: float) -> Iterator[Element]:
    """Whole where there is sight, and broken where there is none, with a cross on each thing in the way."""
    colour = theme.TEXT if view.clear else theme.DANGER
    stops = [_centre(space, cell) for space in dict.fromkeys((view.start, *(view.stairs or ()), view.end))]
    for start, end in pairwise(stops):
        leap = view.stairs and start == _centre(view.stairs[0], cell)
        yield shapes.Line(*start, *end, paint=_pen(theme.faded(theme.BACKGROUND, 0.7), 5))
        yield shapes.Line(*start, *end, paint=_pen(colour, 2.5, [2, 5] if leap else None if view.clear else [8, 5]))
    arm = cell * 0.13
    for blocker in view.blockers:
        (ax, ay), (bx, by) = _centre(blocker.at, cell), _centre(blocker.beyond, cell)
        x, y = (ax + bx) / 2, (ay + by) / 2
        yield shapes.Circle(x, y, arm * 1.9, ft.Paint(color=theme.BACKGROUND))
        yield shapes.Line(x - arm, y - arm, x + arm, y + arm, paint=_pen(theme.DANGER, 2.5))
        yield shapes.Line(x - arm, y + arm, x + arm, y - arm, paint=_pen(theme.DANGER, 2.5))
