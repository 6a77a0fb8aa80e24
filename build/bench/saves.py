"""`make bench-saves`: a step, an undo, opening, the home screen and the server's memory, each beside its baseline."""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright
from pydantic_core import to_json

from companion.engine.history import CHAPTER_LENGTH
from companion.games import GAME_IDS
from companion.storage.exchange import imported
from companion.table.library import Library
from companion.table.open_match import OpenMatch
from tests.browser.phone import Phone, Server, launch, phone_context
from tests.storage import endless
from tests.ui.screen import Screen

EARLY, LATE, MANY_GAMES = 100, 10_000, 200
WINDOW, ROUNDS = 8 * CHAPTER_LENGTH, 3
"""The steps timed around each point. Whole chapters, so that both points write as many."""
STEP_TARGET_MS, FLAT_TARGET, MEMORY_TARGET_MB = 10, 1.5, 200
EMPTY_SERVER = """
import socket

import flet as ft
import uvicorn
from flet_web.fastapi import app

def main(page):
    page.add(ft.Semantics(content=ft.Button("Start"), identifier="start", container=True))

listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
served = app(main, no_cdn=True)
uvicorn.Server(uvicorn.Config(served, log_level="warning")).run([listener])
"""

Times = dict[tuple[str, int], list[float]]


def milliseconds(work: Callable[..., Any], *args: Any) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def plain_write(file: Path, content: bytes) -> None:
    draft = file.with_suffix(".draft")
    with draft.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
    folder = os.open(file.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


def played_to(root: Path, game_id: str, steps: int) -> OpenMatch[Any]:
    """The same seed each time, so the early game is the beginning of the late one."""
    random = Random(0)
    open_match: OpenMatch[Any] = endless.start(Library(root / f"{game_id}-{steps}"), game_id, random)
    endless.play(open_match.match, random, steps - WINDOW // 2)
    open_match.save()
    return open_match


def data_dir(open_match: OpenMatch[Any]) -> Path:
    return open_match.folder.path.parent.parent


def time_steps(root: Path, open_matches: dict[int, OpenMatch[Any]]) -> Times:
    """In turns, so that both games and the plain write meet the same load on the machine."""
    times: Times = defaultdict(list)
    random = Random(1)
    for number in range(ROUNDS):
        for _ in range(WINDOW if number else 0):
            for point, open_match in open_matches.items():
                times["undo", point].append(milliseconds(open_match.undo, open_match.match.revision))
        for _ in range(WINDOW):
            for point, open_match in open_matches.items():
                command, revision = endless.next_command(open_match.match, random), open_match.match.revision
                times["step", point].append(milliseconds(open_match.submit, command, revision))
                assert (open_match.match.revision, open_match.warning) == (revision + 1, None)
                times["write", point].append(
                    milliseconds(plain_write, root / "plain", open_match.folder.head.read_bytes())
                )
                times["open", point].append(milliseconds(Library(data_dir(open_match)).open, open_match.id))
    return times


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.1f} ms (worst {max(times):.1f})"


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def report_steps(times: Times) -> None:
    for work in ("write", "step", "undo", "open"):
        early, late = times[work, EARLY], times[work, LATE]
        line = f"  {'plain write' if work == 'write' else work}: {spread(early)} at {EARLY}, {spread(late)} at {LATE:,}"
        if work != "write":
            ratio = statistics.median(late) / statistics.median(early)
            line += f"; {ratio:.2f} times, target {FLAT_TARGET}: {verdict(ratio <= FLAT_TARGET)}"
        if work == "step":
            slower = max(statistics.median(early), statistics.median(late))
            line += f"; median under {STEP_TARGET_MS} ms: {verdict(slower < STEP_TARGET_MS)}"
        print(line)


def bench_import(open_match: OpenMatch[Any]) -> None:
    content = Library(data_dir(open_match)).export(open_match.id).content
    started = time.perf_counter()
    match = imported(content)
    seconds = time.perf_counter() - started
    assert (match.state, len(match.history)) == (open_match.match.state, len(open_match.match.history))
    state = len(to_json(match.snapshot)) / 1000
    print(f"  import of {len(match.history):,} steps: {len(content) / 2**20:.1f} MB in {seconds:.1f} s", end="")
    print(f" (the state is {state:.1f} kB)")


def bench_home(root: Path, games: list[OpenMatch[Any]]) -> None:
    times: Times = defaultdict(list)
    for count in (1, MANY_GAMES):
        for number in range(count):
            shutil.copytree(games[number % len(games)].folder.path, root / f"home-{count}" / "games" / f"game-{number}")
    Screen(Library(root / "home-1"))
    for _ in range(21):
        for count in (1, MANY_GAMES):
            library = Library(root / f"home-{count}")
            times["first", count].append(milliseconds(Screen, library))
            times["again", count].append(milliseconds(Screen, library))
            assert [listing.status for listing in library.listings()] == ["ok"] * count
    for visit in ("first", "again"):
        print(f"home screen, {visit}: {spread(times[visit, 1])} with 1 game, ", end="")
        print(f"{spread(times[visit, MANY_GAMES])} with {MANY_GAMES}")


def peak_mb(browser: Any, server: Server, route: str) -> float:
    """The most that the server has held in memory by the time that a browser shows the screen."""
    try:
        phone = Phone(phone_context(browser), server.url + route)
        phone.control("undo" if route else "start").wait_for()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        phone.close()
    finally:
        server.stop()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def bench_memory(root: Path, games: list[OpenMatch[Any]]) -> None:
    if sys.platform != "linux":
        print("server memory: measured only on Linux")
        return
    with sync_playwright() as playwright:
        browser = launch(playwright)
        empty = peak_mb(browser, Server(root / "empty", command=(sys.executable, "-c", EMPTY_SERVER)), "")
        print(f"an empty Flet server: peak {empty:.0f} MB")
        for open_match in games:
            shutil.copytree(open_match.folder.path, root / f"home-{MANY_GAMES}" / "games" / "long", dirs_exist_ok=True)
            peak = peak_mb(browser, Server(root / f"home-{MANY_GAMES}"), "/play/long")
            shutil.rmtree(root / f"home-{MANY_GAMES}" / "games" / "long")
            print(f"the server with {open_match.match.game.id} open at step {LATE:,}: peak {peak:.0f} MB", end="")
            print(f"; target {MEMORY_TARGET_MB} MB: {verdict(peak < MEMORY_TARGET_MB)}")


def main() -> None:
    # Beside the environment, since the system's temporary folder may be in memory, where syncing costs nothing.
    with tempfile.TemporaryDirectory(dir=sys.prefix, prefix="bench-") as scratch:
        root, short, long = Path(scratch), [], []
        for game_id in GAME_IDS:
            open_matches = {point: played_to(root, game_id, point) for point in (EARLY, LATE)}
            print(f"{game_id}, full mode, load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores:")
            report_steps(time_steps(root, open_matches))
            bench_import(open_matches[LATE])
            short.append(open_matches[EARLY])
            long.append(open_matches[LATE])
        bench_home(root, short)
        bench_memory(root, long)


if __name__ == "__main__":
    main()
