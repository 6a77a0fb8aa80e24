"""Finding a card from its cost and faction, or from a few letters. It never looks at a deck list."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from companion.games.lcg.cards import Card


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Words without case, accents or punctuation. An apostrophe joins, so `Y'ha` is one word."""
    plain = re.sub(r"['’`\u2018\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", plain))


def is_owned(card: Card, packs: Collection[str]) -> bool:
    return not card.pack or card.pack in packs


def recent_first(cards: Iterable[Card], recent: Sequence[str]) -> list[Card]:
    places = {card: place for place, card in enumerate(recent)}
    return sorted(cards, key=lambda card: (places.get(card.id, len(places)), folded(card.title)))


def matching(cards: Iterable[Card], letters: str, packs: Collection[str]) -> list[Card]:
    """The best first: titles that begin so, then those with such words, or failing both those spelt nearly so."""
    wanted, cards = folded(letters), list(cards)
    if not wanted:
        return []
    found = [card for card in cards if _has_words(card, wanted.split())]
    if not found:
        near = get_close_matches(wanted, {folded(card.title) for card in cards}, cutoff=0.7)
        return [card for title in near for card in cards if folded(card.title) == title]

    def rank(card: Card) -> tuple[bool, bool, bool, str]:
        title = folded(card.title)
        begins = title.startswith(wanted) or title.removeprefix("the ").startswith(wanted)
        return title != wanted, not is_owned(card, packs), not begins, title

    return sorted(found, key=rank)


def _has_words(card: Card, beginnings: list[str]) -> bool:
    title = folded(card.title)
    words = " ".join((title, title.replace(" ", ""), folded(card.subtitle), *map(folded, card.aliases))).split()
    return all(any(word.startswith(beginning) for word in words) for beginning in beginnings)
