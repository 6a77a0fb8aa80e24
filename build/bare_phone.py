"""A phone with no screen: it speaks to the server as Flet's client does, so that dozens fit on one machine."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPConnection
from typing import Any

import msgpack
from flet.controls.object_patch import Operation
from flet.messaging.protocol import MessageAction as Action
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosedOK

PATIENCE_SECONDS = 60


class BarePhone:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._page, self._changed = socket, {}, asyncio.Condition()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def join(cls, port: int, code: str) -> "BarePhone":
        gate = HTTPConnection("127.0.0.1", port)
        gate.request("GET", f"/join/{code}")
        welcome = gate.getresponse()
        cookie = {"Cookie": welcome.headers["Set-Cookie"].partition(";")[0]}
        socket = await connect(
            f"ws://127.0.0.1:{port}/ws", origin=f"http://127.0.0.1:{port}", additional_headers=cookie
        )
        phone, page = cls(socket), {"route": welcome.headers["Location"], "width": 390, "height": 844}
        await phone._send(Action.REGISTER_CLIENT, session_id=None, page_name="", page=page)
        return phone

    async def tap(self, id: str) -> None:
        await self._send(Action.CONTROL_EVENT, target=self._find(id)["content"]["_i"], name="click", data=None)

    def words(self, id: str) -> list[str]:
        return [control["value"] for control in _controls(self._find(id)) if control["_c"] == "Text"]

    async def until(self, holds: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS), self._changed:
            await self._changed.wait_for(holds)

    async def leave(self) -> None:
        await self._socket.close()
        with suppress(ConnectionClosedOK):
            await self._listening

    def _find(self, id: str) -> dict[str, Any]:
        return next((control for control in _controls(self._page) if control.get("identifier") == id), {})

    async def _send(self, action: Action, **body: Any) -> None:
        await self._socket.send(b"\0" + msgpack.packb([action.value, body]))

    async def _listen(self) -> None:
        async for frame in self._socket:
            action, body = msgpack.unpackb(frame[1:], strict_map_key=False)
            if Action(action) is Action.REGISTER_CLIENT:
                self._page = body["page_patch"]
            elif Action(action) is Action.PATCH_CONTROL:
                _patch(
                    next(control for control in _controls(self._page) if control["_i"] == body["id"]), *body["patch"]
                )
            elif Action(action) is Action.INVOKE_METHOD:
                call = {name: body[name] for name in ("control_id", "call_id")}
                await self._send(Action.INVOKE_METHOD, **call, result=None, error="A bare phone has no device")
            async with self._changed:
                self._changed.notify_all()


def _controls(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "_c" in value:
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _controls(part)


def _patch(control: dict[str, Any], tree: list[Any], *operations: list[Any]) -> None:
    paths = dict(_paths(tree, []))
    for operation, node, key, *value in operations:
        target: Any = control
        for step in paths[node]:
            target = target[step]
        if Operation(operation) is Operation.Remove:
            del target[key]
        elif Operation(operation) is Operation.Add and isinstance(target, list):
            target.insert(key, *value)
        else:
            (target[key],) = value


def _paths(tree: list[Any], path: list[Any]) -> Iterator[tuple[int, list[Any]]]:
    yield tree[0], path
    for step, branch in (tree[1] if tree[1:] else {}).items():
        yield from _paths(branch, [*path, step])
