"""How a game went, and how it ended."""

import flet as ft

from companion.games.lcg import names
from companion.games.lcg.data import SIDES
from companion.games.lcg.meter import METER
from companion.games.lcg.play import ending_text
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.lcg import look
from companion.ui.lcg.common import Game, player
from companion.ui.recap import Plot, course_card, verdict


def plot(game: Game) -> Plot:
    """Light mode does not track turns."""
    players, colours = (player(game, 0), player(game, 1)), (look.PALETTE.accent, theme.YELLOW)
    return Plot(METER, "turn" if game.state.full else "step", players, colours, game.t("recap.tokens"))


def summary(game: Game) -> list[ft.Control]:
    t, state, result = game.t, game.state, ending_text(game.state)
    how = t("lcg.ui.conceded") if state.ending == "concession" else t(f"recap.by.{state.ending}")
    title, reason = t("recap.winner", player=result.args["player"]), w.text(how)
    banner = verdict(game, ft.Icons.EMOJI_EVENTS, title, reason, True, result.rules[0])
    parts = [banner, course_card(game, plot(game))]
    if not state.full:
        # The phone lies between the players, and the far one should not have to read the result upside down.
        far = w.rich(t.spans(result), text_align=ft.TextAlign.CENTER, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        turned = el.RotatedBox(quarter_turns=2, content=w.card([far], look.PALETTE.fill))
        parts.insert(0, el.Semantics(content=turned, exclude_semantics=True))
    for side in SIDES:
        won = tuple(names.won(state, card) for card in state.players[side].won)
        parts += [w.caption(player(game, side)), w.text(t.text(won) or t("app.none"))]
    return [*parts, w.text(t("lcg.ui.give_back"), theme.LABEL, theme.MUTED)]
