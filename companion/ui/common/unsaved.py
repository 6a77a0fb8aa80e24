"""Warnings about storage: above every screen while anything is unsaved, and beside a shelf with damaged files."""

import flet as ft

from companion.engine.messages import Message, message
from companion.ui import theme
from companion.ui.common.backup import make_backup
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import steady
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w


def save_problem(session: Session) -> Message | None:
    return session.platform.store_problem or session.client.save_problem


def under_warning(session: Session, layer: Element) -> Element:
    if not (problem := save_problem(session)):
        return layer
    t = session.t
    tap = session.tap(make_backup, session) if session.client.hosts else None
    note = w.note(ft.Icons.WARNING, t.spans(problem), theme.DANGER, tap, "unsaved", t("app.backup.short"))
    strip = el.Container(note, bgcolor=theme.DANGER_FILL, padding=ft.Padding.symmetric(horizontal=theme.GAP))
    spoken = el.Semantics(steady(strip), live_region=True, container=True)
    return w.column([spoken, el.Container(layer, expand=True)], 0, tight=False)


def unreadable_note(session: Session, shelf: str) -> list[Element]:
    if not (number := session.library.shelf(shelf).unreadable):
        return []
    return [
        w.note(ft.Icons.WARNING, session.t.spans(message("app.save.shelf_unreadable", number=number)), theme.DANGER)
    ]
