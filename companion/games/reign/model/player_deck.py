"""What the players know of the player deck: its piles, and the cards not yet seen (p. 5)."""

from collections.abc import Sequence
from typing import Literal

from companion.engine.frozen import frozen, replace
from companion.games.reign.model.data import TOWNS, Count, PlayerCard, Town

Drawn = Literal[PlayerCard, "unseen"]
"""Light mode hears only of Evil Stirs; any other card is drawn unseen."""


@frozen
class Pile:
    size: Count
    evil: Count


Piles = tuple[Pile, ...]


@frozen
class PlayerDeck:
    piles: Piles
    clues: dict[Town, Count]
    relics: Count
    """Which relics these are is unknown: any unseen one may be here or in the relic pile."""
    known: tuple[PlayerCard, ...] = ()
    """The cards on top of the piles, after Book of Shadow."""
    drawn: tuple[Drawn, ...] = ()
    """Cards still counted in the piles. They come off together, so they can be told in any order."""
    blurred: Count = 0
    """How many top cards Book of Shadow may have rearranged out of the app's sight."""

    @property
    def size(self) -> int:
        size = len(self.known) - len(self.drawn)
        for pile in self.piles:
            size += pile.size
        return size

    @property
    def evil_left(self) -> int:
        in_piles = sum(pile.evil for pile in self.piles) - self.drawn.count("evil_stirs")
        return in_piles + self.known.count("evil_stirs")

    @property
    def piles_left(self) -> Piles:
        return after_drawing(self.piles, len(self.drawn), self.drawn.count("evil_stirs")) if self.drawn else self.piles

    def settled(self, known: tuple[PlayerCard, ...] | None = None) -> "PlayerDeck":
        """The deck with the drawn cards off its piles, and with other `known` cards if those are given."""
        return PlayerDeck(self.piles_left, self.clues, self.relics, self.known if known is None else known)

    def counting(self, card: str, change: int) -> "PlayerDeck":
        """The deck with the tally of unseen clues or relics changed."""
        if card in TOWNS:
            return replace(self, clues={**self.clues, card: self.clues[card] + change})
        return self if card == "evil_stirs" else replace(self, relics=self.relics + change)


def stacked(cards: int, evil_stirs: int) -> Piles:
    """Piles as even as they can be, the smaller ones beneath, with one Evil Stirs in each."""
    size, larger = divmod(cards, evil_stirs)
    return tuple(Pile(size + (index < larger) + 1, 1) for index in range(evil_stirs))


def evil_range(piles: Sequence[Pile], count: int) -> tuple[int, int]:
    """The fewest and the most Evil Stirs that the top `count` cards can hold."""
    fewest = most = 0
    for pile in piles:
        taken = min(count, pile.size)
        count -= taken
        fewest += max(0, taken - (pile.size - pile.evil))
        most += min(taken, pile.evil)
    return fewest, most


def after_drawing(piles: Piles, count: int, evil: int) -> Piles:
    """Piles that cannot explain the cards drawn were stacked otherwise, and merge with the next."""
    rest = list(piles)
    while count and rest:
        top = rest.pop(0)
        size, evil_left = top.size - count, top.evil - evil
        if size > 0 and 0 <= evil_left <= size:
            return (Pile(size, evil_left), *rest)
        if size <= evil_left <= 0:
            count, evil = -size, -evil_left
        elif rest:
            rest[0] = Pile(top.size + rest[0].size, top.evil + rest[0].evil)
        else:
            return (Pile(size, min(size, max(evil_left, 0))),) if size > 0 else ()
    return tuple(rest)


def resized(piles: Piles, change: int, evil: bool) -> Piles:
    """The piles with cards of one kind added to the top one, or taken from the highest that have any."""
    if change > 0:
        top = piles[0] if piles else Pile(0, 0)
        return (Pile(top.size + change, top.evil + change * evil), *piles[1:])
    rest = []
    for pile in piles:
        taken = min(-change, pile.evil if evil else pile.size - pile.evil)
        change += taken
        if pile.size > taken:
            rest.append(Pile(pile.size - taken, pile.evil - taken * evil))
    return tuple(rest)
