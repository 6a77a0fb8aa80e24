"""A phone that has joined over the local network, with a key."""

from contextlib import suppress
from typing import Any, Unpack

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from companion.engine.frozen import Fields
from companion.engine.messages import Argument, term
from companion.games import load_game
from companion.storage.exchange import Export
from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.table.access.client import LocalClient
from companion.table.access.export_request import ExportRequest
from companion.table.access.phones import PhoneRegistry
from companion.table.access.seat_access import HOST, SeatAccess
from companion.table.library import Library
from companion.table.listings import Listing

PERSONAL = {"language", "device_language", "theme", "text_size", "keep_awake", "show_odds", "recent_cards"}
"""The settings that even a host changes for one phone only. A guest changes nothing for anyone else."""


class LanClient(LocalClient):
    def __init__(self, library: Library, registry: PhoneRegistry, phone: str) -> None:
        super().__init__(library)
        self.registry, self.phone = registry, phone
        self._merged: tuple[object, Settings] | None = None

    @property
    def hosts(self) -> bool:
        return self.registry.phone(self.phone).hosts

    @property
    def settings(self) -> Settings:
        shared, own = super().settings, self.registry.phone(self.phone).settings
        if not self.registry.admits(self.phone) and self._merged:
            # A phone that has been turned out is told so in its own language.
            return self._merged[1]
        if not self._merged or self._merged[0] != (shared, own, self.hosts):
            self._merged = (shared, dict(own), self.hosts), self._merge(shared, own)
        return self._merged[1]

    def _merge(self, shared: Settings, own: dict[str, Any]) -> Settings:
        inherited = shared.model_dump(include=None if self.hosts else {"last_setups"}, exclude={"device_language"})
        with suppress(ValidationError):
            return Settings.model_validate(
                inherited | {k: v for k, v in own.items() if k in PERSONAL or not self.hosts}
            )
        return Settings.model_validate(inherited)

    def change_settings(self, **changes: Unpack[Fields[Settings]]) -> None:
        self.settings.replace(**changes)  # A phone's own settings are kept as plain data, where any name would pass.
        own = {name: value for name, value in changes.items() if name in PERSONAL or not self.hosts}
        if own:
            self.registry.change_settings(self.phone, to_jsonable_python(own))
        shared: dict[str, Any] = {name: value for name, value in changes.items() if name not in own}
        if shared:
            super().change_settings(**shared)

    @property
    def has_own_language(self) -> bool:
        """Whether the phone has chosen a language, which then goes before the server's `--lang`."""
        return not self.hosts or "language" in self.registry.phone(self.phone).settings

    def may_open(self, save_id: str) -> bool:
        return self.hosts or save_id in self.registry.phone(self.phone).seats

    def listings(self) -> list[Listing]:
        return [listing for listing in super().listings() if self.may_open(listing.id)]

    def open(self, save_id: str) -> SeatAccess[Any]:
        if not self.may_open(save_id):
            raise SaveError("seats.no.no_seat")
        return SeatAccess(self._library.open(save_id), self.registry, self.phone)

    def export(self, save_id: str) -> Export:
        if not self.may_export(save_id):
            raise SaveError("seats.no.export")
        return super().export(save_id)

    def may_export(self, save_id: str) -> bool:
        return self.hosts and not self._keepers(save_id, self.phone)

    def ask_to_export(self, save_id: str) -> ExportRequest:
        """Raises SaveError."""
        if (access := self.open(save_id)).watches:
            raise SaveError("seats.no.export")
        title = access.match.name or term(f"app.game.{access.match.game.id}")
        self.registry.export_requests.append(request := ExportRequest(save_id, title, self.phone, access.name))
        self.registry.notify()
        return request

    def withdraw(self, request: ExportRequest) -> None:
        if request in self.registry.export_requests:
            self.registry.export_requests.remove(request)
            self.registry.notify()

    def asked_of(self, request: ExportRequest) -> Argument:
        """Who has to agree."""
        return tuple(term(f"seats.{seat}") for seat in self._keepers(request.game, request.phone)) or HOST

    def requests_to_answer(self) -> list[ExportRequest]:
        return [request for request in self.registry.export_requests if request.waiting and self._answers(request)]

    def answer(self, request: ExportRequest, allowed: bool) -> None:
        if request in self.requests_to_answer():
            request.export, request.refused = self._library.export(request.game) if allowed else None, not allowed
            self.registry.notify()

    def _answers(self, request: ExportRequest) -> bool:
        """The phone that holds the hand, and where there is no such other phone, a host."""
        asker = LanClient(self._library, self.registry, request.phone)
        if not (asker.may_open(request.game) and self._library.listing(request.game)):
            return False
        keepers = self._keepers(request.game, request.phone)
        return self.phone in keepers.values() if keepers else self.hosts and self.phone != request.phone

    def _keepers(self, save_id: str, asking: str) -> dict[str, str]:
        """The other phones that hold a secret of this game, by seat."""
        listing = self._library.listing(save_id)
        secret = load_game(listing.game).secret_seats if listing and listing.game else ()
        return {seat: phone for seat in secret for phone in self.registry.holders(save_id, seat) if phone != asking}

    def holders(self, save_id: str, seat: str) -> list[str]:
        return self._hosted.holders(save_id, seat)

    def code_for(self, save_id: str, seat: str) -> str:
        return self._hosted.code_for(save_id, seat)

    def take(self, save_id: str, seat: str) -> None:
        self._hosted.take(self.phone, save_id, seat)

    def revoke(self, save_id: str, seat: str) -> None:
        self._hosted.revoke(save_id, seat)

    @property
    def host_code(self) -> str:
        return self._hosted.host_code

    def revoke_other_hosts(self) -> None:
        self._hosted.revoke_other_hosts(self.phone)

    @property
    def _hosted(self) -> PhoneRegistry:
        if not self.hosts:
            raise SaveError("seats.no.host_only")
        return self.registry
