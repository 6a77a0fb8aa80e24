"""A quick ruling: where does this Shoggoth step?"""

from dataclasses import dataclass

import flet as ft

from companion.engine.messages import Message, message, term
from companion.engine.records import toggled
from companion.games.reign import names
from companion.games.reign.board import GATE_TOWNS
from companion.games.reign.data import TOWNS, Town
from companion.games.reign.judge import ShoggothStep
from companion.games.reign.state import State
from companion.ui import widgets as w
from companion.ui.reign import look
from companion.ui.reign.benches import cramped, invitation, map_bench, reason_lines, town_row, verdict
from companion.ui.reign.map import Contents, plain_map
from companion.ui.session import Session
from companion.ui.sheets import Sheet
from companion.ui.tooling import game_in_play

TOOL = "shoggoth_bench"


@dataclass
class Bench:
    at: str | None = None
    sealed: tuple[Town, ...] = ()

    def put(self, place: str) -> None:
        self.at = place

    def toggle(self, town: Town) -> None:
        self.sealed = toggled(self.sealed, town, town not in self.sealed)


def open_tool(session: Session) -> None:
    bench: Bench = session.tools.setdefault(TOOL, Bench())
    if state := game_in_play(session, State):
        bench.sealed = state.sealed
    session.open(_shoggoth_sheet, session, bench)


def _answer(session: Session, bench: Bench) -> tuple[ft.Control, tuple[Message, ...], tuple[str, ...]]:
    """The verdict, its reasons, and the locations that it may step to."""
    t, brief = session.t, cramped(session)
    if len(bench.sealed) == len(TOWNS):
        won = (message("reign.ending.sealed", "reign.objective"),)
        return verdict(session, ft.Icons.EMOJI_EVENTS, t("reign.ui.victory"), won, True, brief), won, ()
    if not bench.at:
        return invitation(session, term("reign.bench.tap_shoggoth")), (), ()
    ruling = ShoggothStep(at=bench.at, sealed=frozenset(bench.sealed)).rule()
    reasons, moves = ruling.reasons, tuple(ruling.answer["moves"])
    if ruling.answer["ritual"]:
        return (
            verdict(session, ft.Icons.LOCAL_FIRE_DEPARTMENT, t("reign.ui.ritual"), reasons, False, brief),
            reasons,
            (),
        )
    headline = " / ".join(t.text(names.place(place)) for place in moves)
    return verdict(session, ft.Icons.ARROW_FORWARD, headline, reasons, True, brief), reasons, moves


def _shoggoth_sheet(session: Session, bench: Bench) -> Sheet:
    t, (answer, reasons, moves) = session.t, _answer(session, bench)

    def contents(place: str) -> Contents:
        return Contents(
            shoggoths=int(place == bench.at),
            seal=look.SEAL if GATE_TOWNS.get(place) in bench.sealed else None,
            shade=0.35 if place in moves else 0,
            offered=place in moves,
            mark=ft.Icons.MY_LOCATION if place in moves else None,
        )

    body = [
        w.caption(t("reign.bench.sealed_gates")),
        town_row(session, bench.sealed, lambda town: session.tap(bench.toggle, town), "sealed"),
        plain_map(session, contents, lambda place: session.tap(bench.put, place)),
        *reason_lines(session, reasons if cramped(session) else ()),
    ]
    return map_bench(session, t("app.tool.shoggoth_bench"), look.SHOGGOTH, body, answer)
