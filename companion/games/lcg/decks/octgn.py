"""OCTGN's .o8d files."""

import re
from functools import cache
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from companion.engine.frozen import load_rulesdata, replace
from companion.engine.messages import message
from companion.games.lcg.decks.catalogue import Catalogue, Found, key
from companion.games.lcg.decks.collecting import Collector
from companion.games.lcg.decks.deck import MOST_LINES, Deck, DeckError, Entry, Line
from companion.games.lcg.decks.labels import OWN_NOTES
from companion.games.lcg.decks.lines import LONGEST_LINE, tidy, without_controls
from companion.games.lcg.decks.lists import read_list
from companion.games.lcg.decks.writing import list_lines, merged

GAME = "43054c18-2362-43e0-a434-72f8d0e8477c"
DRAW_DECK, STORY_DECK = "Draw Deck", "Story Deck"


@cache
def _guids() -> dict[str, str]:
    return load_rulesdata(dict[str, str], "lcg", "octgn.json")


def read_o8d(text: str, into: Collector) -> None:
    root = _root(text)
    ids = {guid: card for card, guid in _guids().items()}
    sections = {card: key(section.get("name", "")) for section in root.findall("section") for card in section}
    for element in root.iter("card"):
        # OCTGN marks unique, Steadfast and Transient cards with glyphs in front of the name.
        name = re.sub(r"^(?:[^\w.]|_)+", "", " ".join(tidy(element.text or "").split()))
        quantity, guid = " ".join(tidy(element.get("qty", "1")).split()), element.get("id", "").strip("{} ").lower()
        card, section = into.catalogue.cards.get(ids.get(guid, "")), sections.get(element, "")
        name = name or (card.title if card else tidy(guid))
        line = Line(f"{quantity}x {name}")
        found = Found((card,)) if card else into.catalogue.find(name[:LONGEST_LINE]) or into.guess(name)
        story = section == key(STORY_DECK)
        if (story or "side" in section) and not (found and any(each.type == "story" for each in found.cards)):
            into.set_aside(line)
        elif not re.fullmatch(r"-?\d{1,12}", quantity):
            into.bad_quantity(line, found.cards[:1] if found else ())
        elif found:
            into.add(line, int(quantity), found, ("story",) if story else ("conspiracy",))
            if not card and found.exact:
                into.notes.append(message("lcg.deck.note.by_name", line=line.quoted))
        else:
            into.unknown(line, int(quantity), name)
    remarks, _, ours = root.findtext("notes", "").partition(OWN_NOTES)
    into.remarks = remarks.strip()
    read_list(ours, into, numbered=False)


def _root(text: str) -> Element:
    try:
        # XML that is copied from a web page has no-break spaces, even inside its tags.
        root: Element = fromstring(re.sub(r"[\xa0\u202f]", " ", text).strip(), forbid_dtd=True)
    except DefusedXmlException as error:
        raise DeckError("lcg.deck.refused.entities") from error
    except ParseError as error:
        raise DeckError("lcg.deck.refused.broken_xml", number=error.position[0]) from error
    if root.tag != "deck":
        raise DeckError("lcg.deck.refused.other_xml")
    if root.get("game", GAME).strip("{} ").lower() != GAME:
        raise DeckError("lcg.deck.refused.other_game")
    if sum(1 for _ in root.iter("card")) > MOST_LINES:
        raise DeckError("lcg.deck.refused.too_many_lines", limit=MOST_LINES)
    return root


def _has_id(entry: Entry) -> bool:
    """Picking an id for a title that may or may not be restricted would settle a tournament's verdict by guess."""
    return entry.card.id in _guids() and len({card.restricted for card in entry.candidates}) == 1


def beyond_octgn(deck: Deck) -> int:
    """How many lines OCTGN itself will not load."""
    return len(deck.unmatched) + sum(not _has_id(entry) for entry in deck.entries)


def as_o8d(deck: Deck, catalogue: Catalogue) -> str:
    root = Element("deck", game=GAME)
    drawn = SubElement(root, "section", name=DRAW_DECK, shared="False")
    stories = SubElement(root, "section", name=STORY_DECK, shared="True")
    for entry in filter(_has_id, merged(deck.entries)):
        section = stories if entry.card.type == "story" else drawn
        SubElement(section, "card", qty=str(entry.count), id=_guids()[entry.card.id]).text = entry.card.title
    rest = replace(deck, entries=tuple(entry for entry in deck.entries if not _has_id(entry)), remarks="")
    lines = list(list_lines(rest, catalogue, total=False))
    notes = "\n\n".join(filter(None, [deck.remarks, "\n".join([OWN_NOTES, *lines]) if lines else ""]))
    SubElement(root, "notes")
    indent(root)
    # OCTGN reads notes only from a CDATA section that comes first in them, which ElementTree cannot write.
    cdata = without_controls(notes).replace("]]>", "]]]]><![CDATA[>")
    xml = without_controls(tostring(root, "unicode")).replace("<notes />", f"<notes><![CDATA[{cdata}]]></notes>")
    return f'<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n{xml}\n'
