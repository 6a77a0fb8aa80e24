"""The overlord's turn: threat and cards, then the monsters (pp. 8–9)."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import CARDS_PER_TURN, HAND_LIMIT
from companion.games.descent.model.state import Activation, Monster, State, Trigger
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord.deck import is_physical, power


def threat_per_turn(state: State) -> int:
    return max(0, len(state.heroes) + state.options.threat_modifier - stats.party_effect(state, "less_threat"))


def cards_per_turn(state: State) -> int:
    return CARDS_PER_TURN + power(state, "evil_genius")


def start_refusal(state: State, _: c.StartOverlordTurn) -> Refusal | None:
    if state.phase != "heroes":
        return impossible("descent.no.not_heroes_phase", "descent.round_order")
    waiting = tuple(names.called(state, hero) for hero in state.heroes if state.full and not hero.acted)
    return forbidden("descent.no.heroes_to_act", "descent.round_order", heroes=waiting) if waiting else None


def start(transition: Transition, _: c.StartOverlordTurn) -> None:
    hero_turn.close(transition)
    state = transition.state
    threat, cards = threat_per_turn(state), cards_per_turn(state)
    key = "descent.say.collect_yours" if is_physical(state) else "descent.say.collect"
    transition.say(key, "descent.overlord_turn", "descent.threat", threat=threat, count=cards)
    if state.overlord.gust:
        transition.say("descent.say.gust_over", "descent.event_cards")
    transition.set(phase="overlord", monsters=tuple(replace(monster, activated=False) for monster in state.monsters))
    transition.set_overlord(played=(), activating=False, gust=False, command_lent=0)
    transition.add_threat(threat)
    transition.then(*[tasks.DrawCard()] * cards)


def hand_refusal(state: State) -> Refusal | None:
    if state.overlord.hand_size <= HAND_LIMIT:
        return None
    extra = state.overlord.hand_size - HAND_LIMIT
    return forbidden("descent.no.hand_limit", "descent.overlord_cards", limit=HAND_LIMIT, count=extra)


def activate_refusal(state: State, command: c.Activate) -> Refusal | None:
    if state.phase != "overlord":
        return forbidden("descent.no.not_overlords_turn", "descent.monster_activation")
    if state.monster(command.monster).activated:
        who = names.who(state, command.monster)
        return forbidden("descent.no.activated", "descent.monster_activation", who=who)
    return hand_refusal(state)


def group_of(state: State, monster: Monster) -> list[Monster]:
    """The other monsters of the same kind and area that have yet to act. A named monster has none, nor has a Mimic."""
    if monster.named or monster.is_chest:
        return []
    idle = (other for other in state.monsters if not other.activated and not other.named and other is not monster)
    return [other for other in idle if (other.card, other.area) == (monster.card, monster.area) and not other.is_chest]


def activate(transition: Transition, command: c.Activate) -> None:
    if not transition.state.turn:
        hero_turn.forget_extra_attacks(transition)
    state, monster = transition.state, transition.state.monster(command.monster)
    who, red = names.called(state, monster), monster.rank == "master" or monster.named is not None
    effects = stats.effects_of(state, monster)
    attacks = 2 if effects["quick_shot"] else 1
    activation = Activation(monster.id, attacks, stats.stats_of(state, monster).speed + effects["speed"])
    if not monster.stun:
        transition.say(
            "descent.say.activates", "descent.monster_activation", who=who, speed=activation.speed, count=attacks
        )
    elif red:
        activation = replace(activation, attacks=1, stunned=True)
        transition.say("descent.say.master_stunned", "descent.stun", "descent.master_monsters", who=who)
    else:
        activation = Activation(monster.id, 0, 0, stunned=True)
        transition.say("descent.say.monster_stunned", "descent.stun", who=who)
    if not state.full:
        activation = replace(activation, followers=tuple(other.id for other in group_of(state, monster)))
    for follower in activation.followers:
        transition.change(follower, activated=True)
    transition.change(monster.id, activated=True, stun=max(0, monster.stun - 1))
    transition.set(activation=activation, trigger=Trigger("activation"))
    transition.set_overlord(activating=True)
    if monster.burn or monster.web:
        transition.then(tasks.RollOff(monster.id, "burn"), tasks.RollOff(monster.id, "web"))


def end_activation_refusal(state: State, _: c.EndActivation) -> Refusal | None:
    return None if state.activation else impossible("descent.no.no_activation", "descent.monster_activation")


def end_activation(transition: Transition, _: c.EndActivation) -> None:
    assert transition.state.activation
    transition.say(
        "descent.say.activation_over",
        "descent.monster_activation",
        who=names.who(transition.state, transition.state.activation.monster),
    )
    transition.set(activation=None)


def rolled_surges(transition: Transition, _: c.RolledSurges) -> None:
    transition.add_threat(1)
    transition.say("descent.say.surge_threat", "descent.surges", "descent.threat", threat=1)


def end_refusal(state: State, _: c.EndRound) -> Refusal | None:
    if state.phase != "overlord":
        return impossible("descent.no.not_overlords_turn", "descent.round_order")
    return hand_refusal(state)


def end(transition: Transition, _: c.EndRound) -> None:
    """A monster cannot escape its fire by standing idle."""
    idle = (monster for monster in transition.state.monsters if monster.burn and not monster.activated)
    transition.set(activation=None)
    transition.then(*(tasks.RollOff(monster.id, "burn") for monster in idle), tasks.NextRound())


def next_round(transition: Transition, _: tasks.NextRound) -> None:
    state = transition.state
    heroes = tuple(
        replace(hero, acted=False, granted=(), in_town=hero.in_town and not hero.reviving, reviving=False)
        for hero in state.heroes
    )
    transition.set(phase="heroes", round=state.round + 1, heroes=heroes, just_attacked=None)
    transition.set_progress(moves_reported=0)
    if 0 < state.options.round_limit <= state.round:
        transition.end("out_of_time")
    else:
        transition.say("descent.say.round", "descent.round_order", number=state.round + 1)
