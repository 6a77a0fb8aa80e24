"""An export holds every secret, so the phone that answers for them is asked first."""

from contextlib import suppress

import flet as ft

from companion.storage.format import SaveError
from companion.table.access.export_request import ExportRequest
from companion.table.access.lan_client import LanClient
from companion.ui import theme
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


class Consent:
    """One screen's part in it: the request that it has made, and the one that it has been asked to answer."""

    def __init__(self, client: LanClient) -> None:
        self._client = client
        self._own: ExportRequest | None = None
        self._asked: ExportRequest | None = None

    def ask(self, session: Session, save_id: str) -> bool:
        """False if there is no need to."""
        if self._client.may_export(save_id):
            return False
        self.withdraw()
        self._own = self._client.ask_to_export(save_id)
        session.sheets.open(self._waiting_sheet, session, self._own)
        return True

    def withdraw(self) -> None:
        if request := self._own:
            self._own = None
            self._client.withdraw(request)

    def follow(self, session: Session) -> None:
        """Keeps both sheets current. Closing the question refuses, and closing the request withdraws it."""
        if self._waiting_sheet not in session.sheets:
            self.withdraw()
        if (own := self._own) and own.waiting and self._client.may_export(own.game):
            # The seat has been taken back, so there is nobody left to ask.
            with suppress(SaveError):
                own.export = self._client.export(own.game)
        if self._asked and self._question_sheet not in session.sheets:
            self._client.answer(self._asked, False)
        waiting = self._client.requests_to_answer()
        if self._asked not in waiting:
            session.sheets.remove(self._question_sheet)
            self._asked = next(iter(waiting), None)
            if self._asked:
                session.sheets.open(self._question_sheet, session, self._asked)

    def _waiting_sheet(self, session: Session, request: ExportRequest) -> Sheet:
        t, who = session.t, self._client.asked_of(request)
        if request.export:
            stage, label, id = "seats.export.allowed", t("app.menu.export"), "export"
        else:
            stage, label, id = (
                "seats.export.refused" if request.refused else "seats.export.waiting",
                t("app.close"),
                "ok",
            )
        button = w.main_button(label, "", session.tap(self._finish, session, request), theme.HOUSE, id=id)
        return Sheet(t("app.menu.export"), [w.text(t(stage, who=who))], [button], ft.Icons.DOWNLOAD, layout=stage)

    @staticmethod
    def _finish(session: Session, request: ExportRequest) -> None:
        session.sheets.close()
        if request.export:
            session.sheets.close_all()
            session.offer_export(request.game, request.export)

    def _question_sheet(self, session: Session, request: ExportRequest) -> Sheet:
        t, answer = session.t, self._client.answer
        allow = w.button(t("seats.export.allow"), session.tap(answer, request, True), "allow", quiet=True)
        refuse = w.main_button(
            t("seats.export.refuse"), "", session.tap(answer, request, False), theme.HOUSE, id="refuse"
        )
        body = [w.text(t("seats.export.question", who=request.asker, game=request.title))]
        return Sheet(t("app.menu.export"), body, [allow, refuse], ft.Icons.DOWNLOAD, layout=request)
