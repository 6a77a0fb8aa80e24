"""The app's entry point: one page, drawn from its session."""

from functools import partial

import flet as ft

from companion.i18n import LANGUAGES
from companion.ui import theme
from companion.ui.common.backup import open_file
from companion.ui.redraw import Redrawer
from companion.ui.session.device import if_answered
from companion.ui.session.session import Session

TITLE = "Table Companion"


def dress(page: ft.Page) -> None:
    """Flet's `before_main`, so that the client's very first page has the theme and need not change to it."""
    page.title, page.padding, page.bgcolor = TITLE, 0, str(theme.BACKGROUND)
    # No ft.Theme: it is slow to import, and every widget here has its own colours.
    page.theme_mode = ft.ThemeMode.DARK
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.horizontal_alignment = ft.CrossAxisAlignment.CENTER
    page.locale_configuration = ft.LocaleConfiguration([ft.Locale(code) for code in ("en", *LANGUAGES)])


async def start(session: Session) -> None:
    """Shows a session that lasts as long as its one page."""
    session.page.on_close = session.leave
    tell_of_damage(session)
    await show(session)


def tell_of_damage(session: Session) -> None:
    """Only the first host to arrive hears of what was wrong with the data folder."""
    if session.client.hosts and (notice := session.library.user_data.notice):
        session.library.user_data.notice = None
        session.tell(notice)


def receive_file(session: Session, name: str, content: bytes) -> None:
    """A picked file goes to the topmost sheet that takes files, or else is read as a game or a backup."""
    receivers = [sheet.on_file for sheet in session.sheets if sheet.on_file]
    if receivers:
        session.attempt(receivers[-1], name, content)
    else:
        session.attempt(open_file, session, content)
    session.redraw()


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
    device.on_file = partial(receive_file, session)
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
        session.redraw = Redrawer(session).ask
        session.redraw_soon()
