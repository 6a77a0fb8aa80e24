"""The app's entry point: one page, drawn from its session."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any

import flet as ft

from companion.engine.match import distrusting
from companion.engine.messages import Message
from companion.games import GAME_IDS
from companion.i18n import LANGUAGES, Language
from companion.table.access.client import LocalClient
from companion.ui import theme
from companion.ui.common.unsaved import save_problem, under_warning
from companion.ui.manifest import ui_manifest
from companion.ui.pages.deleted_games import deleted_games_screen
from companion.ui.pages.error import fault_screen
from companion.ui.pages.home import home_screen
from companion.ui.pages.new_game import setup_screen
from companion.ui.pages.saved_games import DELETED, FINISHED, SAVED, saved_games_screen
from companion.ui.render.elements import Element, el
from companion.ui.render.reconcile import Reconciler
from companion.ui.render.text_fit import fitted, steady
from companion.ui.session.device import if_answered
from companion.ui.session.platform import Platform
from companion.ui.session.remote_steps import RemoteSteps
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import fields
from companion.ui.widgets.sheets import sheet_layer
from companion.ui.widgets.taps import SETTLE_SECONDS

TITLE = "Table Companion"
NOTICE_SECONDS = 6
TIGHT = 370
"""Below this width a screen needs fitting even in ordinary text."""
RULER = ft.TextStyle(theme.BODY, 1.25)


def dress(page: ft.Page) -> None:
    """Flet's `before_main`, so that the client's very first page has the theme and need not change to it."""
    page.title, page.padding, page.bgcolor = TITLE, 0, str(theme.BACKGROUND)
    # No ft.Theme: it is slow to import, and every widget here has its own colours.
    page.theme_mode = ft.ThemeMode.DARK
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.horizontal_alignment = ft.CrossAxisAlignment.CENTER
    page.locale_configuration = ft.LocaleConfiguration([ft.Locale(code) for code in ("en", *LANGUAGES)])


async def start(page: ft.Page, client: LocalClient, platform: Platform, language: Language | None = None) -> None:
    """For an app whose session lasts as long as its one page."""
    session = open_session(page, client, platform, language)
    page.on_close = session.leave
    await show(session)


def open_session(page: ft.Page, client: LocalClient, platform: Platform, language: Language | None) -> Session:
    session = Session(page, client, platform, language)
    platform.attach(session)
    if client.hosts and (notice := client.library.belongings.notice):
        client.library.belongings.notice = None
        session.tell(notice)
    return session


async def show(session: Session) -> None:
    """Draw the session on its page, now and after each change."""
    page, device = session.page, session.device

    async def follow_device() -> None:
        spoken = await device.language()
        if spoken and spoken != session.settings.device_language:
            session.change_settings(device_language=spoken)
            session.redraw()

    def follow_visibility(event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME:
            device.renew_wake_lock()

    page.on_resize = page.on_media_change = page.on_platform_brightness_change = lambda: session.redraw()
    page.on_locale_change = follow_device
    page.on_app_lifecycle_state_change = follow_visibility
    if session.settings.device_language is None:
        page.update()
        await if_answered(follow_device())
    else:
        page.run_task(follow_device)
    # The reconciler sends what has changed, so Flet need not look for it after each event.
    ft.context.enable_components_mode()
    # The tab may have been loaded again meanwhile.
    if session.page is page:
        session.redraw = Redrawing(session).ask
        session.wake()


class Redrawing:
    """However often it is asked for in one turn of the event loop, the screen is drawn once."""

    def __init__(self, session: Session) -> None:
        self._session, self._page, self._reconciler = session, session.page, Reconciler(session.page)
        self._asked = False
        self._awaited: Hashable = None
        self._fading: Message | None = None

    def ask(self) -> None:
        if not self._asked:
            self._asked = True
            asyncio.get_running_loop().call_soon(self._draw)

    def _draw(self) -> None:
        self._asked, session = False, self._session
        # A phone that comes back asks again.
        if not session.platform.reachable or session.page is not self._page:
            return
        show_or_explain(session, self._reconciler.show)
        remote_steps = session.remote_steps
        if remote_steps.seen != remote_steps.drawn and self._awaited != (remote_steps, remote_steps.drawn):
            self._awaited = (remote_steps, remote_steps.drawn)
            session.page.run_task(_await_arrival, session, remote_steps, remote_steps.drawn)
        if remote_steps.notice and remote_steps.notice is not self._fading:
            self._fading = remote_steps.notice
            session.page.run_task(_let_fade, session, remote_steps, remote_steps.notice)


async def _await_arrival(session: Session, remote_steps: RemoteSteps, revision: int) -> None:
    """However slow the network, a tap made before another phone's step showed is known for a late one."""
    await session.device.catch_up()
    await asyncio.sleep(SETTLE_SECONDS)
    remote_steps.arrived(revision)


