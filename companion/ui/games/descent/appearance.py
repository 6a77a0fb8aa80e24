"""Descent's colours and drawings."""

import flet as ft

from companion.ui import theme
from companion.ui.theme import Themed

PALETTE = theme.Palette(Themed("#FFB259", "#804200"), Themed("#382813", "#FBE6CB"), Themed("#2E1D0E", "#F8E6CE"))

SKULL = (
    '<path fill-rule="evenodd" d="M12 2C7 2 3.5 5.6 3.5 10.3c0 2.6 1.2 4.7 3.2 6V21h2.5v-2.5h1.6V21'
    "h2.4v-2.5h1.6V21h2.5v-4.7c2-1.3 3.2-3.4 3.2-6C20.5 5.6 17 2 12 2z"
    "M8.4 9a2.1 2.1 0 1 1 0 4.2 2.1 2.1 0 0 1 0-4.2zM15.6 9a2.1 2.1 0 1 1 0 4.2 2.1 2.1 0 0 1 0-4.2z"
    'M12 13.4l1.3 2.5h-2.6z"/>'
)
SWORD = (
    '<path d="M21.5 2.5l-.8 5-9 8.4 2 2-1.5 1.5-3-3-3.6 3.6.4 1.2-1.3 1.3-3.2-3.2 1.3-1.3 1.2.4 3.6-3.6-3-3 1.5-1.5'
    ' 2 2 8.4-9z"/>'
)


def _arch(inset: float, width: float) -> str:
    side, radius = 3 + inset, 9 - inset
    outline = f"M{side:g} 22.5V11a{radius:g} {radius:g} 0 0 1 {2 * radius:g} 0v11.5"
    return f'<path fill="none" stroke="currentColor" stroke-width="{width}" d="{outline}"/>'


_STEPS = '<path d="M9.5 13h5v1.6h-5zM8 16.2h8v2H8zM6.5 19.8h11v2.7h-11z"/>'
EMBLEM = _arch(0, 1.8) + _STEPS
ARTWORK = (
    _arch(-1, 0.1)
    + _arch(0, 1.4).replace("/>", ' stroke-opacity=".6" stroke-dasharray="2.3 .25"/>')
    + _arch(1.2, 0.1)
    + _arch(3.4, 0.08)
    + _arch(5.4, 0.06)
    + f'<g fill-opacity=".5">{_STEPS}</g>'
)

THREAT, CONQUEST, HAND, DECK = (
    ft.Icons.LOCAL_FIRE_DEPARTMENT,
    ft.Icons.EMOJI_EVENTS,
    ft.Icons.VISIBILITY_OFF,
    ft.Icons.LAYERS,
)
WOUND, FATIGUE, ARMOR, COINS = ft.Icons.FAVORITE, ft.Icons.WATER_DROP, ft.Icons.SHIELD, ft.Icons.PAID
SURGE, ENHANCEMENT, DIE, SIGHT = ft.Icons.BOLT, ft.Icons.ADD_CIRCLE_OUTLINE, ft.Icons.CASINO, ft.Icons.GRID_ON
