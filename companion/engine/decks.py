"""A deck as the players know it: layers of cards in unknown order, and a discard pile."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from math import comb

from companion.engine.frozen import frozen, replace

Layers = Sequence[Sequence[str]]


@frozen
class Layer:
    cards: tuple[str, ...]
    shuffle: int
    """Which shuffle made it. The app's order for the layer follows from this."""


@frozen
class Deck:
    """Every card has its own id. The top layer comes first, and no layer is empty."""

    layers: tuple[Layer, ...]
    discard: tuple[str, ...] = ()
    shuffles: int = 0

    @staticmethod
    def shuffled(cards: Iterable[str]) -> "Deck":
        return Deck((Layer(tuple(sorted(cards)), 0),))

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple([card for layer in self.layers for card in layer.cards])

    def without(self, card: str) -> "Deck":
        return Deck(self._layers_without(card), _less(self.discard, card), self.shuffles)

    def discarding(self, card: str) -> "Deck":
        return Deck(self._layers_without(card), (*_less(self.discard, card), card), self.shuffles)

    def _layers_without(self, card: str) -> tuple[Layer, ...]:
        layers = []
        for layer in self.layers:
            if card not in layer.cards:
                layers.append(layer)
            elif len(layer.cards) > 1:
                layers.append(Layer(_less(layer.cards, card), layer.shuffle))
        return tuple(layers)

    def shuffling_into(self, card: str, index: int) -> "Deck":
        """Move a card into one of the layers, or make a layer of it when the deck is empty."""
        if not self.layers:
            return replace(self.without(card), layers=(Layer((card,), self.shuffles),))
        target = self.layers[index]
        if card in target.cards:
            return self
        rest = self.without(card)
        grown = Layer(tuple(sorted((*target.cards, card))), target.shuffle)
        return replace(rest, layers=tuple(grown if layer == target else layer for layer in rest.layers))

    def discard_shuffled_on_top(self, except_for: Collection[str] = ()) -> "Deck":
        cards = tuple(sorted(card for card in self.discard if card not in except_for))
        if not cards:
            return self
        kept = tuple(card for card in self.discard if card in except_for)
        return Deck((Layer(cards, self.shuffles + 1), *self.layers), kept, self.shuffles + 1)


def _less(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def draw_odds(layers: Layers, draws: int) -> dict[str, Fraction]:
    """Each card's chance of being among the next `draws` from the top."""
    odds = {}
    for layer in layers:
        taken = min(draws, len(layer))
        draws -= taken
        if layer:
            odds.update(dict.fromkeys(layer, Fraction(taken, len(layer))))
    return odds


def odds_of_any(layers: Iterable[tuple[int, int]], draws: int) -> Fraction:
    """The chance of drawing at least one marked card, from layers given as (cards, marked cards)."""
    none = Fraction(1)
    for size, marked in layers:
        taken = min(draws, size)
        draws -= taken
        none *= Fraction(comb(size - marked, taken), comb(size, taken))
    return 1 - none
