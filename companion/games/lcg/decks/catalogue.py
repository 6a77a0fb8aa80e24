"""Finding the cards that a piece of text names, however it is spelt."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from typing import NamedTuple

from companion.games.lcg.card_search import folded
from companion.games.lcg.model.cards import SETS, Card, Cards

NEAR, CLEAR_LEAD, WORTH_SUGGESTING = 0.85, 0.06, 0.6
"""Shares of letters in common: to be accepted, to stand out from the next title, and to be offered."""
MOST_SUGGESTIONS, SHORTLIST = 3, 12
AFTER_TITLE = re.compile(r"[(\[{,;:|/\t\u2013\u2014]| -| #|(?<= )(?=F ?\d+$)")
NUMBER = re.compile(r"\bF ?\d+\b", re.IGNORECASE)
"""A number as it is printed on a card. Each cycle counts from 1 again, so it settles nothing."""
_CODE = (
    r"(?:[a-z]{2,5}[ -]?)?(?:[cfpsru] ?|#)\d{1,3}[ab]?|(?-i:[A-Z]{2,5})(?:-?\d{2,3}| 0\d\d?)"
    r"|(?<=[(\[])[a-z]{2,5}(?:[ -]\d{1,3})?(?=[)\]])"
)
SET_CODES = (
    re.compile(rf"[(\[]?(?P<code>{_CODE})[)\]]?[\s:.,\-\u2013\u2014]+(?P<title>.+)", re.IGNORECASE),
    re.compile(rf"(?P<title>.+?)[\s,\-]+(?P<code>{_CODE})", re.IGNORECASE),
)
"""A set's letters, a rarity and a number, such as `UT C61`, before or after the title."""
ARTICLE = re.compile(r"^\W*(?:the|an?)\s+|,\s*the\s*$", re.IGNORECASE)


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """Spaces go too, so that `T Men`, `T-Men` and `TMen` are one title."""
    return "".join(folded(text.replace("&", " and ")).split())


BOXES = {pack: box for box, packs in SETS.items() for pack in packs}


class Found(NamedTuple):
    cards: tuple[Card, ...]
    exact: bool = True
    ignored: str = ""
    """What follows the title and describes none of its cards."""


class Catalogue:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self._titles: dict[str, list[Card]] = defaultdict(list)
        for card in cards.values():
            for spelling in {key(name) for name in (card.title, f"{card.title} {card.subtitle}", *card.aliases)} - {""}:
                self._titles[spelling].append(card)

    def titled(self, text: str) -> tuple[Card, ...]:
        return tuple(self._titles.get(key(text), ()))

    def find(self, text: str) -> Found | None:
        """A title, perhaps with a set code, and perhaps followed by a subtitle, a pack or a remark."""
        return self._found_by(self.titled, text)

    def find_near(self, text: str) -> Found | None:
        found = self._found_by(self._clearly_near, text)
        return found and found._replace(exact=False)

    def _found_by(self, cards_of: Callable[[str], tuple[Card, ...]], text: str) -> Found | None:
        for words, code in _readings(text):
            for title, rest in _cuts(words):
                if cards := cards_of(title):
                    if found := self._described(cards, rest):
                        passed_over = (code * (not NUMBER.fullmatch(code)), found.ignored)
                        return found._replace(ignored=", ".join(filter(None, passed_over)))
                    break
        return None

    def suggest(self, text: str) -> tuple[Card, ...]:
        titles = (title for words, _ in _readings(text) for title, _ in _cuts(words))
        ranked = sorted((scored for title in titles for scored in self._ranked(title, True)), reverse=True)
        cards = (self._titles[spelling][0] for score, spelling in ranked if score >= WORTH_SUGGESTING)
        return tuple({card.title: card for card in cards}.values())[:MOST_SUGGESTIONS]

    def _described(self, cards: tuple[Card, ...], rest: str) -> Found | None:
        """The cards that the rest describes. None if it may hold a quantity or a second card, which would be lost."""
        if not rest:
            return Found(cards)
        if whole := _fitting(cards, rest):
            return Found(whole)
        ignored = []
        for part in re.findall(r"[(\[{][^)\]}]*|[^()\[\]{},;:|/\t\u2013\u2014]+", rest):
            if fitting := _fitting(cards, part):
                cards = fitting
            elif key(NUMBER.sub("", part)):
                if part[0] not in "([{" and (re.search(r"\d", part) or self.titled(part)):
                    return None
                ignored.append(part.strip("([{ -#"))
        return Found(cards, ignored=", ".join(ignored))

    def _clearly_near(self, title: str) -> tuple[Card, ...]:
        bare = ARTICLE.sub("", title)
        if key(bare) and (same := next(filter(None, (self.titled(a + bare) for a in ("", "the ", "a ", "an "))), ())):
            return same
        ranked, typed = self._ranked(title, False), key(title)
        if not ranked:
            return ()
        score, best = ranked[0]
        cards = self._titles[best]
        rival = next((other for other, spelling in ranked if self._titles[spelling][0].title != cards[0].title), 0)
        # A number or a whole word too many is more likely a quantity than a slip.
        slip = re.sub(r"\D", "", typed) == re.sub(r"\D", "", best) and len(typed) - len(best) <= 2
        return tuple(cards) if slip and score >= NEAR and score - rival >= CLEAR_LEAD else ()

    def _ranked(self, title: str, partly: bool) -> list[tuple[float, str]]:
        """The likeliest titles. Only those with most runs of letters in common are compared, to keep garbage quick."""
        typed = key(title)
        shared = Counter(spelling for run in _runs(typed) for spelling in self._by_run.get(run, ()))
        scores = []
        for spelling in sorted(shared, key=lambda other: (-shared[other], len(other), other))[:SHORTLIST]:
            score = SequenceMatcher(None, typed, spelling).ratio()
            contained = partly and min(len(typed), len(spelling)) > 3 and (typed in spelling or spelling in typed)
            scores.append((max(score, WORTH_SUGGESTING + score / 10) if contained else score, spelling))
        return sorted(scores, reverse=True)

    @cached_property
    def _by_run(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for spelling in self._titles:
            for run in _runs(spelling):
                index[run].append(spelling)
        return index


def _runs(spelling: str) -> set[str]:
    padded = f"  {spelling} "
    return {padded[start : start + 3] for start in range(len(spelling) + 1)} if spelling else set()


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """The text as it is, and then without a set code, with that code."""
    yield text, ""
    for form in SET_CODES:
        if coded := form.fullmatch(text):
            yield coded["title"], coded["code"]


def _cuts(text: str) -> list[tuple[str, str]]:
    """Each way to part a title from what follows it, longest title first, since titles hold commas and colons."""
    places = [mark.start() for mark in AFTER_TITLE.finditer(text) if mark.start()][:4]
    return [(text[:place], text[place:]) for place in (len(text), *reversed(places))]


def labels_of(card: Card) -> list[str]:
    """What a list may say after the card's title."""
    box = BOXES.get(card.pack, "")
    return [key(label) for label in (card.subtitle, card.pack, box, card.faction, card.type, card.id) if label]


def _fitting(cards: tuple[Card, ...], description: str) -> tuple[Card, ...]:
    said = key(NUMBER.sub("", description))
    exactly = tuple(card for card in cards if said in labels_of(card))
    return exactly or tuple(card for card in cards if len(said) > 3 and any(said in each for each in labels_of(card)))
