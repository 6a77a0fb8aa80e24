"""The served app, as one of several phones has it."""

import flet as ft

from companion.table.joiner import Joiner
from companion.ui import widgets as w
from companion.ui.lan.consent import Consent
from companion.ui.lan.gate import JOIN
from companion.ui.lan.inviting import Inviter
from companion.ui.lan.lobby import lobby_screen
from companion.ui.served import ServedHost
from companion.ui.session import HOME, Session


class LanHost(ServedHost):
    def __init__(self, joiner: Joiner, address: str) -> None:
        super().__init__()
        self._joiner, self._address = joiner, address
        self._hosted, self._consent = joiner.hosts, Consent(joiner)

    def attach(self, session: Session) -> None:
        super().attach(session)
        self._listener = lambda: session.soon(session.redraw)
        self._joiner.party.listeners.append(self._listener)

    def detach(self) -> None:
        self._joiner.party.listeners.remove(self._listener)
        self._consent.withdraw()

    def before_drawing(self, session: Session) -> None:
        """Done here, since a phone that was asleep has heard of no change."""
        super().before_drawing(session)
        joiner, chair = self._joiner, session.table
        if chair and not joiner.may_open(chair.id):
            session.go(HOME)
        elif self._hosted != joiner.hosts:
            session.tools.clear()
            session.go(session.route)
        self._consent.follow(session)
        self._hosted = joiner.hosts

    def own_home(self, session: Session) -> ft.Control | None:
        return None if self._joiner.hosts else lobby_screen(session)

    def asks_to_export(self, session: Session, save_id: str) -> bool:
        return self._consent.ask(session, save_id)

    def invite_rows(self, session: Session) -> list[ft.Control]:
        if not self._joiner.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).seats_sheet)
        return [w.list_row(t("seats.invite"), t("seats.invite_detail"), tap, "invite", ft.Icons.QR_CODE)]

    def settings_rows(self, session: Session) -> list[ft.Control]:
        if not self._joiner.hosts:
            return []
        t, tap = session.t, session.opens(self._inviter(session).hosts_sheet)
        return [w.list_row(t("seats.host_code"), t("seats.host_code_detail"), tap, "host-code", ft.Icons.QR_CODE)]

    def _inviter(self, session: Session) -> Inviter:
        return Inviter(session, self._joiner, f"{self._address}{JOIN}")
