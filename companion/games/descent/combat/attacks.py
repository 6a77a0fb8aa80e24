"""Declaring an attack, and dealing its wounds (pp. 9–11, 14)."""

from typing import Literal

from companion.engine.frozen import replace
from companion.engine.messages import Message, Refusal, forbidden, impossible, message
from companion.games.descent.combat.arithmetic import AttackResult
from companion.games.descent.combat.profile import (
    ON_DAMAGE,
    Profile,
    command_on_the_board,
    profile_of,
    result_in,
    weapons_of,
)
from companion.games.descent.heroes import movement
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import HOOK
from companion.games.descent.model.data import SURGES_PER_THREAT
from companion.games.descent.model.effects import Totals
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import ANY_WEAPON, Aim, Attack, Hero, Monster, State, Trigger
from companion.games.descent.model.transition import Transition

AttackSource = Literal["hook", "granted", "action", "guard"]


def _interrupts(state: State, who: FigureId) -> bool:
    """A hero may attack between a monster's declaration and its roll."""
    waiting = state.attack
    if not waiting or waiting.rolled or state.interrupted or waiting.attacker == who:
        return False
    return isinstance(state.figure(who), Hero) and state.is_overlords(waiting)


def declare_refusal(state: State, command: c.DeclareAttack) -> Refusal | None:
    if state.attack and not _interrupts(state, command.figure):
        return impossible("descent.no.attack_under_way", "descent.attack")
    attack = Attack(command.figure, command.aim)
    return _aim_is_impossible(state, attack) or _attacker_refusal(state, attack) or _aim_refusal(state, attack)


def _aim_is_impossible(state: State, attack: Attack) -> Refusal | None:
    attacker, aim = state.figure(attack.attacker), attack.aim
    if len({target for target in aim.targets if state.find(target)}) < len(aim.targets):
        return impossible("descent.no.no_figure")
    weapons = [weapon.id for weapon in weapons_of(state, attacker)] if isinstance(attacker, Hero) else [None]
    if aim.weapon not in weapons:
        return impossible("descent.no.weapon", "descent.equipment", who=names.called(state, attacker))
    return None


def attack_source(state: State, hero: Hero, weapon: str | None) -> AttackSource | None:
    """What entitles a hero to this attack, the most particular first."""
    turn = state.turn_of(hero.id)
    if weapon == HOOK.id and turn and turn.action not in (None, "stunned") and not turn.has_done("hook"):
        return "hook"
    if weapon == HOOK.id and weapon not in hero.granted:
        return None
    if weapon in hero.granted or ANY_WEAPON in hero.granted:
        return "granted"
    if turn and hero_turn.attacks_left(state, turn):
        return "action" if turn.action != "run" or state.cards.weapon(weapon or "").attack_type == "melee" else None
    return "guard" if hero.order == "guard" and state.phase == "overlord" else None


def _attacker_refusal(state: State, attack: Attack) -> Refusal | None:
    attacker = state.figure(attack.attacker)
    who = names.called(state, attacker)
    if state.phase == "calculator" or attack.charmed:
        return None
    if isinstance(attacker, Monster):
        activation = state.activation
        if not activation or activation.monster != attacker.id:
            return forbidden("descent.no.not_active", "descent.monster_activation", who=who)
        return None if activation.attacks else forbidden("descent.no.attacks", "descent.monster_activation", who=who)
    if attacker.monkey_turns:
        return forbidden("descent.no.monkey", "descent.monkey", who=who)
    if refusal := movement.in_dungeon_refusal(state, attacker.id):
        return refusal
    if attack_source(state, attacker, attack.aim.weapon):
        return None
    if not state.turn or state.turn.hero != attacker.id:
        return forbidden("descent.no.no_guard", "descent.guard", who=who)
    topic = hero_turn.ACTION_TOPICS[state.turn.action] if state.turn.action else "descent.hero_turn"
    return hero_turn.undeclared_refusal(state) or forbidden("descent.no.attacks", topic, who=who)


