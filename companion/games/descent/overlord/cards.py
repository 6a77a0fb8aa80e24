"""When an overlord card may be played, what it costs, and what it does (pp. 11–12, 18)."""

from collections.abc import Iterable

from companion.engine.frozen import replace
from companion.engine.messages import Check, Refusal, forbidden, impossible, term
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.state import Hero, Monster, PaidCard, State, Trigger
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck, spawning, table_reports, traps
from companion.games.descent.overlord.turn import hand_refusal


def costs(state: State) -> dict[str, int]:
    return _costs(state, state.cards.overlord.values())


def cost_of(state: State, card: OverlordCard) -> int:
    return _costs(state, [state.cards.overlord[card.id]])[card.id]


def _costs(state: State, cards: Iterable[OverlordCard]) -> dict[str, int]:
    dearer, traps_cheaper = stats.party_effect(state, "card_cost"), deck.power(state, "trapmaster") > 0
    return {card.id: max(0, card.cost + dearer - (traps_cheaper and card.type == "trap")) for card in cards}


def refusal(state: State, command: c.PlayCard) -> Refusal | None:
    holding = deck.holding_refusal(state, command.card)
    if holding and not holding.overrulable:
        return holding
    card = state.cards.overlord[command.card]
    return timing_refusal(state, card) or holding or hand_refusal(state) or _threat_refusal(state, card)


def _threat_refusal(state: State, card: OverlordCard) -> Refusal | None:
    threat, cost = state.overlord.threat, cost_of(state, card)
    if threat >= cost:
        return None
    short = forbidden("descent.no.threat", "descent.threat", card=names.of(card), missing=cost - threat)
    return replace(short, checks=(Check(term("descent.counter.threat"), threat, cost),))


def _too_soon(card: OverlordCard) -> Refusal:
    topic, when = deck.CARD_TOPICS[card.type], term(f"descent.trigger.{card.trigger}")
    return forbidden("descent.no.trigger", topic, "descent.timing", card=names.of(card), when=when)


def timing_refusal(state: State, card: OverlordCard) -> Refusal | None:
    """Why this is not the card's moment. It depends only on what everyone can see."""
    topic = deck.CARD_TOPICS[card.type]
    if state.phase == "setup":
        return impossible("descent.no.not_begun", "descent.round_order")
    if state.full and not _has_a_subject(state, card):
        return replace(_too_soon(card), overrulable=False)
    if card.type == "trap" and _targets_town(state, card):
        return forbidden("descent.no.town_is_safe", "descent.town")
    if card.trigger in ("spawn_step", "turn_start"):
        if state.phase != "overlord" or state.overlord.activating:
            return _too_soon(card)
        again = card.type in state.overlord.played
        return forbidden(f"descent.once.{card.type}", topic) if again else None
    if not _is_triggered(state, card):
        return _too_soon(card)
    return forbidden("descent.no.one_per_trigger", topic) if _is_answered(state, card) else None


def may_be_due(state: State, card: OverlordCard) -> bool:
    """A cheap test that spares most cards `timing_refusal`. It is false only where that would refuse."""
    if state.full and not _has_a_subject(state, card):
        return False
    return state.phase == "overlord" if card.trigger in ("spawn_step", "turn_start") else _is_triggered(state, card)


def _has_a_subject(state: State, card: OverlordCard) -> bool:
    """Full mode applies a card to something, so there it cannot be played on nothing."""
    if card.trigger in ("move", "door", "chest"):
        return state.turn is not None and state.attack is None
    if card.trigger == "activation":
        return state.activation is not None
    return state.attack is not None if card.trigger in ("own_attack", "hero_attack") else state.attack is None


def _targets_town(state: State, card: OverlordCard) -> bool:
    if state.turn and card.trigger != "turn_start":
        return state.hero(state.turn.hero).in_town
    return all(hero.in_town for hero in state.heroes)


