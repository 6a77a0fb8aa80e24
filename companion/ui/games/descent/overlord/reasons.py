"""Why the automated overlord did what it did. It opens only once the game is over."""

import flet as ft

from companion.engine.messages import AFTERWARDS, Message
from companion.games.descent.narration import Role, role_of
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def _by_round(controller: Controller) -> dict[int, list[Message]]:
    """A reason that was given again in the same round is listed once."""
    rounds: dict[int, list[Message]] = {}
    number = 1
    for entry in reversed(list(controller.access.entries(AFTERWARDS))):
        for line in entry.narration:
            if role_of(line) is Role.ROUND and isinstance(began := line.args["number"], int):
                number = began
            elif line.secret_of and line not in rounds.setdefault(number, []):
                rounds[number].append(line)
    return rounds


def reasons_sheet(controller: Controller, page: int = 0) -> Sheet:
    t, rounds = controller.t, list(_by_round(controller).items()) if controller.state.ending else []
    if not rounds:
        return Sheet(t("descent.ui.reasons"), [w.text(t("app.none"))])
    number, lines = rounds[page]
    earlier, later = (
        controller.shows(reasons_sheet, n) if 0 <= n < len(rounds) else None for n in (page - 1, page + 1)
    )
    body = [w.text(t("descent.hint.reasons"), theme.LABEL, theme.MUTED), *(w.rich(t.spans(line)) for line in lines)]
    turner = w.stepper(t("descent.counter.round"), number, earlier, later, "round")
    return Sheet(t("descent.ui.reasons"), body, [turner], ft.Icons.PSYCHOLOGY, appearance.PALETTE.accent, tall=True)
