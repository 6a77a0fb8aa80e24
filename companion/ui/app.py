"""The app's entry point: one page, drawn from its session."""

from collections.abc import Hashable

import flet as ft

from companion.engine.messages import term
from companion.games import GAME_IDS
from companion.i18n import LANGUAGES, Language
from companion.table.library import Library
from companion.ui import theme
from companion.ui.elements import el
from companion.ui.eviction import warn_of_eviction
from companion.ui.frame import OwnFrame, game_frame
from companion.ui.home import home_screen
from companion.ui.host import Host
from companion.ui.looks import look_of, screens_of
from companion.ui.new_game import setup_screen
from companion.ui.saved_games import FINISHED, SAVED, saved_games_screen
from companion.ui.session import Session
from companion.ui.sheets import sheet_layer

TITLE = "Table Companion"


def dress(page: ft.Page) -> None:
    """Flet's `before_main`, so that the client's very first page has the theme and need not change to it."""
    page.title, page.padding, page.bgcolor = TITLE, 0, str(theme.BACKGROUND)
    # No ft.Theme: it is slow to import, and every widget here has its own colours.
    page.theme_mode = ft.ThemeMode.DARK
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.horizontal_alignment = ft.CrossAxisAlignment.CENTER
    page.locale_configuration = ft.LocaleConfiguration([ft.Locale(code) for code in ("en", *LANGUAGES)])


async def start(page: ft.Page, library: Library, host: Host, language: Language | None = None) -> None:
    session = Session(page, library, host, language)
    host.attach(session)
    if library.settings.unreadable:
        session.tell(term("app.save.settings_unreadable"))

    async def follow_device() -> None:
        spoken = await session.device.language()
        if spoken and spoken != session.settings.device_language:
            session.change_settings(device_language=spoken)
            session.redraw()

    async def come_back() -> None:
        session.device.renew_wake_lock()
        session.redraw()
        await follow_device()

    def follow_visibility(event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME:
            session.device.renew_wake_lock()

    page.on_close = session.leave
    page.on_resize = page.on_platform_brightness_change = lambda: session.redraw()
    page.on_connect = page.on_locale_change = come_back
    page.on_app_lifecycle_state_change = follow_visibility
    if session.settings.device_language is None:
        page.update()
        await follow_device()
    else:
        page.run_task(follow_device)
    page.render(Root, session)


@ft.component
def Root(session: Session) -> ft.Control:
    _, set_version = ft.use_state(0)
    session.redraw = lambda: set_version(lambda version: version + 1)
    ft.use_effect(lambda: _tint(session.page, session.light), [session.light])
    return painted(session)


def _tint(page: ft.Page, light: bool) -> None:
    """For what Flutter draws itself, such as a selection's handles and the screen behind the keyboard."""
    mode = ft.ThemeMode.LIGHT if light else ft.ThemeMode.DARK
    if page.theme_mode != mode:
        page.theme_mode, page.bgcolor = mode, theme.BACKGROUND.light if light else str(theme.BACKGROUND)
        page.update()


def painted(session: Session) -> ft.Control:
    column = el.Container(el.Stack(layers(session), fit=ft.StackFit.EXPAND), width=session.width)
    glow = theme.glow(look_of(session.table.match.game.id).palette if session.table else theme.HOUSE)
    root = el.Container(el.SafeArea(column), gradient=glow, alignment=ft.Alignment.TOP_CENTER, expand=True)
    return session.painter.paint(root, session.light)


def layers(session: Session) -> list[ft.Control]:
    """The screen, and the topmost sheet if one is open."""
    warn_of_eviction(session)
    screen, layout = _screen(session)
    session.host.drawn(session.depth)
    below = el.Semantics(content=screen, exclude_semantics=bool(session.sheets), key=f"screen-{session.route}")
    if not session.sheets:
        session.facing_away = False
        session.laid_out((session.route, layout))
        return [below]
    build, args = session.sheets[-1]
    sheet, sheet_names = build(*args), tuple(opened.__name__ for opened, _ in session.sheets)
    session.laid_out((session.route, sheet_names, sheet.layout))
    nested = len(session.sheets) > 1
    label = session.t("app.back" if nested else "app.close")
    close, dismiss = session.tap(session.close), session.tap(session.close_all)
    layer = sheet_layer(sheet, close, dismiss, label, nested, "-".join(sheet_names))
    return [below, el.RotatedBox(quarter_turns=2, content=layer) if session.facing_away else layer]


def _screen(session: Session) -> tuple[ft.Control, Hashable]:
    table = session.table
    playing = table is not None and table.match.game.outcome(table.match.state) is None
    session.device.keep_awake(playing and session.settings.keep_awake)
    if table:
        screens = screens_of(table.match.game.id)
        game = screens.sit(session, table)
        session.drawn_revision = table.match.revision
        screen = screens.game_screen(game)
        return screen.content if isinstance(screen, OwnFrame) else game_frame(game, screen), screen.layout
    game_id = session.route.removeprefix("/new/")
    if game_id in GAME_IDS and session.draft:
        return setup_screen(session, game_id), None
    return saved_games_screen(session) if session.route in (SAVED, FINISHED) else home_screen(session), None
