"""The set-up that a form is filling in."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from companion.engine.frozen import Model
from companion.ui import theme
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

SetupT = TypeVar("SetupT", bound=Model)
ModeT = TypeVar("ModeT", bound=str)


def current(session: Session, kind: type[SetupT]) -> SetupT:
    assert isinstance(session.router.draft, kind)
    return session.router.draft


def mode_row(
    session: Session,
    game_id: str,
    modes: Iterable[ModeT],
    chosen: ModeT,
    picks: Callable[[ModeT], Tap],
    palette: theme.Palette,
) -> Element:
    def choice(mode: ModeT) -> Element:
        title, detail = session.t(f"{game_id}.mode.{mode}"), session.t(f"{game_id}.mode_detail.{mode}")
        return w.choice(title, mode == chosen, picks(mode), f"mode-{mode}", palette, detail)

    return w.even_row([choice(mode) for mode in modes])
