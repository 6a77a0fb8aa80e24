"""A real browser at phone size, and the app's server for it to talk to."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import expect

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 30_000
# Just over the pauses in which the app ignores a second tap.
BETWEEN_TAPS, BETWEEN_MAIN_TAPS = 0.45, 1.15
COUNT_WAKE_LOCKS = """() => {
    window.locks = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async kind => { const lock = await request(kind); locks.push(lock); return lock; };
}"""


def chromium_path(playwright):
    """Chromium on PATH, or else None for the one that `make test` had Playwright install."""
    own = Path(playwright.chromium.executable_path).exists()
    return shutil.which("chromium") or (None if own else shutil.which("chromium-browser"))


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=QUIET)


def phone_context(browser, locale="en-GB", size=(390, 844)):
    return browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale)


class Server:
    def __init__(self, data_dir, port=0, command=(sys.executable, "-m", "companion"), lan=False):
        self.data_dir = Path(data_dir)
        self.log = self.data_dir.with_suffix(".log")
        arguments = ["serve", "--port", str(port), "--no-browser", "--data-dir", str(data_dir)]
        arguments += ["--lan", "--address", "127.0.0.1"] * lan
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True, cwd=self.data_dir.parent
            )
        announced = re.search(r"(http://127\.0\.0\.1:(\d+))(/join/\S+)?", self.process.stdout.readline())
        assert announced, self.log.read_text()
        self.url, self.port, self.host_path = announced[1], int(announced[2]), announced[3]

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def faults(self):
        """Flet's own complaints about connections that are cut pass only through the server and its gate."""
        log = self.log.read_text()
        ours = r"Unhandled error|companion/(?!ui/platforms/asgi|ui/platforms/lan/gate|cli/|__main__)[\w/]+\.py"
        return log if re.search(ours, log) else ""


class Phone:
    def __init__(self, context, url, wait=True):
        self.context = context
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.requests = []
        self.page.on("requestfinished", lambda request: self.requests.append(request.url))
        self.taps = 0
        self._last_main = 0.0
        self.page.goto(url)
        if wait:
            self.wake()

    def wake(self):
        """Flutter paints on a canvas, and builds a tree that can be read only when a screen reader asks."""
        placeholder = self.page.locator("flt-semantics-placeholder")
        placeholder.wait_for(state="attached", timeout=3 * PATIENCE_MS)
        placeholder.dispatch_event("click")
        self.page.locator("[flt-semantics-identifier]").first.wait_for()
        self.page.locator("#cover").wait_for(state="hidden")

    def reload(self):
        self.page.reload()
        self.wake()

    def control(self, id):
        """By its whole id, or with a final * by the start of it."""
        return self.page.locator(
            f'[flt-semantics-identifier{"^" if id.endswith("*") else ""}="{id.rstrip("*")}"]'
        ).first

    def tap(self, *ids):
        for id in ids:
            control = self.control(id)
            control.wait_for()
            rest = self._last_main + BETWEEN_MAIN_TAPS - time.monotonic() if id == "main" else 0
            self.page.wait_for_timeout(1000 * max(BETWEEN_TAPS, rest))
            before = self.words()
            control.click()
            self.taps += 1
            self._await_change(before)
            if id == "main":
                self._last_main = time.monotonic()

    def _await_change(self, before):
        """Some taps change no words, so this gives up quietly. `sees` is what asserts."""
        deadline = time.monotonic() + 6
        while self.words() == before and time.monotonic() < deadline:
            self.page.wait_for_timeout(30)

    def words(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll('flt-semantics')]
                .map(node => (node.getAttribute('aria-label') || '') + [...node.childNodes]
                    .filter(child => !child.tagName?.startsWith('FLT-')).map(child => child.textContent).join(''))
                .filter(Boolean).join(' | ').replace(/\\s+/g, ' ')"""
        )

    def sees(self, *phrases):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not all(phrase in self.words() for phrase in phrases):
            assert time.monotonic() < deadline, f"{phrases} not in: {self.words()}"
            self.page.wait_for_timeout(50)

    def lacks(self, id):
        expect(self.control(id)).to_have_count(0)

    def type(self, label, value):
        self.page.get_by_role("textbox", name=label).click()
        self.page.wait_for_timeout(300)
        self.page.keyboard.type(value, delay=20)

    def import_file(self, path, id="import"):
        self.page.wait_for_timeout(500)
        with self.page.expect_file_chooser() as chooser:
            self.control(id).click()
        chooser.value.set_files(path)

    def screenshot(self, path):
        self.page.mouse.move(0, 0)
        self.page.wait_for_timeout(900)
        self.page.screenshot(path=path)

    def close(self):
        self.context.close()