async def _let_fade(session: Session, remote_steps: RemoteSteps, notice: Message) -> None:
    await asyncio.sleep(NOTICE_SECONDS)
    if remote_steps.notice is notice:
        remote_steps.notice = None
        session.redraw()


def show_or_explain(session: Session, show: Callable[[Element, bool], None]) -> None:
    """A fault in a sheet closes it. One in the screen itself leaves a way to undo and to export."""
    try:
        return show(whole_screen(session), session.light)
    except Exception:
        session.close_all()
        session.report_fault()
    try:
        show(whole_screen(session), session.light)
    except Exception:
        session.close_all()
        show(_framed(session, [under_warning(session, fault_screen(session))]), session.light)


def whole_screen(session: Session) -> Element:
    session.leave_if_deleted()
    session.platform.before_drawing(session)
    with fields.drawn_for(session):
        shown = layers(session)
    return _framed(
        session, [*shown, _notice(session, session.remote_steps.notice)] if session.remote_steps.notice else shown
    )


def _notice(session: Session, notice: Message) -> Element:
    """Two lines cover only the header, and leave in view the counters that they may be about."""
    words = w.rich(session.t.spans(notice), theme.LABEL + 1, theme.BACKGROUND, max_lines=4, overflow=w.ELLIPSIS)
    padding = ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=6)
    strip = steady(el.Container(words, padding, bgcolor=theme.TEXT, border_radius=theme.CORNER))
    spoken = el.Semantics(strip, live_region=True, container=True)
    edge = theme.GAP
    return el.TransparentPointer(spoken, left=edge, right=edge, top=4, key="notice")


def _framed(session: Session, shown: list[Element]) -> Element:
    room = session.room
    if session.text_scale > 1 or room.side or room.whole < TIGHT:
        shown = [fitted(layer, room.whole, session.text_scale, session.device_text_scale) for layer in shown]
    column = el.Container(el.Stack([_ruler(session), *shown], fit=ft.StackFit.EXPAND), width=room.whole)
    glow = theme.glow(ui_manifest(session.access.match.game.id).palette if session.access else theme.HOUSE)
    return el.Container(el.SafeArea(column), gradient=glow, alignment=ft.Alignment.TOP_CENTER)


def _ruler(session: Session) -> Element:
    """Flet does not tell the device's text size, so it is read off an empty line."""

    def measured(event: Any) -> None:
        scale = max(1.0, round(event.height / (1.25 * theme.BODY), 2))
        if scale != session.device_text_scale:
            session.device_text_scale = scale
            session.redraw()

    return el.Container(el.Text("", style=RULER, on_size_change=measured), left=0, top=0)


def layers(session: Session) -> list[Element]:
    """The screen, and the topmost sheet if one is open."""
    screen, layout = _screen(session)
    screen, warned = under_warning(session, screen), bool(save_problem(session))
    session.platform.drawn(session.depth)
    # A field that kept the focus under a sheet would be emptied by Flutter when a screen reader found it again.
    covered = bool(session.sheets)
    below = el.Semantics(screen, exclude_semantics=covered, disabled=covered, key=f"screen-{session.route}")
    if not session.sheets:
        session.facing_away = False
        session.laid_out((session.route, layout, warned))
        return [below]
    build, args = session.sheets[-1]
    sheet, sheet_names = build(*args), tuple(opened.__name__ for opened, _ in session.sheets)
    session.laid_out((session.route, sheet_names, sheet.layout, warned))
    nested = len(session.sheets) > 1
    label = session.t("app.back" if nested else "app.close")
    close, dismiss = session.tap(session.close), session.tap(session.close_all)
    layer = sheet_layer(sheet, close, dismiss, label, nested, "-".join(sheet_names), session.room, session.large_text)
    layer = w.upside_down(layer) if session.facing_away else layer
    return [below, under_warning(session, layer)]


def _screen(session: Session) -> tuple[Element, Hashable]:
    access = session.access
    playing = access is not None and access.match.game.outcome(access.match.state) is None
    session.device.keep_awake(playing and session.settings.keep_awake)
    if access:
        if session.remote_steps.draw(access.match.revision, access.open_match.latest):
            _close_outdated_sheets(session)
        return ui_manifest(access.match.game.id).screens().game_view(session, access)
    if home := session.platform.own_home(session):
        return home, None
    game_id = session.route.removeprefix("/new/")
    if game_id in GAME_IDS and session.draft:
        return setup_screen(session, game_id), None
    if session.route == DELETED:
        return deleted_games_screen(session), None
    return saved_games_screen(session) if session.route in (SAVED, FINISHED) else home_screen(session), None


def _close_outdated_sheets(session: Session) -> None:
    """Sheets stay open through another phone's step, unless what they were about has gone."""
    for depth, (build, args) in enumerate(tuple(session.sheets)):
        try:
            with distrusting():
                build(*args)
        except ValueError:
            del session.sheets[depth:]
            return
