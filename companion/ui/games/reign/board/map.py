"""The board as a grid of tiles, for playing on and for picking a location."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

import flet as ft

from companion.games.reign.model import names
from companion.games.reign.model.board import BUS_STOPS, GATE_TOWNS, PLACES, roads_from, town_of
from companion.games.reign.model.data import BOARD, MOST_CULTISTS
from companion.games.reign.model.state import State
from companion.games.reign.mythos.odds import next_summoning
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.reign.appearance import CULTIST, GATE, PALETTE, SEAL, SHOGGOTH, TOWN_COLOURS
from companion.ui.games.reign.common import Controller, initials
from companion.ui.render import shapes
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.percent import percent
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

CELLS = {place: (x, y) for y, places in enumerate(BOARD.grid) for x, place in enumerate(places)}
COLUMNS, ROWS = len(BOARD.grid[0]), len(BOARD.grid)
SHADE = theme.VIOLET
"""For the odds. No town has this colour, and neither has danger."""
ROOM_FOR_LEGEND = 340
"""On a narrower map it would run into a town's name."""
NAME_BAND = 20
"""The room above and below the grid for the towns' names."""
SMALLEST_HEIGHT = ROWS * (theme.TARGET + 12) + 2 * NAME_BAND
LOWEST_HEIGHT = ROWS * (theme.TARGET + 8) + 2 * NAME_BAND
"""For a phone on its side."""


class Geometry(NamedTuple):
    width: float
    height: float

    @property
    def cell(self) -> tuple[float, float]:
        return self.width / COLUMNS, (self.height - 2 * NAME_BAND) / ROWS

    def centre(self, place: str) -> tuple[float, float]:
        (x, y), (width, height) = CELLS[place], self.cell
        return (x + 0.5) * width, NAME_BAND + (y + 0.5) * height


class Contents(NamedTuple):
    cultists: int = 0
    shoggoths: int = 0
    pawns: tuple[tuple[str, bool], ...] = ()
    """Each one's mark, and whether it is the active player's."""
    seal: w.Picture | None = None
    odds: str = ""
    numbered: bool = True
    shade: float = 0
    dimmed: bool = False
    offered: bool = False
    mark: ft.IconData | None = None
    """A quick ruling's sign, for a tile with no figures."""


def board_map(
    controller: Controller,
    size: Geometry,
    tap_for: Callable[[str], Tap | None],
    lit: Collection[str] = PLACES,
    hold_for: Callable[[str], Tap | None] | None = None,
) -> Element:
    state, t = controller.state, controller.t
    outlook = next_summoning(state) if hold_for and controller.session.settings.show_odds else None
    odds = outlook.places if outlook else {}
    # One figure for the whole map is easier to read than the same one on every tile.
    chances = {chance for chance in odds.values() if chance}
    legend = (
        t("reign.odds.legend", odds=percent(min(chances)))
        if len(chances) == 1 and size.width >= ROOM_FOR_LEGEND
        else ""
    )
    marks = initials(t, state.players)
    tiles = []
    for place in PLACES:
        here = (seat for seat, player in enumerate(state.players) if state.full and player.place == place)
        chance = odds.get(place)
        contents = Contents(
            cultists=state.cultists_at(place),
            shoggoths=state.shoggoths.count(place),
            pawns=tuple((marks[seat], seat == state.turn.seat) for seat in here),
            seal=_seal(state, place),
            odds=percent(chance) if chance else "",
            numbered=not legend,
            shade=0.05 + 0.3 * float(chance) if chance else 0,
            dimmed=place not in lit,
            offered=place in lit and len(lit) < len(PLACES),
        )
        tiles.append(_tile(t, place, size, contents, tap_for(place), hold_for(place) if hold_for else None))
    layers = [_towns(t, size), _roads(size), *([_roads(size, state.active.place)] if state.full else [])]
    if outlook and outlook.ritual:
        risk = w.text(t("reign.odds.ritual_short", odds=percent(outlook.ritual)), 12, theme.DANGER, bold=True)
        layers.append(el.Container(risk, right=size.width / 2 + 10, bottom=4))
    if legend:
        swatch = el.Container(bgcolor=theme.faded(SHADE, 0.45), border_radius=3, width=11, height=11)
        key = w.row([swatch, w.text(legend, 11, SHADE)], 3, tight=True)
        layers.append(el.Container(key, right=8, bottom=4))
    return _over(layers, tiles, size)


