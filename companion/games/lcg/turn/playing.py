"""Resources, and cards coming into play."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.lcg.in_play import coexistence
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import MOST, MOST_DOMAINS, Side
from companion.games.lcg.model.state import Adjustment, Domain, Piece, Resource, State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import conspiracies
from companion.games.lcg.turn import paying, phases, timing


def resource_refusal(state: State, command: c.AddResource) -> Refusal | None:
    held = state.players[command.side].domains[command.domain].resources
    if len(held) >= MOST:
        return impossible("lcg.no.too_many")
    if state.phase == "setup":
        return forbidden("lcg.no.one_each", "lcg.setup") if held else None
    if command.side != state.active:
        return forbidden("lcg.no.not_your_turn", "lcg.resource_phase", player=names.player(state, state.active))
    if state.resourced:
        return forbidden("lcg.no.second_resource", "lcg.resource_phase")
    return None if state.phase == "resource" else forbidden("lcg.no.resource_phase", "lcg.resource_phase")


def add_resource(transition: Transition, command: c.AddResource) -> None:
    state, side, new = transition.state, command.side, Resource(command.faction, command.transient)
    domain = state.players[side].domains[command.domain]
    transition.set_domain(side, command.domain, replace(domain, resources=(*domain.resources, new)))
    name, number = names.resource(new), command.domain + 1
    transition.say("lcg.did.resource", "lcg.resource_phase", player=transition.name(side), faction=name, number=number)
    if state.phase == "resource" and side == state.active:
        transition.set(resourced=True)
        if not state.options.unhurried:
            phases.enter(transition, "operations")


def domain_refusal(state: State, command: c.AddDomain) -> Refusal | None:
    return impossible("lcg.no.too_many") if len(state.players[command.side].domains) >= MOST_DOMAINS else None


def add_domain(transition: Transition, command: c.AddDomain, resources: tuple[Resource, ...] = ()) -> None:
    transition.set_player(command.side, domains=(*transition.state.players[command.side].domains, Domain(resources)))
    transition.say("lcg.did.add_domain", "lcg.add_domain", player=transition.name(command.side))
    phases.take_from_deck(transition, command.side, 1)


def entry_refusal(state: State, side: Side, card: Card) -> Refusal | None:
    if card.type == "conspiracy":
        return conspiracies.limit_refusal(state, side)
    return None if card.type == "event" else coexistence.joining_refusal(state, side, card)


def moment_refusal(state: State, side: Side, card: Card) -> Refusal | None:
    """Why a card other than an event cannot be played now. Playing one in the resource phase passes up the resource."""
    topic = "lcg.conspiracy" if card.type == "conspiracy" else "lcg.operations_phase"
    if side != state.active:
        return forbidden("lcg.no.not_your_turn", topic, player=names.player(state, state.active))
    return None if state.phase in ("resource", "operations") else forbidden("lcg.no.operations_only", topic)


def card_refusal(state: State, command: c.PlayCard) -> Refusal | None:
    card, side = state.card(command.card), command.side
    if card.type == "story":
        return impossible("lcg.no.story_card", "lcg.story_cards")
    if card.type != "event" and state.agenda:
        return impossible("lcg.no.answer_first")
    entry = entry_refusal(state, side, card)
    if entry and not entry.overrulable:
        return entry
    moment = timing.refusal(state, command.trigger) if card.type == "event" else moment_refusal(state, side, card)
    bill = paying.bill_for(card, command.x, command.cost_change)
    return moment or entry or paying.refusal(bill, state.players[side].domains, command.domain)


def play_card(transition: Transition, command: c.PlayCard) -> None:
    card, side = transition.state.card(command.card), command.side
    if card.type != "event" and transition.state.phase == "resource" and side == transition.state.active:
        phases.enter(transition, "operations")
    transition.say("lcg.did.play", "lcg.operations_phase", player=transition.name(side), card=card.title)
    paying.drain(transition, side, command.domain, paying.bill_for(card, command.x, command.cost_change))
    _arrive(transition, side, card, side)


def put_refusal(state: State, command: c.PutIntoPlay) -> Refusal | None:
    card, pile = state.card(command.card), command.from_discard
    if card.type in ("story", "event"):
        return impossible("lcg.no.never_in_play", "lcg.event_cards")
    if pile is not None and card.id not in state.players[pile].discard:
        return impossible("lcg.no.gone")
    return entry_refusal(state, command.side, card)


def put_into_play(transition: Transition, command: c.PutIntoPlay) -> None:
    card, pile = transition.state.card(command.card), command.from_discard
    if pile is not None:
        rest = list(transition.state.players[pile].discard)
        rest.remove(card.id)
        transition.set_player(pile, discard=tuple(rest))
    transition.say("lcg.did.put", "lcg.golden_rule", player=transition.name(command.side), card=card.title)
    _arrive(transition, command.side, card, command.side if pile is None else pile)


def _arrive(transition: Transition, side: Side, card: Card, owner: Side) -> None:
    if card.type == "event":
        transition.discard(owner, card.id)
        transition.say("lcg.did.event", "lcg.event_cards")
    elif card.type == "conspiracy":
        conspiracies.lay(transition, side, card.id)
    else:
        taken = () if owner == side else (Adjustment("control", side, "game"),)
        at = transition.state.stories[0].id if transition.state.one_story and card.type == "character" else None
        piece = Piece(transition.new_id("c"), card.id, owner, exhausted=bool(at), story=at, adjustments=taken)
        transition.set(pieces=(*transition.state.pieces, piece))
        if "Attachment" in card.subtypes:
            transition.then(tasks.AskHost(piece.id))
    if card.skill == "X":
        transition.say("lcg.did.skill_x", "lcg.golden_rule", card=card.title)
    if card.doubts:
        transition.narration.append(names.unconfirmed(card))


def _bill(command: c.PayAbility) -> paying.Bill:
    return paying.Bill(command.cost, faction=command.faction)


def ability_refusal(state: State, command: c.PayAbility) -> Refusal | None:
    domains = state.players[command.side].domains
    return timing.refusal(state, command.trigger) or paying.refusal(_bill(command), domains, command.domain)


def pay_ability(transition: Transition, command: c.PayAbility) -> None:
    transition.say("lcg.did.ability", "lcg.ability_costs", player=transition.name(command.side))
    paying.drain(transition, command.side, command.domain, _bill(command))
