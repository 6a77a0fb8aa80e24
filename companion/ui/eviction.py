"""Saying, once, that the browser may clear the saves."""

import flet as ft

from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.session import Session
from companion.ui.sheets import Sheet


def warn_of_eviction(session: Session) -> None:
    """It waits until there is a game to lose."""
    if session.table and session.host.may_evict and not session.settings.told_of_eviction:
        session.change_settings(told_of_eviction=True)
        session.open(_eviction_sheet, session, session.table.id)


def _eviction_sheet(session: Session, save_id: str) -> Sheet:
    t = session.t
    export = w.button(t("app.menu.export"), session.tap(session.export_game, save_id), "export", ft.Icons.DOWNLOAD)
    done = w.main_button(t("app.ok"), "", session.tap(session.close), theme.HOUSE, id="ok")
    return Sheet(t("app.eviction.title"), [w.text(t("app.eviction.detail"))], [export, done], ft.Icons.SAVE)
