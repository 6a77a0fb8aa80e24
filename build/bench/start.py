"""`make bench`: the offline app's start and download, beside an empty Flet app built the same way."""

import argparse
import gzip
import os
import platform
import statistics
import tempfile
import time
from pathlib import Path

import pwa
from playwright.sync_api import Playwright, sync_playwright
from pyodide_bundle import APP, FLET, Program

from tests.browser.phone import Phone
from tests.browser.site import Site, start_browser

EMPTY = Program(
    """
import flet as ft

def run(bridge):
    def main(page):
        page.add(ft.Semantics(content=ft.Button("Start"), identifier="resume", container=True))
        bridge.tell("depth", 0)

    ft.run(main)
""",
    FLET,
)
START_TARGET, DOWNLOAD_TARGET_MB = 1.1, 22

# Usable: the cover has gone, and the button is in the tree that a screen reader or a tap finds.
STOPWATCH = """
window.usable = new Promise(done => new MutationObserver(() => {
    document.querySelector("flt-semantics-placeholder")?.click();
    if (document.querySelector("#cover[hidden]") && document.querySelector("[flt-semantics-identifier=resume]"))
        done(performance.now() / 1000);
}).observe(document, { subtree: true, childList: true, attributes: true }));
"""


def gzipped_mb(folder: Path) -> float:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.rglob("*") if path.is_file()) / 1e6


def install(playwright: Playwright, url: str, profile: Path, with_game: bool) -> None:
    with start_browser(playwright, profile) as browser:
        phone = Phone(browser, url)
        if with_game:
            phone.tap("new-reign", "start", "ok", "main", "main")


def offline_start(playwright: Playwright, url: str, profile: Path, resumes: list[float] | None) -> float:
    with start_browser(playwright, profile, offline=True) as browser:
        page = browser.pages[0]
        page.add_init_script(STOPWATCH)
        page.goto(url)
        seconds = float(page.evaluate("usable"))
        if resumes is not None:
            # The game's rules load only now, so this is the other half of the wait.
            page.wait_for_timeout(500)
            tapped = time.perf_counter()
            page.locator("[flt-semantics-identifier=resume]").click()
            page.wait_for_function("document.querySelector('[flt-semantics-identifier=main]')")
            resumes.append(time.perf_counter() - tapped)
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    programs = {"app": APP, "empty": EMPTY}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        site = Site(root)
        for name, program in programs.items():
            pwa.build(root / name, program)
            install(playwright, f"{site.url}/{name}/", root / f"profile-{name}", with_game=program is APP)
        site.stop()
        seconds: dict[str, list[float]] = {name: [] for name in programs}
        resumes: list[float] = []
        # In turns, so that both meet the same load on the machine. Each start is a new browser process.
        for _ in range(runs):
            for name, program in programs.items():
                url, profile = f"{site.url}/{name}/", root / f"profile-{name}"
                seconds[name].append(offline_start(playwright, url, profile, resumes if program is APP else None))
        sizes = {name: gzipped_mb(root / name) for name in programs}
    print(f"{platform.machine()}, {os.cpu_count()} cores, {runs} offline starts each")
    for name, times in seconds.items():
        spread = f"{min(times):.2f} to {max(times):.2f}"
        print(f"{name:6} start {statistics.median(times):.2f} s ({spread}), download {sizes[name]:.1f} MB gzipped")
    print(f"resuming a game after that: {statistics.median(resumes):.2f} s")
    ratio = statistics.median(seconds["app"]) / statistics.median(seconds["empty"])
    print(f"start: {ratio:.2f} times the empty app's, target {START_TARGET}: {_verdict(ratio <= START_TARGET)}")
    print(f"download: target {DOWNLOAD_TARGET_MB} MB: {_verdict(sizes['app'] <= DOWNLOAD_TARGET_MB)}")


def _verdict(met: bool) -> str:
    return "met" if met else "MISSED"


if __name__ == "__main__":
    main()
