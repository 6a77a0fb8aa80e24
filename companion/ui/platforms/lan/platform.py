"""The served app, as one of several phones has it."""

import flet as ft

from companion.table.access.lan_client import LanClient
from companion.ui.platforms.browser import BrowserPlatform
from companion.ui.platforms.lan.consent import Consent
from companion.ui.platforms.lan.gate import JOIN
from companion.ui.platforms.lan.inviting import Inviter
from companion.ui.platforms.lan.lobby import lobby_screen
from companion.ui.render.elements import Element
from companion.ui.session.session import HOME, Session
from companion.ui.widgets import basic as w


class LanPlatform(BrowserPlatform):
    def __init__(self, client: LanClient, address: str) -> None:
        super().__init__()
        self._client, self._address = client, address
        self._hosted, self._consent = client.hosts, Consent(client)

    def attach(self, session: Session) -> None:
        super().attach(session)
        self._listener = lambda: session.soon(session.redraw)
        self._client.registry.listeners.append(self._listener)

    def detach(self) -> None:
        self._client.registry.listeners.remove(self._listener)
        self._consent.withdraw()

    def before_drawing(self, session: Session) -> None:
        """Done here, since a phone that was asleep has heard of no change."""
        super().before_drawing(session)
        client, access = self._client, session.access
        if access and not client.may_open(access.id):
            session.go(HOME)
        elif self._hosted != client.hosts:
            session.tools.clear()
            session.go(session.route)
        self._consent.follow(session)
        self._hosted = client.hosts

    def own_home(self, session: Session) -> Element | None:
        return None if self._client.hosts else lobby_screen(session)

    def asks_to_export(self, session: Session, save_id: str) -> bool:
        return self._consent.ask(session, save_id)

    def invite_rows(self, session: Session) -> list[Element]:
        if not self._client.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).seats_sheet)
        return [w.list_row(t("seats.invite"), t("seats.invite_detail"), tap, "invite", ft.Icons.QR_CODE)]

    def settings_rows(self, session: Session) -> list[Element]:
        if not self._client.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).hosts_sheet)
        return [w.list_row(t("seats.host_code"), t("seats.host_code_detail"), tap, "host-code", ft.Icons.QR_CODE)]

    def _inviter(self, session: Session) -> Inviter:
        return Inviter(session, self._client, f"{self._address}{JOIN}")
