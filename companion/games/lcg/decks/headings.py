"""The lines of a list that name no card, in English, Romanian and Italian."""

import re
from functools import lru_cache
from typing import NamedTuple

from companion.games.lcg.decks.catalogue import key

SECTIONS = {
    "character": "character, characters, chars, personaj, personaje, personaggio, personaggi",
    "support": "support, supports, ajutor, ajutoare, suport, suporturi, supporto, supporti",
    "event": "event, events, eveniment, evenimente, evento, eventi",
    "conspiracy": "conspiracy, conspiracies, conspirație, conspirații, cospirazione, cospirazioni",
    "story": "story, stories, story deck, povestire, povestiri, poveste, povești, pachetul de povestiri, storia, "
    "storie, mazzo delle storie",
    "agency": "agency, the agency, agenția, agenție, agenzia, l'agenzia",
    "miskatonic": "miskatonic, miskatonic university, misk, universitatea miskatonic, università miskatonic",
    "syndicate": "syndicate, the syndicate, sindicat, sindicatul, sindacato, il sindacato",
    "cthulhu": "cthulhu",
    "hastur": "hastur",
    "yog-sothoth": "yog-sothoth, yog",
    "shub-niggurath": "shub-niggurath, shub",
    "silver-twilight": "silver twilight, order of the silver twilight, the order of the silver twilight, lodge",
    "neutral": "neutral, neutrals, neutru, neutre, neutră, neutrale, neutrali",
    "aside": "sideboard, side deck, maybeboard, maybe, rezervă, rezerve, riserva, riserve",
    "total": "total, totals, in total, grand total, count, size, deck size, number, totale, numero, număr, numărul",
    "deck": "deck, main deck, main, draw deck, deck list, list, pachet, pachetul, listă, mazzo, lista del mazzo",
    "other": "other, others, unmatched, attachments, locations, altele, altro",
}
_SECTION_OF = {key(word): section for section, words in SECTIONS.items() for word in words.split(",")}
_SPELLINGS = {key(word): word.strip() for words in (*SECTIONS.values(), "cards") for word in words.split(",")}
_LETTERS = {known: set(known) for known in sorted(_SPELLINGS, key=len, reverse=True)}
_CARDS = re.compile(r"\b(?:(?:de |di |of )?(?:cards?|c[aă]r[tțţ][ei]|c[aă]r[tțţ]ile)|in deck|faction)\b", re.IGNORECASE)
_STATED = re.compile(r"(?:\bx|(?<!\d))(\d{1,6})(?: ?/ ?\d+)?(?!\d)(?:x\b)?", re.IGNORECASE)
_COLUMNS = re.compile(
    r"(?:(?:qty|quantity|count|copies|cards?|name|title|pack|set|type|faction|cost|nr|cantitate|nume|titlu|carte"
    r"|notes?|remarks?|comments?|quantita|nome|titolo|carta|copie)){2,8}"
)
SHORTEST_MISSPELT, TWO_SLIPS_FROM = 4, 9
"""Lengths in letters. A shorter word is one slip away from too many others."""


class Heading(NamedTuple):
    section: str
    """A card type, a faction, `aside`, `total`, `deck` or `other`."""
    stated: int | None
    meant: str = ""
    """The heading's right spelling, if it was misspelt."""


def heading_in(text: str) -> Heading | None:
    numbers = _STATED.findall(text)
    if len(numbers) > 1:
        return None
    stated, words = int(numbers[0]) if numbers else None, _STATED.sub(" ", text)
    said = key(_CARDS.sub(" ", words))
    if said in _SECTION_OF:
        return Heading(_SECTION_OF[said], stated)
    if not said and _CARDS.search(words):
        return Heading("total", stated)
    # As in `Deck total`, `Agency characters` and `Hastur / Yog`.
    parts = [_SECTION_OF.get(key(part)) for part in re.findall(r"\w+", _CARDS.sub(" ", words))]
    if len(parts) > 1 and all(parts):
        named = [part for part in parts if part and part not in ("total", "deck")]
        if not named:
            return Heading("total", stated)
        return Heading(named[0] if len(named) == 1 else "other", stated)
    return Heading("other", None) if _COLUMNS.fullmatch(key(words)) else None


def misspelt_heading_in(text: str) -> Heading | None:
    """The heading that the line would be with one word put right, or with its words taken as one."""
    words = re.findall(r"[^\W\d_]+", text)
    if not 0 < len(words) <= 3:
        return None
    for typed in (text[text.index(words[0]) : text.rindex(words[-1]) + len(words[-1])], *words):
        if (right := _put_right(key(typed))) and (heading := heading_in(text.replace(typed, right))):
            return heading._replace(meant=right.title())
    return None


@lru_cache(maxsize=1024)
def _put_right(typed: str) -> str | None:
    if len(typed) < SHORTEST_MISSPELT or typed in _SPELLINGS:
        return None
    slips = 1 + (len(typed) >= TWO_SLIPS_FROM)
    # Comparing the letters first keeps a page of garbage quick.
    letters = set(typed)
    alike = [known for known, its_letters in _LETTERS.items() if len(letters ^ its_letters) <= 2 * slips]
    near = (known for allowed in range(1, slips + 1) for known in alike if _within(typed, known, allowed))
    return _SPELLINGS.get(next(near, ""))


def _within(typed: str, known: str, slips: int) -> bool:
    """A slip is a letter that is missing, extra or wrong, or two that have changed places."""
    if abs(len(typed) - len(known)) > slips:
        return False
    while typed and typed[:1] == known[:1]:
        typed, known = typed[1:], known[1:]
    if typed == known or not slips:
        return typed == known
    ways = [(typed[1:], known), (typed, known[1:]), (typed[1:], known[1:])]
    if typed[:2] == known[1::-1]:
        ways.append((typed[2:], known[2:]))
    return any(_within(*way, slips - 1) for way in ways)
