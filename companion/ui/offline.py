"""The app on Pyodide, in a browser with no server. build/web/worker.js supplies the bridge."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import flet as ft

from companion.engine.messages import message
from companion.table.library import Library
from companion.ui.app import start
from companion.ui.host import Host
from companion.ui.session import Session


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
            elif kind == "evictable":
                self.may_evict = True
            elif kind == "store":
                self.store_problem = message("app.save.failed", reason=value) if value else None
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


def run(bridge: Bridge) -> None:
    host, library = OfflineHost(bridge), Library(Path(bridge.data_dir), bridge.flush)

    async def main(page: ft.Page) -> None:
        await start(page, library, host)

    ft.run(main)
