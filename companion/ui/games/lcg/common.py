"""What the card game's screens are put together from."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.engine.messages import Message
from companion.games.lcg.model import names
from companion.games.lcg.model.data import SIDES, Side
from companion.games.lcg.model.state import State
from companion.games.lcg.narration import Role, role_of
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.play.controller import GameController
from companion.ui.play.rule_links import cited, why
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

Controller = GameController[State]

_REASONING = (Role.COUNT, Role.SPARED, Role.DETAIL)


def gone_sheet(controller: Controller) -> Sheet:
    """What stands in for a sheet whose card or story has left play while it was open."""
    return Sheet(controller.t("lcg.no.gone"), [])


def player(controller: Controller, side: Side) -> str:
    return controller.t.text(names.player(controller.state, side))


def own_sides(controller: Controller) -> tuple[Side, ...]:
    """The sides that this phone may act for."""
    return tuple(side for side in SIDES if controller.access.hosts or str(side) in controller.access.seats)


def offered(controller: Controller, tap: Tap | None, side: Side | None = None) -> Tap | None:
    """The tap, or None on a table display and for a command or a side that is another phone's."""
    barred = (
        controller.access.watches or (tap and tap.waiting) or (side is not None and side not in own_sides(controller))
    )
    return None if barred else tap


def side_choice(controller: Controller, chosen: Side, picks: Callable[[Side], Tap]) -> Element:
    sides = own_sides(controller)
    return w.even_row([w.choice(player(controller, s), s == chosen, picks(s), f"side-{s}", PALETTE) for s in sides])


def lines_card(controller: Controller, lines: Sequence[Message], id: str, fill: str = PALETTE.fill) -> list[Element]:
    """A tap opens the rules behind the lines."""
    if not lines:
        return []
    topics = cited(lines)
    texts = w.column([w.rich(controller.t.spans(line), theme.LABEL + 1) for line in lines], 5, expand=True)
    parts = [texts, *([w.picture(ft.Icons.HELP_OUTLINE, 24, theme.MUTED)] if topics else [])]
    content = w.row(parts, vertical_alignment=ft.CrossAxisAlignment.START)
    return [w.pressable(content, why(controller, *topics) if topics else None, id, fill=fill, padding=theme.MARGIN)]


def report_card(controller: Controller) -> list[Element]:
    """What the table has to do. Of a story's resolution that is the outcome, with the count that a question follows."""
    lines = [line for line in controller.state.report if role_of(line) is not Role.MOMENT]
    counts = [line for line in lines if role_of(line) is Role.COUNT]
    if counts:
        latest = counts[-1] if controller.state.agenda else None
        lines = [line for line in lines if line is latest or role_of(line) not in _REASONING]
    return lines_card(controller, lines, "report")


def reasoning_card(controller: Controller) -> list[Element]:
    report = controller.state.report
    if not any(role_of(line) is Role.COUNT for line in report):
        return []
    # With boosters, the same character is spared again and again.
    lines = [line for at, line in enumerate(report) if not (role_of(line) is Role.SPARED and line in report[:at])]
    return [w.caption(controller.t("lcg.ui.step_by_step")), *lines_card(controller, lines, "reasoning", theme.CARD)]
