"""What Reign's three quick rulings share: the verdict under the inputs, and a row of towns."""

from collections.abc import Callable, Collection, Sequence

import flet as ft

from companion.engine.messages import Message
from companion.games.reign import names
from companion.games.reign.data import TOWNS, Town
from companion.games.reign.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.guidance import cited
from companion.ui.reign.look import PALETTE, TOWN_COLOURS
from companion.ui.rules import topics_sheet
from companion.ui.session import Session
from companion.ui.taps import Tap


def game_in_play(session: Session) -> State | None:
    """Opened over a game, a ruling starts from what that game knows."""
    state = session.table.view() if session.table else None
    return state if isinstance(state, State) else None


def opens_reasons(session: Session, reasons: Sequence[Message]) -> Tap:
    return session.opens(topics_sheet, session, "reign", cited(reasons), PALETTE)


def verdict(session: Session, shape: w.Picture, headline: str, reasons: Sequence[Message], good: bool) -> ft.Control:
    colour = PALETTE.accent if good else theme.DANGER
    top = [
        w.picture(shape, 24, colour),
        w.text(headline, theme.ORDER if session.narrow else theme.TITLE, colour, bold=True, expand=True),
        w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED),
    ]
    lines = [w.row(top), *(w.rich(session.t.spans(reason), theme.LABEL) for reason in reasons)]
    fill = PALETTE.fill if good else theme.DANGER_FILL
    card = w.pressable(w.column(lines, 3), opens_reasons(session, reasons), "verdict", fill=fill, padding=10)
    return el.Semantics(content=card, container=True, live_region=True)


def invitation(session: Session, line: Message) -> ft.Control:
    return w.card([w.note(ft.Icons.TOUCH_APP, session.t.spans(line), PALETTE.accent)], PALETTE.fill)


def town_row(session: Session, chosen: Collection[Town], tap_for: Callable[[Town], Tap], id: str) -> ft.Control:
    cells = [
        w.pressable(
            w.text(
                session.t.text(names.town(town)),
                theme.LABEL - session.narrow,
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
