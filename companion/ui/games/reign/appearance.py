"""Reign of Cthulhu's colours and drawings."""

import flet as ft

from companion.ui import theme

PALETTE = theme.HOUSE
TOWN_COLOURS = {"arkham": theme.GREEN, "dunwich": theme.YELLOW, "innsmouth": theme.BLUE, "kingsport": theme.PINK}

CULTIST = (
    '<path fill-rule="evenodd" d="M12 1.5C8.2 3.4 6.2 7 6.2 10.8c0 1.3.3 2.4.9 3.4C4.6 15.6 3.2 18.3 3 22h18'
    "c-.2-3.7-1.6-6.4-4.1-7.8.6-1 .9-2.1.9-3.4 0-3.8-2-7.4-5.8-9.3z"
    'M12 6.5c1.8 1.2 2.8 2.8 2.8 4.4S13.6 14.2 12 15.2c-1.6-1-2.8-2.7-2.8-4.3S10.2 7.7 12 6.5z"/>'
)
SHOGGOTH = (
    '<path fill-rule="evenodd" d="M12 1.5a8 7.6 0 0 0-8 7.6c0 3.9 3.6 6.4 8 6.4s8-2.5 8-6.4a8 7.6 0 0 0-8-7.6z'
    "M9 6.2a2 2 0 1 1 0 4 2 2 0 0 1 0-4zM15 4.7a1.4 1.4 0 1 1 0 2.8 1.4 1.4 0 0 1 0-2.8z"
    'M14.7 9.7a1.2 1.2 0 1 1 0 2.4 1.2 1.2 0 0 1 0-2.4z"/>'
    '<path fill="none" stroke="currentColor" stroke-width="2.3" stroke-linecap="round" '
    'd="M6.8 13.5c-.6 3.6-3.4 5-5.2 3M10.2 14.5c.4 4-1 7.6-3.6 7M13.8 14.5c-.4 4 1 7.6 3.6 7'
    'M17.2 13.5c.6 3.6 3.4 5 5.2 3"/>'
)


def _around(shape: str, copies: int) -> str:
    return "".join(f'<g transform="rotate({360 * turn / copies:g} 12 12)">{shape}</g>' for turn in range(copies))


def _ring(radius: float, width: float) -> str:
    return f'<circle cx="12" cy="12" r="{radius}" fill="none" stroke="currentColor" stroke-width="{width}"/>'


GATE = _ring(3, 1.8) + _around('<path d="M9.2 9.4C9 5.5 12 2.2 16.5 2.6 13.4 4 11.6 6 11.6 8.6z"/>', 5)
EMBLEM = _ring(11.3, 1.1) + f'<g transform="translate(2.4 2.4) scale(.8)">{GATE}</g>'
ARTWORK = (
    _ring(11.8, 0.14)
    + _ring(10.6, 0.07)
    + _ring(11.1, 0.8).replace("/>", ' stroke-dasharray=".08 1.373"/>')
    + _around('<path fill-opacity=".6" d="M10.4 8.6C9.6 5.4 12.4 2.4 16.2 3 13.4 3.8 11.4 5.8 11.8 8.4z"/>', 11)
    + '<path fill="none" stroke="currentColor" stroke-width=".16" d="M9.6 12Q12 9.7 14.4 12 12 14.3 9.6 12z"/>'
    + '<ellipse cx="12" cy="12" rx=".35" ry=".95"/>'
)

LEVEL, OLD_ONE, SEAL, DECK = ft.Icons.STYLE, ft.Icons.VISIBILITY, ft.Icons.LOCK, ft.Icons.LAYERS
SANITY, RELIC, EVIL_STIRS, DIE = ft.Icons.PSYCHOLOGY, ft.Icons.AUTO_AWESOME, ft.Icons.BOLT, ft.Icons.CASINO
