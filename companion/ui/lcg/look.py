"""The card game's colours and drawings."""

import flet as ft

from companion.ui import theme
from companion.ui.looks import Look

PALETTE = theme.Palette("#C3ABFF", "#2B2447", "#211A3A")


def _card(turn: float, width: float, fill: str = "none") -> str:
    return (
        f'<rect x="7" y="3" width="10" height="15" rx="1.6" fill="{fill}" stroke="currentColor"'
        f' stroke-width="{width}" transform="rotate({turn} 12 22)"/>'
    )


_STAR = '<path d="M12 6.4l1.05 2.75 2.95.15-2.3 1.85.78 2.85L12 12.4 9.52 14l.78-2.85L8 9.3l2.95-.15z"/>'
_EMBLEM = _card(-18, 1.1) + _card(18, 1.1) + _card(0, 1.4, theme.CARD) + _STAR
_ARTWORK = "".join(_card(turn, 0.1) for turn in (-36, -18, 18, 36)) + _card(0, 0.25, PALETTE.fill) + _STAR

PAYMENT = ft.Icons.LAYERS
STORY, CALCULATOR, DECK, WOUND = ft.Icons.AUTO_STORIES, ft.Icons.BALANCE, ft.Icons.STYLE, ft.Icons.BLOODTYPE
EFFECT, TIMING, INSANE, EXHAUSTED = ft.Icons.AUTO_FIX_HIGH, ft.Icons.TIMER, ft.Icons.CYCLONE, ft.Icons.ROTATE_RIGHT
ICONS = {
    "terror": ft.Icons.WHATSHOT,
    "combat": ft.Icons.SPORTS_MMA,
    "arcane": ft.Icons.AUTO_AWESOME,
    "investigation": ft.Icons.SEARCH,
}

LOOK = Look(
    PALETTE,
    _EMBLEM,
    _ARTWORK,
    {"won-0": STORY, "won-1": STORY},
    {"story_bench": CALCULATOR, "pay_bench": PAYMENT, "deck_shelf": DECK},
)
