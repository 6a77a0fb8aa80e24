"""`companion deck`."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from companion.cli.errors import UsageError
from companion.i18n import Translator

DECK_HELP = "check a deck for Call of Cthulhu: The Card Game"
LONGEST_BAR = 30
MOST_SHOWN = 40
"""How many problems are printed, and how many notes. JSON has them all."""


def deck(args: Namespace, t: Translator) -> int:
    # The other commands do without the 1,568 cards.
    from companion.games.lcg.decks import summary
    from companion.games.lcg.decks.catalogue import Catalogue
    from companion.games.lcg.decks.checking import notes_on, problems_of
    from companion.games.lcg.decks.deck import DeckError
    from companion.games.lcg.decks.octgn import as_o8d
    from companion.games.lcg.decks.reading import LARGEST_FILE, decoded, read_deck
    from companion.games.lcg.decks.writing import as_text
    from companion.games.lcg.model import names
    from companion.games.lcg.model.cards import PRINTED

    with nullcontext(sys.stdin.buffer) if args.file == "-" else Path(args.file).open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    catalogue = Catalogue(PRINTED)
    try:
        read = read_deck(decoded(content), catalogue)
    except DeckError as error:
        raise UsageError("lcg.deck.cli.refused", file=args.file, problem=error.message) from error
    problems, notes = problems_of(read, args.tournament), [t.text(note) for note in notes_on(read)]
    curve, factions = summary.cost_curve(read), summary.factions(read)
    if args.export:
        # A deck file is UTF-8 whatever the console's encoding.
        sys.stdout.buffer.write((as_o8d if args.export == "o8d" else as_text)(read, catalogue).encode())
        _print_some([t.text(problem.reason) for problem in problems], t, to_error=True)
    elif args.json:
        listed = [{"kind": problem.kind, "text": t.text(problem.reason)} for problem in problems]
        verdict = {"cards": read.size, "legal": not problems, "problems": listed}
        print(json.dumps({**verdict, "name": read.name, "notes": notes, "costs": curve, "factions": factions}))
    else:
        headline = t(f"lcg.deck.verdict.{'illegal' if problems else 'legal'}{'_tournament' * args.tournament}")
        print(" · ".join(filter(None, [read.name, t("lcg.deck.cards", count=read.size), headline])))
        _print_some([t.text(problem.reason) for problem in problems], t)
        if notes:
            print(f"\n{t('lcg.deck.notes')}")
            _print_some(notes, t)
        if factions:
            _print_bars(t("lcg.deck.curve"), curve)
            _print_bars(t("lcg.deck.factions"), {t.text(names.faction(f)): n for f, n in factions.items()})
    return 1 if problems else 0


def _print_some(lines: list[str], t: Translator, to_error: bool = False) -> None:
    more = [t("lcg.deck.more", number=len(lines) - MOST_SHOWN)] if len(lines) > MOST_SHOWN else []
    for line in (*lines[:MOST_SHOWN], *more):
        print(f"- {line}", file=sys.stderr if to_error else sys.stdout)


def _print_bars(title: str, counts: dict[str, int]) -> None:
    width, scale = max(map(len, counts)), min(1, LONGEST_BAR / max(counts.values()))
    print(f"\n{title}")
    for label, count in counts.items():
        print(f"  {label:<{width}} {count:>3} {'#' * round(count * scale)}".rstrip())
