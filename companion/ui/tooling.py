"""What the games' tools and card editors take from the session, and leave in it."""

from typing import Any, TypeVar

from companion.ui.session import Session

StateT = TypeVar("StateT")


def game_in_play(session: Session, kind: type[StateT]) -> StateT | None:
    """Opened over a game of its own kind, a tool starts from what that game knows."""
    state = session.table.view() if session.table else None
    return state if isinstance(state, kind) else None


def stored_cards(session: Session, game_id: str) -> dict[str, dict[str, Any]]:
    return session.settings.own_cards.get(game_id, {})


def store_card(session: Session, game_id: str, card_id: str, values: dict[str, Any] | None) -> None:
    """Keeps the players' version of a card for later games, or with None forgets it."""
    stored = {other: kept for other, kept in stored_cards(session, game_id).items() if other != card_id}
    if values is not None:
        stored[card_id] = values
    session.change_settings(own_cards={**session.settings.own_cards, game_id: stored})
