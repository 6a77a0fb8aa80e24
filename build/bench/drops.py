"""`make bench-drops`: whether pages that drop leave the server slower or larger, and how soon a page comes back."""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.bare_phone import BarePhone
from bench.dropping import DROPS
from bench.phones import GAUGE, TAP, all_show, seated_quest
from companion.storage.keys import KeyFile
from companion.table.access.phones import PhoneRegistry
from companion.table.library import Library
from companion.ui.platforms.link import ASLEEP_AFTER_SECONDS
from companion.ui.platforms.tabs import SWEEP_SECONDS
from companion.ui.widgets.taps import DOUBLE_TAP_SECONDS
from tests.browser.phone import Phone, Server, launch, phone_context
from tests.browser.wifi import Wifi

TARGET, WARM_UP, TAPS = 1.2, 14, 60
FLETS_SWEEP_SECONDS, SLEEP_SECONDS = 10, 60
OUTAGES: dict[str, tuple[Callable[[Wifi], None], int]] = {
    f"a sleep of {SLEEP_SECONDS} s": (Wifi.cut, SLEEP_SECONDS),
    "both sides closed for 3 s": (Wifi.cut, 3),
    "only the phone's side closed, for 3 s": (Wifi.vanish, 3),
    "only the server's side closed, for 3 s": (Wifi.forget_phone, 3),
    "a silent stall of 3 s": (Wifi.fall_silent, 3),
}
MODES = {"without --lan": False, "with --lan": True}
WATCH_COVER = """() => new MutationObserver(() => window.uncovered = cover.hidden && Date.now())
    .observe(cover, { attributes: true })"""


def processor_ms(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mb(server: Server) -> float:
    return int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


async def after_many_drops(folder: Path, drops: int) -> bool:
    open_match, codes = seated_quest(Library(folder), PhoneRegistry(KeyFile(folder)))
    threat, stepped, server = open_match.match.state.overlord.threat, False, Server(folder, lan=True)

    async def step() -> None:
        """Every other tap undoes the one before, so that a longer history is not taken for the drops' doing."""
        nonlocal stepped
        stepped = not stepped
        await asyncio.sleep(DOUBLE_TAP_SECONDS + 0.1)
        await phones[0].tap(TAP if stepped else "undo")
        await all_show(phones, threat + stepped)

    async def measure() -> tuple[float, float]:
        await asyncio.sleep(1)
        for number in range(WARM_UP + TAPS):
            if number == WARM_UP:
                started = processor_ms(server)
            await step()
        return (processor_ms(server) - started) / TAPS, resident_mb(server)

    try:
        phones = [await BarePhone.join(server.port, code) for code in codes]
        await all_show(phones, threat)
        before, pages = await measure(), []
        for drop, owner in islice(zip(cycle(DROPS), cycle(phones[1:])), drops):
            pages.append(await drop(BarePhone(server.port, owner.cookie, owner.route), GAUGE, step))
        await asyncio.sleep(ASLEEP_AFTER_SECONDS + SWEEP_SECONDS + FLETS_SWEEP_SECONDS)
        after = await measure()
    finally:
        server.stop()
    for name, unit, old, new in zip(("a tap's server time", "memory"), ("ms", "MB"), before, after, strict=True):
        verdict = "met" if new <= TARGET * old else "MISSED"
        print(f"{name}: {old:.1f} {unit}, and {new:.1f} after {len(pages)} drops: {new / old:.2f} times, {verdict}")
    print(server.faults(), end="")
    return all(new <= TARGET * old for old, new in zip(before, after, strict=True)) and not server.faults()


def until_uncovered(pages: dict[Phone, Wifi], outage: Callable[[Wifi], None], seconds: int) -> list[float]:
    """From the network's return until each cover has gone. The sheet that was open must then still work."""
    # The debugger stops a page's scripts, as a phone's sleep does.
    sleepers = [phone.context.new_cdp_session(phone.page) for phone in pages if seconds == SLEEP_SECONDS]
    for phone in pages:
        phone.page.evaluate("window.uncovered = null")
    for sleeper in sleepers:
        sleeper.send("Debugger.enable")
        sleeper.send("Debugger.pause")
    for wifi in pages.values():
        outage(wifi)
    time.sleep(seconds)
    returned = time.time()
    for wifi in pages.values():
        wifi.up = True
    for sleeper in sleepers:
        sleeper.detach()
    waits = [phone.page.wait_for_function("uncovered", polling=100).json_value() / 1000 - returned for phone in pages]
    for phone in pages:
        check_sheet(phone)
    return waits


def until_reloaded(phone: Phone) -> float:
    started = time.perf_counter()
    phone.reload()
    waited = time.perf_counter() - started
    check_sheet(phone)
    return waited


def check_sheet(phone: Phone) -> None:
    phone.tap("close")
    phone.lacks("language-it")
    phone.tap("settings")
    phone.control("language-it").wait_for()


def coming_back(folder: Path, runs: int) -> None:
    with sync_playwright() as playwright, ExitStack() as ending:
        browser, pages = launch(playwright), {}
        for lan in MODES.values():
            server = Server(folder / f"lan-{lan}", lan=lan)
            ending.callback(server.stop)
            wifi = ending.enter_context(closing(Wifi(server.port, lan)))
            phone = Phone(phone_context(browser), wifi.url + (server.host_path or ""))
            phone.tap("settings")
            phone.page.evaluate(WATCH_COVER)
            pages[phone] = wifi
        for name, outage in OUTAGES.items():
            report(name, [until_uncovered(pages, *outage) for _ in range(runs)])
        report("a reload", [list(map(until_reloaded, pages)) for _ in range(runs)])


def report(name: str, runs: list[list[float]]) -> None:
    for mode, waits in zip(MODES, zip(*runs, strict=True), strict=True):
        print(f"{name}, {mode}: median {statistics.median(waits):.1f} s, slowest {max(waits):.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=1000)
    parser.add_argument("--comebacks", type=int, metavar="RUNS", help="time a browser's return instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.comebacks:
            coming_back(Path(scratch), args.comebacks)
        elif not asyncio.run(after_many_drops(Path(scratch, "data"), args.drops)):
            raise SystemExit(1)


if __name__ == "__main__":
    main()
