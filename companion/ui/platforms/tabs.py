"""The browser tabs that a server knows. Each keeps its session through sleep, lost connections and reloads."""

import asyncio
import gc
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from time import monotonic

import flet as ft
from flet.fastapi import app as flet_app
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.i18n import Language
from companion.table.access.client import LocalClient
from companion.ui.app import TITLE, dress, show, tell_of_damage
from companion.ui.platforms.browser import ASSETS, BrowserPlatform
from companion.ui.platforms.lan.gate import PHONE
from companion.ui.platforms.link import Hello, Link
from companion.ui.session.session import Session

KEPT_SECONDS = 12 * 3600
MOST_ASLEEP_ON_A_PHONE, MOST_ASLEEP = 4, 100
HELLO_SECONDS = SWEEP_SECONDS = 10
LINKS_PER_COLLECTION = 25
"""Ended pages are full of cycles, and Python by itself lets such garbage grow to a quarter of all its objects."""


@dataclass
class Tab:
    client: LocalClient
    platform: BrowserPlatform
    language: Language | None
    session: Session | None = None

    @property
    def has_work_open(self) -> bool:
        """A sheet or a form is all that a tab can lose, since its address brings back the game and the seat."""
        return bool(self.session and (self.session.sheets or self.session.router.draft))

    def close(self) -> None:
        self.platform.link.end()
        if self.session:
            self.session.leave()


_STARTING: ContextVar[tuple[Tab, Link]] = ContextVar("starting")


class Tabs:
    """Flet's web app, with a `Link` between it and each page."""

    def __init__(self, new_tab: Callable[[], Tab]) -> None:
        self._new_tab, self._links_made = new_tab, count(1)
        self._tabs: dict[tuple[str, str], Tab] = {}
        """By phone and token, so that a token is of no use to another phone."""
        self._flet = flet_app(
            _main, dress, assets_dir=str(ASSETS), app_name=TITLE, no_cdn=True, session_timeout_seconds=0
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            if hello := await _hello_from(socket):
                await self._answer(socket, hello)
                self._sweep()
        elif scope["type"] == "lifespan":
            sweeping = asyncio.create_task(self._keep_sweeping())
            await self._flet(scope, receive, send)
            sweeping.cancel()
        else:
            await self._flet(scope, receive, send)

    async def _answer(self, socket: WebSocket, hello: Hello) -> None:
        key = PHONE.get(""), hello.tab
        tab = self._tabs.get(key)
        taken = tab is not None and tab.platform.link.hello.link != hello.link
        if tab and not taken and not tab.platform.link.ended:
            await tab.platform.link.carry(socket, hello)
        elif hello.received is not None:
            await socket.send_json({"refused": "taken" if taken else "ended"})
        else:
            if tab:
                tab.platform.link.end()
            else:
                tab = self._tabs[key] = self._new_tab()
            if next(self._links_made) % LINKS_PER_COLLECTION == 0:
                gc.collect()
            link = Link(hello)
            tab.platform.use(link)
            _STARTING.set((tab, link))
            link.start(self._flet, socket.scope)
            await link.carry(socket, hello)

    def _sweep(self) -> None:
        kept: Counter[str] = Counter()
        asleep = [(key, tab) for key, tab in self._tabs.items() if not tab.platform.link.awake]
        asleep.sort(key=lambda entry: entry[1].platform.link.heard_at)
        # The tab that a phone used last is the one that it will wake up in. The sort keeps the others by age.
        last_used = {phone: tab for (phone, _), tab in asleep}
        asleep.sort(key=lambda entry: (entry[1] is last_used[entry[0][0]], entry[1].has_work_open))
        for (phone, token), tab in reversed(asleep):
            has_room = kept[phone] < MOST_ASLEEP_ON_A_PHONE and kept.total() < MOST_ASLEEP
            if has_room and monotonic() - tab.platform.link.heard_at < KEPT_SECONDS:
                kept[phone] += 1
                if tab is not last_used[phone]:
                    # Its session is small, and a new link will draw it again.
                    tab.platform.link.end()
            else:
                self._tabs.pop((phone, token)).close()

    async def _keep_sweeping(self) -> None:
        """A page that falls silent closes no socket, and one that is asleep expires."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._sweep()


async def _hello_from(socket: WebSocket) -> Hello | None:
    try:
        first = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        return Hello.model_validate_json(first.get("text") or "")
    except (TimeoutError, ValidationError):
        return None


def _main(page: ft.Page) -> None:
    """It waits for nothing, since Flet logs an error if a page leaves before this has returned."""
    tab, link = _STARTING.get()
    if link.ended:
        return
    if tab.session:
        tab.session.move_to(page)
        tab.platform.follow_address()
    else:
        tab.session = Session(page, tab.client, tab.platform, tab.language)
        tab.platform.attach(tab.session)
        tell_of_damage(tab.session)
    tab.platform.page_loaded()
    page.run_task(_show, tab.session, link)


async def _show(session: Session, link: Link) -> None:
    if not link.ended:
        await show(session)
