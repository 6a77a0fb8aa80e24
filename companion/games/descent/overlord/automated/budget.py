"""Whether a card is worth its threat, and which cards to give up for it."""

from companion.engine.frozen import frozen
from companion.engine.messages import message
from companion.games.descent.model import names
from companion.games.descent.model.cards import OverlordCard, card_of
from companion.games.descent.model.data import HAND_LIMIT
from companion.games.descent.model.state import State
from companion.games.descent.overlord.automated import card_worth
from companion.games.descent.overlord.automated.reasons import tokens
from companion.games.descent.overlord.automated.strategy import Decision
from companion.games.descent.overlord.cards import costs

SCARCE, PLENTY, CHEAPEST = 1.25, 50, 0.2
"""With none in store, threat counts for this much more. Its price falls by 1 over this many, down to this share."""
SAVING = 0.6
"""While a power is being saved for, other cards must return this share of what it will, token for token."""
PROMISE = 0.5
"""A card that is kept may never find its moment or its threat, so only this much of its promise counts."""


@frozen
class BudgetPolicy:
    threat_price: float
    """The conquest that a threat token is thought to be worth."""
    sells_cards: bool = False
    """Whether the overlord discards in order to pay, or only at the hand limit."""
    saves_for_powers: bool = False
    patience: float = 0
    """A card is held unless the moment gives this share of what a usual one would."""


class Budget:
    def __init__(self, view: State, policy: BudgetPolicy) -> None:
        self._threat, self._policy = view.overlord.threat, policy
        self._costs, self._usual = costs(view), card_worth.usual_worths(view)
        held = (view.cards.overlord[card_of(copy)] for copy in sorted(view.overlord.hand))
        self._hand = sorted(held, key=lambda card: self._surplus(card) / max(1, card.discard))
        """The hand, with the card that would be least missed first."""
        to_spare = sum(card.discard for card in self._hand if self._surplus(card) < 0) * policy.sells_cards
        self._price = policy.threat_price * max(CHEAPEST, SCARCE - (self._threat + to_spare) / PLENTY)

    def _outlay(self, card: OverlordCard) -> int:
        """The threat that a card costs, and the threat that it would have fetched."""
        return max(1, self._costs[card.id] + card.discard)

    def _surplus(self, card: OverlordCard) -> float:
        return self._usual[card.id] - self._policy.threat_price * self._outlay(card)

    def _usual_return(self, card: OverlordCard) -> float:
        return self._usual[card.id] / self._outlay(card)

    def holds(self, card: OverlordCard) -> bool:
        return any(card.id == held.id for held in self._hand)

    def _to_sell(self, card: OverlordCard) -> list[OverlordCard] | None:
        others, missing, sold = list(self._hand), self._costs[card.id] - self._threat, []
        others.remove(card)
        while missing > 0 and others and self._policy.sells_cards:
            sold.append(others.pop(0))
            missing -= sold[-1].discard
        return None if missing > 0 else sold

    def _saving_for(self) -> OverlordCard | None:
        powers = (card for card in self._hand if card.type == "power" and self._surplus(card) > 0)
        return max(powers, key=self._usual_return, default=None) if self._policy.saves_for_powers else None

    def weigh(self, card: OverlordCard, worth: float) -> tuple[float, Decision]:
        """The decision on a card in hand, with its return on each token if it is to be played."""
        name, sold, returns = names.of(card), self._to_sell(card), worth / self._outlay(card)
        if sold is None:
            return -1, Decision(reason=message("descent.why.cannot_pay", card=name))
        price = self._price * self._outlay(card) + PROMISE * sum(max(0, self._surplus(other)) for other in sold)
        power, usual = self._saving_for(), self._usual[card.id]
        if worth <= price:
            reason = message("descent.why.too_dear", card=name, worth=tokens(worth), price=tokens(price))
        elif power and returns < SAVING * self._usual_return(power):
            reason = message("descent.why.saving", card=name, power=names.of(power))
        elif worth < self._policy.patience * usual and len(self._hand) < HAND_LIMIT - 1:
            reason = message("descent.why.waiting", card=name, worth=tokens(worth), usual=tokens(usual))
        else:
            key = "descent.why.sold_and_played" if sold else "descent.why.played"
            reason = message(key, card=name, worth=tokens(worth), price=tokens(price), sold=tuple(map(names.of, sold)))
            return returns, Decision(tuple(other.id for other in sold), card.id, reason)
        return 0, Decision(reason=reason)

    def discard(self) -> Decision:
        card = self._hand[0]
        return Decision((card.id,), reason=message("descent.why.discarded", card=names.of(card), threat=card.discard))
