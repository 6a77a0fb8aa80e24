"""Typed lists and CardGameDB's export: which lines are cards, and which are headings or the deck's name."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from companion.engine.messages import message
from companion.games.lcg.decks.catalogue import Catalogue, Found
from companion.games.lcg.decks.collecting import Collector
from companion.games.lcg.decks.deck import Line
from companion.games.lcg.decks.headings import Heading, heading_in, misspelt_heading_in
from companion.games.lcg.decks.labels import (
    GAME_NAME,
    NAMED,
    NOTES,
    OWN_NOTES,
    REMARK,
    SITE_LINE,
    take_quoted_name,
    with_values_joined,
)
from companion.games.lcg.decks.lines import LONGEST_LINE, Row, Split, rows_of, splits
from companion.games.lcg.decks.run_ons import RunOns
from companion.games.lcg.model.data import FACTIONS, MOST_COPIES

LIKELY_COPIES = 12
"""A larger number is a year, or the size of the deck or of a part of it."""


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
    into.name, text = take_quoted_name(text)
    rows = [row for row in rows_of(text) if not SITE_LINE.fullmatch(row.line.text)]
    rows = with_values_joined(_without_octgn_footer(rows, into), into.catalogue)
    run_ons, items = RunOns(text, into.catalogue), []
    for row in rows:
        item = _item(row, into.catalogue)
        understood = item.heading or (item.found and not item.found.ignored) or _is_about_the_deck(row.line.text)
        parts = [row] if understood else run_ons.rows_in(row)
        items += [item] if parts == [row] else [_item(part, into.catalogue) for part in parts]
    if not numbered:
        items = [item._replace(row=item.row._replace(line=Line(item.row.line.text))) for item in items]
    _List(items, into).read()


def _is_about_the_deck(text: str) -> bool:
    return bool(NAMED.fullmatch(text) or REMARK.match(text))


def _without_octgn_footer(rows: list[Row], into: Collector) -> list[Row]:
    """OCTGN's text export has its sections, a blank line, the game's name, and then the deck's notes."""
    texts = [row.line.text for row in rows]
    ends = (index for index, row in enumerate(rows) if row.after_gap and GAME_NAME.fullmatch(row.line.text))
    if texts[:1] not in (["Draw Deck"], ["Story Deck"]) or (end := next(ends, None)) is None:
        return rows
    ours = texts.index(OWN_NOTES, end) if OWN_NOTES in texts[end:] else len(rows)
    into.remarks = "\n".join(texts[end + 1 : ours])
    into.notes += (message("lcg.deck.note.skipped", line=row.line.quoted) for row in rows[end + 1 : ours])
    # Our own lines belong to the draw deck, whichever section came last.
    return [*rows[:end], Row(Line("Draw Deck"), True, False), *rows[ours + 1 :]]


def _item(row: Row, catalogue: Catalogue) -> Item:
    text = row.line.text
    whole = Split("bare", 1, text)
    if len(text) > LONGEST_LINE or NAMED.fullmatch(text) or text.startswith(NOTES):
        return Item(row, whole)
    ways = [whole] if catalogue.titled(text) and not text.startswith(("-", "−")) else [*splits(text), whole]
    may_head = not (ways[0].style == "times" and ways[0].copies <= MOST_COPIES)
    heading = heading_in(text) if may_head else None
    if REMARK.match(text):
        return Item(row, ways[0], None, heading)
    for way in ways:
        # Left over after a title, a quantity would be lost.
        if (way is not whole or ways[0].style != "times") and (found := catalogue.find(way.title)):
            faction = heading and heading.section in FACTIONS and way.style not in ("before", "times")
            return Item(row, way, found, heading if faction else None)
    if not heading and may_head and ways[0].style != "times" and (heading := misspelt_heading_in(text)):
        # `Hatsur` is as likely to be the card as `Hastur` is.
        namesakes = catalogue.titled(heading.meant) if heading.section in FACTIONS else ()
        counted = namesakes and ways[0].style == "before" and ways[0].copies <= LIKELY_COPIES
        return Item(row, ways[0], Found(namesakes, exact=False) if namesakes else None, None if counted else heading)
    return Item(row, ways[0], None, heading)


