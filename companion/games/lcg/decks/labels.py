"""The lines that speak of the deck as a whole: its name, its author, and what a program signs it with."""

import re

from companion.engine.frozen import replace
from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.headings import heading_in
from companion.games.lcg.decks.lines import LONGEST_LINE, Row, splits, tidy, without_controls
from companion.games.lcg.model.data import FACTIONS

_NAME = r"deck(?:'?s)? ?(?:name|title)|nume(?:le)? pachet(?:ului)?|nome (?:del )?mazzo"
_MAYBE_NAME = r"name|title|nume(?:le)?|titlu|nome|titolo"
_DECK = r"deck|pachet|mazzo"
_FACTION = r"factions?|fac[tțţ]iun[ei]|fazion[ei]"
_ABOUT = rf"author|by|date|notes?|description|format|autor|autore|data|nota|notă|{_FACTION}"

NAMED = re.compile(
    rf"(?:(?:{_NAME})(?:\s*[:=\t]|\s[-–—]\s)|(?:{_MAYBE_NAME})\s*:"
    rf"|(?:{_DECK})\s*:(?!\W*\d{{1,3}}(?: cards| (?:de )?c[aă]r[tțţ][ei])?\W*$))\s*(.+)",
    re.IGNORECASE,
)
REMARK = re.compile(rf"#|//|(?:{_ABOUT})\s*:", re.IGNORECASE)
SITE_LINE = re.compile(
    r"deck (?:created|built) (?:with|on|using)\b.*|(?:[a-z ]{0,30} (?:with|on|from|by|using) )?(?:www\.)?cardgamedb.*"
    r"|https?://\S+|sep=.?",
    re.IGNORECASE,
)
GAME_NAME = re.compile(
    r"(?:game: ?)?(?:call of cthulhu|(?:(?:the )?call of cthulhu|coc)"
    r"(?:\W{1,3}(?:lcg|ccg|(?:the )?card game)\)?){1,2})",
    re.IGNORECASE,
)
"""The story is The Call of Cthulhu, with its article and nothing after it."""
OWN_NOTES = "Also part of this deck, for Table Companion:"
"""OCTGN has no place for a name or for a card without an id, so those follow this line in its notes."""
NOTES = "Notes: "

_QUOTED_NAME = re.compile(r'^Deck name: "(.+)"[ \t\r]*$', re.MULTILINE)
_BARE_NAME_LABEL = re.compile(rf"(?:{_NAME}):?|(?:{_MAYBE_NAME}) ?:", re.IGNORECASE)
_BARE_LABEL = re.compile(rf"(?:{_DECK}|{_ABOUT}) ?:", re.IGNORECASE)


def name_line(name: str) -> str:
    """The line that names a deck, in quotes if any of the name could be taken for markup or a total."""
    plain = re.fullmatch(r"[^\W\d_](?:[^*<\[]*[\w!?)])?", name) and tidy(name) == name
    return f"Deck: {name}" if plain else f'Deck name: "{without_controls(name)}"'


def take_quoted_name(text: str) -> tuple[str, str]:
    """The name letter for letter, and the text with blanks in its place, so that every line stays where it was."""
    if not (found := _QUOTED_NAME.search(text)):
        return "", text
    start, end = found.start(), found.end(1) + 1
    return without_controls(found[1]), text[:start] + " " * (end - start) + text[end:]


def with_values_joined(rows: list[Row], catalogue: Catalogue) -> list[Row]:
    """A form's label with its value on the next line becomes one row. A name's label with no value goes."""
    joined: list[Row] = []
    label: Row | None = None
    for row in rows:
        if label and _is_value(label.line.text, row, catalogue):
            text = f"{label.line.text.rstrip(': ')}: {row.line.text}"
            joined[-1], label = label._replace(line=replace(label.line, text=text)), None
        else:
            joined.append(label := row)
    return [row for row in joined if not _BARE_NAME_LABEL.fullmatch(row.line.text)]


def _is_value(label: str, row: Row, catalogue: Catalogue) -> bool:
    text = row.line.text
    if _BARE_NAME_LABEL.fullmatch(label):
        counted = any(
            catalogue.find(way.title) for way in splits(text[:LONGEST_LINE]) if way.style != "after" or ":" in text
        )
        heading = heading_in(text)
        heads = heading and (heading.stated is not None or row.after_gap or heading.section not in FACTIONS)
        return not (counted or heads or text.endswith(":") or NAMED.match(text) or REMARK.match(text))
    if _BARE_LABEL.fullmatch(label) and not re.fullmatch(r"\(?\d+\)?", text):
        if row.after_gap or text.endswith(":") or len(text) > LONGEST_LINE or next(splits(text), None):
            return False
        if re.match(_FACTION, label, re.IGNORECASE):
            return True
        return not (catalogue.find(text) or heading_in(text) or NAMED.match(text) or REMARK.match(text))
    if re.fullmatch(r"\(?\d{1,3}(?: cards)?\)?", text) and not row.after_gap:
        heading = heading_in(label)
        return bool(heading and heading.stated is None and (label.endswith(":") or not catalogue.titled(label)))
    return False
