"""The rules questions that `companion judge` answers for this game."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from companion.engine.frozen import Model
from companion.engine.judge import HYPHENATED_ID, ID, RulesQuestion, Ruling, Whole
from companion.engine.messages import Message, message
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import PRINTED
from companion.games.lcg.model.data import MOST, MOST_DOMAINS, MOST_STRUGGLES, TOKENS_TO_WIN, Faction, Struggle
from companion.games.lcg.model.state import Domain, Resource
from companion.games.lcg.stories import calculator, forecast
from companion.games.lcg.turn import paying

MOST_CHARACTERS = 30


def _playable(card: str) -> str:
    if card not in PRINTED:
        raise ValueError(f"no card has the id {card!r}")
    if PRINTED[card].type == "story":
        raise ValueError(f"{PRINTED[card].title} is a story, which nobody plays")
    return card


def _character(card: str) -> str:
    if PRINTED[_playable(card)].type != "character":
        raise ValueError(f"{PRINTED[card].title} is not a character")
    return card


class Held(Model):
    faction: Annotated[Faction, HYPHENATED_ID]
    transient: StrictBool = False


class Pile(Model):
    drained: StrictBool = False
    resources: tuple[Held, ...] = Field(default=(), max_length=MOST)


class Payment(RulesQuestion):
    card: Annotated[str, HYPHENATED_ID, AfterValidator(_playable)]
    x: Annotated[Whole, Field(ge=0, le=MOST)] | None = None
    domains: tuple[Pile, ...] = Field(max_length=MOST_DOMAINS)

    @model_validator(mode="after")
    def _x_is_given(self) -> Self:
        if PRINTED[self.card].cost == "X" and self.x is None:
            raise ValueError(f"{PRINTED[self.card].title} costs X, so x is needed")
        return self

    def rule(self) -> Ruling:
        domains = [
            Domain(tuple(Resource(held.faction, held.transient) for held in pile.resources), pile.drained)
            for pile in self.domains
        ]
        bill = paying.bill_for(PRINTED[self.card], self.x or 0)
        answer = {"legal": paying.can_pay(bill, domains), "domains": paying.payers(bill, domains)}
        return Ruling(answer, payment_reasons(bill, domains))


def payment_reasons(bill: paying.Bill, domains: list[Domain]) -> tuple[Message, ...]:
    card = bill.card
    assert card
    topics = ["lcg.paying_costs", "lcg.resource_match", *["lcg.steadfast"] * bool(card.steadfast)]
    topics += ["lcg.loyal"] * ("loyal" in card.keywords)
    reasons = [message("lcg.judge.cost", *topics, card=card.title, cost=bill.cost)]
    if not bill.cost:
        refusal = paying.refusal(bill, domains, None)
        reasons.append(refusal.reason if refusal else message("lcg.judge.free", "lcg.paying_costs"))
    for index, domain in enumerate(domains if bill.cost else ()):
        if refusal := paying.refusal(bill, domains, index):
            reasons.append(message("lcg.judge.cannot", *refusal.reason.rules, number=index + 1, why=refusal.reason))
        else:
            reasons.append(message("lcg.judge.can", *paying.transient_topic(domain.resources), number=index + 1))
    if card.doubts:
        reasons.append(names.unconfirmed(card))
    return tuple(reasons)


Party = Annotated[
    tuple[Annotated[str, HYPHENATED_ID, AfterValidator(_character)], ...], Field(max_length=MOST_CHARACTERS)
]
Tokens = Annotated[Whole, Field(ge=0, lt=TOKENS_TO_WIN)]


class StoryResult(RulesQuestion):
    attackers: Party
    defenders: Party = ()
    tokens: tuple[Tokens, Tokens] = (0, 0)
    struggles: Annotated[tuple[Annotated[Struggle, ID], ...], Field(max_length=MOST_STRUGGLES)] | None = None
    """All of them. Without it, the usual four and the characters' boosters."""

    @model_validator(mode="after")
    def _someone_attacks(self) -> Self:
        if not self.attackers:
            raise ValueError("a story resolves only if the attacker has a character there")
        return self

    def rule(self) -> Ruling:
        cards = [PRINTED[card] for card in dict.fromkeys((*self.attackers, *self.defenders))]
        plain = () if self.struggles is None else tuple(card.replace(boosters=()) for card in cards)
        parties = self.attackers, self.defenders
        state = calculator.lay_out(
            calculator.StorySetup(parties=parties, tokens=self.tokens, struggles=self.struggles, cards=plain)
        ).state
        result = forecast.giving_up_the_first(state, state.stories[0].id)
        fates, attacking = list(result.fates.values()), len(self.attackers)
        reasons = [*result.narration, *(names.unconfirmed(card) for card in cards if card.doubts)]
        if result.won_by is not None:
            reasons.append(message("lcg.did.win_alone", "lcg.winning_story", player=names.player(state, result.won_by)))
        reasons += (message("lcg.judge.skill_x", card=card.title) for card in cards if card.skill == "X")
        answer = {
            "tokens": list(result.tokens),
            "won_by": None if result.won_by is None else ("attacker", "defender")[result.won_by],
            "attackers": fates[:attacking],
            "defenders": fates[attacking:],
        }
        return Ruling(answer, tuple(reasons))


QUESTIONS: dict[str, type[RulesQuestion]] = {"lcg.pay": Payment, "lcg.story": StoryResult}
