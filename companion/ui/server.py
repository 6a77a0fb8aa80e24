"""Serving the app to a browser on this machine."""

import socket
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
from companion.table.library import Library
from companion.ui.app import TITLE, dress, start
from companion.ui.host import Host
from companion.ui.session import Session
from companion.ui.theme import FONTS

ASSETS = Path(__file__).with_name("assets")
UNUSED_ROUTES = ("/docs", "/redoc", "/openapi.json", "/oauth_callback")
LARGEST_MESSAGE = 64 * 2**20
"""Well above the import limit, so that a wrong file gets an explanation and not a dropped connection."""


class SameOriginOnly:
    """Flet checks no origin, so without this any page that the player visits could drive the app."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        suffix = "" if port == 80 else f":{port}"
        self.hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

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
        if headers.get("host") not in self.hosts:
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


class ServedHost(Host):
    """The browser's address follows the screen, so a reload or a restart of the server comes back to it."""

    def attach(self, session: Session) -> None:
        def follow_address(event: ft.RouteChangeEvent) -> None:
            if event.route == session.route:
                return
            if session.sheets:
                # The back button closes a sheet before it leaves a screen.
                session.close()
                self.moved_to(session.route)
            else:
                session.arrive(event.route)
            session.redraw()

        self._page = session.page
        self._page.fonts = FONTS
        self._page.on_route_change = follow_address
        session.arrive(self._page.route)

    def moved_to(self, route: str) -> None:
        self._page.navigate(route)


def run_server(listener: socket.socket, library: Library, language: Language | None) -> None:
    async def main(page: ft.Page) -> None:
        await start(page, library, ServedHost(), language)

    app = flet_app(
        main, dress, assets_dir=str(ASSETS), app_name=TITLE, no_cdn=True, web_renderer=ft.WebRenderer.CANVAS_KIT
    )
    config = uvicorn.Config(
        SameOriginOnly(app, listener.getsockname()[1]),
        log_level="warning",
        ws_max_size=LARGEST_MESSAGE,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
