"""What Reign's three quick rulings share: the verdict under the inputs, and a row of towns."""

from collections.abc import Callable, Collection, Sequence

import flet as ft

from companion.engine.messages import Message
from companion.games.reign.model import names
from companion.games.reign.model.data import TOWNS, Town
from companion.ui import theme
from companion.ui.games.reign.appearance import PALETTE, TOWN_COLOURS
from companion.ui.play.rule_links import cited
from companion.ui.reference.entry import topics_sheet
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

ROOMY_HEIGHT = 780
"""Below this, a map and a verdict with its reasons do not both fit."""


def opens_reasons(session: Session, reasons: Sequence[Message]) -> Tap:
    return session.opens(topics_sheet, session, "reign", cited(reasons), PALETTE)


def cramped(session: Session) -> bool:
    return session.metrics.height < ROOMY_HEIGHT


def verdict(
    session: Session, shape: w.Picture, headline: str, reasons: Sequence[Message], good: bool, brief: bool = False
) -> Element:
    colour = PALETTE.accent if good else theme.DANGER
    top = [
        w.picture(shape, 24, colour),
        w.text(headline, theme.ORDER if session.metrics.narrow else theme.TITLE, colour, bold=True, expand=True),
        w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED),
    ]
    lines = [w.row([el.Container(w.row(top), expand=True), el.Container(height=28)], 0)]
    fill = PALETTE.fill if good else theme.DANGER_FILL
    content = w.column([*lines, *([] if brief else reason_lines(session, reasons))], 3)
    card = w.pressable(content, opens_reasons(session, reasons), "verdict", fill=fill, padding=10)
    return el.Semantics(card, container=True, live_region=True)


def reason_lines(session: Session, reasons: Sequence[Message]) -> list[Element]:
    return [w.rich(session.t.spans(reason), theme.LABEL) for reason in reasons]


def invitation(session: Session, line: Message) -> Element:
    note = w.note(ft.Icons.TOUCH_APP, session.t.spans(line), PALETTE.accent)
    return el.Container(note, 3 if cramped(session) else theme.MARGIN, bgcolor=PALETTE.fill, border_radius=16)


def map_calculator(session: Session, title: str, shape: w.Picture, body: list[Element], answer: Element) -> Sheet:
    """A heading of its own lets the sheet rise to the top of a short screen, which the map's last row needs."""
    heading = w.text(title, theme.ORDER, bold=True) if cramped(session) else None
    return Sheet(title, body, [answer], shape, PALETTE.accent, tall=True, heading=heading)


def town_row(session: Session, chosen: Collection[Town], tap_for: Callable[[Town], Tap], id: str) -> Element:
    cells = [
        w.pressable(
            w.text(
                session.t.text(names.town(town)),
                theme.LABEL - session.metrics.narrow,
                theme.BACKGROUND if town in chosen else TOWN_COLOURS[town],
                bold=town in chosen,
                no_wrap=True,
            ),
            tap_for(town),
            f"{id}-{town}",
            fill=TOWN_COLOURS[town] if town in chosen else theme.BUTTON,
            selected=town in chosen,
            height=theme.TARGET,
            alignment=ft.Alignment.CENTER,
        )
        for town in TOWNS
    ]
    return w.even_row(cells, 4)
