"""A phone with no screen: it speaks to the server as Flet's client does, so that dozens fit on one machine."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import reduce
from http.client import HTTPConnection
from operator import getitem
from secrets import token_hex
from typing import Any

import msgpack
from flet.controls.object_patch import Operation
from flet.messaging.protocol import MessageAction as Action
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

PATIENCE_SECONDS = 60


class BarePhone:
    """One page in one tab. It keeps up its link as build/link.js does, but connects again only when asked to."""

    def __init__(self, port: int, cookie: str = "", route: str = "/", tab: str = "", **more: Any) -> None:
        self.port, self.cookie, self.route, self.tab, self._more = port, cookie, route, tab or token_hex(), more
        self.refusal: str | None = None
        self._link, self._changed = token_hex(), asyncio.Condition()
        self._page: dict[str, Any] = {}
        self._received: int | None = None
        self._sent: list[bytes | str] = []

    @classmethod
    async def join(cls, port: int, code: str) -> "BarePhone":
        return await cls(port, *await asyncio.to_thread(swap_for_cookie, port, code)).load()

    def reloaded(self) -> "BarePhone":
        return BarePhone(self.port, self.cookie, self.route, self.tab)

    async def load(self) -> "BarePhone":
        await self.connect()
        page = {"route": self.route, "width": 390, "height": 844}
        await self._send(Action.REGISTER_CLIENT, session_id=None, page_name="", page=page)
        return self

    async def connect(self) -> None:
        address = f"127.0.0.1:{self.port}"
        socket = await connect(
            f"ws://{address}/ws",
            origin=Origin(f"http://{address}"),
            additional_headers={"Cookie": self.cookie},
            proxy=None,
        )
        hello = {"tab": self.tab, "link": self._link, "received": self._received, "route": self.route}
        await socket.send(json.dumps(hello | self._more))
        greeting = json.loads(await socket.recv())
        self._socket, self._received, self.refusal = socket, self._received or 0, greeting.get("refused")
        for frame in () if self.refusal else self._sent[greeting["received"] :]:
            await socket.send(frame)
        self._listening = asyncio.create_task(self._listen())

    def fall_silent(self) -> None:
        """The socket stays open."""
        self._listening.cancel()

    def cut(self) -> None:
        self.fall_silent()
        self._socket.transport.abort()

    async def go_back(self) -> None:
        await self._send_frame(json.dumps({"back": True}))

    def shows(self, id: str) -> bool:
        return bool(self._find(id))

    async def tap(self, id: str) -> None:
        await self._send(Action.CONTROL_EVENT, target=self._find(id)["content"]["_i"], name="click", data=None)

    def words(self, id: str) -> list[str]:
        return [control["value"] for control in controls_in(self._find(id)) if control["_c"] == "Text"]

    async def until(self, holds: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS), self._changed:
            await self._changed.wait_for(holds)

    async def leave(self) -> None:
        await self._socket.close()
        await self._listening

    def _find(self, id: str) -> dict[str, Any]:
        return next((control for control in controls_in(self._page) if control.get("identifier") == id), {})

    async def _send(self, action: Action, **body: Any) -> None:
        await self._send_frame(b"\0" + msgpack.packb([action.value, body]))

    async def _send_frame(self, frame: bytes | str) -> None:
        self._sent.append(frame)
        with suppress(ConnectionClosed):
            await self._socket.send(frame)

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for frame in self._socket:
                if isinstance(frame, bytes):
                    self._received = (self._received or 0) + 1
                    await self._obey(*msgpack.unpackb(frame[1:], strict_map_key=False))
                elif "received" in (note := json.loads(frame)):
                    await self._socket.send(json.dumps({"received": self._received}))
                else:
                    self._received, self.route = (self._received or 0) + 1, note["route"]
                async with self._changed:
                    self._changed.notify_all()

    async def _obey(self, action: int, body: dict[str, Any]) -> None:
        if Action(action) is Action.REGISTER_CLIENT:
            self._page = body["page_patch"]
        elif Action(action) is Action.PATCH_CONTROL:
            apply_patch(
                next(control for control in controls_in(self._page) if control["_i"] == body["id"]), *body["patch"]
            )
        elif Action(action) is Action.INVOKE_METHOD:
            call = {name: body[name] for name in ("control_id", "call_id")}
            await self._send(Action.INVOKE_METHOD, **call, result=None, error="A bare phone has no device")


def swap_for_cookie(port: int, code: str) -> tuple[str, str]:
    """The cookie, and the address that the phone is sent on to."""
    with closing(HTTPConnection("127.0.0.1", port)) as gate:
        gate.request("GET", f"/join/{code}")
        welcome = gate.getresponse()
    return welcome.headers["Set-Cookie"].partition(";")[0], welcome.headers["Location"]


def controls_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "_c" in value:
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from controls_in(part)


def apply_patch(control: dict[str, Any], tree: list[Any], *operations: list[Any]) -> None:
    paths = dict(_paths(tree, []))
    for operation, node, key, *value in operations:
        target: Any = reduce(getitem, paths[node], control)
        if Operation(operation) is Operation.Move:
            destination: Any = reduce(getitem, paths[value[0]], control)
            destination.insert(value[1], target.pop(key))
        elif Operation(operation) is Operation.Remove:
            del target[key]
        elif Operation(operation) is Operation.Add and isinstance(target, list):
            target.insert(key, *value)
        else:
            (target[key],) = value


def _paths(tree: list[Any], path: list[Any]) -> Iterator[tuple[int, list[Any]]]:
    yield tree[0], path
    for step, branch in (tree[1] if tree[1:] else {}).items():
        yield from _paths(branch, [*path, step])
