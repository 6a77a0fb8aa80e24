"""One player's tokens, upright and with no buttons, for a phone that is not theirs."""

import flet as ft

from companion.games.lcg.data import STORIES_TO_WIN, TOKENS_TO_WIN, Side
from companion.games.lcg.state import Story
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.lcg import look
from companion.ui.lcg.common import Game, player
from companion.ui.lcg.tiles import story_title


def scoreboard(game: Game, side: Side, seen_from: Side) -> ft.Control:
    state = game.state
    heading = [
        w.line(player(game, side), theme.ORDER, bold=True, expand=True),
        w.picture(look.STORY, 20, look.PALETTE.accent),
        w.text(f"{len(state.players[side].won)}/{STORIES_TO_WIN}", theme.ORDER, bold=True),
    ]
    columns = [_tokens(game, story, side) for story in state.stories][:: -1 if seen_from else 1]
    stories = w.row(columns, 6 if len(columns) < 4 else 3, expand=True, vertical_alignment=w.STRETCH)
    return el.Container(w.column([el.Container(w.row(heading), 6), stories], 2, tight=False), theme.GAP)


def _tokens(game: Game, story: Story, side: Side) -> ft.Control:
    tokens, accent = story.tokens[side], look.PALETTE.accent
    last = tokens == TOKENS_TO_WIN - 1
    parts = [
        story_title(game, story, theme.CAPTION, theme.MUTED),
        w.text(str(tokens), 36 if game.session.short else 52, accent if last else theme.TEXT, bold=True),
    ]
    border = el.Border.all(1.5, accent if last else theme.CARD)
    return el.Container(w.stacked(parts), 2, bgcolor=theme.CARD, border=border, border_radius=16, expand=1)
