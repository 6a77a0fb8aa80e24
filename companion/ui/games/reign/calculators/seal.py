"""A quick ruling: may this investigator seal this gate?"""

from dataclasses import dataclass, field
from typing import Unpack

import flet as ft

from companion.engine.frozen import Fields, replace
from companion.games.reign.judge import Seal
from companion.games.reign.model import names
from companion.games.reign.model.board import places_in, town_of
from companion.games.reign.model.data import BOARD, BOX, INVESTIGATORS, TOWNS, Investigator, Town
from companion.games.reign.model.state import State
from companion.ui.games.reign import appearance
from companion.ui.games.reign.calculators.common import town_row, verdict
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.session.tool_state import game_in_play
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


@dataclass(frozen=True)
class SealInputs:
    investigator: Investigator = "doctor"
    town: Town = TOWNS[0]
    clues: int = 4
    """Of the gate's town, whichever that is. One short of the usual price is where arguments start."""
    others: dict[Town, int] = field(default_factory=dict)
    on_gate: bool = True
    sealed: bool = False
    yig: bool = False
    mi_go_eye: bool = False

    def question(self) -> Seal:
        gate = BOARD.towns[self.town].gate
        return Seal(
            investigator=self.investigator,
            at=gate if self.on_gate else next(place for place in places_in(self.town) if place != gate),
            clues={**self.others, self.town: self.clues},
            sealed=frozenset([self.town] if self.sealed else []),
            yig=self.yig,
            mi_go_eye=self.mi_go_eye,
        )


def open_tool(session: Session) -> None:
    if state := game_in_play(session, State):
        session.tools.put(_from_the_game(state))
    elif not session.tools.get(SealInputs):
        session.tools.put(SealInputs())
    session.sheets.open(_seal_sheet, session)


def _from_the_game(state: State) -> SealInputs:
    player = state.active
    inputs = SealInputs(player.investigator, yig=state.in_force("yig"), mi_go_eye=state.mi_go_eye)
    if not state.full:
        return inputs
    town, held = town_of(player.place), {town: player.hand.count(town) for town in TOWNS}
    on_gate = player.place == BOARD.towns[town].gate
    return replace(inputs, town=town, clues=held[town], others=held, on_gate=on_gate, sealed=town in state.sealed)


def _change(session: Session, then_close: bool = False, /, **changes: Unpack[Fields[SealInputs]]) -> None:
    session.tools.put(replace(session.tools[SealInputs], **changes))
    if then_close:
        session.sheets.close()


def _sets(session: Session, **changes: Unpack[Fields[SealInputs]]) -> Tap:
    return session.tap(_change, session, **changes)


def _clues(session: Session, inputs: SealInputs, town: Town) -> Element:
    own = town == inputs.town
    held = inputs.clues if own else inputs.others.get(town, 0)

    def to(count: int) -> Tap | None:
        if not 0 <= count <= BOX.clues_per_town:
            return None
        return _sets(session, clues=count) if own else _sets(session, others={**inputs.others, town: count})

    label = session.t("reign.check.clues", town=names.town(town))
    return w.stepper(label, held, to(held - 1), to(held + 1), "clues" if own else f"clues-{town}")


def _seal_sheet(session: Session) -> Sheet:
    t = session.t
    inputs = session.tools[SealInputs]
    facts, ruling = BOARD.towns[inputs.town], inputs.question().rule()

    def switch(id: str, on: bool, flips: Tap, title: str, detail: str = "") -> Element:
        return w.switch_row(title, detail, on, flips, id, appearance.PALETTE)

    body = [
        town_row(session, [inputs.town], lambda town: _sets(session, town=town), "town"),
        _clues(session, inputs, inputs.town),
        w.list_row(
            t.text(names.investigator(inputs.investigator)),
            "",
            session.opens(_investigator_sheet, session),
            "investigator",
            ft.Icons.PERSON,
            w.picture(ft.Icons.UNFOLD_MORE, 22),
        ),
        switch("yig", inputs.yig, _sets(session, yig=not inputs.yig), t("reign.calculator.yig"), t("reign.gist.yig")),
        *(_clues(session, inputs, town) for town in facts.connected if inputs.yig),
        switch(
            "mi_go_eye",
            inputs.mi_go_eye,
            _sets(session, mi_go_eye=not inputs.mi_go_eye),
            t.text(names.card("mi_go_eye")),
            t("reign.gist.mi_go_eye"),
        ),
        switch(
            "on_gate",
            inputs.on_gate,
            _sets(session, on_gate=not inputs.on_gate),
            t("reign.calculator.on_gate", place=names.place(facts.gate)),
        ),
        switch("sealed", inputs.sealed, _sets(session, sealed=not inputs.sealed), t("reign.calculator.already_sealed")),
    ]
    legal = ruling.answer["legal"]
    shape, headline = (
        (ft.Icons.CHECK_CIRCLE, "reign.calculator.yes") if legal else (ft.Icons.BLOCK, "reign.calculator.no")
    )
    answer = verdict(session, shape, t(headline), ruling.reasons, legal)
    return Sheet(
        t("app.tool.seal_calculator"), body, [answer], appearance.SEAL, appearance.PALETTE.accent, True, inputs.yig
    )


def _investigator_sheet(session: Session) -> Sheet:
    buttons = [
        w.choice(
            session.t.text(names.investigator(name)),
            name == session.tools[SealInputs].investigator,
            session.tap(_change, session, True, investigator=name),
            f"pick-{name}",
            appearance.PALETTE,
        )
        for name in INVESTIGATORS
    ]
    return Sheet(session.t("reign.calculator.who_seals"), [w.grid(buttons, 2)])
