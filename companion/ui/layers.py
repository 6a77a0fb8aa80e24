"""The whole screen as a function of the session. Nothing here, or in what it calls, changes any state."""

import flet as ft

from companion.engine.messages import Message
from companion.games import GAME_IDS
from companion.ui import theme
from companion.ui.common.unsaved import save_problem, under_warning
from companion.ui.manifest import View, ui_manifest
from companion.ui.pages.deleted_games import deleted_games_screen
from companion.ui.pages.error import fault_screen
from companion.ui.pages.home import home_screen
from companion.ui.pages.new_game import setup_screen
from companion.ui.pages.saved_games import DELETED, FINISHED, SAVED, saved_games_screen
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import fitted, steady
from companion.ui.session.router import NEW_GAME
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import fields
from companion.ui.widgets.sheets import sheet_layer

TIGHT = 370
"""Below this width a screen needs fitting even in ordinary text."""
RULER = ft.TextStyle(theme.BODY, 1.25)


def whole_screen(session: Session) -> View:
    """The page or the game, with the topmost sheet and any passing notice over it."""
    with fields.drawn_for(session):
        screen = _screen(session)
        sheet = _sheet(session) if session.sheets else None
    route, covered, notice = session.router.route, sheet is not None, session.router.remote_steps.notice
    # A field that kept the focus under a sheet would be emptied by Flutter when a screen reader found it again.
    below = el.Semantics(
        under_warning(session, screen.content), exclude_semantics=covered, disabled=covered, key=f"screen-{route}"
    )
    layers: list[Element] = [below]
    if sheet:
        layers.append(under_warning(session, sheet.content))
    if notice:
        layers.append(_notice(session, notice))
    return View(_framed(session, layers), (route, (sheet or screen).layout, bool(save_problem(session))))


def error_screen(session: Session) -> View:
    return View(_framed(session, [under_warning(session, fault_screen(session))]), "error")


def _screen(session: Session) -> View:
    route, access = session.router.route, session.router.access
    if access:
        return ui_manifest(access.match.game.id).load_game_view()(session, access)
    if home := session.platform.own_home():
        return View(home)
    game_id = route.removeprefix(NEW_GAME)
    if game_id in GAME_IDS and session.router.draft:
        return View(setup_screen(session, game_id))
    if route == DELETED:
        return View(deleted_games_screen(session))
    return View(saved_games_screen(session) if route in (SAVED, FINISHED) else home_screen(session))


def _sheet(session: Session) -> View:
    sheets, metrics = session.sheets, session.metrics
    sheet, names = sheets.top.draw(), "-".join(opened.function.__name__ for opened in sheets)
    nested = len(sheets) > 1
    label = session.t("app.back" if nested else "app.close")
    close, dismiss = session.tap(sheets.close), session.tap(sheets.close_all)
    layer = sheet_layer(sheet, close, dismiss, label, nested, names, metrics.panes, metrics.large_text)
    return View(w.upside_down(layer) if sheets.facing_away else layer, (names, sheet.layout))


def _notice(session: Session, notice: Message) -> Element:
    """Two lines cover only the header, and leave in view the counters that they may be about."""
    words = w.rich(session.t.spans(notice), theme.LABEL + 1, theme.BACKGROUND, max_lines=4, overflow=w.ELLIPSIS)
    padding = ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=6)
    strip = steady(el.Container(words, padding, bgcolor=theme.TEXT, border_radius=theme.CORNER))
    spoken = el.Semantics(strip, live_region=True, container=True)
    edge = theme.GAP
    return el.TransparentPointer(spoken, left=edge, right=edge, top=4, key="notice")


def _framed(session: Session, shown: list[Element]) -> Element:
    panes = session.metrics.panes
    if session.metrics.text_scale > 1 or panes.side or panes.whole < TIGHT:
        shown = [
            fitted(layer, panes.whole, session.metrics.text_scale, session.metrics.device_text_scale) for layer in shown
        ]
    column = el.Container(el.Stack([_ruler(session), *shown], fit=ft.StackFit.EXPAND), width=panes.whole)
    glow = theme.glow(
        ui_manifest(session.router.access.match.game.id).palette if session.router.access else theme.HOUSE
    )
    return el.Container(el.SafeArea(column), gradient=glow, alignment=ft.Alignment.TOP_CENTER)


def _ruler(session: Session) -> Element:
    """Flet does not tell the device's text size, so it is read off an empty line."""

    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = max(1.0, round(event.height / (1.25 * theme.BODY), 2))
        if scale != session.metrics.device_text_scale:
            session.metrics.device_text_scale = scale
            session.redraw()

    return el.Container(el.Text("", style=RULER, on_size_change=measured), left=0, top=0)
