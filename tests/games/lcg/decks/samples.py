"""Decks made up for the tests."""

from collections import Counter

from companion.games.lcg.decks.catalogue import Catalogue, key
from companion.games.lcg.decks.checking import problems_of
from companion.games.lcg.decks.reading import read_deck
from companion.games.lcg.model.cards import PRINTED

CATALOGUE = Catalogue(PRINTED)
GAME = "43054c18-2362-43e0-a434-72f8d0e8477c"
CORE_GUID = "45f006f4-02ed-4b8d-b095-eb5efe58d"
"""Followed by a Core Set card's number."""
PLAIN = [
    card
    for card in PRINTED.values()
    if card.pack == "Core Set" and card.type != "story" and not card.restricted
    if [key(other.title) for other in CATALOGUE.titled(card.title)] == [key(card.title)]
]


def filler(size):
    """A list of that many cards, with nothing restricted and no shared title."""
    copies = Counter(PLAIN[index // 3].title for index in range(size))
    return "".join(f"{count}x {title}\n" for title, count in copies.items())


def o8d(drawn, stories="", game=GAME):
    return (
        f'<?xml version="1.0" encoding="utf-8"?><deck game="{game}"><section name="Draw Deck">{drawn}</section>'
        f'<section name="Story Deck">{stories}</section></deck>'
    )


def read(text):
    return read_deck(text, CATALOGUE)


def titles(text):
    deck = read(text)
    assert not deck.unmatched
    return dict(deck.tally(lambda card: card.title))


def notes(text):
    return [note.name for note in read(text).notes]


def kinds(text, tournament=False):
    return [problem.kind for problem in problems_of(read(text), tournament)]
