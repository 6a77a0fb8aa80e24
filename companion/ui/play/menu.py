"""The menu of a game in progress."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion.ui.common.naming import naming_row
from companion.ui.common.settings import settings_sheet
from companion.ui.play.controller import GameController
from companion.ui.play.history import history_sheet
from companion.ui.play.summary import Plot, timeline_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def game_menu(controller: GameController[Any], own_rows: Sequence[Element], plot_of: Callable[[Any], Plot]) -> Sheet:
    t, session = controller.t, controller.session
    timeline = w.list_row(
        t("recap.so_far"), "", controller.shows(timeline_sheet, plot_of), "course", ft.Icons.SHOW_CHART
    )
    correct = w.list_row(
        t("app.menu.correct"),
        t("app.menu.correct_detail"),
        controller.opens(controller.corrections),
        "corrections",
        ft.Icons.EDIT,
    )
    export = session.tap(session.export_game, controller.access.id)
    reading = [
        *([] if controller.access.match.game.outcome(controller.state) else [timeline]),
        w.list_row(t("app.history.title"), "", controller.shows(history_sheet), "history", ft.Icons.HISTORY),
        w.list_row(t("app.menu.settings"), "", session.opens(settings_sheet, session), "settings", ft.Icons.LANGUAGE),
    ]
    if controller.access.watches:
        return Sheet(t("app.menu.title"), reading)
    naming = (
        [naming_row(session, controller.access.id, controller.access.match.name)] if controller.access.hosts else []
    )
    rows = [correct, *own_rows, *session.platform.invite_rows(), *reading, *naming]
    return Sheet(
        t("app.menu.title"), [*rows, w.list_row(t("app.menu.export"), "", export, "export", ft.Icons.DOWNLOAD)]
    )
