"""A deck as a list in CardGameDB's layout, with English headings so that other programs can read it."""

from collections.abc import Iterable, Iterator
from typing import get_args

from companion.engine.frozen import replace
from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.collecting import full_name
from companion.games.lcg.decks.deck import Deck, Entry, Line
from companion.games.lcg.decks.labels import NOTES, name_line
from companion.games.lcg.decks.lines import on_one_row
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import CardType

TYPES: tuple[CardType, ...] = get_args(CardType)


def merged(entries: Iterable[Entry]) -> list[Entry]:
    """One entry for the lines that say the same, in the order of a printed list."""
    same: dict[tuple[str, ...], Entry] = {}
    for entry in entries:
        ids = tuple(card.id for card in entry.candidates)
        same[ids] = replace(same[ids], count=same[ids].count + entry.count) if ids in same else entry
    return sorted(same.values(), key=lambda entry: (TYPES.index(entry.card.type), entry.card.title.casefold()))


def as_text(deck: Deck, catalogue: Catalogue) -> str:
    return "\n".join(list_lines(deck, catalogue)).strip() + "\n"


def list_lines(deck: Deck, catalogue: Catalogue, total: bool = True) -> Iterator[str]:
    if deck.name:
        yield name_line(deck.name)
    if total:
        yield from ("", f"Total Cards: ({deck.size})")
    if deck.unmatched:
        yield from ("", "Unmatched:", *(_kept(unmatched.line) for unmatched in deck.unmatched))
    entries = merged(deck.entries)
    for kind in TYPES:
        if group := [entry for entry in entries if entry.card.type == kind]:
            yield from ("", f"{kind.title()}: ({sum(entry.count for entry in group)})")
            yield from (f"{entry.count}x {_label(entry, catalogue)}" for entry in group)
    if deck.aside:
        yield from ("", "Sideboard:", *map(_kept, deck.aside))
    if deck.remarks:
        yield from ("", NOTES + on_one_row(deck.remarks))


def _kept(line: Line) -> str:
    """The line with a true minus sign, so that negative quantities that stand together are not taken for bullets."""
    return f"−{line.text[1:]}" if line.text.startswith("-") else line.text


def _label(entry: Entry, catalogue: Catalogue) -> str:
    """A title that was left open stays open, so that an export does not turn a guess into a fact."""
    namesakes = [card for card in catalogue.titled(entry.card.title) if card.type == entry.card.type]
    if len(entry.candidates) > 1 and all(card in entry.candidates for card in namesakes):
        return entry.card.title
    return exact_label(entry.card, catalogue)


def exact_label(card: Card, catalogue: Catalogue) -> str:
    for label in (f"{card.title} ({card.pack})" if card.pack else card.title, full_name(card)):
        found = catalogue.find(label)
        if found and found.cards == (card,):
            return label
    return f"{card.title} [{card.id}]"
