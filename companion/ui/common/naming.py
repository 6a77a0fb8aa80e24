"""Giving a saved game a name of its own."""

from dataclasses import dataclass

import flet as ft

from companion.ui import theme
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


@dataclass
class _Form:
    save_id: str
    name: str

    def type(self, name: str) -> None:
        self.name = name


def naming_row(session: Session, save_id: str, name: str) -> Element:
    tap = session.tap(lambda: session.sheets.open(_naming_sheet, session, _Form(save_id, name)))
    return w.list_row(session.t("app.saved.name"), name, tap, "name-game", ft.Icons.LABEL)


def _naming_sheet(session: Session, form: _Form) -> Sheet:
    t = session.t
    field = w.text_field(t("app.saved.name_label"), form.name, form.type)
    save = w.main_button(t("app.ok"), "", session.tap(_save, session, form), theme.HOUSE, id="ok")
    return Sheet(t("app.saved.name"), [field], [save], ft.Icons.LABEL)


def _save(session: Session, form: _Form) -> None:
    session.sheets.close_all()
    session.library.rename(form.save_id, form.name.strip())
