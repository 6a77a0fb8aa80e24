"""The sight board: sketch a few spaces, then ask about sight, Blast, melee or spawning."""

from collections.abc import Iterator

import flet as ft

from companion.games.descent.model.state import State
from companion.games.descent.sight.sketch import FOOTPRINTS, Conditions, Shape, Sketch, orientations
from companion.ui import theme
from companion.ui.games.descent.appearance import PALETTE, SIGHT, SKULL, SWORD
from companion.ui.games.descent.sight.drawing import FIGURES, GROUNDS, HERO, LEGAL, RAT, WOOD
from companion.ui.games.descent.sight.findings import Finding, finding_of
from companion.ui.games.descent.sight.grid import grid
from companion.ui.games.descent.sight.state import HIGHEST_RANK, LARGEST, SMALLEST, Board, Mode, Tool, space_name
from companion.ui.play.controls import counter
from companion.ui.reference.entry import topics_sheet
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.session.tool_state import game_in_play
from companion.ui.widgets import basic as w
from companion.ui.widgets import props
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

AROUND_GRID = 350
"""The height that the title, the palette and the footer need."""
MOST_AT_FIRST = 8

THIN_WALL = '<path d="M3 3h3v15h15v3H3z"/>'
MODES: dict[Mode, w.Picture] = {
    "draw": ft.Icons.EDIT,
    "sight": ft.Icons.VISIBILITY,
    "blast": ft.Icons.FLARE,
    "melee": SWORD,
    "spawn": SKULL,
}
TOOLS: dict[Tool, tuple[w.Picture, str]] = {
    "hero": FIGURES["hero"],
    "monster": FIGURES["monster"],
    "thin_wall": (THIN_WALL, theme.TEXT),
    "wall": GROUNDS["wall"][:2],
    "door": (ft.Icons.DOOR_FRONT_DOOR, WOOD),
    "rubble": GROUNDS["rubble"][:2],
    "water": GROUNDS["water"][:2],
    "pit": GROUNDS["pit"][:2],
    "stairs": GROUNDS["stairs"][:2],
    "glyph": GROUNDS["activated_glyph"][:2],
    "boggs": (RAT, HERO),
    "eraser": (ft.Icons.BACKSPACE_OUTLINED, theme.MUTED),
}


def open_tool(session: Session) -> None:
    state = game_in_play(session, State)
    open_board(session, bool(state and state.options.printed_rules), bool(state and state.overlord.gust))


