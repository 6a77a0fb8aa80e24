"""Two plain overlords to measure the real ones against. Their monsters always close in and attack if they can."""

from collections.abc import Sequence
from random import Random

from companion.engine.prompts import Question
from companion.games.descent.model import stats
from companion.games.descent.model.cards import OverlordCard, card_of
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Monster, State
from companion.games.descent.overlord.automated.strategy import Decision, Orders
from companion.games.descent.overlord.cards import cost_of

SHOOTING_RANGE = 6


def _affordable(view: State, timely: Sequence[OverlordCard]) -> list[OverlordCard]:
    held = set(map(card_of, view.overlord.hand))
    return [card for card in timely if card.id in held and cost_of(view, card) <= view.overlord.threat]


def _close_in(view: State, monster: Monster, targets: Sequence[FigureId]) -> Orders:
    if view.cards.monsters[monster.card].attack_type != "melee":
        return Orders(tuple(targets), closes_to=2, farthest=SHOOTING_RANGE)
    reach = 2 if stats.effects_of(view, monster)["reach"] else 1
    return Orders(tuple(targets), closes_to=reach, farthest=reach)


class RandomStrategy:
    """Every legal choice is as likely as any other, and playing nothing is one of them."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        return Decision(card=self._random.choice([None, *(card.id for card in _affordable(view, timely))]))

    def discard(self, view: State) -> Decision:
        return Decision(discards=(card_of(self._random.choice(view.overlord.hand)),))

    def choose(self, view: State, question: Question) -> tuple[str, None]:
        return self._random.choice(question.options).id, None

    def orders(self, view: State, monster: Monster) -> Orders:
        return _close_in(view, monster, self._random.sample([hero.id for hero in view.heroes], len(view.heroes)))


class GreedyStrategy:
    """Plays the dearest card that it can afford, discards for the most threat, and attacks the weakest hero."""

    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        dearest = max(_affordable(view, timely), key=lambda card: card.cost, default=None)
        return Decision(card=dearest.id if dearest else None)

    def discard(self, view: State) -> Decision:
        held = map(card_of, view.overlord.hand)
        return Decision(discards=(max(held, key=lambda card: view.cards.overlord[card].discard),))

    def choose(self, view: State, question: Question) -> tuple[str, None]:
        return question.options[0].id, None

    def orders(self, view: State, monster: Monster) -> Orders:
        weakest = sorted(view.heroes, key=lambda hero: stats.wounds_left(view, hero))
        return _close_in(view, monster, [hero.id for hero in weakest])