class _List:
    def __init__(self, items: list[Item], into: Collector) -> None:
        self.items, self.into = items, into
        styles = Counter(item.split.style for item in items if item.is_card)
        self.style = max(styles, key=styles.__getitem__, default=None)
        """How this list usually gives quantities."""
        self.by_faction = any(not item.found and item.heading and item.heading.section in FACTIONS for item in items)
        self.labelled = bool(into.name) or any(NAMED.fullmatch(item.row.line.text) for item in items[:2])
        """A label says what the deck is called, so the first line need not."""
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
        if item.heading and self._is_heading(index, item.heading):
            self._enter(item.heading)
            if item.heading.meant:
                into.notes.append(message("lcg.deck.note.misspelt", line=line.quoted, heading=item.heading.meant))
            elif item.found and item.heading.stated is None:
                into.notes.append(message("lcg.deck.note.heading", line=line.quoted, card=item.found.cards[0].title))
        elif not into.name and (named := NAMED.fullmatch(line.text)):
            into.name = named[1]
        elif line.text.startswith(NOTES):
            into.remarks = f"{into.remarks}\n{line.text.removeprefix(NOTES)}".strip()
            into.notes.append(message("lcg.deck.note.skipped", line=line.quoted))
        elif self._heads_an_unknown_group(index):
            self.part = "other" if self.part != "aside" else self.part
            into.notes.append(message("lcg.deck.note.group", line=line.quoted))
        elif index == 0 and not self.labelled and self._is_name(item):
            into.name = line.text.strip("#/=*-_: ")
            if not self._total_follows():
                into.notes.append(message("lcg.deck.note.name", line=line.quoted))
        elif self._is_remark(item) or (index == 0 and not item.found and self._is_name(item)):
            into.notes.append(message("lcg.deck.note.skipped", line=line.quoted))
        elif self.part == "aside":
            into.set_aside(line)
        elif found := item.found or into.guess(item.split.title):
            into.add(line, item.split.copies, found, (self.part, self.faction))
        elif self.part == "story":
            into.set_aside(line)
        else:
            into.unknown(line, 0 if item.split.style == "bare" else item.split.copies, item.split.title)

    def _is_remark(self, item: Item) -> bool:
        text = item.row.line.text
        if GAME_NAME.fullmatch(text):
            return self.part != "story" or item.row.after_gap
        return _is_about_the_deck(text) or (text.endswith(":") and not item.found and item.split.style == "bare")

    def _is_heading(self, index: int, heading: Heading) -> bool:
        """`2 Yog` among lines such as `3 Patsy` is more likely a nickname than a heading."""
        item = self.items[index]
        like_a_card = 0 < (heading.stated or 0) <= MOST_COPIES and item.split.style == self.style
        if item.found or (like_a_card and heading.section in FACTIONS):
            return self._heads_a_faction(index, heading)
        few = item.split.style == "before" and item.split.copies <= MOST_COPIES
        if heading.meant and (like_a_card or few or heading.stated is None):
            # Only the cards below it can tell a slip in a heading from a slip in a title or a name.
            below = self.items[index + 1 : index + 60]
            return item.row.stressed or _belongs(below, heading.section)
        return True

    def _heads_an_unknown_group(self, index: int) -> bool:
        """Whether the line is a heading in the author's own words, such as `Removal: 6`, and so counts no cards."""
        item = self.items[index]
        split, usual = item.split, item.split.style == self.style
        if item.found or self.style is None or split.style in ("bare", "times") or REMARK.match(item.row.line.text):
            return False
        below = list(takewhile(self._is_listed, self.items[index + 1 : index + 60]))
        adds_up = bool(below) and sum(other.split.copies for other in below) == split.copies
        if index == 0:
            rest = self.items[len(below) + 1 :]
            return adds_up and split.style != "before" and any(other.is_card for other in rest)
        too_many = split.copies > LIKELY_COPIES and not (usual and split.style == "before")
        likely = too_many or (adds_up and (not usual or split.copies > MOST_COPIES))
        return likely and not self.into.guess(split.title)

    def _is_listed(self, item: Item) -> bool:
        """A card, though perhaps a misspelt one."""
        plausible = item.split.style == self.style and item.split.copies <= MOST_COPIES
        return item.is_card or (plausible and not item.heading)

    def _enter(self, heading: Heading) -> None:
        if heading.section in ("total", "deck") and heading.stated is not None:
            self.totals.append(heading.stated)
        if heading.section in FACTIONS:
            self.faction = heading.section
            self.part = "other" if self.part == "story" else self.part
        elif heading.section != "total":
            self.part = heading.section

    def _total_follows(self) -> bool:
        return any(item.heading and item.heading.section == "total" for item in self.items[1:2])

    def _is_name(self, first: Item) -> bool:
        split, rest = first.split, self.items[1:]
        if self.style is None or split.style == "times" or len(split.title) > LONGEST_LINE:
            return False
        if split.style in ("before", self.style) and split.style != "bare":
            return not first.found and split.copies > LIKELY_COPIES
        if (
            self._total_follows()
            or GAME_NAME.fullmatch(split.title)
            or not (first.found or self.into.guess(split.title))
        ):
            return True
        # A deck may be named after a card, but then the name stands apart from lines that all give a quantity.
        apart = bool(rest) and (rest[0].row.after_gap or bool(rest[0].heading))
        return apart and split.style == "bare" and all(item.split.style != "bare" for item in rest if item.is_card)

    def _heads_a_faction(self, index: int, heading: Heading) -> bool:
        """Four factions share their names with cards."""
        item, earlier = self.items[index], self.items[index - 1] if index else None
        usual, later = item.split.style == self.style, self.items[index + 1 : index + 60]
        below = list(takewhile(lambda other: not other.heading or other.heading.section == heading.section, later))
        if (heading.stated or 0) > LIKELY_COPIES:
            return True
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


def _belongs(items: list[Item], section: str) -> bool:
    """Whether the first card among them is of that faction or type."""
    first = next((item.found for item in items if item.found and item.is_card), None)
    return bool(first and any(section in (card.faction, card.type) for card in first.cards))
