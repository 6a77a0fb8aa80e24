"""A real browser at phone size, and the app's server for it to talk to."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as NeverHappened
from playwright.sync_api import expect

from tests.waiting import let_pass

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
UNPAINTED = ["--disable-gl-drawing-for-tests"]
"""Flutter lays out and draws every frame as usual, and no pixels are filled in."""
PATIENCE_MS, GLANCE_MS = 30_000, 25
# Just over the pauses in which the app ignores a second tap.
BETWEEN_TAPS, BETWEEN_MAIN_TAPS = 0.45, 1.15
COUNT_WAKE_LOCKS = """() => {
    window.locks = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async kind => { const lock = await request(kind); locks.push(lock); return lock; };
}"""
MOVE_CLOCK = """milliseconds => {
    if (!("ahead" in performance)) {
        const now = performance.now.bind(performance);
        Object.assign(performance, { ahead: 0, now: () => now() + performance.ahead });
    }
    performance.ahead += milliseconds;
}"""
WORDS = """[...document.querySelectorAll("flt-semantics")]
    .map(node => (node.getAttribute("aria-label") || "") + [...node.childNodes]
        .filter(child => !child.tagName?.startsWith("FLT-")).map(child => child.textContent).join(""))
    .filter(Boolean).join(" | ").replace(/\\s+/g, " ")"""
# All that a screen reader is told, and so also what a tap changes without changing a word.
MEANING = f"""({WORDS} + [...document.querySelectorAll("flt-semantics")].flatMap(node =>
    ["flt-semantics-identifier", "aria-checked", "aria-current", "aria-selected", "aria-disabled", "aria-expanded"]
        .map(name => node.getAttribute(name))).filter(Boolean))"""
# Counted in frames, which a busy machine draws more slowly too.
SETTLE = f"""async () => {{
    const seen = () => {MEANING} + [...document.querySelectorAll("flt-semantics")].map(node => node.style.cssText);
    for (let still = 0, last; still < 3; ) {{
        await new Promise(requestAnimationFrame);
        const now = seen();
        [still, last] = [now === last ? still + 1 : 0, now];
    }}
    return {MEANING};
}}"""


def chromium_path(playwright):
    """Chromium on PATH, or else None for the one that `make test` had Playwright install."""
    own = Path(playwright.chromium.executable_path).exists()
    return shutil.which("chromium") or (None if own else shutil.which("chromium-browser"))


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=QUIET)


def unpainted(playwright, whole=False):
    """How to launch a browser for tests, which read the screen and never look at it."""
    # The shell has no window of its own to draw for each phone, but only the whole browser can install an app.
    path = (not whole and shutil.which("chromium-headless-shell")) or chromium_path(playwright)
    # A page is closed again long before optimising its WebAssembly would have paid.
    return {"executable_path": path, "args": [*QUIET, *UNPAINTED, "--js-flags=--liftoff-only --wasm-lazy-validation"]}


def launch_unpainted(playwright):
    """Benchmarks and screenshots need `launch`."""
    return playwright.chromium.launch(**unpainted(playwright))


def phone_context(browser, locale="en-GB", size=(390, 844), **options):
    return browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale, **options)


class Server:
    def __init__(self, data_dir, port=0, command=(sys.executable, "-m", "companion"), lan=False):
        self.data_dir = Path(data_dir)
        self.log = self.data_dir.with_suffix(".log")
        arguments = ["serve", "--port", str(port), "--no-browser", "--data-dir", str(data_dir)]
        arguments += ["--lan", "--address", "127.0.0.1"] * lan
        announced = re.search(r"(http://127\.0\.0\.1:(\d+))(/join/\S+)?", self._start(command, arguments).readline())
        assert announced, self.log.read_text()
        self.url, self.port, self.host_path = announced[1], int(announced[2]), announced[3]

    def _start(self, command, arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True, cwd=self.data_dir.parent
            )
        return self.process.stdout

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def faults(self):
        """Flet's own complaints about connections that are cut pass only through the server and its gate."""
        log = self.log.read_text()
        ours = r"Unhandled error|companion/(?!ui/platforms/asgi|ui/platforms/lan/gate|cli/|__main__)[\w/]+\.py"
        return log if re.search(ours, log) else ""


