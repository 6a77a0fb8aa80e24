from collections import Counter

from companion.games.lcg.model.cards import STORY_DECK
from companion.games.lcg.stories import success
from tests.conformance import Conformance
from tests.games.lcg import meddling


class CardGame(Conformance):
    __test__ = False
    game_id = "lcg"
    meddling = staticmethod(meddling.any_command)

    def pieces(self, state):
        """The players' cards come from hands that the app cannot see, so only the stories can be counted."""
        in_play = [story.card for story in state.stories if story.won_by is None]
        won = [card for player in state.players for card in player.won]
        changing_hands = {story.card for story in state.stories if story.won_by is not None} - set(won)
        everywhere = Counter((*success.deck(state), *in_play, *won, *changing_hands))
        dealt = sum(story.played_by is None for story in state.stories)
        return {**{card: everywhere[card] for card in STORY_DECK}, "stories in play": dealt}


class TestLightMode(CardGame):
    __test__ = True

    def any_setup(self, random):
        return meddling.any_setup(random, "light")


class TestFullMode(CardGame):
    __test__ = True

    def any_setup(self, random):
        return meddling.any_setup(random, "full")
