"""`make bench-phones`: how soon a step reaches five phones, and whether 20 tables at once lose any."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import sync_playwright

from bench.bare_phone import BarePhone
from bench.busy_screens import PARTY
from bench.taps import QUIET_MS, STOPWATCH, WARM_UP
from companion.games.descent.model.commands import Begin
from companion.games.descent.model.options import Setup
from companion.storage.keys import KeyFile
from companion.table.access.phones import PhoneRegistry
from companion.table.library import Library
from companion.table.open_match import OpenMatch
from tests.browser.phone import Phone, Server, launch, phone_context

TARGET, TABLES, STEPS = 2, 20, 50
TAP, GAUGE = "surges", "gauge-threat"


def seated_quest(library: Library, registry: PhoneRegistry) -> tuple[OpenMatch[Any], list[str]]:
    """With a code for the overlord and for each of four heroes."""
    open_match = library.start("descent", Setup(heroes=PARTY))
    open_match.submit(Begin(), 0)
    seats = ("overlord", *(hero.id for hero in open_match.match.state.heroes))
    return open_match, [registry.code_for(open_match.id, seat) for seat in seats]


def until_the_last_shows(phones: list[Phone]) -> float:
    first = phones[0]
    box = first.control(TAP).bounding_box()
    first.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    first.page.wait_for_timeout(1000)
    for phone in phones:
        phone.page.evaluate(STOPWATCH, QUIET_MS)
    first.page.mouse.down()
    first.page.mouse.up()
    # Asking sooner would take the machine's time from the phones.
    time.sleep(0.5)
    return float(max(phone.page.evaluate("updated") for phone in phones) - first.page.evaluate("tapped"))


def until_the_browser_shows(last: Phone, tap: Callable[[], None]) -> float:
    last.page.wait_for_timeout(1000)
    last.page.evaluate(STOPWATCH, QUIET_MS)
    time.sleep(0.1)
    tapped = time.time()
    tap()
    time.sleep(0.5)
    return float(last.page.evaluate("updated") - 1000 * tapped)


def five_phones(folder: Path, runs: int) -> None:
    """Real phones do not paint on the server's two cores, so at two of the tables some phones have no screen."""
    library, registry = Library(folder), PhoneRegistry(KeyFile(folder))
    alone, one_browser, two_browsers, crowded = (seated_quest(library, registry)[1] for _ in range(4))
    server = Server(folder, lan=True)
    try:
        with sync_playwright() as playwright, start_blocking_portal() as portal, ExitStack() as leaving:
            browser = launch(playwright)

            def join(code: str) -> Phone:
                return Phone(phone_context(browser), f"{server.url}/join/{code}")

            def join_bare(codes: list[str]) -> list[BarePhone]:
                phones = [portal.call(BarePhone.join, server.port, code) for code in codes]
                for phone in phones:
                    leaving.callback(portal.call, phone.leave)
                return phones

            # The server draws the phone that tapped, and then the others in the order in which they joined.
            bare_tap = partial(portal.call, join_bare(one_browser[:-1])[0].tap, TAP)
            first = join(two_browsers[0])
            join_bare(two_browsers[1:-1])
            tables = {
                "alone": partial(until_the_last_shows, [join(alone[0])]),
                "four bare phones and a browser": partial(until_the_browser_shows, join(one_browser[-1]), bare_tap),
                "three bare phones and two browsers": partial(until_the_last_shows, [first, join(two_browsers[-1])]),
                "five browsers": partial(until_the_last_shows, list(map(join, crowded))),
            }
            times = [[timed() for timed in tables.values()] for _ in range(WARM_UP + runs)][WARM_UP:]
    finally:
        server.stop()
    medians = dict(zip(tables, map(statistics.median, zip(*times, strict=True)), strict=True))
    one = medians.pop("alone")
    print(f"one phone's tap: {one:.0f} ms")
    for clients, five in medians.items():
        verdict = "met" if five <= TARGET * one else "MISSED"
        print(f"the last of {clients}: {five:.0f} ms, {five / one:.1f} times, target {TARGET}: {verdict}")


async def play(port: int, codes: list[str], threat: int) -> list[float]:
    """Each tap waits until all five phones show the one before."""
    phones, waits = [await BarePhone.join(port, code) for code in codes], []
    await all_show(phones, threat)
    for step in range(1, STEPS + 1):
        await asyncio.sleep(0.5)
        tapped = time.perf_counter()
        await phones[0].tap(TAP)
        await all_show(phones, threat + step)
        waits.append(1000 * (time.perf_counter() - tapped))
    for phone in phones:
        await phone.leave()
    return waits


async def all_show(phones: list[BarePhone], threat: int) -> None:
    def shows(phone: BarePhone) -> bool:
        return str(threat) in phone.words(GAUGE)

    for phone in phones:
        await phone.until(partial(shows, phone))


async def many_tables(folder: Path) -> None:
    library, registry = Library(folder), PhoneRegistry(KeyFile(folder))
    quests = [seated_quest(library, registry) for _ in range(TABLES)]
    server = Server(folder, lan=True)
    try:
        played = await asyncio.gather(
            *(play(server.port, codes, open_match.match.state.overlord.threat) for open_match, codes in quests)
        )
    finally:
        server.stop()
    saved = sum(
        Library(folder).open(open_match.id).match.history.cursor - open_match.match.history.cursor
        for open_match, _ in quests
    )
    waits = [wait for open_match in played for wait in open_match]
    print(
        f"{TABLES} tables of five bare phones: {len(waits)} steps shown on all five, {saved} saved: "
        f"{'met' if saved == len(waits) == TABLES * STEPS else 'MISSED'}; "
        f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms"
    )
    print(server.faults(), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=31)
    with tempfile.TemporaryDirectory() as scratch:
        five_phones(Path(scratch, "five"), parser.parse_args().runs)
        asyncio.run(many_tables(Path(scratch, "many")))


if __name__ == "__main__":
    main()
