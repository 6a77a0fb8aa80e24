"""A quick ruling: where does this Shoggoth step?"""

from dataclasses import dataclass

import flet as ft

from companion.engine.frozen import toggled
from companion.engine.messages import Message, message, term
from companion.games.reign.judge import ShoggothStep
from companion.games.reign.model import names
from companion.games.reign.model.board import GATE_TOWNS
from companion.games.reign.model.data import TOWNS, Town
from companion.games.reign.model.state import State
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.map import Contents, plain_map
from companion.ui.games.reign.calculators.common import (
    cramped,
    invitation,
    map_calculator,
    reason_lines,
    town_row,
    verdict,
)
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.session.tool_state import game_in_play
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


@dataclass
class ShoggothInputs:
    at: str | None = None
    sealed: tuple[Town, ...] = ()

    def put(self, place: str) -> None:
        self.at = place

    def toggle(self, town: Town) -> None:
        self.sealed = toggled(self.sealed, town, town not in self.sealed)


def open_tool(session: Session) -> None:
    inputs = session.tools.get(ShoggothInputs) or session.tools.put(ShoggothInputs())
    if state := game_in_play(session, State):
        inputs.sealed = state.sealed
    session.sheets.open(_shoggoth_sheet, session, inputs)


def _answer(session: Session, inputs: ShoggothInputs) -> tuple[Element, tuple[Message, ...], tuple[str, ...]]:
    """The verdict, its reasons, and the locations that it may step to."""
    t, brief = session.t, cramped(session)
    if len(inputs.sealed) == len(TOWNS):
        won = (message("reign.ending.sealed", "reign.objective"),)
        return verdict(session, ft.Icons.EMOJI_EVENTS, t("reign.ui.victory"), won, True, brief), won, ()
    if not inputs.at:
        return invitation(session, term("reign.calculator.tap_shoggoth")), (), ()
    ruling = ShoggothStep(at=inputs.at, sealed=frozenset(inputs.sealed)).rule()
    reasons, moves = ruling.reasons, tuple(ruling.answer["moves"])
    if ruling.answer["ritual"]:
        return (
            verdict(session, ft.Icons.LOCAL_FIRE_DEPARTMENT, t("reign.ui.ritual"), reasons, False, brief),
            reasons,
            (),
        )
    headline = " / ".join(t.text(names.place(place)) for place in moves)
    return verdict(session, ft.Icons.ARROW_FORWARD, headline, reasons, True, brief), reasons, moves


def _shoggoth_sheet(session: Session, inputs: ShoggothInputs) -> Sheet:
    t, (answer, reasons, moves) = session.t, _answer(session, inputs)

    def contents(place: str) -> Contents:
        return Contents(
            shoggoths=int(place == inputs.at),
            seal=appearance.SEAL if GATE_TOWNS.get(place) in inputs.sealed else None,
            shade=0.35 if place in moves else 0,
            offered=place in moves,
            mark=ft.Icons.MY_LOCATION if place in moves else None,
        )

    body = [
        w.caption(t("reign.calculator.sealed_gates")),
        town_row(session, inputs.sealed, lambda town: session.tap(inputs.toggle, town), "sealed"),
        plain_map(session, contents, lambda place: session.tap(inputs.put, place)),
        *reason_lines(session, reasons if cramped(session) else ()),
    ]
    return map_calculator(session, t("app.tool.shoggoth_calculator"), appearance.SHOGGOTH, body, answer)
