"""An export holds every secret, so the phone that owns them is asked first."""

from typing import Any

import flet as ft

from companion.table.shared_chair import SharedChair
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.session import Session
from companion.ui.sheets import Sheet

_STAGES = {
    "needed": "seats.export.waiting",
    "asked": "seats.export.waiting",
    "refused": "seats.export.refused",
    "given": "seats.export.allowed",
}


def ask(session: Session, chair: SharedChair[Any]) -> bool:
    """False if there is no need to."""
    if chair.watches or chair.consent == "given":
        return False
    chair.ask_to_export()
    session.open(_waiting_sheet, session, chair)
    return True


def _waiting_sheet(session: Session, chair: SharedChair[Any]) -> Sheet:
    t, consent = session.t, chair.consent
    if consent == "given":
        label, tap = t("app.menu.export"), session.tap(_export, session, chair)
    else:
        label, tap = t("app.close"), session.tap(session.close)
    button = w.main_button(label, "", tap, theme.HOUSE, id="export" if consent == "given" else "ok")
    body = [w.text(t(_STAGES[consent], who=chair.consenters))]
    return Sheet(t("app.menu.export"), body, [button], ft.Icons.DOWNLOAD, layout=consent)


def _export(session: Session, chair: SharedChair[Any]) -> None:
    session.close_all()
    session.export_game(chair.id)


def raise_requests(session: Session, chair: SharedChair[Any]) -> None:
    """Closing the question without an answer refuses. Closing the request withdraws it, with any consent given."""
    if not any(sheet is _waiting_sheet for sheet, _ in session.sheets):
        chair.drop_export_request()
    waiting = chair.export_requests()
    shown = next((args[2] for sheet, args in session.sheets if sheet is _question_sheet), None)
    if shown is not None and shown not in waiting:
        session.sheets[:] = [opened for opened in session.sheets if opened[0] is not _question_sheet]
    if shown is None and (closed := session.tools.pop("export_request", None)) in waiting:
        chair.answer_export(closed, False)
    elif shown not in waiting and waiting:
        phone = session.tools["export_request"] = next(iter(waiting))
        session.open(_question_sheet, session, chair, phone)
    elif not waiting:
        session.tools.pop("export_request", None)


def _question_sheet(session: Session, chair: SharedChair[Any], phone: str) -> Sheet:
    t = session.t
    allow = w.button(t("seats.export.allow"), session.tap(chair.answer_export, phone, True), "allow", quiet=True)
    refuse = session.tap(chair.answer_export, phone, False)
    footer = [allow, w.main_button(t("seats.export.refuse"), "", refuse, theme.HOUSE, id="refuse")]
    body = [w.text(t("seats.export.question", who=chair.export_requests()[phone]))]
    return Sheet(t("app.menu.export"), body, footer, ft.Icons.DOWNLOAD, layout=phone)