def plain_map(session: Session, contents: Callable[[str], Contents], tap_for: Callable[[str], Tap]) -> Element:
    """The board with no game on it."""
    t, size = session.t, Geometry(session.metrics.width - 2 * theme.MARGIN, SMALLEST_HEIGHT)
    tiles = [_tile(t, place, size, contents(place), tap_for(place), None) for place in PLACES]
    return _over([_towns(t, size), _roads(size)], tiles, size)


def _over(layers: list[Element], tiles: list[Element], size: Geometry) -> Element:
    rows = [w.row([tiles[PLACES.index(place)] for place in places], 0) for places in BOARD.grid]
    grid = el.Container(w.column(rows, 0), padding=ft.Padding.only(top=NAME_BAND))
    return el.Stack([*layers, grid], width=size.width, height=size.height)


def place_picker(
    controller: Controller, tap_for: Callable[[str], Tap | None], lit: Collection[str] = PLACES
) -> Element:
    return board_map(
        controller, Geometry(controller.session.metrics.width - 2 * theme.MARGIN, SMALLEST_HEIGHT), tap_for, lit
    )


def place_sheet(
    controller: Controller, title: str, tap_for: Callable[[str], Tap | None], lit: Collection[str] = PLACES
) -> Sheet:
    return Sheet(title, [place_picker(controller, tap_for, lit)])


def _seal(state: State, place: str) -> w.Picture | None:
    town = GATE_TOWNS.get(place)
    if town not in state.sealed:
        return None
    return ft.Icons.STAR if town == state.elder_sign else SEAL


@lru_cache(maxsize=8)
def _towns(t: Translator, size: Geometry) -> Element:
    panels: list[Element] = []
    for town, facts in BOARD.towns.items():
        (x, y), colour = CELLS[facts.gate], TOWN_COLOURS[town]
        right, low = x >= COLUMNS // 2, y >= ROWS // 2
        panels.append(
            el.Container(
                w.text(t.text(names.town(town)), theme.LABEL, colour, bold=True),
                padding=ft.Padding.symmetric(horizontal=10, vertical=3),
                alignment=ft.Alignment(-1, 1 if low else -1),
                bgcolor=theme.faded(colour, 0.11),
                border_radius=16,
                left=right * (size.width / 2 + 2),
                top=low * (size.height / 2 + 2),
                width=size.width / 2 - 2,
                height=size.height / 2 - 2,
            )
        )
    return el.Stack(panels, width=size.width, height=size.height)


@lru_cache(maxsize=32)
def _roads(size: Geometry, origin: str | None = None) -> Element:
    """All of them, or in bold those that leave one place."""
    paint = ft.Paint(color=PALETTE.accent if origin else theme.MUTED, stroke_width=4.5 if origin else 2.5)
    pairs = [(a, b) for a in PLACES for b in roads_from(a) if (a == origin if origin else a < b)]
    lines: list[Element] = [shapes.Line(*size.centre(a), *size.centre(b), paint=paint) for a, b in pairs]
    return shapes.Canvas(lines, width=size.width, height=size.height)


def _tile(t: Translator, place: str, size: Geometry, contents: Contents, tap: Tap | None, hold: Tap | None) -> Element:
    (width, height), (face, label) = size.cell, _face(t, place, size, contents)
    held = hold.run if hold else None
    return w.pressable(face, tap, f"place-{place}", label=label, width=width, height=height, on_long_press=held)


