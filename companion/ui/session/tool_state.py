"""What the games' tools and card editors take from the session, and leave in it."""

from collections.abc import Mapping
from typing import Any, TypeVar

from companion.ui.session.session import Session

StateT = TypeVar("StateT")


def game_in_play(session: Session, kind: type[StateT]) -> StateT | None:
    """Opened over a game of its own kind, a tool starts from what that game knows."""
    state = session.access.view() if session.access else None
    return state if isinstance(state, kind) else None


def stored_cards(session: Session, game_id: str) -> Mapping[str, dict[str, Any]]:
    return session.client.own_cards(game_id)


def store_card(session: Session, game_id: str, card_id: str, values: dict[str, Any] | None) -> None:
    session.client.keep_card(game_id, card_id, values)
