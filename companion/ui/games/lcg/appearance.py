"""The card game's colours and drawings."""

import flet as ft

from companion.ui import theme
from companion.ui.theme import Themed

PALETTE = theme.Palette(theme.VIOLET, Themed("#2B2447", "#E6DEFB"), Themed("#211A3A", "#E6E0F5"))


def _fan(width: float, *turns: float) -> str:
    """Cards held in a hand. Of those behind the first, only the edge that shows."""
    edges = (
        f'<path d="M12 3h{3.4 * side}a1.6 1.6 0 0 {int(side > 0)} {1.6 * side} 1.6v11"'
        f' transform="rotate({turn * side} 12 22)"/>'
        for turn in turns
        for side in (-1, 1)
    )
    front = '<rect x="7" y="3" width="10" height="15" rx="1.6"/>'
    return f'<g fill="none" stroke="currentColor" stroke-width="{width}">{front}{"".join(edges)}</g>'


_STAR = '<path d="M12 6.4l1.05 2.75 2.95.15-2.3 1.85.78 2.85L12 12.4 9.52 14l.78-2.85L8 9.3l2.95-.15z"/>'
EMBLEM, ARTWORK = _fan(1.3, 18) + _STAR, _fan(0.18, 18, 36) + _STAR

PAYMENT = ft.Icons.LAYERS
STORY, CALCULATOR, DECK, WOUND = ft.Icons.AUTO_STORIES, ft.Icons.BALANCE, ft.Icons.STYLE, ft.Icons.BLOODTYPE
EFFECT, TIMING, INSANE, EXHAUSTED = ft.Icons.AUTO_FIX_HIGH, ft.Icons.TIMER, ft.Icons.CYCLONE, ft.Icons.ROTATE_RIGHT
ICONS = {
    "terror": ft.Icons.WHATSHOT,
    "combat": ft.Icons.SPORTS_MMA,
    "arcane": ft.Icons.AUTO_AWESOME,
    "investigation": ft.Icons.SEARCH,
}
