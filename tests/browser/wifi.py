"""A phone's way to the server on loopback, which can stall or vanish as Wi-Fi does."""

import socket
from contextlib import suppress
from threading import Event, Thread


class Wifi:
    def __init__(self, server_port, lan=True, address="127.0.0.1"):
        """Without `--lan` a server answers only to its own address, so requests are given that one."""
        self._server_port, self._listener = server_port, socket.create_server((address, 0))
        self.url = f"http://{address}:{self._listener.getsockname()[1]}"
        self._readdressing = () if lan else (self.url[7:].encode(), f"127.0.0.1:{server_port}".encode())
        self.flowing, self.up = Event(), True
        self.flowing.set()
        self._links, self._silent = [], set()
        Thread(target=self._accept, daemon=True).start()

    def vanish(self):
        """The phone's connections end, and the server is not told."""
        self.up = False
        for phone, _ in self._links:
            _shut(phone)

    def cut(self):
        """Both sides learn that the connections have ended."""
        self.up = False
        for link in self._links:
            for end in link:
                _shut(end)

    def forget_phone(self):
        """The server's connections end, and the phone is not told."""
        self.fall_silent()
        for _, server in self._links:
            _shut(server)

    def fall_silent(self):
        """Nothing more gets through on the present connections, ever, and neither side is told."""
        self.up = False
        self._silent.update(end for link in self._links for end in link)

    def close(self):
        self.flowing.set()
        for end in (self._listener, *(end for link in self._links for end in link)):
            _shut(end)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while phone := self._listener.accept()[0]:
                try:
                    if not self.up:
                        raise ConnectionError
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except ConnectionError:
                    phone.close()
                    continue
                self._links.append((phone, server))
                for ends in ((phone, server), (server, phone)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(2**16):
                self.flowing.wait()
                if source not in self._silent:
                    target.sendall(data.replace(*self._readdressing) if self._readdressing else data)
        if self.up and source not in self._silent:
            _shut(target)


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