class Phone:
    moves_clocks = False
    """Before a tap, put the offline app's clock forward instead of waiting. Tests do, and benchmarks must not."""

    def __init__(self, context, url, wait=True, guarded=True):
        """`guarded` says that the app ignores taps for a moment, as it does everywhere but in a `WarmServer`."""
        self.context, self._guarded = context, guarded
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.requests = []
        self.page.on("requestfinished", lambda request: self.requests.append(request.url))
        self.page.on("websocket", self._listen)
        self.taps = 0
        self._last_main = 0.0
        self.page.goto(url, timeout=3 * PATIENCE_MS)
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
            before = self.press(id)
            # Some taps change nothing, so this gives up quietly. `sees` is what asserts.
            with suppress(NeverHappened):
                self.until(f"before => {MEANING} !== before", before, timeout=6000)
            if id == "main":
                self._last_main = time.monotonic()
        self.settle()

    def press(self, id):
        """A tap whose result is not waited for. Returns what the screen said before it."""
        before = self.ready_for(id)
        self.control(id).click()
        self.taps += 1
        return before

    def ready_for(self, id):
        self.control(id).wait_for()
        if self._guarded:
            rest = self._last_main + BETWEEN_MAIN_TAPS - time.monotonic() if id == "main" else 0
            self._outlast_guard(max(BETWEEN_TAPS, rest))
        return self.settle()

    def _outlast_guard(self, seconds):
        python = next((worker for worker in self.page.workers if worker.url.endswith("/worker.js")), None)
        if python and self.moves_clocks:
            self.settle()
            python.evaluate(MOVE_CLOCK, 1000 * seconds)
        else:
            let_pass(seconds, self.page)

    def settle(self):
        """Waits until nothing on the screen moves or changes, and returns what it says."""
        return self.page.evaluate(SETTLE)

    def until(self, condition, argument=None, timeout=None):
        self.page.wait_for_function(condition, arg=argument, polling=GLANCE_MS, timeout=timeout)

    def words(self):
        return self.page.evaluate(WORDS)

    def sees(self, *phrases):
        try:
            self.until(f"phrases => (words => phrases.every(phrase => words.includes(phrase)))({WORDS})", list(phrases))
        except NeverHappened:
            raise AssertionError(f"{phrases} not in: {self.words()}") from None

    def lacks(self, id):
        expect(self.control(id)).to_have_count(0)

    def focus(self, field):
        field.click()
        expect(field).to_be_focused(timeout=PATIENCE_MS)
        # Flutter listens to the field only from its next frame.
        self.settle()

    def type(self, label, value):
        self.focus(self.page.get_by_role("textbox", name=label))
        self.page.keyboard.type(value, delay=20)

    def choose_file(self, id="import"):
        with self.page.expect_file_chooser() as chooser:
            self.press(id)
        return chooser.value

    def import_file(self, path, id="import"):
        self.choose_file(id).set_files(path)

    def resize(self, width, height):
        if self.page.viewport_size != {"width": width, "height": height}:
            with self.resizing(width, height):
                pass

    @contextmanager
    def resizing(self, width, height):
        """Ends once the page has told its server, which Flet's client puts off for a moment."""
        with self._socket.expect_event("framesent", lambda frame: isinstance(frame, bytes) and b"resize" in frame):
            self.page.set_viewport_size({"width": width, "height": height})
            yield

    def scale_text(self, percent):
        self.page.evaluate(f"document.documentElement.style.fontSize = '{16 * percent // 100}px'")

    def catch_up(self):
        """Waits until a server has answered all that the page has told it, and the page has no more to tell.

        The link's beats say how far the server has read, so this is quickest with a `chatty_server`.
        """
        answered = None
        self.settle()
        while answered != self._told:
            answered = self._told
            # The first may have been sent between reading and answering.
            for _ in range(2):
                self._socket.wait_for_event("framereceived", lambda frame, told=answered: _read_in(frame) >= told)
            self.settle()

    def _listen(self, socket):
        def count(frame):
            self._told += isinstance(frame, bytes) or "received" not in json.loads(frame)

        self._socket, self._told = socket, 0
        socket.on("framesent", count)

    def screenshot(self, path):
        self.page.mouse.move(0, 0)
        # A button's ripple and highlight fade with no sign of it in the tree.
        let_pass(0.9, self.page)
        self.page.screenshot(path=path)

    def close(self):
        self.context.close()


def _read_in(frame):
    """How many of the page's frames the server has read, if this frame is a beat."""
    return json.loads(frame).get("received", -1) if isinstance(frame, str) else -1
