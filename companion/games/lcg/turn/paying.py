"""Which domain can pay, and draining it."""

from collections.abc import Iterable, Sequence

from companion.engine.frozen import frozen, replace
from companion.engine.messages import Check, Message, Refusal, forbidden, message, term
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import Faction, Side
from companion.games.lcg.model.state import Domain, Resource
from companion.games.lcg.model.transition import Transition


@frozen
class Bill:
    cost: int
    card: Card | None = None
    """The card that is paid for, or None for an ability."""
    faction: Faction | None = None
    """At least one resource must be of this faction."""


def bill_for(card: Card, x: int = 0, change: int = 0) -> Bill:
    cost = max(0, (x if card.cost == "X" else card.cost) + change)
    return Bill(cost, card, None if card.faction == "neutral" else card.faction)


def worth(resources: Iterable[Resource], for_card: bool = True) -> int:
    total = 0
    for resource in resources:
        total += 2 if resource.transient and for_card else 1
    return total


def _demands(bill: Bill, domains: Sequence[Domain], index: int | None) -> list[tuple[Check, Message]]:
    """Each requirement with this game's numbers, and what to say if it is not met."""
    demands, card = [], bill.card
    if bill.cost and index is not None:
        held, cost = domains[index].resources, bill.cost
        have = worth(held, bool(card))
        topics = ("lcg.paying_costs" if card else "lcg.ability_costs", *transient_topic(held))
        reason = message("lcg.no.too_few", *topics, cost=cost, have=have)
        demands.append((Check(term("lcg.check.resources"), have, cost), reason))
        if bill.faction:
            faction = names.faction(bill.faction)
            have = worth((resource for resource in held if resource.faction == bill.faction), bool(card))
            label = message("lcg.check.match", faction=faction)
            if card and "loyal" in card.keywords:
                reason = message("lcg.no.loyal", "lcg.loyal", faction=faction, cost=cost, have=have)
                demands.append((Check(label, have, cost), reason))
            else:
                topic = "lcg.resource_match" if card else "lcg.ability_costs"
                demands.append((Check(label, have, 1), message("lcg.no.match", topic, faction=faction)))
    if card and card.steadfast:
        faction, need = names.faction(card.steadfast.faction), card.steadfast.count
        have = sum(resource.faction == card.steadfast.faction for domain in domains for resource in domain.resources)
        reason = message("lcg.no.steadfast", "lcg.steadfast", faction=faction, need=need, have=have)
        demands.append((Check(message("lcg.check.steadfast", faction=faction), have, need), reason))
    return demands


def _is_plainly_met(bill: Bill, domains: Sequence[Domain], index: int | None) -> bool:
    """Whether it is the usual case of enough resources with a match among them, which needs no demands worded."""
    if index is None or (bill.card and (bill.card.steadfast or "loyal" in bill.card.keywords)):
        return False
    held = domains[index].resources
    return len(held) >= bill.cost and (not bill.faction or bill.faction in [resource.faction for resource in held])


def transient_topic(held: Iterable[Resource]) -> tuple[str, ...]:
    return ("lcg.transient",) if any(resource.transient for resource in held) else ()


def refusal(bill: Bill, domains: Sequence[Domain], index: int | None) -> Refusal | None:
    if bill.cost and index is None:
        return forbidden("lcg.no.domain_needed", "lcg.paying_costs", cost=bill.cost)
    if bill.cost and index is not None and domains[index].drained:
        return forbidden("lcg.no.drained", "lcg.paying_costs", number=index + 1)
    if _is_plainly_met(bill, domains, index):
        return None
    demands = _demands(bill, domains, index)
    unmet = next((reason for check, reason in demands if check.have < check.need), None)
    return Refusal(unmet, True, tuple(check for check, _ in demands)) if unmet else None


def worth_trying(bill: Bill, domains: Sequence[Domain]) -> list[int]:
    """All but the domains that plainly cannot pay, since a refusal is costly to word."""
    return [index for index, one in enumerate(domains) if not one.drained and worth(one.resources) >= bill.cost]


def payers(bill: Bill, domains: Sequence[Domain]) -> list[int]:
    """The domains that can pay. There are none for what is free."""
    return [index for index in worth_trying(bill, domains) if bill.cost and not refusal(bill, domains, index)]


def can_pay(bill: Bill, domains: Sequence[Domain]) -> bool:
    return bool(payers(bill, domains)) if bill.cost else not refusal(bill, domains, None)


def drain(transition: Transition, side: Side, index: int | None, bill: Bill) -> None:
    if index is None or not bill.cost:
        return
    domain = transition.state.players[side].domains[index]
    kept = tuple(resource for resource in domain.resources if not resource.transient)
    transition.set_domain(side, index, replace(domain, resources=kept, drained=True))
    transition.say("lcg.did.drain", "lcg.paying_costs", number=index + 1, cost=bill.cost)
    if (excess := worth(domain.resources, bool(bill.card)) - bill.cost) > 0:
        transition.say("lcg.did.overpay", "lcg.paying_costs", count=excess)
    if lost := len(domain.resources) - len(kept):
        transition.say("lcg.did.transient", "lcg.transient", count=lost)
