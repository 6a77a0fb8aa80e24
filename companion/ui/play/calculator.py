"""A small match that lives in a sheet and is never saved, for settling one question."""

from collections.abc import Callable
from dataclasses import dataclass
from secrets import randbits

import flet as ft

from companion.engine.frozen import Model
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.messages import Refusal
from companion.engine.transition import S
from companion.table.access.match_access import MatchAccess
from companion.table.library import SEED_BITS
from companion.table.open_match import UnsavedMatch
from companion.ui.play.controller import GameController
from companion.ui.play.frame import MainAction
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def unsaved_access(game: Game[S], setup: Model) -> MatchAccess[S]:
    return MatchAccess(UnsavedMatch(Match.begin(game, setup, randbits(SEED_BITS))))


@dataclass(frozen=True)
class CalculatorController(GameController[S]):
    sheet: Callable[..., Sheet]
    """Where it lives. A command closes only the sheets on top of that one."""

    @property
    def revision(self) -> int:
        return self.access.match.revision

    def close_sheets(self) -> None:
        self._finish(None)

    def _finish(self, refusal: Refusal | None, then_close: int | None = None) -> None:
        sheets = self.session.sheets
        own = sheets.depth_of(self.sheet)
        sheets.keep(own if then_close is None else max(own, len(sheets) - then_close))

    def bottom_row(self, main: MainAction) -> Element:
        undo = self.session.tap(self.undo) if self.access.match.can_undo else None
        back = w.button(
            self.t("app.undo"), undo, "calculator-undo", ft.Icons.UNDO, quiet=True, upright=True, width=76, expand=0
        )
        go = w.main_button(
            main.label, main.detail, main.tap and self.main(main.tap), self.palette, id="calculator-main"
        )
        return w.even_row([back, go])
