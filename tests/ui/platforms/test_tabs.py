"""What a server keeps of the pages that have dropped, and for whom."""

import asyncio
import gc
import socket
from contextvars import copy_context
from datetime import UTC, datetime
from itertools import count

import flet as ft
import pytest
import uvicorn
from anyio.from_thread import start_blocking_portal
from bench.bare_phone import BarePhone
from bench.dropping import DROPS

from companion.games.descent.model.commands import Begin, RolledSurges
from companion.games.descent.model.options import Setup
from companion.storage.keys import KeyFile
from companion.table.access.phones import WATCHING, PhoneRegistry
from companion.ui import redraw
from companion.ui.platforms import link, tabs
from companion.ui.platforms.asgi import lan_app
from companion.ui.session.device import PATIENCE_SECONDS
from companion.ui.session.session import Session
from tests.waiting import let_pass, until


class Evening:
    """A quest, and a server for it in this process, where its objects can be counted."""

    def __init__(self, library):
        self.quest = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
        self.quest.submit(Begin(), 0)
        self.registry, self.listener = (
            PhoneRegistry(KeyFile(library.games_dir.parent)),
            socket.create_server(("127.0.0.1", 0)),
        )
        self.port = self.listener.getsockname()[1]
        served = lan_app(library, "en", self.registry, "http://127.0.0.1", self.port)
        self.server = uvicorn.Server(uvicorn.Config(served, log_config=None, timeout_graceful_shutdown=1))

    async def join(self, seat="overlord"):
        return await showing(await BarePhone.join(self.port, self.registry.code_for(self.quest.id, seat)), "menu")

    async def step(self):
        # In a context of its own, like a phone's tap, since Flet leaves the last page that it drew in the caller's.
        assert copy_context().run(self.quest.submit, RolledSurges(), self.quest.match.revision) is None

    def sessions(self):
        gc.collect()
        return [one for one in gc.get_objects() if type(one) is Session and is_of(one, self.registry)]


def is_of(session, registry):
    return getattr(session.client, "registry", None) is registry


@pytest.fixture(scope="module")
def portal():
    """One event loop for all, since Flet ends its old sessions only on the first that it meets."""
    with start_blocking_portal() as portal, pytest.MonkeyPatch.context() as patch:
        patch.setattr("flet_web.fastapi.app_manager.shutdown", lambda: asyncio.sleep(0))
        yield portal
        portal.call(portal.stop, True)


@pytest.fixture
def evening(library, portal, monkeypatch):
    monkeypatch.setattr(link, "BEAT_SECONDS", 0.1)
    monkeypatch.setattr(link, "ASLEEP_AFTER_SECONDS", 1)
    monkeypatch.setattr(tabs, "SWEEP_SECONDS", 0.1)
    # Each tap comes long after the last, for all that the guard against double taps can tell.
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", count(step=10).__next__)
    evening = Evening(library)
    serving = portal.start_task_soon(evening.server.serve, [evening.listener])
    yield evening
    evening.server.should_exit = True
    serving.result()


async def showing(phone, id):
    await phone.until(lambda: phone.shows(id))
    return phone


async def open_menu(phone):
    await phone.tap("menu")
    return await showing(phone, "history")


async def eventually(holds):
    """Seldom, since counting objects is slow."""
    await until(holds, every=0.1)


async def be_heard(phone):
    """Frames keep their order, so all that came before these taps has been read."""
    await open_menu(phone)
    await phone.tap("close")
    await phone.until(lambda: not phone.shows("history"))


def new_tab(phone, **more):
    return BarePhone(phone.port, phone.cookie, phone.route, **more)


async def drop_many(evening, phone):
    return [await drop(new_tab(phone), "menu", evening.step) for drop in DROPS * 3]


def pages():
    return sum(type(one) is ft.Page for one in gc.get_objects())


def test_dropped_pages_leave_a_few_sessions_and_none_is_drawn(evening, portal, monkeypatch):
    drawn = []

    async def play():
        earlier, phone = pages(), await evening.join()
        await phone.leave()
        dropped, kept = await drop_many(evening, phone), tabs.MOST_ASLEEP_ON_A_PHONE
        await eventually(lambda: len(evening.sessions()) <= kept and pages() - earlier <= kept)
        assert max(len(evening.quest.listeners), len(evening.registry.listeners)) <= kept < len(dropped)
        phone = await showing(await new_tab(phone).load(), "menu")
        whole_screen = redraw.whole_screen
        monkeypatch.setattr(redraw, "whole_screen", lambda session: drawn.append(session) or whole_screen(session))
        await evening.step()
        await phone.until(lambda: str(evening.quest.match.state.overlord.threat) in phone.words("gauge-threat"))

    portal.call(play)
    assert len(set(drawn)) == 1


