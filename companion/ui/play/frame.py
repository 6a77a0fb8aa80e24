"""What every screen shares: a header, a middle that scrolls, and in a game the pinned bottom."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import flet as ft

from companion.engine.prompts import Question
from companion.i18n import Span
from companion.ui import theme
from companion.ui.manifest import View
from companion.ui.play.controller import GameController
from companion.ui.play.history import history_sheet
from companion.ui.reference.search import open_search
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import steady
from companion.ui.session.router import HOME
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap


class Gauge(NamedTuple):
    id: str
    shape: w.Picture
    label: str
    value: int
    limit: int | None = None
    tap: Tap | None = None
    alarming: bool = False


class MainAction(NamedTuple):
    label: str
    detail: str = ""
    tap: Tap | None = None
    shape: w.Picture | None = None


@dataclass
class GameScreen:
    title: str
    subtitle: str
    gauges: tuple[Gauge, ...]
    middle: Sequence[Element]
    dock: Sequence[Element]
    last_step: tuple[Span, ...]
    main: MainAction
    menu: Tap
    layout: Hashable
    """Changes whenever a button takes the place of one that meant something else."""
    side: float = theme.MARGIN
    topics: tuple[str, ...] = ()
    """The rules of the current step, which the rules search puts first."""
    board: bool = False
    """The middle is a board, which needs all the height there is."""
    notes: Sequence[Element] = ()
    """Follow the middle, and the dock too when that scrolls."""


def header(session: Session, title: str, subtitle: str = "", ends: Sequence[Element] = ()) -> Element:
    words = [
        w.line(title, theme.BODY if session.metrics.narrow else theme.TITLE, bold=True),
        *([w.line(subtitle, theme.LABEL, theme.MUTED)] if subtitle else []),
    ]
    back = w.icon_button(ft.Icons.ARROW_BACK, session.t("app.home.back"), session.tap(session.router.go, HOME), "back")
    parts = [back, w.column(words, 0, expand=True), *ends]
    return steady(el.Container(w.row(parts, 0), padding=ft.Padding.only(left=4, right=4, top=6)))


def pinned(controls: Sequence[Element]) -> Element:
    padding = ft.Padding.only(left=theme.MARGIN, right=theme.MARGIN, top=theme.GAP, bottom=theme.MARGIN)
    return steady(el.Container(w.column(controls), padding=padding))


def plain_frame(
    session: Session, top: Element, middle: Sequence[Element], bottom: Sequence[Element], gap: float = 0
) -> Element:
    if not session.metrics.panes.side:
        return w.column([top, w.scrolling(middle), pinned(bottom)], gap, tight=False)
    scrolling = w.scrolling([el.Container(), *middle, el.Container()])
    return w.panes(session.metrics.panes, [scrolling], [top, el.Container(expand=True), pinned(bottom)])


def gauge_row(gauges: tuple[Gauge, ...], palette: theme.Palette) -> Element:
    cells = []
    for index, gauge in enumerate(gauges):
        colour = theme.DANGER if gauge.alarming else palette.accent
        figure = [w.picture(gauge.shape, 20, colour), w.text(str(gauge.value), theme.COUNTER, bold=True)]
        if gauge.limit:
            figure.append(w.text(f"/{gauge.limit}", theme.LABEL, theme.MUTED))
        if gauge.alarming:
            figure.append(w.picture(ft.Icons.WARNING, 14, colour))
        label = w.line(gauge.label, theme.LABEL, theme.MUTED, no_wrap=True)
        content = w.stacked([w.row(figure, 3, alignment=w.CENTER), label])
        divider = theme.LEFT_DIVIDER if index else None
        cell = w.pressable(content, gauge.tap, f"gauge-{gauge.id}") if gauge.tap else content
        cells.append(el.Container(cell, border=divider, expand=True))
    return w.even_row(cells, 0)


def opens_rules(controller: GameController[Any], topics: tuple[str, ...]) -> Tap:
    return controller.session.tap(open_search, controller.session, controller.access.match.game.id, topics)


def framed(controller: GameController[Any], screen: GameScreen) -> View:
    return View(_arranged(controller, screen), screen.layout)


def _arranged(controller: GameController[Any], screen: GameScreen) -> Element:
    t, session, rules = controller.t, controller.session, opens_rules(controller, screen.topics)
    ends = [
        w.icon_button(ft.Icons.SEARCH, t("app.search.hint"), rules, "rules"),
        w.icon_button(ft.Icons.MORE_VERT, t("app.menu.title"), screen.menu, "menu"),
    ]
    top, warning = header(session, screen.title, screen.subtitle, ends), save_warning(controller)
    gauges = [gauge_row(screen.gauges, controller.palette)] if screen.gauges else []
    last_step, plays = _last_step(controller, screen.last_step), not controller.access.watches
    dock, bottom = (
        (screen.dock, [_bottom_row(controller, screen.main)]) if plays else ((), _awaited(controller, screen.main))
    )
    if session.metrics.panes.side:
        middle = w.scrolling([*warning, *screen.middle, *screen.notes, el.Container()], screen.side, screen.layout)
        if session.metrics.panes.low:
            # The buttons come first, since there may be no room for all of it.
            side = [w.scrolling([el.Container(), *dock, *gauges, last_step], showing=screen.layout), pinned(bottom)]
        else:
            side = [el.Container(w.column(gauges), theme.GAP), w.scrolling_at_foot([*dock, last_step]), pinned(bottom)]
        if screen.board and session.metrics.panes.low:
            return w.panes(session.metrics.panes, [el.Container(height=4), middle], [top, *side])
        return w.panes(session.metrics.panes, [top, middle], side)
    if session.metrics.large_text:
        inset = ft.Padding.symmetric(horizontal=theme.MARGIN - screen.side)
        keys, rest = (el.Container(w.column(part), inset) for part in (dock, [*gauges, last_step]))
        # With no main action, the dock holds the question that the game is waiting on.
        step = [*screen.middle, keys] if screen.main.tap else [keys, *screen.middle]
        loose = [el.Container(), *warning, *step, *screen.notes, rest]
        return w.column([top, w.scrolling(loose, screen.side, screen.layout), pinned(bottom)], 0, tight=False)
    return w.column(
        [
            steady(el.Container(w.column([top, *gauges, *warning], 2), padding=ft.Padding.only(bottom=4))),
            w.scrolling([*screen.middle, *screen.notes], screen.side, screen.layout),
            # The last step's target takes the place of the gaps round it.
            pinned([w.column([*([w.column(dock)] if dock else []), last_step, *bottom], 0)]),
        ],
        0,
        tight=False,
    )


def save_warning(controller: GameController[Any]) -> list[Element]:
    if not (problem := controller.access.warning):
        return []
    warning = w.note(
        ft.Icons.WARNING, controller.t.spans(problem), theme.DANGER, controller.shows(history_sheet), "warning"
    )
    return [el.Container(warning, bgcolor=theme.DANGER_FILL, padding=ft.Padding.symmetric(horizontal=theme.GAP))]


def _last_step(controller: GameController[Any], spans: tuple[Span, ...]) -> Element:
    words = w.rich(spans, theme.LABEL, theme.MUTED, expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
    content = w.row([el.Container(height=theme.TARGET), w.picture(ft.Icons.HISTORY, 18, theme.MUTED), words], 5)
    return w.pressable(
        content,
        controller.shows(history_sheet),
        "last-step",
        label=None if spans else controller.t("app.history.title"),
    )


def _awaited(controller: GameController[Any], main: MainAction) -> list[Element]:
    """What a table display has in place of buttons: whom the game waits for, and what they are being asked."""
    if not (who := controller.access.awaited()):
        return []
    waiting = (main.tap and main.tap.waiting) or controller.t("seats.waiting", who=who)
    words = [w.text(waiting, theme.TITLE, controller.palette.accent, bold=True)]
    if prompt := controller.access.match.game.pending(controller.state):
        # With one answer it is a pause, whose text may only follow on from that answer, as in "once the table is laid".
        pause = prompt.options if isinstance(prompt, Question) and len(prompt.options) == 1 else ()
        lead = [(f"{controller.t.text(option.label)} · ", False) for option in pause]
        words.append(w.rich([*lead, *controller.t.spans(prompt.text)], theme.ORDER))
    return [el.Semantics(w.card(words, controller.palette.fill), live_region=True, container=True)]


def _bottom_row(controller: GameController[Any], main: MainAction) -> Element:
    t, access = controller.t, controller.access

    def travel(label: str, tap: Tap | None, id: str, shape: w.Picture) -> Element:
        colour = theme.TEXT if tap else theme.OUTLINE
        return w.button(label, tap, id, shape, colour=colour, quiet=True, upright=True, width=76, expand=0)

    buttons = [
        travel(
            t("app.undo"), controller.session.tap(controller.undo) if access.may_undo else None, "undo", ft.Icons.UNDO
        )
    ]
    if access.may_redo:
        buttons.append(travel(t("app.redo"), controller.session.tap(controller.redo), "redo", ft.Icons.REDO))
    tap = controller.main(main.tap) if main.tap else None
    shape = None if access.may_redo or controller.session.metrics.narrow else main.shape
    return w.even_row([*buttons, w.main_button(main.label, main.detail, tap, controller.palette, shape)])
