"""The question before something that the players have typed is thrown away."""

from collections.abc import Callable
from typing import NamedTuple

import flet as ft

from companion.engine.messages import Message
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


class Confirmation(NamedTuple):
    title: str
    warning: Message
    keep: str
    """The label of the main button, which changes nothing."""


def confirmation_sheet(session: Session, question: Confirmation, label: str, action: Callable[[], None]) -> Sheet:
    def go_ahead() -> None:
        session.sheets.close()
        action()

    delete = w.button(label, session.tap(go_ahead), "delete-for-good", colour=theme.DANGER, quiet=True)
    keep = w.main_button(question.keep, "", session.tap(session.sheets.close), PALETTE, id="keep")
    warning = w.rich(session.t.spans(question.warning))
    return Sheet(question.title, [warning], [delete, keep], ft.Icons.DELETE, theme.DANGER)
