"""The app on Pyodide, in a browser with no server. build/web/worker.js supplies the bridge."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import flet as ft

from companion.engine.messages import message, term
from companion.games import GAME_IDS
from companion.table.library import Library
from companion.table.visitor import Visitor
from companion.ui.app import dress, start
from companion.ui.host import Host
from companion.ui.looks import look_of
from companion.ui.session import Session

FIRST_SCREEN_CONTROLS = (
    "Column",
    "Container",
    "FilePicker",
    "Icon",
    "Image",
    "Row",
    "SafeArea",
    "Semantics",
    "Stack",
    "Text",
    "Wakelock",
    "unwrap_component",
)
"""Flet imports each of its names on first use."""


class Bridge(Protocol):
    data_dir: str
    route: str

    def tell(self, kind: str, value: str | int) -> None: ...

    def flush(self) -> None: ...

    def listen(self, listener: Callable[[str, str], None]) -> None: ...


class OfflineHost(Host):
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._depth = -1

    def attach(self, session: Session) -> None:
        async def react(kind: str, value: str) -> None:
            if kind == "back":
                session.back()
                self._depth = -1
            elif kind == "update":
                self.update_ready = True
            elif kind == "installed":
                if self.needs_network != bool(value):
                    return
                self.needs_network = not value
            elif kind == "evictable":
                self.may_evict = True
            elif kind == "no_store":
                self.store_problem = term("app.save.no_store")
            elif kind == "store":
                reason = term("app.save.store_full") if value == "QuotaExceededError" else value
                self.store_problem = message("app.save.failed", reason=reason) if value else None
            session.redraw()

        def listener(kind: str, value: str) -> None:
            session.page.run_task(react, kind, value)

        self._bridge.listen(listener)
        session.arrive(self._bridge.route)

    def moved_to(self, route: str) -> None:
        self._bridge.tell("route", route)

    def drawn(self, depth: int) -> None:
        if depth != self._depth:
            self._depth = depth
            self._bridge.tell("depth", depth)

    def update(self) -> None:
        self._bridge.tell("update", "")


def _warm_up(library: Library) -> None:
    """Python is ready before Flutter is, so it loads now what the first screen would otherwise wait for."""
    for name in FIRST_SCREEN_CONTROLS:
        getattr(ft, name)
    for game_id in GAME_IDS:
        look_of(game_id)
    library.listings()


def run(bridge: Bridge) -> None:
    host, library = OfflineHost(bridge), Library(Path(bridge.data_dir), bridge.flush)

    async def main(page: ft.Page) -> None:
        await start(page, Visitor(library), host)

    _warm_up(library)
    ft.run(main, dress)
