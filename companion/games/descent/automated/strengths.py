"""The automated overlord's three strengths. They see the same things and keep the same rules."""

from collections.abc import Sequence

from companion.engine.messages import Message, message
from companion.engine.prompts import Question
from companion.engine.records import record
from companion.games.descent import names, roster, spawning, tasks
from companion.games.descent.automated import appraisal, harm, tactics
from companion.games.descent.automated.mind import Decision, Mind, Orders
from companion.games.descent.automated.reasons import tokens
from companion.games.descent.cards import OverlordCard, card_of
from companion.games.descent.data import HAND_LIMIT
from companion.games.descent.overlord_cards import cost_of, costs
from companion.games.descent.state import Monster, State

SCARCE, PLENTY, CHEAPEST = 1.25, 60, 0.2
"""Threat counts for this much more with none in store, and for nothing with plenty, but never under this share."""
SAVING = 1.6
"""How much dearer threat is while a power is being saved for."""


@record
class Judgement:
    threat_price: float
    """The conquest that a threat token is thought to be worth."""
    patience: float
    """A card is held unless the moment gives this share of what a usual one would."""
    sells_cards: bool
    """Whether it discards in order to pay, or only at the hand limit."""
    saves_for_powers: bool
    targeting: tactics.Targeting

    def _surpluses(self, view: State) -> dict[str, float]:
        """What keeping each card promises, beyond the threat that it costs and that it would fetch."""
        usual, cards = appraisal.usual_worths(view), view.cards.overlord
        return {
            name: usual[name] - self.threat_price * (cost + cards[name].discard) for name, cost in costs(view).items()
        }

    def _least_missed(self, view: State, surpluses: dict[str, float]) -> list[OverlordCard]:
        hand = [view.cards.overlord[card_of(copy)] for copy in sorted(view.overlord.hand)]
        return sorted(hand, key=lambda card: surpluses[card.id] / max(1, card.discard))

    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        # Every card is weighed, held or not, so that the time taken says nothing about the hand.
        surpluses, worths = (
            self._surpluses(view),
            {card.id: appraisal.worth_of(view, card) for card in timely},
        )
        hand = self._least_missed(view, surpluses)
        held = [card for card in timely if any(card is other for other in hand)]
        if not held:
            return Decision()
        spare = view.overlord.threat + sum(card.discard for card in hand if surpluses[card.id] < 0) * self.sells_cards
        price = self.threat_price * max(CHEAPEST, SCARCE - spare / PLENTY)
        powers = (card for card in hand if card.type == "power" and surpluses[card.id] > 0 and self.saves_for_powers)
        saving_for = max(powers, key=lambda card: surpluses[card.id], default=None)
        options = [self._weigh(view, card, worths[card.id], hand, surpluses, price, saving_for) for card in held]
        # Gust of Wind has to come before the spawn that it helps.
        return max(options, key=lambda option: (option[0] > 0 and option[1].card == "gust_of_wind", option[0]))[1]

    def _weigh(
        self,
        view: State,
        card: OverlordCard,
        worth: float,
        hand: list[OverlordCard],
        surpluses: dict[str, float],
        price: float,
        saving_for: OverlordCard | None,
    ) -> tuple[float, Decision]:
        """The gain from playing a card now, and the decision that follows."""
        name, cost = names.of(card), cost_of(view, card)
        sold = self._to_sell(hand, card, cost - view.overlord.threat)
        if sold is None:
            return -1, Decision(reason=message("descent.why.cannot_pay", card=name))
        outlay = price * (cost + card.discard) + sum(max(0, surpluses[other.id]) for other in sold)
        if worth <= outlay:
            reason = message("descent.why.too_dear", card=name, worth=tokens(worth), price=tokens(outlay))
            return worth - outlay, Decision(reason=reason)
        if saving_for and card.type != "power" and worth <= outlay * SAVING:
            return 0, Decision(reason=message("descent.why.saving", card=name, power=names.of(saving_for)))
        usual = surpluses[card.id] + self.threat_price * (cost + card.discard)
        if worth < self.patience * usual and len(hand) < HAND_LIMIT - 1:
            return 0, Decision(
                reason=message("descent.why.waiting", card=name, worth=tokens(worth), usual=tokens(usual))
            )
        reason = message(
            "descent.why.sold_and_played" if sold else "descent.why.played",
            card=name,
            worth=tokens(worth),
            price=tokens(outlay),
            sold=tuple(map(names.of, sold)),
        )
        return worth - outlay, Decision(tuple(other.id for other in sold), card.id, reason)

    def _to_sell(self, hand: list[OverlordCard], card: OverlordCard, missing: int) -> list[OverlordCard] | None:
        others, sold = list(hand), []
        others.remove(card)
        while missing > 0 and others and self.sells_cards:
            sold.append(others.pop(0))
            missing -= sold[-1].discard
        return None if missing > 0 else sold

    def discard(self, view: State) -> Decision:
        card = self._least_missed(view, self._surpluses(view))[0]
        return Decision((card.id,), reason=message("descent.why.discarded", card=names.of(card), threat=card.discard))

    def choose(self, view: State, question: Question) -> tuple[str, Message | None]:
        task = view.agenda[0]
        if isinstance(task, tasks.Place):
            # It cannot see which figure is of least use where it stands.
            return spawning.SKIP, message("descent.why.no_reuse")

        def worth(option: str) -> float:
            if isinstance(task, tasks.Charm):
                return appraisal.charm_worth(view, view.hero(option))
            if isinstance(task, tasks.Promote):
                return appraisal.promotion_gain(view, view.monster(option).card)
            placed = min(
                view.cards.overlord["hordes_of_the_things"].amount, roster.figures_left(view, option, "normal")
            )
            return placed * harm.monster_worth(view, appraisal.kind(view, option))

        best = max(question.options, key=lambda option: worth(option.id))
        return best.id, message("descent.why.chose", choice=best.label, worth=tokens(worth(best.id)))

    def orders(self, view: State, monster: Monster) -> Orders:
        return tactics.orders_for(view, monster, self.targeting)


MINDS: dict[str, Mind] = {
    "easy": Judgement(0.04, patience=0, sells_cards=False, saves_for_powers=False, targeting="nearest"),
    "normal": Judgement(0.07, patience=0, sells_cards=True, saves_for_powers=False, targeting="softest"),
    "hard": Judgement(0.11, patience=0.6, sells_cards=True, saves_for_powers=True, targeting="conquest"),
}
