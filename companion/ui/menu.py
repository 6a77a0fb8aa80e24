"""The menu of a game in progress."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.ui import widgets as w
from companion.ui.history import history_sheet
from companion.ui.settings import settings_sheet
from companion.ui.sheets import Sheet
from companion.ui.sitting import Sitting


def game_menu(game: Sitting[Any], own_rows: Sequence[ft.Control]) -> Sheet:
    t, session = game.t, game.session
    rows = [
        w.list_row(
            t("app.menu.correct"),
            t("app.menu.correct_detail"),
            game.opens(game.corrections),
            "corrections",
            ft.Icons.EDIT,
        ),
        *own_rows,
        w.list_row(t("app.history.title"), "", game.opens(history_sheet), "history", ft.Icons.HISTORY),
        w.list_row(t("app.menu.settings"), "", session.opens(settings_sheet, session), "settings", ft.Icons.LANGUAGE),
        w.list_row(
            t("app.menu.export"), "", session.tap(session.export_game, game.table.id), "export", ft.Icons.DOWNLOAD
        ),
    ]
    return Sheet(t("app.menu.title"), rows)
