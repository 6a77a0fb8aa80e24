"""`make bench`: from launch to the last game, offline, beside an empty Flet app built the same way."""

import argparse
import gzip
import os
import platform
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import pwa
from playwright.sync_api import Page, Playwright, sync_playwright
from pyodide_bundle import APP, FLET, Program

from bench.busy_screens import SCREENS, BusyScreen
from companion.table.library import Library
from tests.browser.site import Site, start_browser, store_folder, stored_note

EMPTY = Program(
    """
import flet as ft

def run(bridge):
    def main(page):
        page.add(ft.Semantics(content=ft.Button("Start"), identifier="start", container=True))
        bridge.tell("depth", 0)

    ft.run(main)
""",
    FLET,
)
START_TARGET, COUNTERS_TARGET_SECONDS, DOWNLOAD_TARGET_MB = 1.15, 1, 22
RUNS, QUICK_RUNS = 15, 4
GAMES_BETWEEN_EMPTY_STARTS = 2

# Ready: the cover has gone, and the button is in the tree that a screen reader or a tap finds.
# The counters are timed to the end of the frame that paints them.
STOPWATCH = """
const when = holds => new Promise(done => new MutationObserver(() => holds() && done())
    .observe(document, { subtree: true, childList: true, attributes: true }));
const seconds = () => performance.now() / 1000;
window.ready = when(() => {
    document.querySelector("flt-semantics-placeholder")?.click();
    return document.querySelector("#cover[hidden]") && document.querySelector("[flt-semantics-identifier='BUTTON']");
}).then(seconds);
when(() => document.querySelector("#game li"))
    .then(() => requestAnimationFrame(() => setTimeout(() => window.counters = seconds())));
"""
FIRST_TAP = """() => {
    const host = document.querySelector("flt-semantics-host");
    const words = () => host.textContent + [...host.querySelectorAll("[aria-label]")].map(node => node.ariaLabel);
    const before = words();
    addEventListener("pointerup", () => window.tapped = performance.now(), { capture: true, once: true });
    new MutationObserver(() => window.tapped && words() !== before && (window.answered ??= performance.now()))
        .observe(host, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


@dataclass
class ClosedPhone:
    """A browser's profile with an app installed, and the times of its starts in seconds."""

    name: str
    url: str
    profile: Path
    button: str
    ready: list[float] = field(default_factory=list)
    counters: list[float] = field(default_factory=list)
    first_tap: float = 0

    def open(self, page: Page) -> float:
        page.add_init_script(STOPWATCH.replace("BUTTON", self.button))
        page.goto(self.url, wait_until="commit")
        return float(page.evaluate("ready"))

    def time_start(self, playwright: Playwright, then_tap: bool = False) -> None:
        with start_browser(playwright, self.profile, offline=True) as browser:
            page = browser.pages[0]
            self.ready.append(self.open(page))
            self.counters.append(float(page.evaluate("window.counters ?? Infinity")))
            if then_tap:
                page.evaluate(FIRST_TAP)
                page.locator(f"[flt-semantics-identifier='{self.button}']").click()
                page.wait_for_function("window.answered")
                self.first_tap = page.evaluate("answered - tapped") / 1000


def installed(playwright: Playwright, name: str, url: str, root: Path, button: str, visits: int) -> ClosedPhone:
    phone = ClosedPhone(name, f"{url}/{name}/", root / f"profile-{name}", button)
    for _ in range(visits):
        with start_browser(playwright, phone.profile) as browser:
            phone.open(browser.pages[0])
    return phone


def closed_in(playwright: Playwright, app: ClosedPhone, screen: BusyScreen) -> ClosedPhone:
    """A copy of that phone, whose last visit ended on that screen."""
    name = f"{screen.game} {screen.mode}"
    phone = ClosedPhone(name, app.url, shutil.copytree(app.profile, app.profile.with_name(name)), screen.tap)
    library = Library(app.profile.with_name(f"{name} data"))
    route = f"/play/{screen.prepare(library).id}"
    library.change_settings(device_language="en", told_of_eviction=True)
    with start_browser(playwright, phone.profile) as browser:
        page = browser.pages[0]
        page.goto(f"{app.url}manifest.json")
        store_folder(page, library.data_dir, "/app/")
        page.evaluate("route => sessionStorage.setItem('table-companion /app/ route', route)", route)
        phone.open(page)
        while not stored_note(page, "/app/"):
            page.wait_for_timeout(50)
    return phone


def gzipped_mb(folder: Path) -> float:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.rglob("*") if path.is_file()) / 1e6


def report(empty: ClosedPhone, games: list[ClosedPhone], sizes: dict[str, float]) -> None:
    def spread(phone: ClosedPhone) -> str:
        return f"{phone.name:14}{median(phone.ready):5.2f} s ({min(phone.ready):.2f} to {max(phone.ready):.2f})"

    print(f"{platform.machine()}, {os.cpu_count()} cores; {len(games[0].ready)} starts of each game")
    print(f"{spread(empty)}, {len(empty.ready)} starts")
    for game in games:
        ratio, counters = median(game.ready) / median(empty.ready), median(game.counters)
        print(
            f"{spread(game)}: {ratio:.2f} times, {_verdict(ratio, START_TARGET)}; "
            f"counters at {counters:.2f} s, {_verdict(counters, COUNTERS_TARGET_SECONDS)}; "
            f"first tap {game.first_tap:.2f} s"
        )
    ratio = median(seconds for game in games for seconds in game.ready) / median(empty.ready)
    print(f"all games: {ratio:.2f} times, {_verdict(ratio, START_TARGET)}")
    print(
        f"download: {sizes['app']:.1f} MB, {_verdict(sizes['app'], DOWNLOAD_TARGET_MB)}; empty {sizes['empty']:.1f} MB"
    )


def _verdict(figure: float, target: float) -> str:
    return f"target {target} {'met' if figure <= target else 'MISSED'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS, help="starts of each game")
    parser.add_argument("--quick", action="store_const", const=QUICK_RUNS, dest="runs", help=f"--runs {QUICK_RUNS}")
    parser.add_argument("--game", choices=sorted({screen.game for screen in SCREENS}))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        pwa.build(root / "app", APP)
        pwa.build(root / "empty", EMPTY)
        with Site(root) as site:
            # A browser's caches fill over the first visits, so every phone has had three.
            empty = installed(playwright, "empty", site.url, root, "start", 3)
            app = installed(playwright, "app", site.url, root, "settings", 2)
            games = [closed_in(playwright, app, screen) for screen in SCREENS if args.game in (None, screen.game)]
        # In turns, so that all meet the same load on the machine. Each start is a new browser process.
        for run in range(args.runs):
            for index, game in enumerate(games):
                if index % GAMES_BETWEEN_EMPTY_STARTS == 0:
                    empty.time_start(playwright)
                game.time_start(playwright, then_tap=run == args.runs - 1)
        report(empty, games, {name: gzipped_mb(root / name) for name in ("app", "empty")})


if __name__ == "__main__":
    main()
