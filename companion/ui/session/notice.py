"""The sheet that tells the players of something that has gone wrong."""

import flet as ft

from companion.engine.messages import Message
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def notice_sheet(t: Translator, notice: Message, close: Tap, export: Tap | None) -> Sheet:
    body = [w.rich(t.spans(notice))]
    footer = [w.main_button(t("app.ok"), "", close, theme.HOUSE, id="ok")]
    if export:
        body.append(w.text(t("app.unexpected_export"), colour=theme.MUTED))
        footer.insert(0, w.button(t("app.menu.export"), export, "export", ft.Icons.DOWNLOAD))
    return Sheet(t("app.notice"), body, footer, ft.Icons.INFO_OUTLINE, theme.DANGER)
