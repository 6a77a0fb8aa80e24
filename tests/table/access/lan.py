"""A server's party, with no server."""

from companion.storage.keys import KeyFile
from companion.table.access.lan_client import LanClient
from companion.table.access.phones import PhoneRegistry


class Lan:
    def __init__(self, library):
        self.library, self.registry = library, PhoneRegistry(KeyFile(library.data_dir), library.pending)
        library.on_erase = self.registry.revoke
        self.keys = {}
        self.host = self.enter(self.registry.host_code)

    def enter(self, code, client=None):
        key = self.registry.join(code, client and self.keys[client.phone]).key
        phone = self.registry.phone_with(key)
        self.keys[phone] = key
        return LanClient(self.library, self.registry, phone)

    def seat(self, open_match, seat):
        return self.enter(self.host.code_for(open_match.id, seat))
