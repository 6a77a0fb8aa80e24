"""The app on Pyodide, in a browser with no server. build/web/worker.js supplies the bridge."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import flet as ft

from companion.engine.messages import Message, message, term
from companion.games import GAME_IDS
from companion.table.access.client import LocalClient
from companion.table.library import Library
from companion.ui.app import dress, start
from companion.ui.manifest import ui_manifest
from companion.ui.pages.storage_warning import warn_of_eviction
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session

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
EVICTION = {"space": term("app.eviction.detail"), "week": term("offline.eviction.week")}


class Bridge(Protocol):
    data_dir: str
    route: str

    def tell(self, kind: str, value: str | int) -> None: ...

    def flush(self) -> None: ...

    def listen(self, listener: Callable[[str, str], None]) -> None: ...


class OfflinePlatform(Platform):
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._depth = -1
        self._language: str | None = None
        self._eviction: Message | None = None
        self._insets = ft.Padding()

    def attach(self, session: Session) -> None:
        self._session = session

        async def react(kind: str, value: str) -> None:
            if kind == "back":
                session.router.back()
                self._depth = -1
            elif kind == "update":
                self.update_ready = True
            elif kind == "installed":
                if self.needs_network != bool(value):
                    return
                self.needs_network = not value
            elif kind == "eviction":
                self._eviction = EVICTION.get(value)
            elif kind == "store":
                self.store_problem = _store_problem(value)
            elif kind == "opened_late":
                session.mention(term("offline.store.opened_late"))
            elif kind == "insets":
                # Flutter knows nothing of a notch in a browser, so its SafeArea keeps clear of none.
                session.page.padding = self._insets = ft.Padding(*map(float, value.split()))
                session.page.update()
            session.redraw()

        def listener(kind: str, value: str) -> None:
            session.page.run_task(react, kind, value)

        self._bridge.listen(listener)
        session.router.arrive(self._bridge.route)

    def catch_up(self) -> None:
        session = self._session
        session.page.media.padding = self._insets
        if self._eviction:
            warn_of_eviction(session, self._eviction)
        # The page has texts of its own, for when Python is not running.
        if (language := session.settings.language or "") != self._language:
            self._language = language
            self._bridge.tell("language", language)

    def moved_to(self, route: str) -> None:
        self._bridge.tell("route", route)

    def drawn(self, depth: int) -> None:
        if depth != self._depth:
            self._depth = depth
            self._bridge.tell("depth", depth)

    def update(self) -> None:
        self._bridge.tell("update", "")


def _store_problem(error: str) -> Message | None:
    if error == "unopened":
        return term("app.save.no_store")
    reason = term("app.save.store_full") if error == "QuotaExceededError" else error
    return message("app.save.failed", reason=reason) if error else None


def _watch_flet(bridge: Bridge) -> None:
    """One error in Flet's loop of messages ends it, and then no tap would ever be answered.

    That loop is among the tasks that are running when Flet calls `main`.
    """

    def ended(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            bridge.tell("failed", repr(error))

    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.add_done_callback(ended)


def _warm_up(library: Library) -> None:
    """Python is ready before Flutter is, so it loads now what the first screen would otherwise wait for."""
    for name in FIRST_SCREEN_CONTROLS:
        getattr(ft, name)
    for game_id in GAME_IDS:
        ui_manifest(game_id)
    library.listings()


def run(bridge: Bridge) -> None:
    platform, library = OfflinePlatform(bridge), Library(Path(bridge.data_dir), bridge.flush)

    async def main(page: ft.Page) -> None:
        _watch_flet(bridge)
        session = Session(page, LocalClient(library), platform)
        platform.attach(session)
        await start(session)

    _warm_up(library)
    ft.run(main, dress)
