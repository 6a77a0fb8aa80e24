"""Serving the app to a browser on this machine, or to the phones in the room."""

import socket
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from companion.i18n import Language
from companion.storage.limits import LARGEST_BACKUP_MB
from companion.table.access.client import LocalClient
from companion.table.access.lan_client import LanClient
from companion.table.access.phones import PhoneRegistry
from companion.table.library import Library
from companion.ui.platforms.browser import BrowserPlatform
from companion.ui.platforms.lan.gate import PHONE, KeyGate
from companion.ui.platforms.lan.platform import LanPlatform
from companion.ui.platforms.tabs import Tab, Tabs

UNUSED_ROUTES = ("/docs", "/redoc", "/openapi.json", "/oauth_callback", "/upload")
LARGEST_MESSAGE = (LARGEST_BACKUP_MB + 16) * 2**20
"""Above the limits on files, so that a wrong file gets an explanation and not a dropped connection."""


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
            # A tab may close while it is being answered.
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
    tabs = Tabs(lambda: Tab(LocalClient(library), BrowserPlatform(), language))
    port = listener.getsockname()[1]
    suffix = "" if port == 80 else f":{port}"
    _run(SameOriginOnly(tabs, {f"127.0.0.1{suffix}", f"localhost{suffix}"}), listener)


def run_lan_server(
    listener: socket.socket, library: Library, language: Language | None, registry: PhoneRegistry, address: str
) -> None:
    _run(lan_app(library, language, registry, address, listener.getsockname()[1]), listener)


def lan_app(library: Library, language: Language | None, registry: PhoneRegistry, address: str, port: int) -> ASGIApp:
    def new_tab() -> Tab:
        client = LanClient(library, registry, PHONE.get())
        return Tab(client, LanPlatform(client, address), None if client.has_own_language else language)

    library.on_erase = registry.revoke
    # Any name may lead here, since a foreign one gets no cookie.
    return SameOriginOnly(KeyGate(Tabs(new_tab), registry, port), None)


def _run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=LARGEST_MESSAGE,
        # A link has its own beat. These pings would cut off a slow upload, which would then be sent again.
        ws_ping_interval=None,
        timeout_graceful_shutdown=2,
        proxy_headers=False,
    )
    uvicorn.Server(config).run([listener])