def _is_triggered(state: State, card: OverlordCard) -> bool:
    attack, trigger = state.attack, state.trigger
    if not state.takes_reports:
        # Nothing is reported, so only the phase can be checked. A guard attacks in the overlord's.
        monsters_act = state.phase == "overlord" or (trigger is not None and trigger.kind == "activation")
        by_trigger = {"hero_attack": True, "activation": monsters_act, "own_attack": monsters_act}
        return by_trigger.get(card.trigger, state.phase == "heroes")
    if not state.full:
        triggered = trigger is not None and trigger.kind == card.trigger
        return state.activation is not None if card.trigger == "own_attack" else triggered
    if card.trigger == "own_attack":
        assert attack
        return not attack.rolled and state.is_overlords(attack)
    if card.trigger == "hero_attack":
        assert attack
        on_monster = any(isinstance(state.figure(target), Monster) for target in attack.aim.targets)
        thrown = attack.rolled or "dice" in state.options.by_table
        fresh = not attack.rerolled and not attack.dice_bought
        return isinstance(state.figure(attack.attacker), Hero) and on_monster and thrown and fresh
    if card.trigger == "move":
        # Heroes need not report each step, so the overlord's word is enough.
        return state.acting[0].action is not None
    return trigger is not None and trigger.kind == card.trigger


def _is_answered(state: State, card: OverlordCard) -> bool:
    if state.attack and card.trigger in ("own_attack", "hero_attack"):
        return card.id in state.attack.cards
    if card.trigger == "own_attack":
        return state.activation is not None and any(paid.card == card.id for paid in state.activation.cards)
    trigger = state.trigger
    return state.takes_reports and trigger is not None and trigger.kind == card.trigger and trigger.answered


def play_card(transition: Transition, command: c.PlayCard) -> None:
    card = transition.state.cards.overlord[command.card]
    paid = min(transition.state.overlord.threat, cost_of(transition.state, card))
    deck.take_from_hand(transition, card.id, stays=card.type == "power")
    if card.type != "power":
        transition.set_overlord(shown=(*transition.state.overlord.shown, card.id))
    transition.add_threat(-paid)
    transition.say("descent.say.plays", deck.CARD_TOPICS[card.type], card=names.of(card), threat=paid)
    if not (transition.state.automated and card.id == "dark_charm"):
        transition.narration.append(deck.card_text(transition.state, card.id))
    _use_trigger(transition, card, paid)
    if transition.state.activation and card.trigger in ("activation", "own_attack"):
        transition.set_activation(cards=(*transition.state.activation.cards, PaidCard(card.id, paid)))
    if transition.state.automated and table_reports.give_directions(transition, card, paid):
        return
    if card.type == "spawn":
        spawning.spawn(transition, card)
    elif card.type == "trap":
        traps.spring(transition, card)
    elif card.type == "event":
        _event(transition, card)


def _use_trigger(transition: Transition, card: OverlordCard, paid: int) -> None:
    state = transition.state
    if card.trigger in ("spawn_step", "turn_start"):
        transition.set_overlord(played=(*state.overlord.played, card.type))
        return
    if state.attack and card.trigger in ("own_attack", "hero_attack"):
        transition.set_attack(cards=(*state.attack.cards, card.id))
    if state.trigger and state.trigger.kind == card.trigger:
        transition.set(trigger=replace(state.trigger, answered=True, paid=paid))
    elif card.trigger not in ("own_attack", "hero_attack"):
        transition.set(trigger=Trigger(card.trigger, answered=True))
    if not state.takes_reports:
        transition.say("descent.say.one_per_trigger", deck.CARD_TOPICS[card.type])
    if card.trigger == "activation" and state.phase == "overlord":
        transition.set_overlord(activating=True)


def _event(transition: Transition, card: OverlordCard) -> None:
    """Aim and Dodge have done their work by being on the attack."""
    activation = transition.state.activation
    if card.id == "gust_of_wind":
        transition.set_overlord(gust=True)
    elif activation and card.id == "rage":
        transition.set_activation(attacks=activation.attacks * card.amount)
    elif activation and card.id == "charge":
        # Whom it can reach has changed, so the table is asked again.
        transition.set_activation(
            speed=activation.speed * card.amount, sighting=None if transition.state.full else activation.sighting
        )
