"""How a quest went, and how it ended."""

from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller
from companion.ui.play.summary import Plot, timeline_card, verdict
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


def plot(controller: Controller) -> Plot:
    return Plot(
        "round",
        (controller.t("recap.conquest"), controller.t("recap.threat")),
        (appearance.PALETTE.accent, theme.BLUE),
    )


def summary(controller: Controller) -> list[Element]:
    t, won = controller.t, controller.state.ending == "quest_done"
    title = t("descent.ui.heroes_win" if won else "descent.ui.overlord_wins")
    reason = w.text(t(f"descent.ending.{controller.state.ending}"))
    banner = verdict(
        controller, appearance.CONQUEST if won else appearance.SKULL, title, reason, won, "descent.objective"
    )
    return [banner, timeline_card(controller, plot(controller))]