def open_board(session: Session, printed_rules: bool = False, gust: bool = False) -> None:
    conditions = Conditions(printed_rules, gust)
    if not (board := session.tools.get(Board)):
        spaces = min(max(int(_side(session) // theme.TARGET), SMALLEST), MOST_AT_FIRST)
        board = session.tools.put(Board(Sketch(spaces, spaces), conditions, conditions))
    board.follow(conditions)
    session.sheets.open(sight_sheet, session, board)


def sight_sheet(session: Session, board: Board) -> Sheet:
    finding = finding_of(board)
    squares, footer = grid(session, board, finding, _side(session)), [_footer(session, board)]
    controls, verdict = list(_controls(session, board)), _verdict(session, finding)
    body = [squares, *controls, verdict]
    # The grid fills a low screen, so its tools and its answer go beside it.
    if session.metrics.panes.low:
        body, footer = [squares], [*controls, *footer, verdict]
    title = session.t("app.tool.sight_board")
    return Sheet(title, [*body, *_extras(session, board)], footer, SIGHT, PALETTE.accent, tall=True)


def _side(session: Session) -> float:
    around = 2 * theme.GAP if session.metrics.panes.low else AROUND_GRID
    return min(session.metrics.width - 2 * theme.MARGIN, max(session.metrics.height - around, 6 * theme.TARGET))


def _key(
    label: str,
    shape: w.Picture,
    tap: Tap | None,
    id: str,
    chosen: bool | None = None,
    colour: str = theme.TEXT,
    checkbox: bool = False,
) -> Element:
    """A button small enough for six in a row."""
    ink = theme.TEXT if tap else theme.OUTLINE
    content = w.stacked([w.picture(shape, 22, colour if tap else ink), w.text(label, 11, ink, no_wrap=True)], 1)
    look: props.Appearance = {"fill": PALETTE.fill, "outline": PALETTE.accent} if chosen else {"fill": theme.BUTTON}
    look |= {"checked": chosen} if checkbox else {"selected": chosen}
    return w.pressable(content, tap, id, height=theme.TARGET, border_radius=10, **look)


def _keys(keys: list[Element]) -> Element:
    return w.even_row(keys, 2)


def _footer(session: Session, board: Board) -> Element:
    t = session.t
    modes = [
        _key(t(f"descent.sight.mode.{mode}"), shape, session.tap(board.show, mode), f"mode-{mode}", mode == board.mode)
        for mode, shape in MODES.items()
    ]
    undo = session.tap(board.undo) if board.history or board.wall_start else None
    return _keys([_key(t("app.undo"), ft.Icons.UNDO, undo, "sight-undo"), *modes])


def _controls(session: Session, board: Board) -> Iterator[Element]:
    """They stand right under the sketch, where an answer of any length leaves them in place."""
    t = session.t
    if board.mode == "draw":
        yield w.column(list(_palette(session, board)), 2)
    elif board.mode == "blast":
        yield counter(
            t("descent.sight.rank"), board.rank, lambda n: session.tap(board.choose, "rank", n), "rank", HIGHEST_RANK, 1
        )
    elif board.mode == "spawn":
        yield _shapes(session, board, "footprint", FOOTPRINTS)
    else:
        yield _keys(list(_ends(session, board)))


def _palette(session: Session, board: Board) -> Iterator[Element]:
    t = session.t
    keys = [
        _key(
            t(f"descent.sight.tool.{tool}"),
            shape,
            session.tap(board.take, tool),
            f"tool-{tool}",
            tool == board.tool,
            ink,
        )
        for tool, (shape, ink) in TOOLS.items()
    ]
    yield _keys(keys[:6])
    yield _keys(keys[6:])
    if board.tool == "monster":
        yield _shapes(session, board, "shape", tuple(shape for base in FOOTPRINTS for shape in orientations(base)))
    if board.tool == "door":
        yield _keys([_door_key(session, board, upright) for upright in (False, True)])


def _door_key(session: Session, board: Board, upright: bool) -> Element:
    way, tap = "upright" if upright else "level", session.tap(board.choose, "upright_door", upright)
    bar = '<path d="M10 2h4v20h-4z"/>' if upright else '<path d="M2 10h20v4H2z"/>'
    return _key(session.t(f"descent.sight.door.{way}"), bar, tap, f"door-{way}", upright == board.upright_door, WOOD)


def _shapes(session: Session, board: Board, setting: str, shapes: tuple[Shape, ...]) -> Element:
    def key(shape: Shape) -> Element:
        across, down = shape
        squares = "".join(
            f"M{12.5 + 4 * (2 * x - across)} {12.5 + 4 * (2 * y - down)}h7v7h-7z"
            for x in range(across)
            for y in range(down)
        )
        tap, chosen = session.tap(board.choose, setting, shape), shape == getattr(board, setting)
        drawing, id = f'<path d="{squares}"/>', f"{setting}-{across}x{down}"
        return _key(f"{across}×{down}", drawing, tap, id, chosen, FIGURES["monster"][1])

    return _keys([key(shape) for shape in shapes])


def _ends(session: Session, board: Board) -> Iterator[Element]:
    """Which end of the line the next tap on the sketch moves."""
    t, viewer, aim, picking = session.t, board.viewer, board.aim, board.awaits_origin
    origin = t("descent.sight.origin", at=space_name(viewer.at) if viewer else "?")
    target = t("descent.sight.target", at=space_name(aim) if aim else "?")
    yield _key(origin, ft.Icons.VISIBILITY, session.tap(board.choose, "picking_origin", True), "origin", picking)
    yield _key(target, ft.Icons.GPS_FIXED, session.tap(board.choose, "picking_origin", False), "target", not picking)
    yield _key(t("descent.sight.swap"), ft.Icons.SWAP_HORIZ, session.tap(board.swap) if aim else None, "swap")
    if board.mode == "melee":
        box = ft.Icons.CHECK_BOX if board.reach else ft.Icons.CHECK_BOX_OUTLINE_BLANK
        yield _key(
            t("descent.sight.reach"),
            box,
            session.tap(board.choose, "reach", not board.reach),
            "reach",
            board.reach,
            checkbox=True,
        )


def _verdict(session: Session, finding: Finding) -> Element:
    t = session.t
    if finding.allowed is None:
        headline = w.note(ft.Icons.TOUCH_APP, t.spans(finding.headline), PALETTE.accent)
    else:
        shape, colour = (ft.Icons.CHECK_CIRCLE, LEGAL) if finding.allowed else (ft.Icons.BLOCK, theme.DANGER)
        words = w.text(t.text(finding.headline), theme.ORDER, colour, bold=True, expand=True)
        headline = el.Container(w.row([w.picture(shape, 24, colour), words], 6), ft.Padding.only(left=5))
    reasons = [
        w.note(
            ft.Icons.MENU_BOOK,
            t.spans(reason),
            PALETTE.accent,
            session.opens(topics_sheet, session, "descent", tuple(dict.fromkeys(reason.rules)), PALETTE),
            f"reason-{index}",
        )
        for index, reason in enumerate(finding.reasons)
    ]
    return w.column([el.Semantics(headline, container=True, live_region=True), *reasons], 2)


def _extras(session: Session, board: Board) -> Iterator[Element]:
    t, sketch = session.t, board.sketch
    if board.mode == "draw":
        less = session.tap(board.resize, -1) if sketch.width > SMALLEST else None
        more = session.tap(board.resize, 1) if sketch.width < LARGEST else None
        yield w.stepper(t("descent.sight.size"), sketch.width, less, more, "size")
    else:
        for condition in ("gust", "printed_rules") if "pit" in sketch.terrain.values() else ("gust",):
            title, detail = t(f"descent.sight.switch.{condition}"), t(f"descent.sight.switch_detail.{condition}")
            on, tap = getattr(board.conditions, condition), session.tap(board.switch, condition)
            yield w.switch_row(title, detail, on, tap, f"switch-{condition}", PALETTE)
    if sketch != Sketch(sketch.width, sketch.height):
        yield w.button(t("descent.sight.clear"), session.tap(board.clear), "clear", ft.Icons.DELETE_OUTLINE, quiet=True)
