"""The served app, as one of several phones has it."""

import flet as ft

from companion.table.access.lan_client import LanClient
from companion.ui.platforms.browser import BrowserPlatform
from companion.ui.platforms.lan.consent import Consent
from companion.ui.platforms.lan.gate import JOIN
from companion.ui.platforms.lan.inviting import Inviter
from companion.ui.platforms.lan.lobby import lobby_screen
from companion.ui.render.elements import Element
from companion.ui.session.router import HOME
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w


class LanPlatform(BrowserPlatform):
    def __init__(self, client: LanClient, address: str) -> None:
        super().__init__()
        self._client, self._address = client, address
        self._hosted, self._consent = client.hosts, Consent(client)

    def attach(self, session: Session) -> None:
        super().attach(session)
        self._client.registry.listeners.append(session.redraw_soon)

    def detach(self) -> None:
        self._client.registry.listeners.remove(self._session.redraw_soon)
        self._consent.withdraw()

    def catch_up(self) -> None:
        """Rights are checked before each drawing, since a phone that was asleep has heard of no change."""
        session = self._session
        super().catch_up()
        client, access = self._client, session.router.access
        if access and not client.may_open(access.id):
            session.router.go(HOME)
        elif self._hosted != client.hosts:
            session.tools.clear()
            session.cache.clear()
            session.router.go(session.router.route)
        self._consent.follow(session)
        self._hosted = client.hosts

    def own_home(self) -> Element | None:
        return None if self._client.hosts else lobby_screen(self._session)

    def asks_to_export(self, save_id: str) -> bool:
        return self._consent.ask(self._session, save_id)

    def invite_rows(self) -> list[Element]:
        session = self._session
        if not self._client.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).seats_sheet)
        return [w.list_row(t("seats.invite"), t("seats.invite_detail"), tap, "invite", ft.Icons.QR_CODE)]

    def settings_rows(self) -> list[Element]:
        session = self._session
        if not self._client.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).hosts_sheet)
        return [w.list_row(t("seats.host_code"), t("seats.host_code_detail"), tap, "host-code", ft.Icons.QR_CODE)]

    def _inviter(self, session: Session) -> Inviter:
        return Inviter(session, self._client, f"{self._address}{JOIN}")
