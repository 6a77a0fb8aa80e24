"""Everything that happened, newest first."""

from itertools import islice
from typing import Any

import flet as ft

from companion.table.open_match import Entry
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.reference.entry import topics_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

PAGE = 20


def history_sheet(controller: GameController[Any], shown: int = PAGE) -> Sheet:
    entries = list(islice(controller.access.entries(), shown + 1))
    body = [_entry(controller, entry) for entry in entries[:shown]]
    if len(entries) > shown:
        body.append(
            w.button(
                controller.t("app.history.older"), controller.shows(history_sheet, shown + PAGE), "older", quiet=True
            )
        )
    return Sheet(
        controller.t("app.history.title"), body, shape=ft.Icons.HISTORY, colour=controller.palette.accent, tall=True
    )


def _entry(controller: GameController[Any], entry: Entry) -> Element:
    t, session = controller.t, controller.session
    name = t("app.history.step", number=entry.number) if entry.number else t("app.history.setup")
    lines: list[Element] = [w.text(f"{name} · {session.local(entry.at):%H:%M}", theme.CAPTION, theme.MUTED)]
    lines += (w.rich(t.spans(line), theme.LABEL + 1) for line in entry.narration)
    if entry.overruled:
        lines.append(w.text(t("app.history.overruled", reason=entry.overruled), theme.LABEL, theme.DANGER))
    if entry.glimpsed_after:
        lines.append(w.text(t("app.history.glimpsed"), theme.LABEL, theme.DANGER))
    said = (*entry.narration, *filter(None, [entry.overruled]))
    topics = tuple(dict.fromkeys(topic for line in said for topic in line.rules))
    why = (
        session.opens(topics_sheet, session, controller.access.match.game.id, topics, controller.palette)
        if topics
        else None
    )
    mark = [w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED)] if why else []
    content = w.row([w.column(lines, 2, expand=True), *mark], vertical_alignment=ft.CrossAxisAlignment.START)
    return w.pressable(content, why, f"step-{entry.number}", fill=theme.BUTTON, padding=theme.MARGIN)
