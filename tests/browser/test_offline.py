"""The offline build in a real browser, under a sub-path, with storage that outlives the browser."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from threading import Event
from zipfile import ZipFile

import pwa
import pytest
from playwright.sync_api import expect

from tests.browser.phone import COUNT_WAKE_LOCKS, Phone
from tests.browser.site import PATH, Site, start_browser, stored_steps
from tests.games.lcg.decks.samples import CORE_GUID, o8d


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pwa")
    pwa.build(folder)
    return folder


@pytest.fixture
def published(built, tmp_path):
    return shutil.copytree(built, tmp_path / "site" / PATH.strip("/"))


@pytest.fixture
def site(published, tmp_path):
    site = Site(tmp_path / "site")
    yield site
    site.stop()


@pytest.fixture
def switched_on(playwright, site, tmp_path):
    """The same phone each time, with its browser started afresh."""

    @contextmanager
    def switched_on(**options):
        with start_browser(playwright, tmp_path / "profile", **options) as browser:
            yield Phone(browser, site.url + PATH)

    return switched_on


def wait_until_stored(phone, steps, path=PATH):
    for _ in range(300):
        if phone.page.evaluate(stored_steps(path)) == steps:
            return
        phone.page.wait_for_timeout(100)
    raise AssertionError(f"stored: {phone.page.evaluate(stored_steps(path))}")


def begin_first_game(phone):
    """Headless Chromium never grants persistent storage, so the first game brings the notice."""
    phone.tap("new-reign", "start")
    phone.sees("Keep a copy", "Make a backup")
    phone.tap("ok", "main")
    phone.sees("Summon 2 cards")


def publish_new_version(published, edition=2, files=("cover.js",)):
    for name in files:
        (published / name).write_text((published / name).read_text() + f"globalThis.edition = {edition};\n")
    pwa.write_service_worker(published)
    # The test server dates files to the second, and would say that nothing has changed.
    for name in (*files, "sw.js"):
        os.utime(published / name, (time.time(), time.time() + 5 * edition))


def come_to_the_foreground(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_for_worker(phone, stage):
    for _ in range(200):
        if phone.page.evaluate(f"navigator.serviceWorker.getRegistration().then(r => !!r.{stage})"):
            return
        phone.page.wait_for_timeout(100)
    raise AssertionError(f"no {stage} version")


def test_descent_its_automated_overlord_and_its_tools_run_with_no_network(switched_on, site):
    with switched_on():
        pass
    site.stop()
    with switched_on(offline=True) as phone:
        phone.tap("search")
        phone.type("Search the rules", "knockback")
        phone.tap("result-descent.knockback")
        phone.sees("Romanian booklet")
        phone.tap("close", "close", "rulings", "sight_board", "close", "attack_calculator", "calculator-main")
        phone.sees("Before the roll")
        phone.tap(
            "close", "close", "new-descent", "overlord-easy", "start", "ok", "area", "add-beastman-master", "reveal"
        )
        phone.tap("main", "moved")
        phone.sees("plays no card")
        wait_until_stored(phone, [3])


def test_the_card_game_and_its_deck_reader_run_with_no_network(switched_on, site, tmp_path):
    with switched_on():
        pass
    site.stop()
    (tmp_path / "deck.o8d").write_text(o8d(f'<card qty="3" id="{CORE_GUID}070">x</card>'), encoding="utf-8")
    with switched_on(offline=True) as phone:
        phone.tap("deck_shelf")
        phone.import_file(tmp_path / "deck.o8d", "deck-file")
        phone.sees("Patsy")
        phone.tap("close", "close", "new-lcg", "start", "ok", "main", "token-1-2")
        phone.sees("Player 2: +1")
        wait_until_stored(phone, [2])


def test_installed_once_it_plays_and_saves_with_no_server_and_no_network(switched_on, site):
    with switched_on() as phone:
        tools = phone.context.new_cdp_session(phone.page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        begin_first_game(phone)
        wait_until_stored(phone, [1])
        assert [url for url in phone.requests if not url.startswith((site.url + PATH, "blob:"))] == []
    assert [request for request in site.served if request[1] >= 400 or not request[0].startswith(PATH)] == []
    site.stop()

    with switched_on(offline=True) as phone:
        phone.sees("Turn 1")
        phone.tap("resume")
        phone.lacks("ok")
        phone.tap("main")
        phone.sees("Detective’s summoning", "Summoning: ")
        summoning = phone.control("last-step").text_content()
        wait_until_stored(phone, [2])

    with switched_on(offline=True, locale="it-IT") as phone:
        phone.sees("Riprendi")
        phone.tap("settings", "language-en", "close", "resume")
        phone.sees("Detective’s summoning", summoning.strip())
        phone.tap("undo")
        phone.sees("The game begins.")


def test_an_update_waits_for_the_home_screen_and_keeps_the_saves(switched_on, site, published):
    with switched_on() as phone:
        begin_first_game(phone)
        publish_new_version(published)
        site.served.clear()
        come_to_the_foreground(phone)
        wait_for_worker(phone, "waiting")
        assert {path.removeprefix(PATH) for path, _ in site.served} == {"sw.js", "cover.js"}

        phone.reload()
        phone.sees("Summon 2 cards")
        phone.lacks("update")
        assert phone.page.evaluate("globalThis.edition") is None
        phone.tap("player-0", "face-delirium", "back")
        phone.sees("A new version is ready")
        phone.page.wait_for_timeout(500)
        with phone.page.expect_navigation(wait_until="load"):
            phone.control("update").click()
        phone.wake()
        assert phone.page.evaluate("globalThis.edition") == 2
        phone.lacks("update")
        phone.tap("resume")
        phone.sees("Detective loses 1 sanity")


def test_taking_one_update_while_the_next_downloads_leaves_the_next_one_whole(switched_on, site, published):
    with switched_on() as phone:
        publish_new_version(published)
        come_to_the_foreground(phone)
        phone.sees("A new version is ready")
        slow = site.held[PATH + "back.js"] = Event()
        publish_new_version(published, 3, ("cover.js", "back.js"))
        come_to_the_foreground(phone)
        wait_for_worker(phone, "installing")
        phone.page.wait_for_timeout(1000)
        with phone.page.expect_navigation():
            phone.control("update").click()
        slow.set()
        phone.wake()
        phone.sees("A new version is ready")
    site.stop()
    with switched_on(offline=True) as phone:
        phone.sees("NEW GAME")
        assert phone.page.evaluate("globalThis.edition") in (2, 3)


def test_a_download_that_did_not_finish_is_shown_and_tried_again(switched_on, site, published):
    (published / "assets/NOTICES").rename(published / "away")
    with switched_on() as phone:
        phone.sees("Not ready for offline play")
        (published / "away").rename(published / "assets/NOTICES")
        come_to_the_foreground(phone)
        expect(phone.page.get_by_text("Not ready for offline play")).to_have_count(0, timeout=30_000)
        wait_for_worker(phone, "active")
    site.stop()
    with switched_on(offline=True) as phone:
        phone.sees("NEW GAME")
        assert "Not ready" not in phone.words()


def test_a_second_tab_waits_and_can_take_over_with_nothing_lost(switched_on, site):
    with switched_on() as first:
        begin_first_game(first)
        second = Phone(first.context, site.url + PATH, wait=False)
        second.page.get_by_text("open in another tab").wait_for()
        first.page.bring_to_front()
        first.tap("player-0", "face-psychosis")
        wait_until_stored(first, [2])

        second.page.bring_to_front()
        second.page.get_by_role("button", name="Use it here").click()
        second.wake()
        first.page.get_by_text("open in another tab").wait_for()
        second.tap("resume")
        second.sees("Detective loses 2 sanity")
        second.tap("player-1", "face-delirium")
        wait_until_stored(second, [3])

        first.page.bring_to_front()
        with first.page.expect_navigation():
            first.page.get_by_role("button", name="Use it here").click()
        first.wake()
        first.sees("Doctor loses 1 sanity")


def test_a_full_store_is_shown_and_play_goes_on_until_there_is_room(switched_on, site):
    with switched_on() as phone:
        begin_first_game(phone)
        wait_until_stored(phone, [1])
    with switched_on() as phone:
        tools = phone.context.new_cdp_session(phone.page)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url, "quotaSize": 1})
        phone.tap("resume", "player-0", "face-delirium")
        phone.sees("Not saved", "storage is full", "Detective loses 1 sanity")
        assert phone.page.evaluate(stored_steps()) == [1]
        with phone.page.expect_download() as download:
            phone.tap("unsaved", "save-backup")
        with ZipFile(download.value.path()) as backup:
            assert json.loads(backup.read(backup.namelist()[0]))["cursor"] == 2
        phone.tap("close")

        tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url})
        phone.tap("player-1", "face-delirium")
        wait_until_stored(phone, [3])
        phone.lacks("unsaved")


def test_a_store_that_will_not_open_is_shown_and_left_as_it_is(switched_on, site):
    with switched_on() as phone:
        # A database of a later version is one that the app cannot open.
        phone.page.goto(f"{site.url}/games/")
        phone.page.evaluate(
            """name => new Promise(done => indexedDB.open(name, 999).onsuccess = event => {
                event.target.result.close();
                done();
            })""",
            f"table-companion {PATH}",
        )
    with switched_on() as phone:
        phone.sees("Nothing is being saved")
        begin_first_game(phone)
        phone.sees("Nothing is being saved")
        assert phone.page.evaluate("indexedDB.databases()") == [{"name": f"table-companion {PATH}", "version": 999}]


def test_export_import_the_wake_lock_and_the_back_button(switched_on, site):
    with switched_on() as phone:
        phone.page.evaluate(COUNT_WAKE_LOCKS)
        begin_first_game(phone)
        phone.page.wait_for_function("locks.some(lock => !lock.released)")
        phone.tap("menu")
        with phone.page.expect_download() as download:
            phone.tap("export")
        phone.tap("history")
        phone.sees("Step 1")

        for left_showing in ("Correct something", "Summon 2 cards", "Games in progress"):
            phone.page.evaluate("history.back()")
            phone.sees(left_showing)
        phone.page.wait_for_function("locks.every(lock => lock.released)")

        phone.tap("saved")
        phone.import_file(download.value.path())
        phone.sees("Summon 2 cards")
        wait_until_stored(phone, [1, 1])
        phone.tap("back")
        phone.page.wait_for_function("history.state.depth === 0")
        phone.page.go_back()
        assert phone.page.url == "about:blank"


def test_a_game_goes_from_the_offline_app_to_a_server_and_back(switched_on, lan_server, phone_at, tmp_path):
    def export(phone):
        phone.tap("menu")
        with phone.page.expect_download() as download:
            phone.tap("export")
        download.value.save_as(tmp_path / "game.json")
        phone.tap("close", "back", "saved")

    with switched_on() as phone:
        begin_first_game(phone)
        export(phone)
        host = phone_at(lan_server.url + lan_server.host_path)
        host.tap("saved")
        host.import_file(tmp_path / "game.json")
        host.tap("main")
        host.sees("Detective’s summoning", "Summoning: ")
        summoning = host.control("last-step").text_content().strip()
        export(host)
        phone.import_file(tmp_path / "game.json")
        phone.sees("Detective’s summoning", summoning)
        wait_until_stored(phone, [1, 2])


def test_the_loading_screen_shows_progress_in_the_devices_language(playwright, site, published, tmp_path):
    with start_browser(playwright, tmp_path / "profile", locale="ro-RO") as browser:
        browser.add_init_script(
            """window.seen = [];
            new MutationObserver(() => seen.push([document.getElementById("status")?.textContent,
                document.getElementById("progress")?.value])).observe(document, { subtree: true, attributes: true });"""
        )
        seen = [step for step in Phone(browser, site.url + PATH).page.evaluate("seen") if step[0]]
    downloading = {share for text, share in seen if text == "Se descarcă pentru joc offline…"}
    assert len(downloading) > 10
    assert [share for _, share in seen] == sorted(share for _, share in seen)


@pytest.mark.parametrize("missing", ["app.zip", "back.js"])
def test_a_start_that_fails_says_so_and_offers_another_try(playwright, site, published, tmp_path, missing):
    (published / missing).rename(published / "away")
    with start_browser(playwright, tmp_path / "profile") as browser:
        phone = Phone(browser, site.url + PATH, wait=False)
        phone.page.get_by_text("could not start").wait_for()
        (published / "away").rename(published / missing)
        with phone.page.expect_navigation():
            phone.page.get_by_role("button", name="Try again").click()
        phone.wake()
        phone.sees("NEW GAME")
