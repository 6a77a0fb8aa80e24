"""How a game went, and how it ended."""

import flet as ft

from companion.games.lcg.model import names
from companion.games.lcg.model.data import SIDES
from companion.games.lcg.model.transition import ending_text
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.common import Controller, player
from companion.ui.play.summary import Plot, timeline_card, verdict
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w


def plot(controller: Controller) -> Plot:
    """Light mode does not track turns."""
    players, colours = (player(controller, 0), player(controller, 1)), (appearance.PALETTE.accent, theme.YELLOW)
    return Plot("turn" if controller.state.full else "step", players, colours, controller.t("recap.tokens"))


def summary(controller: Controller) -> list[Element]:
    t, state, result = controller.t, controller.state, ending_text(controller.state)
    how = t("lcg.ui.conceded") if state.ending == "concession" else t(f"recap.by.{state.ending}")
    title, reason = t("recap.winner", player=result.args["player"]), w.text(how)
    banner = verdict(controller, ft.Icons.EMOJI_EVENTS, title, reason, True, result.rules[0])
    parts = [banner, timeline_card(controller, plot(controller))]
    if not state.full:
        # The phone lies between the players, and the far one should not have to read the result upside down.
        far = w.rich(t.spans(result), text_align=ft.TextAlign.CENTER, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        turned = w.upside_down(w.card([far], appearance.PALETTE.fill))
        parts.insert(0, el.Semantics(turned, exclude_semantics=True))
    for side in SIDES:
        won = tuple(names.won(state, card) for card in state.players[side].won)
        parts += [w.caption(player(controller, side)), w.text(t.text(won) or t("app.none"))]
    return [*parts, w.text(t("lcg.ui.give_back"), theme.LABEL, theme.MUTED)]
