"""How a quest went, and how it ended."""

import flet as ft

from companion.games.descent.meter import METER
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game
from companion.ui.recap import Plot, course_card, verdict


def plot(game: Game) -> Plot:
    return Plot(METER, "round", (game.t("recap.conquest"), game.t("recap.threat")), (look.PALETTE.accent, theme.BLUE))


def summary(game: Game) -> list[ft.Control]:
    t, won = game.t, game.state.ending == "quest_done"
    title = t("descent.ui.heroes_win" if won else "descent.ui.overlord_wins")
    reason = w.text(t(f"descent.ending.{game.state.ending}"))
    banner = verdict(game, look.CONQUEST if won else look.SKULL, title, reason, won, "descent.objective")
    return [banner, course_card(game, plot(game))]
