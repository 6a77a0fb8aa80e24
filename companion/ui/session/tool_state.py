"""What a tool can take from the game that it is opened over."""

from typing import TypeVar

from companion.ui.session.session import Session

StateT = TypeVar("StateT")


def game_in_play(session: Session, kind: type[StateT]) -> StateT | None:
    """Opened over a game of its own kind, a tool starts from what that game knows."""
    state = session.router.access.view() if session.router.access else None
    return state if isinstance(state, kind) else None
