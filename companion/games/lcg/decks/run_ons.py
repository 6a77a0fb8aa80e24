"""Several cards on one line, as in `Peeler x3, Shotgun x3`. Titles hold commas too, so the catalogue decides."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.deck import MOST_LINES, Line
from companion.games.lcg.decks.headings import heading_in
from companion.games.lcg.decks.lines import LONGEST_LINE, Row, Split, cleaned, splits

Span = tuple[int, int]

LONGEST_RUN = 50 * LONGEST_LINE
MOST_FRAGMENTS_IN_A_CARD = 4
"""The most parts that commas can cut one card into, as in `3, Broken Space, Broken Time, Forgotten Lore`."""
_AND = r"(?:(?:and|[sșş]i|e) )?"
_BETWEEN = re.compile(
    rf"(?: ?[,;|\t·•][ \t]*| [/+] |  +|(?<=[x×]\d) {_AND}(?=[^\W\d])| {_AND}(?=\d{{1,2}} ?[x×] [^\W\d]))"
    r"(?![^()\[\]]{0,80}[)\]])",
    re.IGNORECASE,
)
_LABEL = re.compile(r"[^:]{1,40}:\W{0,4}?\s+(?=[^\W\d]|\d+ ?[x×]? [^\W\d])", re.IGNORECASE)


class Part(NamedTuple):
    span: Span
    split: Split
    kind: Literal["card", "unknown"]


def fragments(text: str, span: Span) -> list[Span]:
    """The stretches between the marks that may part one card from the next."""
    gaps = [(span[0], span[0]), *(gap.span() for gap in _BETWEEN.finditer(text, *span)), (span[1], span[1])]
    return [(before[1], after[0]) for before, after in pairwise(gaps) if text[before[1] : after[0]].strip()]


class RunOns:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self.text, self.catalogue = text, catalogue
        self._fragments_left = MOST_LINES
        """Keeps a page of garbage quick."""

    def rows_in(self, row: Row) -> list[Row]:
        """The row itself, unless it is clearly several cards, or a heading and its cards."""
        start, end = row.line.span
        if end - start > LONGEST_RUN or self._fragments_left < 0:
            return [row]
        label = _LABEL.match(self.text, start, end)
        headed = label if label and heading_in(cleaned(label[0])) else None
        if not (headed or _BETWEEN.search(self.text, start, end)):
            return [row]
        parts = self._parts((headed.end() if headed else start, end))
        if not _is_clear(parts) or (len(parts) == 1 and not (headed and parts[0].split.style != "bare")):
            return [row]
        spans = [*([headed.span()] if headed else []), *(part.span for part in parts)]
        lines = [Line(cleaned(self.text[slice(*span)]), row.line.number, span) for span in spans]
        return [Row(lines[0], row.after_gap, bool(headed)), *(Row(line, False, False) for line in lines[1:])]

    def _parts(self, span: Span) -> list[Part]:
        pieces, parts = fragments(self.text, span), []
        self._fragments_left -= len(pieces) - 1
        while pieces and self._fragments_left >= 0:
            for taken in range(min(len(pieces), MOST_FRAGMENTS_IN_A_CARD), 0, -1):
                if (part := self._part((pieces[0][0], pieces[taken - 1][1]))).kind == "card":
                    break
            parts.append(part)
            del pieces[:taken]
        return parts

    def _part(self, span: Span) -> Part:
        words = cleaned(self.text[slice(*span)])
        whole = Split("bare", 1, words)
        if len(words) > LONGEST_LINE:
            return Part(span, whole, "unknown")
        ways = [whole] if self.catalogue.titled(words) else [*splits(words), whole]
        for way in ways:
            found = self.catalogue.find(way.title)
            # What is passed over after a mark may be the next card, misspelt.
            if found and not (found.ignored and len(fragments(self.text, span)) > 1):
                return Part(span, way, "card")
        return Part(span, ways[0], "unknown")


def _is_clear(parts: list[Part]) -> bool:
    cards = sum(part.kind == "card" for part in parts)
    unknown = [part.split for part in parts if part.kind == "unknown"]
    if not parts or not all(re.search(r"[^\W\d_x]", split.title) for split in unknown):
        return False
    styles = {"times", "bare", *(part.split.style for part in parts if part.kind == "card")}
    if any(split.style not in styles for split in unknown):
        return False
    if any(split.style == "bare" for split in unknown) and cards <= len(unknown):
        return False
    # In `2x Fixer, Patsy` the 2 may be for both.
    several = [index for index, part in enumerate(parts) if part.split.copies != 1]
    bare = sum(part.split.style == "bare" for part in parts)
    return not (several == [0] and bare == len(parts) - 1 > 0)
