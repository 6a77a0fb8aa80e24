"""The deck shelf and the card finder as the players' collection grows, and the reader on the worst lists."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.reading import read_deck
from companion.games.lcg.model.cards import PRINTED
from companion.storage.shelves import DECKS
from companion.table.library import Library
from tests.games.lcg.decks.samples import filler
from tests.ui.screen import Screen

RUNS = 11
HARD_LISTS = {
    "50 cards": filler(50),
    "5,000 unknown lines": "".join(f"Zzyzx quux {number}: 2\n" for number in range(5000)),
    "4,000 lines of 20 unknown cards": ("Zzyzx x2, " * 20 + "\n") * 4000,
}


def median_ms(work: Callable[[], object], runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        started = time.process_time()
        work()
        times.append((time.process_time() - started) * 1000)
    return statistics.median(times)


def shelf(library: Library, count: int) -> Screen:
    library.shelf(DECKS).entries = {str(n): {"name": f"Deck {n}", "text": f"# {n}\n{filler(50)}"} for n in range(count)}
    screen = Screen(library)
    screen.tap("deck_shelf")
    return screen


def finder(library: Library, count: int) -> Screen:
    cards = {f"own-{n}": {"id": f"own-{n}", "title": f"Own card {n}", "type": "character"} for n in range(count)}
    library.shelf("cards/lcg").entries = cards
    screen = Screen(library)
    screen.tap("rulings", "story_calculator", "add-0").type("Find by title", "o").draw()
    return screen


def main() -> None:
    for name, opened, counts in (("decks", shelf, (128, 129, 5000)), ("own cards", finder, (0, 300, 3000, 5000))):
        for count in counts:
            with tempfile.TemporaryDirectory() as folder:
                screen = opened(Library(Path(folder)), count)
                print(f"{count:>5} {name}: {median_ms(screen.draw):.0f} ms a redraw, {len(screen.controls)} controls")
    catalogue = Catalogue(PRINTED)
    for name, text in HARD_LISTS.items():
        print(f"{name}: read in {median_ms(partial(read_deck, text, catalogue), 3):.0f} ms")


if __name__ == "__main__":
    main()