def _aim_refusal(state: State, attack: Attack) -> Refusal | None:
    profile, aim, attacker = profile_of(state, attack), attack.aim, state.figure(attack.attacker)
    victims = [state.figure(target) for target in aim.targets]
    for victim in victims:
        if isinstance(victim, Hero) and (refusal := movement.in_dungeon_refusal(state, victim.id)):
            return refusal
    if attack.charmed and not any(isinstance(victim, Hero) for victim in victims):
        return forbidden("descent.no.charm_heroes", "descent.trap_cards")
    if (reach := profile.reach) and aim.distance > reach:
        return forbidden("descent.no.out_of_reach", "descent.attack_types", "descent.reach", count=reach)
    sight = state.cards.overlord["gust_of_wind"].amount
    if state.overlord.gust and isinstance(attacker, Hero) and aim.distance > sight:
        return forbidden("descent.no.gust", "descent.event_cards", count=sight)
    if not aim.uses_breath and state.options.printed_rules and stats.effects_of(state, attacker)["breath"]:
        return forbidden("descent.no.must_breathe", "descent.breath")
    if len(victims) > 1 and not profile.has_area and not profile.may_buy_blast:
        return forbidden("descent.no.one_target", "descent.attack")
    spares_friends = (profile.effects["sweep"] or profile.effects["burst"]) and not attack.charmed
    if spares_friends and len(victims) > 1 and any(type(victim) is type(attacker) for victim in victims):
        return forbidden("descent.no.enemies_only", "descent.sweep")
    return None


def _say_aim(transition: Transition, key: str, attacker: FigureId, aim: Aim) -> None:
    targets = tuple(names.who(transition.state, target) for target in aim.targets)
    transition.say(key, "descent.attack", who=names.who(transition.state, attacker), targets=targets)


def declare(transition: Transition, command: c.DeclareAttack) -> None:
    transition.set(
        interrupted=transition.state.attack, attack=Attack(command.figure, command.aim, one_step=command.one_step)
    )
    hero_turn.settle_equipment(transition)
    if isinstance(transition.state.figure(command.figure), Monster):
        transition.set(trigger=Trigger("own_attack"))
    if transition.state.activation and transition.state.activation.monster == command.figure:
        transition.set_activation(sighting=None)
    _say_aim(transition, "descent.say.attacks", command.figure, command.aim)


def adjust_refusal(state: State, command: c.AdjustAttack) -> Refusal | None:
    assert state.attack
    old, new = state.attack, replace(state.attack, aim=command.aim)
    if refusal := _aim_is_impossible(state, new):
        return refusal
    if old.dice and _rolled_with(state, new) != _rolled_with(state, old):
        return impossible("descent.no.dice_are_cast", "descent.attack")
    return (new.aim.weapon != old.aim.weapon and _attacker_refusal(state, new)) or _aim_refusal(state, new)


def _rolled_with(state: State, attack: Attack) -> tuple[object, ...]:
    return attack.aim.weapon, attack.aim.uses_aim_order, profile_of(state, attack).spec.dice


def adjust(transition: Transition, command: c.AdjustAttack) -> None:
    assert transition.state.attack
    transition.set_attack(aim=command.aim, spending=None)
    _say_aim(transition, "descent.say.adjusted", transition.state.attack.attacker, command.aim)


def cancel_refusal(state: State, _: c.CancelAttack) -> Refusal | None:
    assert state.attack
    return forbidden("descent.no.dice_are_cast", "descent.attack") if state.attack.rolled else None


def cancel(transition: Transition, _: c.CancelAttack) -> None:
    transition.set(attack=transition.state.interrupted, interrupted=None)
    transition.say("descent.say.attack_cancelled")


def apply_refusal(state: State, _: c.ApplyAttack) -> Refusal | None:
    assert state.attack
    return None if state.attack.rolled else impossible("descent.no.not_rolled", "descent.attack")


def victims_of(profile: Profile, result: AttackResult) -> list[int]:
    """Which targets the attack lands on. A Blast that was not paid for hits only the first."""
    return [index for index, target in enumerate(profile.targets) if result.lands_on(target)]


