"""From a file's bytes to a deck."""

import re

from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.collecting import Collector
from companion.games.lcg.decks.deck import Deck, DeckError
from companion.games.lcg.decks.lines import MARKUP
from companion.games.lcg.decks.lists import read_list
from companion.games.lcg.decks.octgn import read_o8d

LARGEST_FILE = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""A short list cannot be told from more code pages, or from UTF-16 without the mark that Windows gives it.

The offline app must bundle each of these.
"""


def decoded(content: bytes) -> str:
    if len(content) > LARGEST_FILE:
        raise DeckError("lcg.deck.refused.too_large")
    # It is slow to import, and only a file needs it.
    from charset_normalizer import from_bytes

    if (text := from_bytes(content, cp_isolation=ENCODINGS).best()) is None:
        raise DeckError("lcg.deck.refused.not_text")
    return str(text)


def is_xml(text: str) -> bool:
    """A list copied from a web page may start with a tag too."""
    start = re.match(r"[\s\ufeff]*(?=<[?!\w])", text)
    return bool(start and not MARKUP.match(text, start.end()))


def read_deck(text: str, catalogue: Catalogue) -> Deck:
    if len(text) > LARGEST_FILE or len(text.encode(errors="replace")) > LARGEST_FILE:
        raise DeckError("lcg.deck.refused.too_large")
    if re.search(r"[\x00\ud800-\udfff]", text):
        raise DeckError("lcg.deck.refused.not_text")
    if not re.search(r"\w", text):
        raise DeckError("lcg.deck.refused.empty")
    collector = Collector(catalogue)
    if is_xml(text):
        read_o8d(text[text.index("<") :], collector)
    else:
        read_list(text, collector)
    return collector.deck()
