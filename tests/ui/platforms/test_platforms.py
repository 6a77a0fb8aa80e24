import asyncio
from types import SimpleNamespace

from companion.engine.messages import message
from companion.ui.platforms.last_game import LastGame
from companion.ui.platforms.native import NativePlatform
from companion.ui.session.device import Device
from tests.games.reign.sample import played
from tests.storage.faults import run
from tests.ui.screen import Screen
from tests.waiting import let_pass


def test_androids_back_button_closes_a_sheet_then_the_game_and_only_then_the_app(library):
    leaves = []

    async def confirm_pop(leave):
        leaves.append(leave)

    screen, view = Screen(library), SimpleNamespace(confirm_pop=confirm_pop)
    screen.session.page.views = [view]
    NativePlatform(LastGame(library.data_dir)).attach(screen.session)
    screen.session.router.play(played(library, 0).id)
    screen.draw().tap("menu")
    for _ in range(3):
        # Nothing in it waits, and Playwright may own this thread's event loop.
        next(view.on_confirm_pop().__await__(), None)
    assert (view.can_pop, leaves) == (False, [False, False, True])


def test_no_update_is_offered_while_games_exist_only_in_memory(library):
    screen = Screen(library)
    screen.session.platform.update_ready = True
    assert "update" in screen.draw().buttons
    screen.session.platform.store_problem = message("app.save.failed", reason="full")
    assert ("update" in screen.draw().buttons, "Not saved" in screen.words) == (False, True)


def test_a_phone_that_is_slow_to_name_its_language_is_still_heard(monkeypatch):
    monkeypatch.setattr("companion.ui.session.device.PATIENCE_SECONDS", 0)

    async def device_info():
        await asyncio.to_thread(let_pass, 0.01)
        return SimpleNamespace(locales=[SimpleNamespace(language_code="it")])

    assert run(Device(SimpleNamespace(get_device_info=device_info)).language) == "it"
