"""The app in a browser that a server drives."""

import flet as ft

from companion.engine.messages import term
from companion.ui import widgets as w
from companion.ui.host import Host
from companion.ui.session import Session
from companion.ui.theme import FONTS


class ServedHost(Host):
    """The browser's address follows the screen, so a reload or a restart of the server comes back to it."""

    def attach(self, session: Session) -> None:
        def follow_address(event: ft.RouteChangeEvent) -> None:
            if event.route == session.route:
                return
            if session.sheets:
                # The back button closes a sheet before it leaves a screen.
                session.close()
                self.moved_to(session.route)
            else:
                session.arrive(event.route)
            session.redraw()

        self._page = session.page
        self._page.fonts = FONTS
        self._page.on_route_change = follow_address
        session.arrive(self._page.route)

    def moved_to(self, route: str) -> None:
        self._page.navigate(route)

    def invite_rows(self, session: Session) -> list[ft.Control]:
        explain = session.tap(session.tell, term("seats.needs_lan"))
        return [w.list_row(session.t("seats.invite"), "", explain, "invite", ft.Icons.QR_CODE)]
