from collections import Counter

from companion.games.reign.model.data import RELICS, TOWNS
from tests.conformance import Conformance
from tests.games.reign import meddling


class TestReign(Conformance):
    game_id = "reign"
    any_setup = staticmethod(meddling.any_setup)
    meddling = staticmethod(meddling.any_command)

    def pieces(self, state):
        """Light mode knows only the summoning cards. Figures are conserved by having derived supplies."""
        assert len(state.shoggoths) <= 3
        assert sum(state.cultists.values()) <= 26
        assert all(0 <= count <= 3 for count in state.cultists.values())
        pieces = Counter(state.summoning.cards + state.summoning.discard)
        if state.full:
            held = [card for player in state.players for card in player.hand]
            seen = Counter([*held, *state.deck.known, *state.deck.drawn, *state.unseen_relics, *state.spent_relics])
            pieces.update({relic: seen[relic] for relic in RELICS})
            for town in TOWNS:
                pieces[town] = seen[town] + state.deck.clues[town] + state.discard[town] + state.boxed[town]
        return dict(pieces)
