"""One player's tokens, upright and with no buttons, for a phone that is not theirs."""

from companion.games.lcg.model.data import STORIES_TO_WIN, TOKENS_TO_WIN, Side
from companion.games.lcg.model.state import Story
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.common import Controller, player
from companion.ui.games.lcg.full.tiles import story_title
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w


def scoreboard(controller: Controller, side: Side, seen_from: Side) -> Element:
    state = controller.state
    heading = [
        w.line(player(controller, side), theme.ORDER, bold=True, expand=True),
        w.picture(appearance.STORY, 20, appearance.PALETTE.accent),
        w.text(f"{len(state.players[side].won)}/{STORIES_TO_WIN}", theme.ORDER, bold=True),
    ]
    columns = [_tokens(controller, story, side) for story in state.stories][:: -1 if seen_from else 1]
    stories = w.row(columns, 6 if len(columns) < 4 else 3, expand=True, vertical_alignment=w.STRETCH)
    return el.Container(w.column([el.Container(w.row(heading), 6), stories], 2, tight=False), theme.GAP)


def _tokens(controller: Controller, story: Story, side: Side) -> Element:
    tokens, accent = story.tokens[side], appearance.PALETTE.accent
    last = tokens == TOKENS_TO_WIN - 1
    parts = [
        story_title(controller, story, theme.CAPTION, theme.MUTED),
        w.text(str(tokens), 36 if controller.session.metrics.short else 52, accent if last else theme.TEXT, bold=True),
    ]
    border = theme.border(1.5, accent if last else theme.CARD)
    return el.Container(w.stacked(parts), 2, bgcolor=theme.CARD, border=border, border_radius=16, expand=1)
