"""The sketch with something to tap over every space, or over every corner for walls and doors."""

from collections.abc import Iterator

import flet as ft

from companion.games.descent.sight.sketch import SMALL, Sketch, Space, edge_between
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.descent.appearance import PALETTE
from companion.ui.games.descent.sight.drawing import LEGAL, dungeon, overlay
from companion.ui.games.descent.sight.findings import Finding, Mark
from companion.ui.games.descent.sight.state import Board, space_name
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

MARKS = {
    "blast": (ft.Icons.FLARE, theme.DANGER),
    "spawn": (ft.Icons.CHECK_CIRCLE, LEGAL),
    "watched": (ft.Icons.VISIBILITY, theme.MUTED),
}
"""The other marks show the range."""


def grid(session: Session, board: Board, finding: Finding, side: float) -> Element:
    sketch, cell = board.sketch, side / board.sketch.width
    viewer = board.viewer if board.mode in ("sight", "melee", "blast") else None
    picture = el.Stack([dungeon(sketch, cell), overlay(sketch, cell, finding, viewer)])
    spots = _corners(session, board, cell) if board.on_corners else _spaces(session, board, finding, cell)
    layers = [el.Semantics(picture, exclude_semantics=True), spots]
    return w.row([el.Stack(layers, width=side, height=sketch.height * cell)], alignment=w.CENTER)


def _spaces(session: Session, board: Board, finding: Finding, cell: float) -> Element:
    sketch, t = board.sketch, session.t

    def spot(space: Space) -> Element:
        mark = finding.marks.get(space)
        usable = board.mode == "draw" or sketch.terrain_at(space) != "wall"
        tap = session.tap(board.touch, space) if usable else None
        return _space_spot(space, ", ".join(_spoken(t, sketch, space, mark)), mark, cell, tap)

    return w.column([w.row([spot(Space(x, y)) for x in range(sketch.width)], 0) for y in range(sketch.height)], 0)


def _space_spot(space: Space, label: str, mark: Mark | None, cell: float, tap: Tap | None) -> Element:
    sign: Element = el.Container()
    if mark and mark.kind in MARKS:
        shape, colour = MARKS[mark.kind]
        sign = w.picture(shape, max(11, cell * 0.3), colour)
    elif mark:
        sign = w.text(str(mark.range), max(10, round(cell * 0.26)), PALETTE.accent, bold=True)
    plate = el.Container(sign, ft.Padding.symmetric(horizontal=2), bgcolor=theme.BACKGROUND, border_radius=6)
    return w.pressable(
        w.unspoken(plate) if mark else sign,
        tap,
        f"space-{space_name(space)}",
        label=label,
        width=cell,
        height=cell,
        padding=2,
        alignment=ft.Alignment.TOP_RIGHT,
        border_radius=0,
    )


def _spoken(t: Translator, sketch: Sketch, space: Space, mark: Mark | None) -> Iterator[str]:
    yield space_name(space)
    if figure := sketch.figure_at(space):
        size = "" if figure.shape == SMALL else " {}×{}".format(*figure.shape)
        yield t(f"descent.sight.tool.{figure.side}") + size
    if space == sketch.boggs:
        yield t("descent.sight.tool.boggs")
    if terrain := sketch.terrain.get(space):
        yield t(f"descent.sight.ground.{terrain}", number=sketch.staircases.get(space, 0))
    for other in space.around():
        if partition := sketch.partitions.get(edge_between(space, other)):
            yield t(f"descent.sight.towards.{partition}", at=space_name(other))
    if mark:
        yield t(f"descent.sight.mark.{mark.kind}", range=mark.range)


def _corners(session: Session, board: Board, cell: float) -> Element:
    sketch = board.sketch

    def span(line: int, last: int) -> tuple[float, float]:
        """The room round a grid line, and where the line is in it. At the rim only half of it is on the sketch."""
        return (cell / 2, -1) if line == 0 else (cell / 2, 1) if line == last else (cell, 0)

    def spot(corner: Space) -> Element:
        (width, x), (height, y) = span(corner.x, sketch.width), span(corner.y, sketch.height)
        # A door stands between four spaces.
        if board.tool == "door" and (x or y):
            return el.Container(width=width, height=height)
        touching = (Space(corner.x - dx, corner.y - dy) for dy in (1, 0) for dx in (1, 0))
        label = session.t("descent.sight.corner", spaces=tuple(map(space_name, filter(sketch.holds, touching))))
        tap = session.tap(board.touch, corner)
        return _corner_spot(corner, label, (width, height), (x, y), corner == board.wall_start, tap)

    rows = [w.row([spot(Space(x, y)) for x in range(sketch.width + 1)], 0) for y in range(sketch.height + 1)]
    return w.column(rows, 0)


def _corner_spot(
    corner: Space, label: str, size: tuple[float, float], at: tuple[float, float], begun: bool, tap: Tap
) -> Element:
    diameter = 18 if begun else 7
    return w.pressable(
        el.Container(width=diameter, height=diameter, bgcolor=PALETTE.accent, border_radius=diameter),
        tap,
        f"corner-{corner.x}-{corner.y}",
        label=label,
        selected=begun,
        width=size[0],
        height=size[1],
        alignment=ft.Alignment(*at),
    )
