"""Two counters over the course of a game, told apart by dashes and markers as well as by colour."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import flet as ft
import flet.canvas as cv

from companion.table.stats.curves import Curves, round_step
from companion.ui import theme
from companion.ui.render import shapes
from companion.ui.render.elements import Element

DIGIT, TOP, BOTTOM, MARKER = 7.5, 10, 22, 4.5
MOST_RULES, LABEL_HEIGHT = 4, 15


@lru_cache(maxsize=4)
def chart(curves: Curves, colours: tuple[str, ...], width: float, height: float) -> Element:
    """Cached, because the reconciler passes over an element that is the very same as last time."""
    highest = max(1, *(value for line in curves.lines for _, value in line))
    step = round_step(highest, MOST_RULES)
    rules = range(0, highest + step, step)
    figures = DIGIT * len(str(rules[-1]))
    left, right, floor = figures + 6, width - figures - 14, height - BOTTOM

    def x(across: float) -> float:
        return round(left + across * (right - left), 1)

    def y(value: int) -> float:
        return round(floor - value / rules[-1] * (floor - TOP), 1)

    drawn: list[Element] = []
    for value in rules:
        drawn.append(shapes.Line(left, y(value), right, y(value), _pen(theme.DIVIDER if value else theme.OUTLINE, 1)))
        drawn.append(_figure(left - 6, y(value), value, ft.Alignment.CENTER_RIGHT))
    for across, number in curves.ticks:
        drawn.append(shapes.Line(x(across), floor, x(across), floor + 4, _pen(theme.OUTLINE, 1)))
        drawn.append(_figure(x(across), floor + 6, number, ft.Alignment.TOP_CENTER))
    ends = [line[-1][1] for line in curves.lines]
    for index, (line, label_y) in enumerate(zip(curves.lines, _apart(*map(y, ends)), strict=True)):
        # A hair apart, so that neither hides the other where they are equal.
        shift = 1.25 if index else -1.25
        points = [*((x(across), y(value) + shift) for across, value in line), (right, y(ends[index]) + shift)]
        drawn += _stroke(points, index, colours[index])
        drawn.append(_figure(right + 9, label_y, ends[index], ft.Alignment.CENTER_LEFT, colours[index], theme.BOLD))
    return shapes.Canvas(drawn, width=width, height=height)


def sample(index: int, colour: str) -> Element:
    """A piece of that line, for the key."""
    return shapes.Canvas(list(_stroke([(0, 9), (27, 9)], index, colour)), width=32, height=18)


def _stroke(points: Sequence[tuple[float, float]], index: int, colour: str) -> Iterator[Element]:
    x, y = points[0]
    path: list[cv.Path.PathElement] = [cv.Path.MoveTo(x, y)]
    for x, next_y in points[1:]:
        path += cv.Path.LineTo(x, y), cv.Path.LineTo(x, next_y)
        y = next_y
    yield shapes.Path(path, _pen(colour, 2, [5, 3]) if index else _pen(colour, 2.5))
    if index:
        yield shapes.Rect(x - MARKER, y - MARKER, 2 * MARKER, 2 * MARKER, paint=_pen(colour, 2))
    else:
        yield shapes.Circle(x, y, MARKER, ft.Paint(color=colour))


def _apart(first: float, second: float) -> tuple[float, float]:
    """Two heights, moved just enough for a label to fit at each."""
    push = max(0, LABEL_HEIGHT - abs(first - second)) / 2 * (1 if first <= second else -1)
    return first - push, second + push


def _pen(colour: str, width: float, dashes: list[float] | None = None) -> ft.Paint:
    return ft.Paint(
        color=colour,
        stroke_width=width,
        style=ft.PaintingStyle.STROKE,
        stroke_join=ft.StrokeJoin.ROUND,
        stroke_dash_pattern=dashes,
    )


def _figure(
    x: float, y: float, value: int, alignment: ft.Alignment, colour: str = theme.MUTED, font: str | None = None
) -> Element:
    style = ft.TextStyle(theme.LABEL if font else theme.CAPTION, color=colour, font_family=font)
    return shapes.Text(x, y, str(value), style, alignment=alignment)
