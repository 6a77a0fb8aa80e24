"""Serving the app to a browser on this machine, or to the phones in the room."""

import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import flet as ft
import uvicorn
from flet_web.fastapi import app as flet_app
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from companion.i18n import Language
from companion.table.joiner import Joiner
from companion.table.library import Library
from companion.table.party import Party
from companion.table.visitor import Visitor
from companion.ui.app import TITLE, dress, start
from companion.ui.lan.gate import PHONE, KeyGate
from companion.ui.lan.host import LanHost
from companion.ui.served import ServedHost

ASSETS = Path(__file__).with_name("assets")
UNUSED_ROUTES = ("/docs", "/redoc", "/openapi.json", "/oauth_callback", "/upload")
LARGEST_MESSAGE = 64 * 2**20
"""Well above the import limit, so that a wrong file gets an explanation and not a dropped connection."""


class SameOriginOnly:
    """Flet checks no origin, so without this any page that the player visits could drive the app."""

    def __init__(self, app: ASGIApp, hosts: set[str] | None) -> None:
        self.app, self.hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif self._is_foreign(scope):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await PlainTextResponse("Forbidden", 403)(scope, receive, send)
        elif scope["type"] == "http" and scope["path"].startswith(UNUSED_ROUTES):
            await PlainTextResponse("Not found", 404)(scope, receive, send)
        else:
            # Flet lets this escape when a tab closes in the middle of an update.
            with suppress(WebSocketDisconnect):
                await self.app(scope, receive, partial(self._send, send, Headers(scope=scope)["host"]))

    def _is_foreign(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        # Checking the host stops a foreign name that has been pointed at 127.0.0.1.
        if "host" not in headers or (self.hosts and headers["host"] not in self.hosts):
            return True
        if scope["type"] == "websocket" or "origin" in headers:
            return headers.get("origin") != f"http://{headers['host']}"
        embedded = headers.get("sec-fetch-dest", "document") != "document"
        return embedded and headers.get("sec-fetch-site") in ("cross-site", "same-site")

    @staticmethod
    async def _send(send: Send, host: str, message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            del headers["access-control-allow-origin"]
            # This also stops the Flet client's one request to a CDN.
            sources = f"'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{host}"
            headers["content-security-policy"] = f"default-src {sources}; frame-ancestors 'none'"
        await send(message)


def run_server(listener: socket.socket, library: Library, language: Language | None) -> None:
    async def main(page: ft.Page) -> None:
        await start(page, Visitor(library), ServedHost(), language)

    port = listener.getsockname()[1]
    suffix = "" if port == 80 else f":{port}"
    _run(SameOriginOnly(_flet_app(main), {f"127.0.0.1{suffix}", f"localhost{suffix}"}), listener)


def run_lan_server(
    listener: socket.socket, library: Library, language: Language | None, party: Party, address: str
) -> None:
    async def main(page: ft.Page) -> None:
        joiner = Joiner(library, party, PHONE.get())
        await start(page, joiner, LanHost(joiner, address), None if joiner.has_own_language else language)

    library.on_copy, library.on_delete = party.follow, party.revoke
    # Any name may lead here, since a foreign one gets no cookie.
    _run(SameOriginOnly(KeyGate(_flet_app(main), party, listener.getsockname()[1]), None), listener)


def _flet_app(main: Callable[[ft.Page], Awaitable[None]]) -> ASGIApp:
    app: ASGIApp = flet_app(main, dress, assets_dir=str(ASSETS), app_name=TITLE, no_cdn=True)
    return app


def _run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, log_level="warning", ws_max_size=LARGEST_MESSAGE, timeout_graceful_shutdown=2, proxy_headers=False
    )
    uvicorn.Server(config).run([listener])
