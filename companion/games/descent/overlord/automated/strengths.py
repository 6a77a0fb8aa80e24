"""The automated overlord's three strengths. They see the same things and keep the same rules."""

from collections.abc import Sequence

from companion.engine.frozen import frozen
from companion.engine.messages import Message, message
from companion.engine.prompts import Question
from companion.games.descent.model import names, tasks
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.data import Strength
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Monster, State
from companion.games.descent.overlord import roster, spawning
from companion.games.descent.overlord.automated import card_worth, combat_worth, tactics
from companion.games.descent.overlord.automated.budget import Budget, BudgetPolicy
from companion.games.descent.overlord.automated.reasons import tokens
from companion.games.descent.overlord.automated.strategy import Decision, Orders, Strategy

_ASKED_BY: dict[type, str] = {
    tasks.Charm: "dark_charm",
    tasks.Promote: "brilliant_commander",
    tasks.Horde: "hordes_of_the_things",
}


@frozen
class ExpectedWorthStrategy:
    """Makes each choice by the conquest that it expects from it."""

    policy: BudgetPolicy
    targeting: tactics.Targeting

    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        # Every card is weighed, held or not, so that the time taken says nothing about the hand.
        budget, worths = Budget(view, self.policy), [card_worth.worth_of(view, card) for card in timely]
        offers = [budget.weigh(card, worth) for card, worth in zip(timely, worths, strict=True) if budget.holds(card)]
        # Gust of Wind has to come before the spawn that it helps.
        best = max(offers, key=lambda offer: (offer[1].card == "gust_of_wind", offer[0]), default=(0, Decision()))
        return best[1]

    def discard(self, view: State) -> Decision:
        return Budget(view, self.policy).discard()

    def choose(self, view: State, question: Question) -> tuple[str, Message | None]:
        task = view.agenda[0]
        if isinstance(task, tasks.PlaceMonster):
            # It cannot see which figure is of least use where it stands.
            return spawning.SKIP, message("descent.why.no_reuse")

        def worth(option: str) -> float:
            if isinstance(task, tasks.Charm):
                return card_worth.charm_worth(view, view.hero(FigureId(option)))
            if isinstance(task, tasks.Promote):
                return card_worth.promotion_gain(view, view.monster(FigureId(option)).card)
            wanted = view.cards.overlord["hordes_of_the_things"].amount
            placed = min(wanted, roster.figures_left(view, option, "normal"))
            return placed * combat_worth.monster_worth(view, card_worth.kind(view, option))

        best = max(question.options, key=lambda option: worth(option.id))
        return best.id, message(
            "descent.why.chose",
            card=names.card(view, _ASKED_BY[type(task)]),
            choice=best.label,
            worth=tokens(worth(best.id)),
        )

    def orders(self, view: State, monster: Monster) -> Orders:
        return tactics.orders_for(view, monster, self.targeting)


STRATEGIES: dict[Strength, Strategy] = {
    "easy": ExpectedWorthStrategy(BudgetPolicy(threat_price=0.01), "nearest"),
    "normal": ExpectedWorthStrategy(BudgetPolicy(threat_price=0.045, sells_cards=True), "softest"),
    "hard": ExpectedWorthStrategy(
        BudgetPolicy(threat_price=0.065, sells_cards=True, saves_for_powers=True, patience=0.6), "conquest"
    ),
}
