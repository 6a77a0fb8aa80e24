"""`make bench-taps`: from a tap to the last change on screen, beside a one-button Flet counter in the same browser."""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import pwa
from playwright.sync_api import Playwright, sync_playwright
from pyodide_bundle import APP, FLET, Program

from bench.busy_screens import SCREENS, BusyScreen
from companion.table.library import Library
from tests.browser.phone import BETWEEN_MAIN_TAPS, Phone, Server, launch, phone_context
from tests.browser.site import Site

COUNTER = """
import flet as ft

@ft.component
def Counter():
    count, set_count = ft.use_state(0)
    button = ft.Button(f"Count {count}", on_click=lambda: set_count(count + 1))
    return ft.Semantics(content=button, identifier="count", container=True)

def main(page):
    page.render(Counter)
"""
OFFLINE_COUNTER = Program(f"{COUNTER}\ndef run(bridge):\n    bridge.tell('depth', 0)\n    ft.run(main)\n", FLET)
SERVED_COUNTER = f"""{COUNTER}
import socket, uvicorn
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{{listener.getsockname()[1]}}", flush=True)
uvicorn.Server(uvicorn.Config(ft.run(main, export_asgi_app=True, no_cdn=True), log_level="error")).run([listener])
"""
TARGET, WARM_UP, QUIET_MS = 4, 3, 500

# The clock stops at the last change to the accessibility tree, which holds each control's words, state and box.
# Half a second after a touch Flutter also restyles its scrolling nodes, which moves nothing and draws no frame.
STOPWATCH = """quiet => {
    const host = document.querySelector("flt-semantics-host");
    const words = () => host.textContent + [...host.querySelectorAll("[aria-label]")].map(node => node.ariaLabel);
    const box = style => String(style?.match(/(width|height|transform|top|left): [^;]*/g)?.sort());
    const shows = change => change.attributeName !== "style"
        || box(change.oldValue) !== box(change.target.getAttribute("style"));
    const before = words();
    const clock = () => performance.timeOrigin + performance.now();
    let timer;
    addEventListener("pointerup", () => window.tapped = clock(), { capture: true, once: true });
    window.updated = new Promise(done => new MutationObserver((changes, observer) => {
        const changed = clock();
        if (!changes.some(shows)) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
            if (words() === before) return;
            observer.disconnect();
            done(changed);
        }, quiet);
    }).observe(host, { subtree: true, childList: true, attributeOldValue: true, characterData: true }));
}"""


def timed_tap(phone: Phone, control: str) -> float:
    box = phone.control(control).bounding_box()
    phone.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.wait_for_timeout(1000 * BETWEEN_MAIN_TAPS / 2)
    phone.page.evaluate(STOPWATCH, QUIET_MS)
    phone.page.mouse.down()
    phone.page.mouse.up()
    return float(phone.page.evaluate("updated.then(updated => updated - tapped)"))


def compare(host: str, screen: BusyScreen, app: Phone, counter: Phone, runs: int) -> None:
    """In turns, so that both meet the same load on the machine."""
    taps, counts = [], []
    for _ in range(WARM_UP + runs):
        taps.append(timed_tap(app, screen.tap))
        app.tap(screen.undo)
        app.page.wait_for_timeout(400)
        counts.append(timed_tap(counter, "count"))
    tap, count = statistics.median(taps[WARM_UP:]), statistics.median(counts[WARM_UP:])
    verdict = "met" if tap <= TARGET * count else "MISSED"
    print(
        f"{host:8}{screen.game:8}{screen.mode:6}{tap:5.0f} ms, counter {count:3.0f} ms: "
        f"{tap / count:.1f} times, target {TARGET}: {verdict}",
        flush=True,
    )


@contextmanager
def served(root: Path) -> Iterator[tuple[str, str]]:
    app, counter = Server(root / "data"), Server(root / "counter", command=(sys.executable, "-c", SERVED_COUNTER))
    try:
        yield app.url, counter.url
    finally:
        app.stop()
        counter.stop()


@contextmanager
def offline(root: Path) -> Iterator[tuple[str, str]]:
    pwa.build(root / "site/app", APP)
    pwa.build(root / "site/counter", OFFLINE_COUNTER)
    site = Site(root / "site")
    try:
        yield f"{site.url}/app/", f"{site.url}/counter/"
    finally:
        site.stop()


def measure(
    playwright: Playwright,
    root: Path,
    host: Callable[[Path], AbstractContextManager[tuple[str, str]]],
    screens: list[BusyScreen],
    runs: int,
) -> None:
    browser, library = launch(playwright), Library(root / "prepared")
    with host(root) as (app_url, counter_url):
        app, counter = Phone(phone_context(browser), app_url), Phone(phone_context(browser), counter_url)
        for screen in screens:
            (root / "game.json").write_bytes(library.export(screen.prepare(library).id).content)
            app.tap("saved")
            app.import_file(root / "game.json")
            if host is offline and screen is screens[0]:
                app.tap("ok")
            app.control(screen.tap).wait_for()
            compare(host.__name__, screen, app, counter, runs)
            app.tap(*screen.way_home)
    browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--host", choices=("served", "offline"))
    parser.add_argument("--game")
    args = parser.parse_args()
    screens = [screen for screen in SCREENS if args.game in (None, screen.game)]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        for host in (served, offline):
            if args.host in (None, host.__name__):
                measure(playwright, Path(scratch), host, screens, args.runs)


if __name__ == "__main__":
    main()