@lru_cache(maxsize=256)
def _face(t: Translator, place: str, size: Geometry, contents: Contents) -> tuple[Element, str]:
    """What a tile shows, and what is read out for it. Cached, since a step changes few tiles."""
    width, height = size.cell
    colour = TOWN_COLOURS[town_of(place)]
    active, crowded = any(own for _, own in contents.pawns), contents.cultists == MOST_CULTISTS
    edge = PALETTE.accent if active else theme.DANGER if crowded else colour
    strong = contents.offered or ((active or crowded or place in GATE_TOWNS) and not contents.dimmed)
    side, above = 8 if width > 90 else 5, min(height - theme.TARGET, 20) / 2
    short = t(f"reign.short.{place}")
    letters = theme.LABEL - (width < 90 or len(short) > 8) - (width < 80)
    name = w.text(short, letters, theme.MUTED if contents.dimmed else theme.TEXT, no_wrap=True)
    figures = [w.picture(contents.mark, 18)] if contents.mark else _figures(contents, width - 2 * side - 8)
    body = el.Container(
        w.stacked([name, w.row(figures, 1, alignment=w.CENTER)] if figures else [name], 1),
        bgcolor=theme.BUTTON
        if contents.offered
        else PALETTE.fill
        if active
        else theme.DANGER_FILL
        if crowded
        else theme.CARD,
        foreground_decoration=ft.BoxDecoration(theme.faded(SHADE, contents.shade), border_radius=10)
        if contents.shade
        else None,
        border=theme.border(
            2 if strong else 1, edge if strong else theme.faded(edge, 0.25 if contents.dimmed else 0.5)
        ),
        border_radius=10,
        left=side,
        right=side,
        top=above,
        bottom=above,
    )
    face = el.Stack([body, *_badges(place, contents, side, above)], clip_behavior=ft.ClipBehavior.NONE)
    return w.unspoken(face), _spoken(t, place, contents)


def _badges(place: str, contents: Contents, side: float, above: float) -> list[Element]:
    colour = TOWN_COLOURS[town_of(place)]
    badges: list[Element] = []
    if place in GATE_TOWNS or place in BUS_STOPS:
        gate = place in GATE_TOWNS
        shape = (contents.seal or GATE) if gate else ft.Icons.DIRECTIONS_BUS
        badges.append(
            el.Container(
                w.picture(shape, 15 if gate else 12, theme.BACKGROUND if gate else colour),
                alignment=ft.Alignment.CENTER,
                bgcolor=colour if gate else theme.BACKGROUND,
                border=theme.border(1, colour),
                border_radius=10,
                width=20,
                height=20,
                left=side + 6,
                top=above - 13,
            )
        )
    if contents.odds and contents.numbered:
        odds = w.text(contents.odds, 10, SHADE, bold=True)
        padding = ft.Padding.symmetric(horizontal=2)
        badges.append(
            el.Container(odds, padding, bgcolor=theme.BACKGROUND, border_radius=6, right=side + 7, top=above - 8)
        )
    return badges


def pawn(mark: str, active: bool, size: float) -> Element:
    """The active player's is square, as well as in another colour."""
    letters = w.text(mark, round(size * (0.62 if len(mark) == 1 else 0.5)), theme.BACKGROUND, bold=True, no_wrap=True)
    colour = PALETTE.accent if active else theme.TEXT
    return el.Container(
        letters,
        alignment=ft.Alignment.CENTER,
        bgcolor=colour,
        border_radius=size / 5 if active else size,
        width=size,
        height=size,
    )


def _figures(contents: Contents, room: float) -> list[Element]:
    """Each figure on its own where they fit, and otherwise one of each kind with a count."""
    crowded = contents.cultists == MOST_CULTISTS
    kinds = [
        (CULTIST, contents.cultists, theme.DANGER if crowded else theme.TEXT),
        (SHOGGOTH, contents.shoggoths, theme.DANGER),
    ]
    total = contents.cultists + contents.shoggoths + len(contents.pawns)
    counted = total * 18 > room
    slots = len(contents.pawns) + sum(min(count, 1.5) for _, count, _ in kinds) if counted else total
    flagged = crowded and not counted and total == MOST_CULTISTS
    size = min(20, (room - 9 * flagged) / slots - 1) if slots else 0
    figures: list[Element] = []
    for shape, count, colour in kinds:
        if counted and count > 1:
            figures += [w.picture(shape, size, colour), w.text(str(count), round(size * 0.75), colour, bold=True)]
        else:
            figures += [w.picture(shape, size, colour) for _ in range(count)]
    if flagged:
        figures.append(w.text("!", round(size), theme.DANGER, bold=True))
    return figures + [pawn(mark, active, size) for mark, active in contents.pawns]


def _spoken(t: Translator, place: str, contents: Contents) -> str:
    gate = t("reign.seal.sealed" if contents.seal else "reign.seal.open")
    parts = [
        t.text(names.place(place)),
        t("reign.ui.gate_state", seal=gate) if place in GATE_TOWNS else "",
        t("reign.ui.cultists", count=contents.cultists) if contents.cultists else "",
        t("reign.ui.shoggoths", count=contents.shoggoths) if contents.shoggoths else "",
        *(mark for mark, _ in contents.pawns),
        contents.odds,
    ]
    return ", ".join(filter(None, parts))
