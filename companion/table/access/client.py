"""Whoever holds one phone: their settings, and the games that they may open."""

from collections.abc import Callable, Mapping
from typing import Any, Unpack

from companion.engine.frozen import Fields
from companion.engine.messages import Message
from companion.storage.exchange import Export
from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.storage.shelves import Value, cards_of
from companion.table.access.match_access import MatchAccess
from companion.table.library import Library
from companion.table.listings import Listing


class LocalClient:
    """The client that owns the data folder. A `LanClient` is one of several phones."""

    def __init__(self, library: Library) -> None:
        self._library = library

    @property
    def hosts(self) -> bool:
        return True

    @property
    def library(self) -> Library:
        """Raises SaveError, for anyone but a host."""
        if not self.hosts:
            raise SaveError("seats.no.host_only")
        return self._library

    @property
    def settings(self) -> Settings:
        return self._library.settings.current

    def change_settings(self, **changes: Unpack[Fields[Settings]]) -> None:
        self._library.change_settings(**changes)

    def own_cards(self, game_id: str) -> Mapping[str, Value]:
        return self._library.shelf(cards_of(game_id)).entries

    def keep_card(self, game_id: str, card_id: str, values: Value | None) -> None:
        """Keep a card for later games, or with None forget it. A guest's card stays in the game it was entered in."""
        if self.hosts:
            shelf = self._library.shelf(cards_of(game_id))
            shelf.remove(card_id) if values is None else shelf.put(card_id, values)

    @property
    def save_problem(self) -> Message | None:
        """Why saving fails, for as long as anything in the folder is unsaved."""
        return self._library.pending.problem

    @property
    def listeners(self) -> list[Callable[[], None]]:
        """The callbacks that hear of changes to the folder that any screen may have to show."""
        return self._library.listeners

    def listings(self) -> list[Listing]:
        return self._library.listings()

    def open(self, save_id: str) -> MatchAccess[Any]:
        """Raises SaveError."""
        return MatchAccess(self._library.open(save_id))

    def export(self, save_id: str) -> Export:
        """Raises SaveError."""
        return self._library.export(save_id)

    def may_export(self, save_id: str) -> bool:
        """Whether the game can be exported without asking anyone."""
        return True
