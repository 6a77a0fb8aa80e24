"""A table on which a test lays out a situation and plays it, telling every card and die itself."""

from companion.engine.commands import Choose, Tell
from companion.engine.decks import Deck, Layer
from companion.engine.frozen import replace
from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import RELICS, SOURCES
from companion.games.reign.model.options import Entrant, Options, Setup
from companion.games.reign.model.player_deck import Pile
from companion.games.reign.setup import lay_out
from tests.games.named import Named

ROOMY_PILES = (Pile(14, 2), Pile(16, 1), Pile(22, 1))


class Scene:
    """An empty board, empty hands, and the first player about to act. The 48 + 4 cards are all in the deck."""

    def __init__(self, *investigators, mode="full", **options):
        names = (*investigators, *(name for name in ("doctor", "driver") if name not in investigators))
        players = tuple(Entrant(investigator=name) for name in names[: max(2, len(investigators))])
        state = lay_out(Setup(players=players, mode=mode, options=Options(by_table=SOURCES, **options))).state
        deck = replace(state.deck, piles=ROOMY_PILES, relics=4)
        self.state = replace(state, agenda=(), deck=deck, turn=replace(state.turn, phase="actions"))
        self.narration = ()

    def do(self, *commands):
        for command in commands:
            assert self.why_not(command) is None
            self._play(command)
        return self

    def overrule(self, reason, command):
        """Plays a command that a rule forbids for this reason."""
        assert (self.why_not(command), self.can_overrule(command)) == (reason, True)
        return self._play(command)

    def _play(self, command):
        result = GAME.apply(self.state, command)
        self.state, self.narration = result.state, result.narration
        GAME.audit(self.state)
        return self

    def tell(self, *outcomes):
        return self.do(*(Tell(outcome=outcome) for outcome in outcomes))

    def choose(self, *options):
        return self.do(*(Choose(option=option) for option in options))

    def at(self, place, seat=0):
        return self.do(c.PutInvestigator(seat=seat, place=place))

    def holding(self, *cards, seat=0):
        return self.do(*(c.PutCard(card=k, origin="relic_pile" if k in RELICS else "deck", to=seat) for k in cards))

    def discarded(self, *cards):
        return self.do(*(c.PutCard(card=card, origin="deck", to="discard") for card in cards))

    def sanity(self, sanity, seat=0):
        return self.do(c.SetSanity(seat=seat, sanity=sanity))

    def cultists(self, **counts):
        return self.do(*(c.SetCultists(place=place, count=count) for place, count in counts.items()))

    def supply_down_to(self, left):
        for place in reversed(PLACES):
            self.cultists(**{place: min(3, self.state.cultists_at(place) + self.state.cultist_supply - left)})
        return self

    def shoggoths(self, *places):
        return self.do(*(c.PutShoggoth(origin=None, to=place) for place in places))

    def sealed(self, *towns, seal="sealed"):
        return self.do(*(c.SetSeal(town=town, seal=seal) for town in towns))

    def awake(self, *old_ones):
        return self.do(c.SetOldOnes(awake=old_ones))

    def summoning_deck(self, *layers):
        discard = tuple(place for place in PLACES if all(place not in layer for layer in layers))
        deck = Deck(tuple(Layer(tuple(layer), index) for index, layer in enumerate(layers)), discard, len(layers))
        self.state = replace(self.state, summoning=deck)
        return self

    def piles(self, *piles):
        self.state = replace(self.state, deck=replace(self.state.deck, piles=tuple(Pile(*pile) for pile in piles)))
        return self

    def walk(self, *route):
        return self.do(c.Walk(route=route))

    def play(self, relic, seat=0):
        if self.state.full and relic not in self.state.players[seat].hand:
            self.holding(relic, seat=seat)
        return self.do(c.PlayRelic(seat=seat, relic=relic))

    def wake(self, old_one):
        return self.do(c.ReportRitual()).tell(old_one)

    def draw(self, *cards):
        return self.do(c.EndActions()).tell(*cards)

    def summon(self, *cards):
        if self.state.full and self.state.turn.phase == "actions":
            self.do(c.SetTurn(seat=self.state.turn.seat, actions_left=0, drawn=True))
        return self.do(c.Summon()).tell(*cards)

    def why_not(self, command):
        refusal = GAME.refusal(self.state, command)
        return refusal and Named(refusal.reason.key.removeprefix("reign.").removeprefix("no."))

    def can_overrule(self, command):
        return GAME.refusal(self.state, command).overrulable

    @property
    def asked(self):
        prompt = GAME.pending(self.state)
        return prompt and Named(prompt.text.name)

    @property
    def options(self):
        return [option.id for option in GAME.pending(self.state).options]

    @property
    def said(self):
        return [line.name for line in self.narration]

    @property
    def me(self):
        return self.state.players[0]

    @property
    def sanities(self):
        return [player.sanity for player in self.state.players]

    @property
    def actions(self):
        return self.state.turn.actions_left

    @property
    def board(self):
        return {place: count for place, count in self.state.cultists.items() if count}
