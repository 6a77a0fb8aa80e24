"""The browser's storage when it fails, and when the site has more than this one app."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pwa
import pytest

from tests.browser.offline.steps import begin_first_game, wait_until_stored
from tests.browser.phone import Phone
from tests.browser.site import PATH, stored_steps

RELEASED = json.loads((Path(__file__).parents[1] / "released/store-1.json").read_text(encoding="utf-8"))
RELEASED_STEPS = [0, 2, 14]
RESTORE = """async ({ database, version, store, entries }) => {
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
        const files = request.result.createObjectStore(store);
        files.createIndex("timestamp", "timestamp");
        for (const [path, { timestamp, mode, contents }] of Object.entries(entries)) {
            const file = contents === undefined ? {} : { contents: new TextEncoder().encode(contents) };
            files.put({ timestamp: new Date(timestamp), mode, ...file }, path);
        }
    };
    await new Promise(done => request.onsuccess = done);
    request.result.close();
}"""
# A worker that starts while the site has a file called "jam" cannot open a database.
JAM = """
const open = indexedDB.open.bind(indexedDB);
const asking = new XMLHttpRequest();
asking.open("HEAD", "/jam", false);
asking.send();
globalThis.jammed = asking.status === 200;
indexedDB.open = (...which) => { if (jammed) throw new DOMException("", "UnknownError"); return open(...which); };
"""
WOULD_WARN = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
OTHER = "/games/beta/"


@pytest.fixture
def blank_page(context, site):
    page = context.new_page()
    page.goto(f"{site.url}/games/")
    return page


@pytest.fixture
def second_copy(built, tmp_path):
    shutil.copytree(built, tmp_path / "site" / OTHER.strip("/"))


@pytest.fixture
def jammable(published):
    (published / "worker.js").write_text(JAM + (published / "worker.js").read_text())
    pwa.write_service_worker(published)


def jam(phone, jammed=True):
    phone.page.workers[-1].evaluate("jammed => globalThis.jammed = jammed", jammed)


def test_a_store_of_the_first_release_opens_with_its_games_decks_and_own_cards(blank_page, site):
    blank_page.evaluate(RESTORE, RELEASED)
    phone = Phone(blank_page.context, site.url + PATH)
    wait_until_stored(phone, RELEASED_STEPS)
    phone.reload()
    phone.sees("Games in progress 3")

    phone.tap("deck_shelf")
    phone.sees("Tura de noapte", "50 cards")
    phone.tap("close", "rulings", "pay_calculator", "which-card")
    phone.type("Find by title", "Paznic")
    phone.sees("Paznicul Farului")
    phone.tap("close", "close", "close", "new-descent", "cards", "shelf-monster")
    phone.sees("Șobolan Uriaș")
    phone.tap("close", "back", "resume", "redo")
    phone.sees("Doctor loses 1 sanity")
    # Its first twelve steps are in a file of their own.
    for steps in range(14, 1, -1):
        phone.press("undo")
        wait_until_stored(phone, [0, 2, steps])
    phone.sees("Detective loses 2 sanity")


def test_two_copies_on_one_site_run_at_once_with_games_of_their_own(blank_page, site, second_copy):
    first = Phone(blank_page.context, site.url + PATH)
    begin_first_game(first)
    wait_until_stored(first, [1])
    second = Phone(blank_page.context, site.url + OTHER)
    second.sees("NEW GAME")
    second.lacks("resume")


def test_the_first_releases_games_stay_with_the_copy_that_it_installed(blank_page, site, second_copy):
    blank_page.evaluate(RESTORE, RELEASED)
    blank_page.evaluate("name => caches.open(name).then(() => {})", f"table-companion {site.url}{PATH}")
    phone = Phone(blank_page.context, site.url + OTHER)
    phone.sees("NEW GAME")
    phone.lacks("resume")
    phone.page.goto(site.url + PATH)
    phone.wake()
    wait_until_stored(phone, RELEASED_STEPS)


def test_games_that_could_be_either_copys_are_found_by_both(blank_page, site, second_copy):
    blank_page.evaluate(RESTORE, RELEASED)
    phone = Phone(blank_page.context, site.url + OTHER)
    phone.tap("resume", "undo")
    wait_until_stored(phone, [0, 2, 13], OTHER)
    phone.page.goto(site.url + PATH)
    phone.wake()
    wait_until_stored(phone, RELEASED_STEPS)


def test_a_failed_write_is_tried_again_with_no_further_step(jammable, switched_on):
    with switched_on() as phone:
        begin_first_game(phone)
        wait_until_stored(phone, [1])
        jam(phone)
        phone.tap("player-0", "face-delirium", "back", "settings", "language-it", "close")
        phone.sees("Non salvato")
        jam(phone, False)
        wait_until_stored(phone, [2])
        phone.page.wait_for_function(f"!({WOULD_WARN})")
        phone.reload()
        phone.sees("Riprendi")


def test_closing_or_taking_over_a_tab_with_unsaved_steps_asks_first(jammable, switched_on, site):
    with switched_on() as phone:
        jam(phone)
        begin_first_game(phone)
        phone.sees("Not saved")
        second = Phone(phone.context, site.url + PATH, wait=False)
        second.page.get_by_role("button", name="Use it here").click()
        second.page.get_by_text("has steps that are not saved").wait_for()
        with phone.page.expect_event("dialog") as asked:
            phone.page.close(run_before_unload=True)
        assert asked.value.type == "beforeunload"
        asked.value.dismiss()


def test_a_store_that_opens_late_keeps_both_the_earlier_games_and_those_played_meanwhile(
    jammable, blank_page, site, tmp_path
):
    blank_page.evaluate(RESTORE, RELEASED)
    (tmp_path / "site/jam").touch()
    phone = Phone(blank_page.context, site.url + PATH)
    phone.sees("Nothing is being saved")
    begin_first_game(phone)
    (tmp_path / "site/jam").unlink()
    jam(phone, False)
    phone.sees("Saving works again")
    phone.tap("player-0", "face-delirium")
    wait_until_stored(phone, [0, 2, 2, 14])

    with phone.page.expect_event("load"):
        phone.press("back")
    phone.wake()
    phone.tap("deck_shelf")
    phone.sees("Tura de noapte")
    phone.tap("close", "resume")
    phone.sees("Detective loses 1 sanity")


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
        phone.tap("player-0", "face-delirium")
        phone.sees("Not saved", "storage is full", "Detective loses 1 sanity")
        assert phone.page.evaluate(stored_steps()) == [1]
        with phone.page.expect_download() as download:
            phone.tap("unsaved", "save-backup")
        with ZipFile(download.value.path()) as backup:
            assert json.loads(backup.read(backup.namelist()[0]))["cursor"] == 2
        phone.tap("close")

        tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url})
        # The screen moves up as the warning goes, and a tap at that moment would be ignored.
        wait_until_stored(phone, [2])
        phone.control("unsaved").wait_for(state="detached")
        phone.tap("player-1", "face-delirium")
        wait_until_stored(phone, [3])
        phone.lacks("unsaved")


def test_a_store_that_will_not_open_is_shown_and_left_as_it_is(restarted_browser, switched_on, site):
    with restarted_browser() as browser:
        # A database of a later version is one that the app cannot open.
        browser.pages[0].goto(f"{site.url}/games/")
        browser.pages[0].evaluate(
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
