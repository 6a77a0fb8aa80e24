"""The phones that have joined: letting them in, and who holds which seat."""

from collections.abc import Callable, Mapping
from hashlib import sha256

from companion.engine.frozen import frozen
from companion.storage.keys import Invitation, KeyFile, Phone, new_key
from companion.storage.pending import PendingWrites
from companion.table.access.export_request import ExportRequest

WATCHING = "watching"
"""The seat that can do nothing, and that any number of phones can hold."""


class WrongCodeError(Exception):
    """The text never was a code, or the host has revoked it."""


class UsedCodeError(Exception):
    """Another phone has taken the seat with it."""


@frozen
class Welcome:
    key: str
    """What the phone shows from now on."""
    game: str | None


class PhoneRegistry:
    """A phone goes by a hash of its key, so the file holds nothing with which to pass for one."""

    def __init__(self, file: KeyFile, pending: PendingWrites | None = None) -> None:
        self._file, self._keys, self._pending = file, file.keys, pending or PendingWrites()
        self.listeners: list[Callable[[], None]] = []
        self.export_requests: list[ExportRequest] = []
        self._revoked = False
        """The file still holds a key that has been revoked."""

    @property
    def host_code(self) -> str:
        return self._keys.host_code

    def phone_with(self, key: str | None) -> str | None:
        return name if key and (name := _digest(key)) in self._keys.phones else None

    def phone(self, name: str) -> Phone:
        """A phone that has been turned out holds nothing."""
        return self._keys.phones.get(name) or Phone()

    def admits(self, name: str) -> bool:
        return name in self._keys.phones

    def join(self, code: str, key: str | None) -> Welcome:
        """Add what the code gives to whatever the phone holds already. No game is touched."""
        key = key if key and self.phone_with(key) else new_key()
        name, invitation = _digest(key), self._keys.invitations.get(code)
        if _digest(code) == _digest(self.host_code):
            self._keys.phones.setdefault(name, Phone()).hosts = True
            self._changed()
            return Welcome(key, None)
        if not invitation:
            raise WrongCodeError
        if invitation.used_by not in (None, name):
            raise UsedCodeError
        self._seat(name, invitation)
        return Welcome(key, invitation.game)

    def holders(self, game: str, seat: str) -> list[str]:
        return [name for name, phone in self._keys.phones.items() if seat in phone.seats.get(game, ())]

    def code_for(self, game: str, seat: str) -> str:
        for code, invitation in self._keys.invitations.items():
            if (invitation.game, invitation.seat) == (game, seat):
                return code
        self._keys.invitations[code := new_key()] = Invitation(game=game, seat=seat)
        self._save()
        return code

    def take(self, name: str, game: str, seat: str) -> None:
        """Give a free seat to a host who also plays."""
        if not self.holders(game, seat):
            self._seat(name, self._keys.invitations[self.code_for(game, seat)])

    def revoke(self, game: str, seat: str | None = None) -> None:
        """Revoke the code and the phones of one seat, or of all."""
        invitations = self._keys.invitations
        for code in [code for code, one in invitations.items() if one.game == game and seat in (None, one.seat)]:
            del invitations[code]
        for phone in self._keys.phones.values():
            phone.seats[game] = tuple(held for held in phone.seats.get(game, ()) if seat not in (None, held))
        self._revoked = True
        self._changed()

    def revoke_other_hosts(self, staying: str) -> None:
        self._keys.host_code = new_key()
        for name, phone in self._keys.phones.items():
            phone.hosts = name == staying
        self._revoked = True
        self._changed()

    def change_settings(self, name: str, changes: Mapping[str, object]) -> None:
        self.phone(name).settings |= changes
        self._save()

    def notify(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _seat(self, name: str, invitation: Invitation) -> None:
        # A seat's code works once, or whoever had shown it could look at that seat's hand.
        invitation.used_by = None if invitation.seat == WATCHING else name
        seats = self._keys.phones.setdefault(name, Phone()).seats
        seats[invitation.game] = tuple(dict.fromkeys((*seats.pop(invitation.game, ()), invitation.seat)))
        self._changed()

    def _changed(self) -> None:
        for name, phone in tuple(self._keys.phones.items()):
            phone.seats = {game: seats for game, seats in phone.seats.items() if seats}
            if not (phone.hosts or phone.seats):
                del self._keys.phones[name]
        self._save()
        self.notify()

    def _save(self) -> None:
        self._pending.write(self._file, self._write)

    def _write(self) -> None:
        try:
            self._file.save()
        except OSError:
            # A restart must not bring back a key that has been revoked, even if everyone then has to join again.
            if self._revoked:
                self._file.withdraw()
            raise
        self._revoked = False


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
