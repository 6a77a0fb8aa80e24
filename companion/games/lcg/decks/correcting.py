"""Putting the card that the player has chosen in the place of a line that was not understood."""

import re
from difflib import SequenceMatcher

from companion.engine.frozen import replace
from companion.games.lcg.decks.catalogue import WORTH_SUGGESTING, Catalogue, key, labels_of
from companion.games.lcg.decks.deck import Deck, Entry, Line
from companion.games.lcg.decks.lines import cleaned, splits
from companion.games.lcg.decks.run_ons import fragments
from companion.games.lcg.decks.writing import as_text, exact_label
from companion.games.lcg.model.cards import Card


def corrected(text: str, deck: Deck, line: Line, card: Card, catalogue: Catalogue) -> str:
    """The text with one line naming this card. A list keeps all else as typed; an OCTGN file becomes a list."""
    counts = (
        *((each.line, each.count) for each in deck.entries),
        *((each.line, each.count) for each in deck.unmatched),
    )
    count = next(count for other, count in counts if other is line) or 1
    if line.number:
        start, end = line.span
        pieces = [text[slice(*span)] for span in fragments(text, line.span)]
        newline = found[0] if (found := re.search(r"\r?\n", text)) else "\n"
        return text[:start] + newline.join(_lines_for(pieces, count, card, catalogue)) + text[end:]
    entries = (*(entry for entry in deck.entries if entry.line is not line), Entry(line, count, (card,)))
    unmatched = tuple(other for other in deck.unmatched if other.line is not line)
    return as_text(replace(deck, entries=entries, unmatched=unmatched), catalogue)


def _lines_for(pieces: list[str], count: int, card: Card, catalogue: Catalogue) -> list[str]:
    """Whatever else the line held may be another card, so it stays, on a line of its own."""
    meant = max(range(len(pieces)), key=lambda index: _likeness(pieces[index], [key(card.title)]))
    said = [key(card.title), *labels_of(card)]
    others = {
        index: piece
        for index, piece in enumerate(pieces)
        if index != meant and re.search(r"[^\W\d_xX]", cleaned(piece))
        if _copies(piece) or _likeness(piece, said) < WORTH_SUGGESTING
    }
    if any(map(_copies, others.values())):
        count = _copies(pieces[meant]) or 1
    lines = {**others, meant: f"{count}x {exact_label(card, catalogue)}"}
    return [lines[index] for index in sorted(lines)]


def _copies(piece: str) -> int:
    return max(0, next((split.copies for split in splits(cleaned(piece))), 0))


def _likeness(piece: str, spellings: list[str]) -> float:
    words = cleaned(piece)
    typed = key(next((split.title for split in splits(words)), words))
    shares = (SequenceMatcher(None, typed, spelling).ratio() for spelling in spellings)
    return max(*shares, WORTH_SUGGESTING * (len(typed) > 3 and any(typed in spelling for spelling in spellings)))
