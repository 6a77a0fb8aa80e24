"""Saying, once, that the browser may clear the saves."""

import flet as ft

from companion.engine.messages import Message
from companion.ui import theme
from companion.ui.common.backup import make_backup
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def warn_of_eviction(session: Session, risk: Message | None) -> None:
    """It waits until there is a game to lose."""
    if session.router.access and risk and not session.settings.told_of_eviction:
        session.change_settings(told_of_eviction=True)
        session.sheets.open(_eviction_sheet, session, risk)


def _eviction_sheet(session: Session, risk: Message) -> Sheet:
    t = session.t
    backup = w.button(t("app.backup.make"), session.tap(make_backup, session), "make-backup", ft.Icons.DOWNLOAD)
    done = w.main_button(t("app.ok"), "", session.tap(session.sheets.close), theme.HOUSE, id="ok")
    return Sheet(t("app.eviction.title"), [w.rich(t.spans(risk))], [backup, done], ft.Icons.SAVE)
