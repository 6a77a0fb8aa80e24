"""An attack's dice: the roll, fatigue dice, and spending what they show (pp. 10–11, 17–18)."""

from functools import cache

from companion.engine.messages import Message, Refusal, forbidden, impossible, message
from companion.engine.prompts import Chance
from companion.games.descent.combat import power_dice, rerolls
from companion.games.descent.combat.arithmetic import cost_of, surges_to_spend
from companion.games.descent.combat.profile import profile_of, roll_of
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import MOST_POWER_DICE, SIDES, Colour
from companion.games.descent.model.state import Attack, Die, Hero, State, Trigger
from companion.games.descent.model.transition import Transition

# There are only a few different dice and rolls, and an attack needs several of each.
_die_showing, _roll_of_die = cache(Die), cache(tasks.RollDie)


def _attack(state: State) -> Attack:
    assert state.attack
    return state.attack


def roll_refusal(state: State, _: c.Roll) -> Refusal | None:
    attack = _attack(state)
    if attack.dice:
        return impossible("descent.no.dice_are_cast", "descent.attack")
    return None if profile_of(state, attack).spec.dice else impossible("descent.no.no_dice", "descent.attack")


def roll(transition: Transition, _: c.Roll) -> None:
    attack = _attack(transition.state)
    dice = tuple(map(_die_showing, profile_of(transition.state, attack).spec.dice))
    key = f"{power_dice.roller(transition.state, attack.attacker)} attack"
    aimed = rerolls.uses_aim_order(transition.state, attack)
    transition.set_attack(aimed=aimed, dice=dice, number=transition.state.rolls.get(key, 0), told=None)
    transition.count_roll(key)
    transition.say(
        "descent.say.rolls", "descent.dice", who=names.who(transition.state, attack.attacker), count=len(dice)
    )
    if rerolls.cancels_out(transition.state, attack):
        transition.say("descent.say.cancel_out", "descent.rerolls")
    _invite_dodge(transition)
    transition.then(*map(_roll_of_die, range(len(dice))))


def _invite_dodge(transition: Transition) -> None:
    state, attack = transition.state, _attack(transition.state)
    on_monster = any(not isinstance(state.figure(target), Hero) for target in attack.aim.targets)
    if isinstance(state.figure(attack.attacker), Hero) and on_monster and not attack.cards and not attack.charmed:
        transition.set(trigger=Trigger("hero_attack"))


def ask_face(state: State, task: tasks.RollDie) -> Chance:
    """A die is known by its colour, so an undo and a change of weapon leave the other dice as they fell."""
    attack = _attack(state)
    colour = attack.dice[task.index].colour
    nth = [die.colour for die in attack.dice[: task.index]].count(colour)
    key = f"{power_dice.roller(state, attack.attacker)} {attack.number} {colour} {nth} {int(task.again)}"
    faces, weights, text = _die(colour)
    return Chance(colour, key, "roll", faces, text, "dice" in state.options.by_table, weights)


@cache
def _die(colour: Colour) -> tuple[tuple[str, ...], tuple[int, ...], Message]:
    text = message("descent.ask.face", "descent.dice", colour=names.colour(colour))
    return tuple(map(str, SIDES[colour])), tuple(SIDES[colour].values()), text


def show_face(transition: Transition, task: tasks.RollDie, face: str) -> None:
    turn_die(transition, task.index, int(face))
    if "dice" in transition.state.options.by_table:
        transition.say("descent.say.face_told", colour=names.colour(_attack(transition.state).dice[task.index].colour))


def turn_die(transition: Transition, index: int, face: int) -> None:
    dice = _attack(transition.state).dice
    transition.set_attack(
        dice=(*dice[:index], _die_showing(dice[index].colour, face), *dice[index + 1 :]), spending=None
    )


def dice_for_fatigue(state: State, attack: Attack) -> int:
    room = MOST_POWER_DICE - sum(die.colour == "black" for die in attack.dice)
    return min(room, 1 + stats.effects_of(state, state.figure(attack.attacker))["fatigue_dice"])


def _fatigue_refusal(state: State, attack: Attack, fatigue: int) -> Refusal | None:
    attacker = state.figure(attack.attacker)
    if not isinstance(attacker, Hero) or attack.charmed:
        return impossible("descent.no.heroes_only", "descent.fatigue")
    return hero_turn.fatigue_refusal(state, attacker, fatigue)


def buy_refusal(state: State, _: c.BuyDie) -> Refusal | None:
    attack = _attack(state)
    if not attack.dice:
        return impossible("descent.no.not_rolled", "descent.fatigue")
    if dice_for_fatigue(state, attack) <= 0:
        return impossible("descent.no.power_dice", "descent.power_dice", limit=MOST_POWER_DICE)
    if (right := rerolls.open_reroll(state, attack)) and not right.for_attacker:
        return forbidden(f"descent.right.{right.cause}", "descent.rerolls", who=names.who(state, right.holder))
    if refusal := _fatigue_refusal(state, attack, 1):
        return refusal
    return forbidden("descent.no.missed", "descent.attack") if roll_of(attack).miss else None


def buy_die(transition: Transition, _: c.BuyDie) -> None:
    attack = _attack(transition.state)
    count = dice_for_fatigue(transition.state, attack)
    hero_turn.spend_fatigue(transition, attack.attacker, 1)
    transition.set_attack(dice=(*attack.dice, *[Die("black")] * count), dice_bought=attack.dice_bought + 1)
    transition.say(
        "descent.say.buys_die", "descent.fatigue", who=names.who(transition.state, attack.attacker), count=count
    )
    transition.then(*(tasks.RollDie(len(attack.dice) + extra) for extra in range(count)))


def spend_refusal(state: State, command: c.Spend) -> Refusal | None:
    attack, spending = _attack(state), command.spending
    if not attack.dice:
        return impossible("descent.no.not_rolled", "descent.attack")
    if spending is None:
        return None
    spec, rolled = profile_of(state, attack).spec, roll_of(attack)
    if len(spending.buys) != len(spec.options) or spending.to_range > rolled.enhancements + spec.sorcery:
        return impossible("descent.no.option")
    cost, surges = cost_of(spec, spending.buys), max(0, surges_to_spend(spec, rolled))
    return impossible("descent.no.surges", "descent.surges", need=cost, have=surges) if cost > surges else None


def spend(transition: Transition, command: c.Spend) -> None:
    transition.set_attack(spending=command.spending)
    transition.say("descent.say.spending", "descent.surges")


def result_refusal(state: State, command: c.TellResult) -> Refusal | None:
    return _fatigue_refusal(state, _attack(state), command.told.fatigue) if command.told.fatigue else None


def tell_result(transition: Transition, command: c.TellResult) -> None:
    """A told result takes the place of any faces, so it also serves to overrule the app's arithmetic."""
    transition.set_attack(aimed=rerolls.uses_aim_order(transition.state, _attack(transition.state)))
    transition.set_attack(told=command.told, dice=(), spending=None)
    transition.set(agenda=tuple(task for task in transition.state.agenda if not isinstance(task, tasks.RollDie)))
    _invite_dodge(transition)
    if command.told.damage is None:
        transition.say("descent.say.told_miss", "descent.attack")
    else:
        transition.say("descent.say.told_damage", "descent.damage", damage=command.told.damage)
