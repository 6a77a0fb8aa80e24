"""A deck as it was read, with everything that could not be placed."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import TypeVar

from companion.engine.frozen import frozen
from companion.engine.messages import ExplainedError, Message, message
from companion.games.lcg.model.cards import Card

K = TypeVar("K", bound=Hashable)

MOST_LINES = 5000
"""Three of every card, each on a line of its own, would fit."""
LONGEST_QUOTE = 80


class DeckError(ExplainedError):
    """The file as a whole is refused."""


@frozen
class Line:
    text: str
    number: int = 0
    """0 in an OCTGN file, which may be all one line."""
    span: tuple[int, int] = (0, 0)
    """Where the entry stands in a list, so that it can be corrected in place."""

    @property
    def quoted(self) -> Message:
        cut = self.text if len(self.text) <= LONGEST_QUOTE else self.text[:LONGEST_QUOTE] + "…"
        if self.number:
            return message("lcg.deck.line", number=self.number, text=cut)
        return message("lcg.deck.item", text=cut)


@frozen
class Entry:
    line: Line
    count: int
    candidates: tuple[Card, ...]
    """Every card that the line may mean. The first is assumed."""

    @property
    def card(self) -> Card:
        return self.candidates[0]


@frozen
class Unmatched:
    line: Line
    count: int
    """0 unless the line states a quantity that can be believed."""
    reason: Message
    suggestions: tuple[Card, ...] = ()


@frozen
class Deck:
    name: str = ""
    entries: tuple[Entry, ...] = ()
    unmatched: tuple[Unmatched, ...] = ()
    aside: tuple[Line, ...] = ()
    """Listed, but outside the draw deck: a sideboard, or what is no story among the stories."""
    notes: tuple[Message, ...] = ()
    remarks: str = ""
    """What its author wrote about it, as in OCTGN's notes."""

    @property
    def drawn(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.card.type != "story")

    @property
    def size(self) -> int:
        """Unmatched lines count, so that one misspelling does not also make the deck too small."""
        return sum(entry.count for entry in self.drawn) + sum(line.count for line in self.unmatched)

    def tally(self, by: Callable[[Card], K]) -> Counter[K]:
        counts = Counter[K]()
        for entry in self.drawn:
            counts[by(entry.card)] += entry.count
        return counts
