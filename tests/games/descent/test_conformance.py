from collections import Counter

from companion.games.descent.game import GAME
from tests.conformance import Conformance
from tests.games.descent import meddling


class Descent(Conformance):
    __test__ = False
    game_id = "descent"
    meddling = staticmethod(meddling.any_command)

    def pieces(self, state):
        """Items and figures are conserved by having derived supplies."""
        overlord, seen = state.overlord, GAME.view(state, None).overlord
        assert (seen.hand, seen.deck.discard) == ((), ())
        assert (seen.hand_size, seen.deck_size) == (overlord.hand_size, overlord.deck_size)
        cards = Counter(overlord.deck.cards + overlord.deck.discard + overlord.hand + overlord.powers)
        return {**cards, "overlord cards": cards.total()}


class TestLightMode(Descent):
    __test__ = True

    def any_setup(self, random):
        return meddling.any_setup(random, "light")


class TestFullMode(Descent):
    __test__ = True

    def any_setup(self, random):
        return meddling.any_setup(random, "full")
