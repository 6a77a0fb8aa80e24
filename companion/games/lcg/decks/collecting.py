"""Putting each quantity and title into the deck, or saying why it cannot go there."""

from companion.engine.frozen import replace
from companion.engine.messages import Message, message
from companion.games.lcg.decks.catalogue import Catalogue, Found
from companion.games.lcg.decks.deck import Deck, Entry, Line, Unmatched
from companion.games.lcg.decks.lines import LONGEST_LINE
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import MOST

MOST_GUESSES = 150
"""Guessing is the slow part, and a file with more misspellings than this is no deck."""


def full_name(card: Card) -> str:
    title = f"{card.title}, {card.subtitle}" if card.subtitle else card.title
    return f"{title} ({card.pack})" if card.pack else title


class Collector:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.name = self.remarks = ""
        self.entries: list[Entry] = []
        self.unmatched: list[Unmatched] = []
        self.aside: list[Line] = []
        self.notes: list[Message] = []
        self._guesses: dict[str, Found | None] = {}

    def guess(self, title: str) -> Found | None:
        if title not in self._guesses and len(self._guesses) < MOST_GUESSES and len(title) <= LONGEST_LINE:
            self._guesses[title] = self.catalogue.find_near(title)
        return self._guesses.get(title)

    def add(self, line: Line, count: int, found: Found, sections: tuple[str, ...] = ()) -> None:
        """The headings above a line choose among the cards of its title, and never overrule the title."""
        cards = found.cards
        for section in sections:
            cards = tuple(card for card in cards if section in (card.type, card.faction)) or cards
        if count < 0:
            self.bad_quantity(line, cards[:1])
        elif count == 0:
            self.notes.append(message("lcg.deck.note.no_copies", line=line.quoted))
        else:
            cards = tuple(sorted(cards, key=lambda card: (card.type == "story", card.restricted)))
            self.entries.append(Entry(line, count, cards))
            if not found.exact:
                self.notes.append(message("lcg.deck.note.near", line=line.quoted, card=cards[0].title))
            if found.ignored:
                self.notes.append(message("lcg.deck.note.ignored", line=line.quoted, words=found.ignored))

    def bad_quantity(self, line: Line, cards: tuple[Card, ...] = ()) -> None:
        self.unmatched.append(Unmatched(line, 0, message("lcg.deck.bad_quantity", line=line.quoted), cards))

    def unknown(self, line: Line, count: int, title: str) -> None:
        worth_it = len(self.unmatched) < MOST_GUESSES and len(title) <= LONGEST_LINE
        cards = self.catalogue.suggest(title) if worth_it else ()
        if cards:
            reason = message("lcg.deck.unknown_like", line=line.quoted, titles=tuple(card.title for card in cards))
        else:
            reason = message("lcg.deck.unknown", line=line.quoted)
        self.unmatched.append(Unmatched(line, count if 0 < count <= MOST else 0, reason, cards))

    def set_aside(self, line: Line) -> None:
        self.aside.append(line)
        self.notes.append(message("lcg.deck.note.aside", line=line.quoted))

    def deck(self) -> Deck:
        entries, notes = list(self.entries), list(self.notes)
        stories = sum(entry.count for entry in entries if entry.card.type == "story")
        for index, entry in enumerate(entries):
            # Opening Night is a story and a conspiracy. One copy beside a story is taken for the story.
            beside = any(other.card.type == "story" for other in self.entries[max(index - 1, 0) : index + 2])
            if beside and entry.count == 1 and entry.card.type != entry.candidates[-1].type == "story":
                entries[index] = entry = replace(entry, candidates=entry.candidates[::-1])
                stories += 1
            if len({(card.type, card.faction, card.cost) for card in entry.candidates}) > 1:
                notes.append(message("lcg.deck.note.assumed", line=entry.line.quoted, card=full_name(entry.card)))
        if stories:
            notes.append(message("lcg.deck.note.stories", count=stories))
        return Deck(self.name, tuple(entries), tuple(self.unmatched), tuple(self.aside), tuple(notes), self.remarks)
