"""How a game went, and how it ended."""

import flet as ft

from companion.engine.messages import term
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.common import Controller
from companion.ui.play.summary import Plot, timeline_card, verdict
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


def plot(controller: Controller) -> Plot:
    return Plot(
        "turn",
        (controller.t("recap.sanity"), controller.t("recap.level")),
        (appearance.PALETTE.accent, theme.PINK),
    )


def summary(controller: Controller) -> list[Element]:
    t, state, won = controller.t, controller.state, controller.state.ending == "sealed"
    when = t("reign.ui.ended_on", number=state.turn.number, difficulty=term(f"reign.difficulty.{state.difficulty}"))
    reason = w.column([w.text(t(f"reign.ending.{state.ending}")), w.text(when, theme.LABEL, theme.MUTED)], 2)
    title, topic = t("reign.ui.victory" if won else "reign.ui.defeat"), "reign.objective" if won else "reign.losing"
    banner = verdict(controller, ft.Icons.EMOJI_EVENTS if won else appearance.SHOGGOTH, title, reason, won, topic)
    return [banner, timeline_card(controller, plot(controller))]
