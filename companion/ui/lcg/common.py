"""What the card game's screens are put together from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import flet as ft

from companion.engine.commands import Command
from companion.engine.messages import Message
from companion.games.lcg import names
from companion.games.lcg.data import SIDES, Side
from companion.games.lcg.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.guidance import cited, why
from companion.ui.lcg.look import PALETTE
from companion.ui.sheets import Sheet
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap

Game = Sitting[State]

_IN_THE_HEADING = ("lcg.did.turn", "lcg.did.phase")
_REASONING = ("lcg.count.", "lcg.no.", "lcg.did.boost", "lcg.did.wound_fatal", "lcg.did.no_rally")


@dataclass
class Changes:
    """Taps that show the same sheet again, with its command changed."""

    game: Game
    sheet: Callable[..., Sheet]
    command: Command

    def __call__(self, **changes: Any) -> Tap:
        return self.game.opens(self.sheet, self.command.model_copy(update=changes))


def gone_sheet(game: Game) -> Sheet:
    """For a sheet whose card or story has left play while it was open."""
    return Sheet(game.t("lcg.no.gone"), [])


def player(game: Game, side: Side) -> str:
    return game.t.text(names.player(game.state, side))


def own_sides(game: Game) -> tuple[Side, ...]:
    """Those that this phone may act for."""
    return tuple(side for side in SIDES if game.table.hosts or str(side) in game.table.seats)


def offered(game: Game, tap: Tap | None, side: Side | None = None) -> Tap | None:
    """None where this phone would be refused: on a table display, or for a command or a side that is another's."""
    barred = game.table.watches or (tap and tap.waiting) or (side is not None and side not in own_sides(game))
    return None if barred else tap


def side_choice(game: Game, chosen: Side, picks: Callable[[Side], Tap]) -> ft.Control:
    sides = own_sides(game)
    return w.even_row([w.choice(player(game, s), s == chosen, picks(s), f"side-{s}", PALETTE) for s in sides])


def lines_card(game: Game, lines: Sequence[Message], id: str, fill: str = PALETTE.fill) -> list[ft.Control]:
    """A tap opens the rules behind the lines."""
    if not lines:
        return []
    topics = cited(lines)
    texts = w.column([w.rich(game.t.spans(line), theme.LABEL + 1) for line in lines], 5, expand=True)
    parts = [texts, *([w.picture(ft.Icons.HELP_OUTLINE, 24, theme.MUTED)] if topics else [])]
    content = w.row(parts, vertical_alignment=ft.CrossAxisAlignment.START)
    return [w.pressable(content, why(game, *topics) if topics else None, id, fill=fill, padding=theme.MARGIN)]


def report_card(game: Game) -> list[ft.Control]:
    """What the table has to do. Of a story's resolution that is the outcome, with the count that a question follows."""
    lines = [line for line in game.state.report if line.key not in _IN_THE_HEADING]
    counts = [line for line in lines if line.key.startswith("lcg.count.")]
    if counts:
        latest = counts[-1] if game.state.agenda else None
        lines = [line for line in lines if line is latest or not line.key.startswith(_REASONING)]
    return lines_card(game, lines, "report")


def reasoning_card(game: Game) -> list[ft.Control]:
    report = game.state.report
    if not any(line.key.startswith("lcg.count.") for line in report):
        return []
    # With boosters, the same character is spared again and again.
    lines = [line for at, line in enumerate(report) if not (line.key.startswith("lcg.no.") and line in report[:at])]
    return [w.caption(game.t("lcg.ui.step_by_step")), *lines_card(game, lines, "reasoning", theme.CARD)]
