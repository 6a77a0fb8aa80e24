"""Whoever holds one phone: their settings, and the games that they may open."""

from typing import Any

from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.table.chair import Chair
from companion.table.library import Library, Listing


class Visitor:
    """This one owns the data folder. `Joiner` is one of several phones."""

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

    def change_settings(self, **changes: Any) -> None:
        self._library.change_settings(**changes)

    def listings(self) -> list[Listing]:
        return self._library.listings()

    def sit(self, save_id: str) -> Chair[Any]:
        """Raises SaveError."""
        return Chair(self._library.open(save_id))

    def export(self, save_id: str) -> bytes:
        """Raises SaveError."""
        return self._library.export(save_id)
