"""The menu of a game in progress."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion.ui import widgets as w
from companion.ui.history import history_sheet
from companion.ui.naming import naming_row
from companion.ui.recap import Plot, course_sheet
from companion.ui.settings import settings_sheet
from companion.ui.sheets import Sheet
from companion.ui.sitting import Sitting


def game_menu(game: Sitting[Any], own_rows: Sequence[ft.Control], plot_of: Callable[[Any], Plot]) -> Sheet:
    t, session = game.t, game.session
    course = w.list_row(t("recap.so_far"), "", game.shows(course_sheet, plot_of), "course", ft.Icons.SHOW_CHART)
    correct = w.list_row(
        t("app.menu.correct"), t("app.menu.correct_detail"), game.opens(game.corrections), "corrections", ft.Icons.EDIT
    )
    export = session.tap(session.export_game, game.table.id)
    reading = [
        *([] if game.table.match.game.outcome(game.state) else [course]),
        w.list_row(t("app.history.title"), "", game.shows(history_sheet), "history", ft.Icons.HISTORY),
        w.list_row(t("app.menu.settings"), "", session.opens(settings_sheet, session), "settings", ft.Icons.LANGUAGE),
    ]
    if game.table.watches:
        return Sheet(t("app.menu.title"), reading)
    naming = [naming_row(session, game.table.id, game.table.match.name)] if game.table.hosts else []
    rows = [correct, *own_rows, *session.host.invite_rows(session), *reading, *naming]
    return Sheet(
        t("app.menu.title"), [*rows, w.list_row(t("app.menu.export"), "", export, "export", ft.Icons.DOWNLOAD)]
    )
