"""What stands in for a game's screen that cannot be drawn."""

import flet as ft

from companion.ui import theme
from companion.ui.play.frame import header, pinned
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w


def fault_screen(session: Session) -> Element:
    t, access = session.t, session.router.access
    words, keys = [w.text(t("app.undrawable"))], []
    if access and not access.watches:
        words.append(w.text(t("app.unexpected_export"), colour=theme.MUTED))
        undo = session.tap(access.undo, access.match.revision) if access.match.can_undo else None
        export = session.tap(session.export_game, access.id)
        keys = [
            w.button(t("app.menu.export"), export, "export", ft.Icons.DOWNLOAD),
            w.main_button(t("app.undo"), "", undo, theme.HOUSE, ft.Icons.UNDO, "undo"),
        ]
    return w.column([header(session, t("app.notice")), w.scrolling(words), pinned(keys)], tight=False)
