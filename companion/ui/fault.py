"""What stands in for a game's screen that cannot be drawn."""

import flet as ft

from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.frame import header, pinned
from companion.ui.session import Session


def fault_screen(session: Session) -> ft.Control:
    t, chair = session.t, session.table
    words, keys = [w.text(t("app.undrawable"))], []
    if chair and not chair.watches:
        words.append(w.text(t("app.unexpected_export"), colour=theme.MUTED))
        undo = session.tap(chair.undo, chair.match.revision) if chair.match.can_undo else None
        export = session.tap(session.export_game, chair.id)
        keys = [
            w.button(t("app.menu.export"), export, "export", ft.Icons.DOWNLOAD),
            w.main_button(t("app.undo"), "", undo, theme.HOUSE, ft.Icons.UNDO, "undo"),
        ]
    return w.column([header(session, t("app.notice")), w.scrolling(words), pinned(keys)], tight=False)
