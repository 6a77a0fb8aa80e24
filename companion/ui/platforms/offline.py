"""The app on Pyodide, in a browser with no server. build/web/worker.js supplies the bridge."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import flet as ft

from companion.engine.messages import Message, message, term
from companion.table.access.client import LocalClient
from companion.table.library import Library
from companion.ui.app import dress, start
from companion.ui.pages.storage_warning import warn_of_eviction
from companion.ui.platforms.last_game import LastGame, start_at
from companion.ui.platforms.loading_screen import describe_game
from companion.ui.platforms.preload import preload
from companion.ui.session.platform import Platform
from companion.ui.session.router import PLAY
from companion.ui.session.session import Session

EVICTION = {"space": term("app.eviction.detail"), "week": term("offline.eviction.week")}


class Bridge(Protocol):
    data_dir: str
    route: str
    """Where this tab was before a reload. Empty in a new tab."""

    def tell(self, kind: str, value: str | int) -> None: ...

    def flush(self) -> None: ...

    def listen(self, listener: Callable[[str, str], None]) -> None: ...


class OfflinePlatform(Platform):
    def __init__(self, bridge: Bridge, last_game: LastGame, route: str) -> None:
        self._bridge, self._last_game, self._route = bridge, last_game, route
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
        start_at(session, self._route)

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
        if self._last_game.follow(self._session):
            self._bridge.flush()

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


def run(bridge: Bridge) -> None:
    data_dir = Path(bridge.data_dir)
    last_game = LastGame(data_dir, describe_game)

    def written() -> None:
        # In this order, the browser stores a step and the note about it in one transaction.
        last_game.update()
        bridge.flush()

    library, route = Library(data_dir, written), bridge.route or last_game.route()
    if route.startswith(PLAY):
        bridge.tell("opening", "")
    # The library keeps a game open only for as long as something refers to it.
    preloaded = [preload(library, route)]

    async def main(page: ft.Page) -> None:
        _watch_flet(bridge)
        platform = OfflinePlatform(bridge, last_game, route)
        session = Session(page, LocalClient(library), platform)
        platform.attach(session)
        await start(session)
        preloaded.clear()

    ft.run(main, dress)
