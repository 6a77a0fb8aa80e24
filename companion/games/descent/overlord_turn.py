"""The overlord's turn: threat and cards, then the monsters (pp. 8–9)."""

from companion.engine.messages import Refusal, forbidden, impossible
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import figures, hero_turn, names, tasks
from companion.games.descent.data import CARDS_PER_TURN, HAND_LIMIT
from companion.games.descent.overlord_deck import is_physical, power
from companion.games.descent.play import Play
from companion.games.descent.state import Activation, Monster, State, Trigger


def threat_per_turn(state: State) -> int:
    return max(0, len(state.heroes) + state.options.threat_modifier - figures.party_effect(state, "less_threat"))


def cards_per_turn(state: State) -> int:
    return CARDS_PER_TURN + power(state, "evil_genius")


def start_refusal(state: State, _: c.StartOverlordTurn) -> Refusal | None:
    if state.phase != "heroes":
        return impossible("descent.no.not_heroes_phase", "descent.round_order")
    waiting = tuple(names.called(state, hero) for hero in state.heroes if state.full and not hero.acted)
    return forbidden("descent.no.heroes_to_act", "descent.round_order", heroes=waiting) if waiting else None


def start(play: Play, _: c.StartOverlordTurn) -> None:
    hero_turn.close(play)
    state = play.state
    threat, cards = threat_per_turn(state), cards_per_turn(state)
    key = "descent.say.collect_yours" if is_physical(state) else "descent.say.collect"
    play.say(key, "descent.overlord_turn", "descent.threat", threat=threat, count=cards)
    if state.overlord.gust:
        play.say("descent.say.gust_over", "descent.event_cards")
    play.set(phase="overlord", monsters=tuple(replace(monster, activated=False) for monster in state.monsters))
    play.set_overlord(played=(), activating=False, gust=False, command_lent=0)
    play.add_threat(threat)
    play.then(*[tasks.DrawCard()] * cards)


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


def kin_of(state: State, monster: Monster) -> list[Monster]:
    """The others of its kind and area that have yet to act. A named monster has none, nor has a Mimic."""
    if monster.named or monster.is_chest:
        return []
    idle = (other for other in state.monsters if not other.activated and not other.named and other is not monster)
    return [other for other in idle if (other.card, other.area) == (monster.card, monster.area) and not other.is_chest]


def activate(play: Play, command: c.Activate) -> None:
    if not play.state.turn:
        hero_turn.forget_extra_attacks(play)
    state, monster = play.state, play.state.monster(command.monster)
    who, red = names.called(state, monster), monster.rank == "master" or monster.named is not None
    effects = figures.effects_of(state, monster)
    attacks = 2 if effects["quick_shot"] else 1
    activation = Activation(monster.id, attacks, figures.stats_of(state, monster).speed + effects["speed"])
    if not monster.stun:
        play.say("descent.say.activates", "descent.monster_activation", who=who, speed=activation.speed, count=attacks)
    elif red:
        activation = replace(activation, attacks=1, stunned=True)
        play.say("descent.say.master_stunned", "descent.stun", "descent.master_monsters", who=who)
    else:
        activation = Activation(monster.id, 0, 0, stunned=True)
        play.say("descent.say.monster_stunned", "descent.stun", who=who)
    if not state.full:
        activation = replace(activation, followers=tuple(other.id for other in kin_of(state, monster)))
    for follower in activation.followers:
        play.change(follower, activated=True)
    play.change(monster.id, activated=True, stun=max(0, monster.stun - 1))
    play.set(activation=activation, trigger=Trigger("activation"))
    play.set_overlord(activating=True)
    if monster.burn or monster.web:
        play.then(tasks.RollOff(monster.id, "burn"), tasks.RollOff(monster.id, "web"))


def end_activation_refusal(state: State, _: c.EndActivation) -> Refusal | None:
    return None if state.activation else impossible("descent.no.no_activation", "descent.monster_activation")


def end_activation(play: Play, _: c.EndActivation) -> None:
    assert play.state.activation
    play.say(
        "descent.say.activation_over",
        "descent.monster_activation",
        who=names.who(play.state, play.state.activation.monster),
    )
    play.set(activation=None)


def rolled_surges(play: Play, _: c.RolledSurges) -> None:
    play.add_threat(1)
    play.say("descent.say.surge_threat", "descent.surges", "descent.threat", threat=1)


def end_refusal(state: State, _: c.EndRound) -> Refusal | None:
    if state.phase != "overlord":
        return impossible("descent.no.not_overlords_turn", "descent.round_order")
    return hand_refusal(state)


def end(play: Play, _: c.EndRound) -> None:
    """A monster cannot escape its fire by standing idle."""
    idle = (monster for monster in play.state.monsters if monster.burn and not monster.activated)
    play.set(activation=None)
    play.then(*(tasks.RollOff(monster.id, "burn") for monster in idle), tasks.NextRound())


def next_round(play: Play, _: tasks.NextRound) -> None:
    state = play.state
    heroes = tuple(
        replace(hero, acted=False, granted=(), in_town=hero.in_town and not hero.reviving, reviving=False)
        for hero in state.heroes
    )
    play.set(phase="heroes", round=state.round + 1, heroes=heroes, just_attacked=None)
    play.set_progress(moves_reported=0)
    if 0 < state.options.round_limit <= state.round:
        play.end("out_of_time")
    else:
        play.say("descent.say.round", "descent.round_order", number=state.round + 1)
