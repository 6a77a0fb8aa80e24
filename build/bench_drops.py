"""`make bench-drops`: whether pages that drop leave the server slower or larger, and how soon a page comes back."""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from bare_phone import BarePhone
from bench_phones import GAUGE, TAP, all_show, seated_quest
from dropping import DROPS
from playwright.sync_api import sync_playwright

from companion.storage.keys import KeyFile
from companion.table.library import Library
from companion.table.party import Party
from companion.ui.link import ASLEEP_AFTER_SECONDS
from companion.ui.tabs import SWEEP_SECONDS
from companion.ui.taps import DOUBLE_TAP_SECONDS
from tests.browser.phone import Phone, Server, launch, phone_context
from tests.browser.wifi import Wifi

TARGET, WARM_UP, TAPS = 1.2, 14, 60
FLETS_SWEEP_SECONDS = 10
OUTAGES: dict[str, tuple[Callable[[Wifi], None], int]] = {
    "both sides closed for 3 s": (Wifi.cut, 3),
    "only the phone's side closed, for 3 s": (Wifi.vanish, 3),
    "only the server's side closed, for 3 s": (Wifi.forget_phone, 3),
    "a silent stall of 3 s": (Wifi.fall_silent, 3),
}
SLEEP_SECONDS = 60


def processor_ms(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mb(server: Server) -> float:
    return int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


async def after_many_drops(folder: Path, drops: int) -> bool:
    table, codes = seated_quest(Library(folder), Party(KeyFile(folder)))
    threat, stepped, server = table.match.state.overlord.threat, False, Server(folder, lan=True)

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


def until_it_answers(phone: Phone, wifi: Wifi, outage: Callable[[Wifi], None], seconds: int) -> float:
    """From the network's return until the cover has gone. The sheet that was open must then still work."""
    asleep = seconds == SLEEP_SECONDS
    browser = phone.context.new_cdp_session(phone.page)
    phone.page.evaluate("void (window.covered = false)")
    if asleep:
        browser.send("Page.setWebLifecycleState", {"state": "frozen"})
    outage(wifi)
    time.sleep(seconds)
    wifi.up, returned = True, time.perf_counter()
    if asleep:
        browser.send("Page.setWebLifecycleState", {"state": "active"})
    phone.page.wait_for_function("covered && cover.hidden", polling=20)
    waited = time.perf_counter() - returned
    check_sheet(phone)
    return waited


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


def coming_back(folder: Path, lan: bool, runs: int) -> None:
    server = Server(folder, lan=lan)
    try:
        with sync_playwright() as playwright, closing(Wifi(server.port, lan)) as wifi:
            phone = Phone(phone_context(launch(playwright)), wifi.url + (server.host_path or ""))
            phone.tap("settings")
            phone.page.evaluate(
                "new MutableObserver(() => window.covered ||= !cover.hidden).observe(cover, { attributes: true })"
            )
            for name, outage in {**OUTAGES, f"a sleep of {SLEEP_SECONDS} s": (Wifi.cut, SLEEP_SECONDS)}.items():
                report(name, lan, [until_it_answers(phone, wifi, *outage) for _ in range(runs)])
            report("a reload", lan, [until_reloaded(phone) for _ in range(runs)])
    finally:
        server.stop()


def report(name: str, lan: bool, waits: list[float]) -> None:
    figures = f"median {statistics.median(waits):.1f} s, slowest {max(waits):.1f} s"
    print(f"back after {name}{', with --lan' * lan}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=1000)
    parser.add_argument("--comebacks", type=int, metavar="RUNS", help="time a browser's return instead")
    parser.add_argument("--no-lan", action="store_true", help="with --comebacks, serve without --lan")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.comebacks:
            coming_back(Path(scratch, "data"), not args.no_lan, args.comebacks)
        elif not asyncio.run(after_many_drops(Path(scratch, "data"), args.drops)):
            raise SystemExit(1)


if __name__ == "__main__":
    main()
