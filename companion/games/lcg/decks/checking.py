"""Whether a deck may be played: 50 cards, three of a title, and in a tournament one restricted card."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.frozen import frozen, replace
from companion.engine.messages import Message, message
from companion.games.lcg.decks.catalogue import key
from companion.games.lcg.decks.collecting import full_name
from companion.games.lcg.decks.deck import Deck, Entry, Line
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import MOST_COPIES, SMALLEST_DECK

Kind = Literal["too_few_cards", "too_many_copies", "unknown_card", "restricted"]
RULE = "lcg.deck_building"


@frozen
class Problem:
    kind: Kind
    reason: Message
    line: Line | None = None
    choices: tuple[Card, ...] = ()
    """The cards that the line may have meant."""


def problems_of(deck: Deck, tournament: bool = False) -> tuple[Problem, ...]:
    """What makes the deck illegal. A legal deck has no problems."""
    questions = list(_questions(deck, tournament))
    unknown = (Problem("unknown_card", each.reason, each.line, each.suggestions) for each in deck.unmatched)
    return (*(() if questions else _breaches(deck, tournament)), *questions, *unknown)


def notes_on(deck: Deck) -> tuple[Message, ...]:
    """A total that disagrees comes first: a line may be missing, and only the first notes are shown."""
    return tuple(sorted(deck.notes, key=lambda note: note.key != "lcg.deck.note.total"))


def _breaches(deck: Deck, tournament: bool) -> Iterator[Problem]:
    if deck.size < SMALLEST_DECK:
        yield Problem("too_few_cards", message("lcg.deck.too_few", RULE, count=deck.size, least=SMALLEST_DECK))
    cards = {entry.card.id: entry.card for entry in deck.drawn}.values()
    strictest = {key(card.title): card for card in sorted(cards, key=lambda card: -card.max_copies)}
    for title, copies in deck.tally(lambda card: key(card.title)).items():
        card = strictest[title]
        if tournament and min(copies, card.max_copies) > MOST_COPIES:
            # Only Alaskan Sledge Dog has a higher limit of its own, and FAQ 4.1 (p. 6) withdraws it.
            yield Problem("too_many_copies", message("lcg.deck.limit_withdrawn", RULE, card=card.title, number=copies))
        elif copies > card.max_copies:
            reason = message("lcg.deck.too_many", RULE, count=copies, card=card.title, most=card.max_copies)
            yield Problem("too_many_copies", reason)
    restricted = tuple(card.title for card in cards if card.restricted)
    if tournament and len(restricted) > 1:
        yield Problem("restricted", message("lcg.deck.restricted", RULE, number=len(restricted), titles=restricted))


def _questions(deck: Deck, tournament: bool) -> Iterator[Problem]:
    """A title that several cards share is asked about only if the answer decides the verdict."""
    open_titles: dict[str, list[Entry]] = {}
    for entry in deck.entries:
        if len({(card.type == "story", card.restricted, card.max_copies) for card in entry.candidates}) > 1:
            open_titles.setdefault(key(entry.card.title), []).append(entry)
    for entries in open_titles.values():
        first = entries[0]
        verdicts = {any(_breaches(_meaning(deck, entries, card), tournament)) for card in first.candidates}
        if len(verdicts) > 1:
            reason = message("lcg.deck.which", line=first.line.quoted, titles=tuple(map(full_name, first.candidates)))
            yield Problem("unknown_card", reason, first.line, first.candidates)


def _meaning(deck: Deck, entries: list[Entry], card: Card) -> Deck:
    open_ones = set(map(id, entries))
    settled = (replace(entry, candidates=(card,)) if id(entry) in open_ones else entry for entry in deck.entries)
    return replace(deck, entries=tuple(settled))