def threat_from(state: State, attack: Attack, result: AttackResult) -> int:
    if not state.is_overlords(attack):
        return 0
    return 0 if result.failure and state.options.threat_on_hits_only else result.surges_left // SURGES_PER_THREAT


def failure_text(state: State, attack: Attack, result: AttackResult) -> Message:
    topic = {"fear": "descent.fear", "range": "descent.range"}.get(result.failure or "", "descent.attack")
    failure = "short" if attack.told and attack.told.short else result.failure
    who = names.who(state, attack.attacker)
    return message(f"descent.failure.{failure}", topic, who=who, range=result.range, distance=attack.aim.distance)


def apply(transition: Transition, _: c.ApplyAttack) -> None:
    state, attack = transition.state, transition.state.attack
    assert attack
    profile = profile_of(state, attack)
    result = result_in(attack, profile)
    _use_up(transition, attack)
    transition.set(attack=state.interrupted, interrupted=None)
    if result.failure:
        transition.narration.append(failure_text(state, attack, result))
    if threat := threat_from(state, attack, result):
        transition.add_threat(threat)
        transition.say("descent.say.surge_threat", "descent.surges", "descent.threat", threat=threat)
    if drained := min(result.gained("drain_threat"), state.overlord.threat):
        transition.add_threat(-drained)
        transition.say("descent.say.threat_drained", "descent.surges", threat=drained)
    transition.then(*(_hit(transition, attack, profile, result, index) for index in victims_of(profile, result)))


def _hit(transition: Transition, attack: Attack, profile: Profile, result: AttackResult, index: int) -> tasks.RollCloak:
    """Abilities need 1 damage before armor, so they apply even when armor stops every wound."""
    victim, target = attack.aim.targets[index], profile.targets[index]
    transition.say(
        "descent.say.hits",
        "descent.damage",
        *(["descent.pierce"] if result.pierce and target.armor else []),
        who=names.who(transition.state, attack.attacker),
        target=names.who(transition.state, victim),
        damage=result.damage,
        armor=max(0, target.armor - result.pierce),
        count=result.wounds_to(target),
    )
    ranks = Totals(profile.effects, result.gains or {})
    effects = {
        effect: ranks[effect] for effect in ON_DAMAGE if ranks.get(effect) and (result.damage or effect == "kill")
    }
    by = None if attack.charmed else attack.attacker
    return tasks.RollCloak(victim, tasks.Harm(result.wounds_to(target), by, ignores_armor=False, effects=effects))


def _use_up(transition: Transition, attack: Attack) -> None:
    state, attacker, weapon = transition.state, transition.state.figure(attack.attacker), attack.aim.weapon
    if command_on_the_board(state, attacker):
        if isinstance(attacker, Monster):
            transition.set_overlord(command_lent=attack.aim.command)
        else:
            transition.set(command_lent=attack.aim.command)
    if isinstance(attacker, Monster):
        hero_turn.forget_follow_ups(transition)
        if state.activation and state.activation.monster == attacker.id:
            transition.set_activation(attacks=max(0, state.activation.attacks - 1), has_attacked=True)
        return
    if attack.charmed:
        return
    source = attack_source(state, attacker, weapon)
    if source == "guard" or attack.aimed:
        transition.change(attacker.id, order=None)
    if source == "granted":
        granted = list(attacker.granted)
        granted.remove(weapon if weapon and weapon in granted else ANY_WEAPON)
        transition.change(attacker.id, granted=tuple(granted))
    elif source == "hook":
        transition.mark_done("hook")
    elif state.turn and state.turn.hero == attacker.id:
        transition.set_turn(attacks=state.turn.attacks + 1)
        if state.turn.action == "run":
            transition.mark_done("stopped")
    transition.change(attacker.id, weapon=weapon)
    transition.set(just_attacked=attacker.id)
    hero_turn.spend_fatigue(transition, attacker.id, attack.told.fatigue if attack.told else 0)
