"""New versions of the offline app, and downloads that fail."""

import os
import time
from threading import Event

import pwa
from playwright.sync_api import expect

from tests.browser.offline.steps import begin_first_game, wait_for_worker
from tests.browser.site import PATH
from tests.waiting import eventually

# Whether the browser's cache holds that edition of cover.js.
CACHED = """async edition => {
    const cache = await caches.open((await caches.keys())[0]);
    const copies = await cache.matchAll("cover.js", { ignoreSearch: true });
    return (await Promise.all(copies.map(copy => copy.text()))).some(text => text.includes(`edition = ${edition}`));
}"""


def publish_new_version(published, edition=2, files=("cover.js",)):
    for name in files:
        (published / name).write_text((published / name).read_text() + f"globalThis.edition = {edition};\n")
    pwa.write_service_worker(published)
    # The test server dates files to the second, and would say that nothing has changed.
    for name in (*files, "sw.js"):
        os.utime(published / name, (time.time(), time.time() + 5 * edition))


def come_to_the_foreground(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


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
        with phone.page.expect_event("load"):
            phone.press("update")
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
        eventually(lambda: site.asked_for_held and phone.page.evaluate(CACHED, 3))
        with phone.page.expect_navigation():
            phone.press("update")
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
