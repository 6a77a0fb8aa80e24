"""How a game went, and how it ended."""

import flet as ft

from companion.engine.messages import term
from companion.games.reign.meter import METER
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.recap import Plot, course_card, verdict
from companion.ui.reign import look
from companion.ui.reign.common import Game


def plot(game: Game) -> Plot:
    return Plot(METER, "turn", (game.t("recap.sanity"), game.t("recap.level")), (look.PALETTE.accent, theme.PINK))


def summary(game: Game) -> list[ft.Control]:
    t, state, won = game.t, game.state, game.state.ending == "sealed"
    when = t("reign.ui.ended_on", number=state.turn.number, difficulty=term(f"reign.difficulty.{state.difficulty}"))
    reason = w.column([w.text(t(f"reign.ending.{state.ending}")), w.text(when, theme.LABEL, theme.MUTED)], 2)
    title, topic = t("reign.ui.victory" if won else "reign.ui.defeat"), "reign.objective" if won else "reign.losing"
    banner = verdict(game, ft.Icons.EMOJI_EVENTS if won else look.SHOGGOTH, title, reason, won, topic)
    return [banner, course_card(game, plot(game))]
