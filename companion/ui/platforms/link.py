"""A page's conversation with Flet, which outlasts the sockets that carry it. build/link.js is the other end.

Both ends count the frames that they have received, and keep those that the other has not confirmed. A new socket
therefore goes on where the last one stopped, and Flet never learns that a phone slept.
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from time import monotonic
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

BEAT_SECONDS = 2
ASLEEP_AFTER_SECONDS = 8
"""A page answers every beat, so one that has been silent for this long is not being looked at."""
FLET_ENDS_WITHIN_SECONDS = 1

Frame = bytes | str
"""Flet's frames are binary, and ours are JSON."""
Token = Annotated[str, Field(min_length=1, max_length=64)]
Inset = Annotated[float, Field(ge=0, le=1000)]


class Hello(BaseModel):
    """A page's first words on each socket."""

    tab: Token
    """Stays the same through a reload."""
    link: Token
    received: int | None = None
    """How many frames it has, if this link has been answered before."""
    route: Annotated[str, Field(max_length=1000)]
    zone: Annotated[str, Field(max_length=100)] = ""
    minutes_east: Annotated[int, Field(gt=-24 * 60, lt=24 * 60)] = 0


class Note(BaseModel):
    """A message from the page: the answer to a beat, or else something that Flet does not report."""

    received: int | None = None
    back: bool = False
    insets: tuple[Inset, Inset, Inset, Inset] | None = None
    """Of the notch and the home bar: left, top, right, bottom."""


class Link:
    def __init__(self, hello: Hello) -> None:
        self.hello = hello
        self.heard_at = monotonic()
        self.ended = self._registered = False
        self.insets = 0.0, 0.0, 0.0, 0.0
        self.on_wake: Callable[[], None] = lambda: None
        self.on_end: Callable[[], None] = lambda: None
        self.on_note: Callable[[Note], None] = lambda note: None
        self._for_flet: asyncio.Queue[Message] = asyncio.Queue()
        self._received = self._confirmed = 0
        self._unconfirmed: deque[Frame] = deque()
        self._outgoing: asyncio.Queue[Frame] | None = None
        self._carrying: list[asyncio.Task[None]] = []

    @property
    def awake(self) -> bool:
        return self._outgoing is not None and monotonic() - self.heard_at < ASLEEP_AFTER_SECONDS

    def start(self, flet: ASGIApp, scope: Scope) -> None:
        scope = dict(scope)
        # Flet would hand an ended session back to the same user agent, and its client then hangs.
        MutableHeaders(scope=scope)["user-agent"] = token_hex()
        self._for_flet.put_nowait({"type": "websocket.connect"})
        self._flet = asyncio.ensure_future(flet(scope, self._for_flet.get, self._from_flet))
        self._flet.add_done_callback(lambda _: self.end())

    def end(self) -> None:
        if not self.ended:
            self.ended = True
            self._drop_socket()
            self._unconfirmed.clear()
            self.on_end()
            self._for_flet.put_nowait({"type": "websocket.disconnect", "code": 1000})
            asyncio.get_running_loop().call_later(FLET_ENDS_WITHIN_SECONDS, self._stop_unused_flet)

    def _stop_unused_flet(self) -> None:
        """Flet waits for ever on a page that left before it had registered."""
        if not self._registered:
            self._flet.cancel()

    def tell(self, **fields: object) -> None:
        self._send(json.dumps(fields))

    async def carry(self, socket: WebSocket, hello: Hello) -> None:
        """Passes frames both ways until the socket closes, or a newer one takes its place."""
        if not self._confirm(hello.received or 0):
            return
        self._drop_socket()
        outgoing: asyncio.Queue[Frame] = asyncio.Queue()
        for frame in (self._beat(), *self._unconfirmed):
            outgoing.put_nowait(frame)
        self.hello, self.heard_at, self._outgoing = hello, monotonic(), outgoing
        jobs = self._read(socket), _write(socket, outgoing), self._keep_beating(outgoing)
        self._carrying = [asyncio.create_task(job) for job in jobs]
        try:
            self.on_wake()
            await asyncio.wait(self._carrying, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if self._outgoing is outgoing:
                self._drop_socket()

    def _drop_socket(self) -> None:
        for task in self._carrying:
            task.cancel()
        self._outgoing, self._carrying = None, []

    async def _from_flet(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._registered = True
            self._send(message["bytes"])

    def _send(self, frame: Frame) -> None:
        if not self.ended:
            self._unconfirmed.append(frame)
        if self._outgoing:
            self._outgoing.put_nowait(frame)

    def _confirm(self, received: int) -> bool:
        """False, and the end of the link, if the two ends no longer agree on what was sent."""
        if not 0 <= received - self._confirmed <= len(self._unconfirmed):
            self.end()
            return False
        for _ in range(received - self._confirmed):
            self._unconfirmed.popleft()
        self._confirmed = received
        return True

    def _beat(self) -> str:
        return json.dumps({"received": self._received})

    async def _keep_beating(self, outgoing: asyncio.Queue[Frame]) -> None:
        """A page cannot see the socket's own pings, and so could not tell a stall from a quiet game."""
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            if outgoing.empty():
                outgoing.put_nowait(self._beat())

    async def _read(self, socket: WebSocket) -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            slept, self.heard_at = not self.awake, monotonic()
            if slept:
                self.on_wake()
            if message.get("text") is None:
                self._received += 1
                self._for_flet.put_nowait(message)
            else:
                self._read_note(message["text"])

    def _read_note(self, text: str) -> None:
        try:
            note = Note.model_validate_json(text)
        except ValidationError:
            self.end()
            return
        if note.received is None:
            self._received += 1
            self.insets = note.insets or self.insets
            self.on_note(note)
        else:
            self._confirm(note.received)


async def _write(socket: WebSocket, outgoing: asyncio.Queue[Frame]) -> None:
    # uvicorn reports a socket that has just closed as a RuntimeError.
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            frame = await outgoing.get()
            await (socket.send_text(frame) if isinstance(frame, str) else socket.send_bytes(frame))
