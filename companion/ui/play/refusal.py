"""Why not: the reason with this game's numbers, the rule, and three ways on."""

import flet as ft

from companion.engine.messages import Check, Refusal
from companion.i18n import Translator
from companion.reference import topics_of
from companion.ui import theme
from companion.ui.reference.entry import topic_card
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def refusal_sheet(
    session: Session, game_id: str, refusal: Refusal, correct: Tap, allow: Tap | None, palette: theme.Palette
) -> Sheet:
    t, topics = session.t, topics_of(game_id)
    body = [
        w.rich(t.spans(refusal.reason), theme.ORDER),
        *(_check(t, check) for check in refusal.checks),
        *(topic_card(session, topics[topic], palette) for topic in dict.fromkeys(refusal.reason.rules)),
    ]
    exits = [w.button(t("app.refusal.correct"), correct, "correct", ft.Icons.EDIT, quiet=True)]
    if allow and refusal.overrulable:
        exits.append(
            w.button(t("app.refusal.allow"), allow, "allow", ft.Icons.GAVEL, t("app.refusal.logged"), quiet=True)
        )
    again = w.main_button(t("app.refusal.again"), "", session.tap(session.sheets.close), palette, id="again")
    title = t("app.refusal.forbidden" if refusal.overrulable else "app.refusal.impossible")
    return Sheet(title, body, [w.even_row(exits), again], ft.Icons.BLOCK, theme.DANGER)


def _check(t: Translator, check: Check) -> Element:
    met = check.have >= check.need
    colour = theme.MUTED if met else theme.DANGER
    parts = [
        w.picture(ft.Icons.CHECK if met else ft.Icons.CLOSE, 22, colour),
        w.text(t.text(check.label), expand=True),
        w.text(t("app.refusal.have", have=check.have, need=check.need), theme.ORDER, colour, bold=True),
    ]
    return w.card([w.row(parts)], theme.CARD if met else theme.DANGER_FILL)
