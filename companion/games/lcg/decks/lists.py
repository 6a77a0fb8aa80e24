"""Typed lists and CardGameDB's export: which lines are cards, and which are headings or the deck's name."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from companion.engine.messages import message
from companion.games.lcg.data import FACTIONS, MOST_COPIES
from companion.games.lcg.decks.catalogue import Catalogue, Found
from companion.games.lcg.decks.collecting import Collector
from companion.games.lcg.decks.deck import Line
from companion.games.lcg.decks.headings import NAMED, REMARK, SITE_LINE, Heading, heading_in
from companion.games.lcg.decks.lines import LONGEST_LINE, Row, Split, rows_of, splits

LIKELY_COPIES = 12
"""A larger number in the first line is a year or the deck's size."""


class Item(NamedTuple):
    """What a line can be on its own. `Hastur` can be both a card and a heading."""

    row: Row
    split: Split
    found: Found | None = None
    heading: Heading | None = None

    @property
    def is_card(self) -> bool:
        return bool(self.found and not self.heading)


def read_list(text: str, into: Collector, numbered: bool = True) -> None:
    rows = [row for row in rows_of(text) if not SITE_LINE.fullmatch(row.line.text)]
    if not numbered:
        rows = [row._replace(line=Line(row.line.text)) for row in rows]
    _List([_item(row, into.catalogue) for row in rows], into).read()


def _item(row: Row, catalogue: Catalogue) -> Item:
    text = row.line.text
    whole = Split("bare", 1, text)
    if len(text) > LONGEST_LINE or NAMED.fullmatch(text):
        return Item(row, whole)
    ways = [whole] if catalogue.titled(text) and not text.startswith(("-", "−")) else [*splits(text), whole]
    heading = heading_in(text)
    if ways[0].style == "times" and ways[0].copies <= MOST_COPIES:
        heading = None
    if not REMARK.match(text):
        for way in ways:
            # Left over after a title, a quantity would be lost.
            if (way is not whole or ways[0].style != "times") and (found := catalogue.find(way.title)):
                faction = heading and heading.section in FACTIONS and way.style not in ("before", "times")
                return Item(row, way, found, heading if faction else None)
    return Item(row, ways[0], None, heading)


class _List:
    def __init__(self, items: list[Item], into: Collector) -> None:
        self.items, self.into = items, into
        styles = Counter(item.split.style for item in items if item.is_card)
        self.style = max(styles, key=styles.__getitem__, default=None)
        """How this list usually gives quantities."""
        self.by_faction = any(not item.found and item.heading and item.heading.section in FACTIONS for item in items)
        self.part, self.faction = "other", ""
        self.totals: list[int] = []

    def read(self) -> None:
        for index, item in enumerate(self.items):
            if item.row.after_gap and self.part == "story" and not self.items[index - 1].heading:
                self.part = "other"
            self._take(index, item)
        size = self.into.deck().size
        if self.totals and size not in (*self.totals, sum(self.totals)):
            self.into.notes.append(message("lcg.deck.note.total", stated=self.totals[-1], found=size))

    def _take(self, index: int, item: Item) -> None:
        line, into = item.row.line, self.into
        if item.heading and (not self._may_be_card(item) or self._heads_a_faction(index, item.heading)):
            self._enter(item.heading)
            if item.found and item.heading.stated is None:
                into.notes.append(message("lcg.deck.note.heading", line=line.quoted, card=item.found.cards[0].title))
        elif not into.name and (named := NAMED.fullmatch(line.text)):
            into.name = named[1]
        elif index == 0 and self._is_name(item):
            into.name = line.text.strip("#/=*-_: ")
            if not self._total_follows():
                into.notes.append(message("lcg.deck.note.name", line=line.quoted))
        elif REMARK.match(line.text) or (line.text.endswith(":") and not item.found and item.split.style == "bare"):
            into.notes.append(message("lcg.deck.note.skipped", line=line.quoted))
        elif self.part == "aside":
            into.set_aside(line)
        elif found := item.found or into.guess(item.split.title):
            into.add(line, item.split.copies, found, (self.part, self.faction))
        elif self.part == "story":
            into.set_aside(line)
        else:
            into.unknown(line, 0 if item.split.style == "bare" else item.split.copies, item.split.title)

    def _may_be_card(self, item: Item) -> bool:
        """`2 Yog` among lines such as `3 Patsy` is more likely a nickname than a heading."""
        faction = item.heading and item.heading.section in FACTIONS and 0 < (item.heading.stated or 0) <= MOST_COPIES
        return bool(item.found or (faction and item.split.style == self.style))

    def _enter(self, heading: Heading) -> None:
        if heading.section == "total":
            self.totals += [] if heading.stated is None else [heading.stated]
        elif heading.section in FACTIONS:
            self.faction = heading.section
            self.part = "other" if self.part == "story" else self.part
        else:
            self.part = heading.section

    def _total_follows(self) -> bool:
        return any(item.heading and item.heading.section == "total" for item in self.items[1:2])

    def _is_name(self, first: Item) -> bool:
        split, rest = first.split, self.items[1:]
        if self.style is None or split.style == "times" or len(split.title) > LONGEST_LINE:
            return False
        if split.style in ("before", self.style) and split.style != "bare":
            return not first.found and split.copies > LIKELY_COPIES
        if self._total_follows() or not (first.found or self.into.guess(split.title)):
            return True
        # A deck may be named after a card, but then the name stands apart from lines that all give a quantity.
        apart = bool(rest) and (rest[0].row.after_gap or bool(rest[0].heading))
        return apart and split.style == "bare" and all(item.split.style != "bare" for item in rest if item.is_card)

    def _heads_a_faction(self, index: int, heading: Heading) -> bool:
        """Four factions share their names with cards."""
        item, earlier = self.items[index], self.items[index - 1] if index else None
        usual, later = item.split.style == self.style, self.items[index + 1 : index + 60]
        below = list(takewhile(lambda other: not other.heading or other.heading.section == heading.section, later))
        if heading.stated is not None:
            adds_up = sum(other.split.copies for other in below) == heading.stated
            if not usual and self.style:
                return adds_up or not 0 < heading.stated <= MOST_COPIES
            plausible = heading.stated > MOST_COPIES or _belongs(below, heading.section)
            return bool(below) and adds_up and plausible and (self.by_faction or item.row.after_gap)
        if index == 0 and self._total_follows():
            return False
        if item.row.stressed:
            return True
        if not below:
            return bool(later) and not usual and item.row.after_gap
        follows_type = bool(
            earlier and earlier.heading and not earlier.found and earlier.heading.section == "character"
        )
        if not _belongs(below, heading.section) or (earlier and _belongs([earlier], heading.section)):
            return False
        if earlier and earlier.heading and earlier.heading.section == heading.section:
            return False
        return self.by_faction or not (usual or follows_type)


def _belongs(items: list[Item], faction: str) -> bool:
    """Whether the first card among them is of that faction."""
    first = next((item.found for item in items if item.found and item.is_card), None)
    return bool(first and any(card.faction == faction for card in first.cards))
