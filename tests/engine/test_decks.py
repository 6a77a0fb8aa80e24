from collections import Counter

from companion.engine.decks import Deck
from companion.engine.messages import term
from companion.engine.prompts import Chance


def drawn(deck, end, seed):
    layer = deck.layers[0 if end == "top" else -1]
    return Chance("deck", str(layer.shuffle), end, layer.cards, term("x"), by_table=False).decide(seed)


def dealt(deck, seed):
    while deck.layers:
        deck = deck.discarding(drawn(deck, "top", seed))
    return deck.discard


def test_a_draw_from_the_bottom_or_a_correction_leaves_the_other_cards_in_order():
    deck = Deck.shuffled("abcdefgh")
    order = dealt(deck, seed=7)
    assert drawn(deck, "bottom", seed=7) == order[-1]
    assert dealt(deck.without(order[2]), seed=7) == order[:2] + order[3:]
    assert dealt(deck.discarding(order[0]).shuffling_into(order[0], 0), seed=7) == order


def test_each_shuffle_and_each_seed_has_an_order_of_its_own():
    deck = Deck.shuffled("abcdefgh")
    reshuffled = Deck((), dealt(deck, 7)).discard_shuffled_on_top()
    assert len({dealt(deck, 7), dealt(deck, 8), dealt(reshuffled, 7)}) == 3


def test_every_order_is_about_as_likely():
    orders = Counter(dealt(Deck.shuffled("abc"), seed) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())
