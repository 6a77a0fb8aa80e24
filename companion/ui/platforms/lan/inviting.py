"""The host's sheets: a code for each seat, and taking a seat back."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import flet as ft
import segno

from companion.table.access.lan_client import LanClient
from companion.table.access.phones import WATCHING
from companion.table.access.seat_access import SeatAccess
from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

LARGEST_CODE = 260


@dataclass(frozen=True)
class Inviter:
    session: Session
    client: LanClient
    prefix: str
    """The joining address, less its code."""

    @property
    def _access(self) -> SeatAccess[Any]:
        assert isinstance(self.session.router.access, SeatAccess)
        return self.session.router.access

    def seats_sheet(self) -> Sheet:
        t, access, rows = self.session.t, self._access, []
        for seat, name in access.seat_names().items():
            holders = self.client.holders(access.id, seat)
            shape = ft.Icons.TV if seat == WATCHING else ft.Icons.SMARTPHONE if holders else ft.Icons.QR_CODE
            tap = self.session.opens(self._seat_sheet, seat)
            rows.append(w.list_row(t.text(name), self._status(seat, holders), tap, f"seat-{seat}", shape))
        hint = w.text(t("seats.invite_hint"), theme.LABEL, theme.MUTED)
        return Sheet(t("seats.invite"), [hint, *rows], shape=ft.Icons.QR_CODE)

    def _status(self, seat: str, holders: list[str]) -> str:
        t = self.session.t
        if seat == WATCHING:
            return t("seats.status.watchers", count=len(holders)) if holders else t("seats.status.only_watches")
        if not holders:
            return t("seats.status.free")
        return t("seats.status.here" if self.client.phone in holders else "seats.status.taken")

    def _seat_sheet(self, seat: str) -> Sheet:
        t, game, client = self.session.t, self._access.id, self.client
        name, holders = t.text(self._access.seat_names()[seat]), client.holders(game, seat)
        revoke = self.session.tap(client.revoke, game, seat)
        if holders and seat != WATCHING:
            body: list[Element] = [
                w.text(self._status(seat, holders), theme.ORDER, bold=True),
                w.text(t("seats.take_back_detail")),
            ]
            footer = [_danger(t("seats.take_back"), revoke), self._done()]
            return Sheet(name, body, footer, ft.Icons.SMARTPHONE, layout="held")
        hint = t("seats.scan_to_watch" if seat == WATCHING else "seats.scan")
        keys = [_danger(t("seats.new_code"), revoke)]
        if seat != WATCHING:
            keys.append(w.button(t("seats.take_here"), self.session.tap(client.take, game, seat), "take", quiet=True))
        body = [*self._code(client.code_for(game, seat), hint), w.even_row(keys)]
        return Sheet(name, body, shape=ft.Icons.QR_CODE, layout="free")

    def hosts_sheet(self) -> Sheet:
        t = self.session.t
        renew = _danger(t("seats.new_code"), self.session.tap(self.client.revoke_other_hosts))
        detail = w.text(t("seats.new_host_code_detail"), theme.LABEL, theme.MUTED)
        body = [*self._code(self.client.host_code, t("seats.scan_to_host")), renew, detail]
        return Sheet(t("seats.host_code"), body, shape=ft.Icons.QR_CODE)

    def _code(self, code: str, hint: str) -> list[Element]:
        address, size = self.prefix + code, min(LARGEST_CODE, self.session.metrics.height * 0.4)
        picture = el.Image(_drawing(address), width=size, height=size, semantics_label=self.session.t("seats.qr_code"))
        return [
            w.text(hint),
            w.row([picture], alignment=w.CENTER),
            w.centred(address, theme.LABEL, theme.MUTED),
        ]

    def _done(self) -> Element:
        return w.main_button(
            self.session.t("app.ok"), "", self.session.tap(self.session.sheets.close), theme.HOUSE, id="ok"
        )


def _danger(label: str, tap: Tap) -> Element:
    return w.button(label, tap, "revoke", colour=theme.DANGER, quiet=True)


@lru_cache(maxsize=16)
def _drawing(address: str) -> str:
    """Dark on light in either theme, as cameras expect."""
    drawing: str = segno.make(address).svg_inline(omitsize=True, light="#fff")
    return drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