def test_a_tab_with_an_open_sheet_outlasts_many_that_had_none(evening, portal):
    async def play():
        phone = await open_menu(await evening.join())
        phone.cut()
        await drop_many(evening, phone)
        await eventually(lambda: len(evening.quest.listeners) <= tabs.MOST_ASLEEP_ON_A_PHONE)
        return (await showing(await phone.reloaded().load(), "menu")).shows("history")

    assert portal.call(play)


def test_a_tab_that_never_comes_back_expires(evening, portal, monkeypatch):
    async def play():
        phone = await evening.join()
        phone.cut()
        monkeypatch.setattr(tabs, "KEPT_SECONDS", 0)
        await eventually(lambda: not evening.quest.listeners and not evening.registry.listeners)
        await phone.connect()
        return phone.refusal

    assert portal.call(play) == "ended"


def test_another_phone_with_the_same_token_gets_a_screen_of_its_own(evening, portal):
    async def play():
        overlord, watcher = await open_menu(await evening.join()), await evening.join(WATCHING)
        overlord.cut()
        copied = await showing(await new_tab(watcher, tab=overlord.tab).load(), "menu")
        await overlord.connect()
        return copied.shows("history"), copied.shows("hand"), overlord.shows("hand"), overlord.refusal

    assert portal.call(play) == (False, False, True, None)


def test_a_tap_is_counted_once_however_often_the_link_drops(evening, portal):
    threat = evening.quest.match.state.overlord.threat

    async def play():
        phone = await evening.join()
        phone.cut()
        await phone.tap("surges")
        for _ in range(3):
            await phone.connect()
            await be_heard(phone)
            phone.cut()
        await phone.connect()
        await phone.until(lambda: str(threat + 1) in phone.words("gauge-threat"))

    portal.call(play)
    assert evening.quest.match.state.overlord.threat == threat + 1


def test_a_tap_from_before_a_sleep_does_not_count_if_the_game_has_moved_on(evening, portal):
    conquest = evening.quest.match.state.conquest

    async def play():
        phone = await evening.join()
        phone.cut()
        await phone.tap("glyph")
        await evening.step()
        await phone.connect()
        await eventually(lambda: evening.sessions()[0].router.remote_steps.notice)

    portal.call(play)
    assert evening.quest.match.state.conquest == conquest


class SlowPhone(BarePhone):
    """It answers `scroll_to` only when told to."""

    def __init__(self, *args):
        super().__init__(*args)
        self.unanswered = []

    async def _obey(self, action, body):
        if body.get("name") == "scroll_to":
            self.unanswered.append((action, body))
        else:
            await super()._obey(action, body)

    async def answer(self):
        for call in self.unanswered:
            await super()._obey(*call)


def test_a_late_answer_about_a_closed_sheet_does_not_end_the_link(evening, portal):
    async def tap(phone, id):
        await showing(phone, id)
        await phone.tap(id)

    async def play():
        phone = await SlowPhone.join(evening.port, evening.registry.host_code)
        for id in ("search", "scope-reign"):
            await tap(phone, id)
        await phone.until(lambda: phone.unanswered)
        await tap(phone, "close")
        await asyncio.to_thread(let_pass, PATIENCE_SECONDS + 0.5)
        gc.collect()
        await phone.answer()
        await tap(phone, "new-reign")
        await showing(phone, "start")
        return len(phone.unanswered)

    assert portal.call(play) == 1


@pytest.mark.parametrize(
    ("zone", "hours"), [("Europe/Bucharest", [14, 15]), ("America/New_York", [7, 8]), ("../no/such/zone", [13, 13])]
)
def test_times_are_the_phones_in_winter_and_in_summer(evening, portal, zone, hours):
    async def play():
        phone = await evening.join()
        await showing(await new_tab(phone, tab=phone.tab, zone=zone, minutes_east=60).load(), "menu")

    portal.call(play)
    (session,) = evening.sessions()
    assert [session.local(datetime(2026, month, 15, 12, tzinfo=UTC)).hour for month in (1, 7)] == hours
