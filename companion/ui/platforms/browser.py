"""The app in a browser that a server drives."""

from datetime import timedelta, timezone, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import flet as ft

from companion.engine.messages import term
from companion.ui.platforms.link import Hello, Link, Note
from companion.ui.render.elements import Element
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session
from companion.ui.theme import FONTS
from companion.ui.widgets import basic as w

ASSETS = Path(__file__).parents[1] / "assets"


class BrowserPlatform(Platform):
    """The browser's address follows the screen, so that the page comes back to it even if the server restarts."""

    def __init__(self) -> None:
        self.link = Link(Hello(tab="none", link="none", route="/"))
        """Until a page brings its own, one that leads nowhere."""
        self._loaded = False
        self._told: object = None
        self._insets = ft.Padding()

    def use(self, link: Link) -> None:
        """Takes the link of a page that has begun to load."""
        self.link, self._loaded, self._told, self._insets = link, False, None, ft.Padding()

    def attach(self, session: Session) -> None:
        self._session = session
        session.router.arrive(self.link.hello.route)

    def follow_address(self) -> None:
        """A tab that is loaded again stays as it was, unless it was sent to another address."""
        if self._session.router.route != self.link.hello.route:
            self._session.router.arrive(self.link.hello.route)

    def page_loaded(self) -> None:
        session, link = self._session, self.link
        self._loaded, session.page.fonts = True, FONTS
        link.on_wake, link.on_note, link.on_end = session.redraw_soon, self._read, self._let_go_of_screen

    def _let_go_of_screen(self) -> None:
        """Flet keeps an ended page for some seconds more, and what was drawn on it is most of its size."""
        session = self._session
        session.redraw, session.page.controls = lambda: None, []
        session.page.update()

    def _read(self, note: Note) -> None:
        if note.back:
            self._session.router.back()
            self._told = None
        self._session.redraw_soon()

    @property
    def reachable(self) -> bool:
        return self._loaded and self.link.awake

    @property
    def zone(self) -> tzinfo:
        hello = self.link.hello
        try:
            return ZoneInfo(hello.zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            return timezone(timedelta(minutes=hello.minutes_east))

    def catch_up(self) -> None:
        """Flutter knows nothing of a notch in a browser, so its SafeArea keeps clear of none."""
        session = self._session
        page, insets = session.page, ft.Padding(*self.link.insets)
        page.media.padding = insets
        if insets != self._insets:
            page.padding = self._insets = insets
            page.update()

    def drawn(self, depth: int) -> None:
        place = {"depth": depth, "route": self._session.router.route, "language": self._session.t.language}
        if place != self._told:
            self._told = place
            self.link.tell(**place)

    def invite_rows(self) -> list[Element]:
        session = self._session
        explain = session.tap(session.tell, term("seats.needs_lan"))
        return [w.list_row(session.t("seats.invite"), "", explain, "invite", ft.Icons.QR_CODE)]
