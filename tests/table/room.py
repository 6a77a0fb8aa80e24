"""A server's party, with no server."""

from companion.storage.keys import KeyFile
from companion.table.joiner import Joiner
from companion.table.party import Party


class Room:
    def __init__(self, library):
        self.library, self.party = library, Party(KeyFile(library.data_dir), library.pending)
        library.on_erase = self.party.revoke
        self.keys = {}
        self.host = self.enter(self.party.host_code)

    def enter(self, code, joiner=None):
        key = self.party.join(code, joiner and self.keys[joiner.phone]).key
        phone = self.party.phone_with(key)
        self.keys[phone] = key
        return Joiner(self.library, self.party, phone)

    def seat(self, table, seat):
        return self.enter(self.host.code_for(table.id, seat))
