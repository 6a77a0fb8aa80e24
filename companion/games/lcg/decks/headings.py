"""The lines of a list that name no card, in English, Romanian and Italian."""

import re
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
    "total": "total, totals, count, deck size, totale",
    "other": "deck, main deck, main, draw deck, deck list, list, other, others, unmatched, attachments, locations, "
    "pachet, pachetul, listă, altele, mazzo, lista del mazzo, altro",
}
_SECTION_OF = {key(word): section for section, words in SECTIONS.items() for word in words.split(",")}
_CARDS = re.compile(r"\b(?:(?:de |di |of )?(?:cards?|c[aă]r[tțţ][ei]|c[aă]r[tțţ]ile)|in deck|faction)\b", re.IGNORECASE)
_STATED = re.compile(r"(?:\bx|(?<!\d))(\d{1,6})(?: ?/ ?\d+)?(?!\d)(?:x\b)?", re.IGNORECASE)
_COLUMNS = re.compile(
    r"(?:(?:qty|quantity|count|copies|cards?|name|title|pack|set|type|faction|cost|nr|cantitate|nume|titlu|carte"
    r"|notes?|remarks?|comments?|quantita|nome|titolo|carta|copie)){2,8}"
)
NAMED = re.compile(
    r"(?:deck(?: ?name)?|name|title|nume(?:le)?(?: pachet(?:ului)?)?|titlu|pachet"
    r"|nome(?: (?:del )?mazzo)?|titolo|mazzo)"
    r"\s*:\s*(?!\W*\d+(?: cards| c[aă]r[tțţ][ei])?\W*$)(.+)",
    re.IGNORECASE,
)
SITE_LINE = re.compile(
    r"deck (?:created|built) (?:with|on|using)\b.*|(?:[a-z ]{0,30} (?:with|on|from|by|using) )?(?:www\.)?cardgamedb.*"
    r"|https?://\S+|sep=.?",
    re.IGNORECASE,
)
REMARK = re.compile(
    r"#|//|(?:author|by|date|notes?|description|format|factions?|autor|autore|data|nota|notă|fac[tțţ]iun[ei]|fazion[ei])"
    r"\s*:",
    re.IGNORECASE,
)


class Heading(NamedTuple):
    section: str
    """A card type, a faction, `aside`, `total` or `other`."""
    stated: int | None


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
    if _COLUMNS.fullmatch(key(words)):
        return Heading("other", None)
    # As in `Agency characters` and `Hastur / Yog`.
    parts = [key(part) for part in re.findall(r"\w+", _CARDS.sub(" ", words))]
    if len(parts) > 1 and all(part in _SECTION_OF for part in parts):
        return Heading("other", None)
    return None
