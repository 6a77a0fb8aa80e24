"""Finding a card from its cost and faction, or from a few letters. It never looks at a deck list."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches

from companion.games.lcg.model.cards import PRINTED, Card

_JOINING, _WORD = re.compile(r"['’`\u2018\u0300-\u036f]"), re.compile(r"[^\W_]+")
_PRINTED_WORDS = {text: "" for card in PRINTED.values() for text in (card.title, card.subtitle, *card.aliases)}
"""Filled as they are asked for. A cache of the latest would keep none of them once the players' own outgrew it."""


def folded(text: str) -> str:
    """Words without case, accents or punctuation. An apostrophe joins, so `Y'ha` is one word."""
    if (words := _PRINTED_WORDS.get(text)) or not text:
        return words or ""
    words = " ".join(_WORD.findall(_JOINING.sub("", unicodedata.normalize("NFKD", text.casefold()))))
    if text in _PRINTED_WORDS:
        _PRINTED_WORDS[text] = words
    return words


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
        titles = [folded(card.title) for card in cards]
        near = get_close_matches(wanted, set(titles), cutoff=0.7)
        return [card for match in near for card, title in zip(cards, titles, strict=True) if title == match]

    def rank(card: Card) -> tuple[bool, bool, bool, str]:
        title = folded(card.title)
        begins = title.startswith(wanted) or title.removeprefix("the ").startswith(wanted)
        return title != wanted, not is_owned(card, packs), not begins, title

    return sorted(found, key=rank)


def _has_words(card: Card, beginnings: list[str]) -> bool:
    title = folded(card.title)
    words = " ".join((title, title.replace(" ", ""), folded(card.subtitle), *map(folded, card.aliases))).split()
    return all(any(word.startswith(beginning) for word in words) for beginning in beginnings)
