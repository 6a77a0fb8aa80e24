"""The one re-roll of an attack: who has it, and which dice it may touch (pp. 14, 17)."""

from typing import Literal

from companion.engine.frozen import frozen
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.descent.combat.odds import suggested_reroll
from companion.games.descent.combat.profile import faces_of, profile_of
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Attack, Hero, Monster, State
from companion.games.descent.model.transition import Transition

SMALL_DICE = ("green", "yellow", "black")


@frozen
class RerollRight:
    """Who may have dice of an attack rolled again, and why."""

    cause: Literal["aim", "dodge", "reroll_own", "reroll_against"]
    """`aim` or `dodge` for any dice; `reroll_own` or `reroll_against` for one small die."""
    holder: FigureId
    for_attacker: bool

    @property
    def topic(self) -> str:
        return {"aim": "descent.aim", "dodge": "descent.dodge"}.get(self.cause, "descent.rerolls")

    @property
    def only_one(self) -> bool:
        return self.cause not in ("aim", "dodge")


def uses_aim_order(state: State, attack: Attack) -> bool:
    """Whether the hero's Aim order goes into the attack, which is declared before the roll."""
    if attack.rolled:
        return attack.aimed
    attacker = state.figure(attack.attacker)
    return isinstance(attacker, Hero) and attacker.order == "aim" and attack.aim.uses_aim_order and not attack.charmed


def is_aimed(state: State, attack: Attack) -> bool:
    hampered = attack.aim.skye_near and isinstance(state.figure(attack.attacker), Monster)
    return uses_aim_order(state, attack) or ("aim" in attack.cards and not hampered)


def dodger(state: State, attack: Attack) -> FigureId | None:
    """However many of the targets dodge there is one re-roll, chosen by the first to the attacker's left (p. 22)."""
    seats = [figure.id for figure in state.figures]
    by_hero = isinstance(state.figure(attack.attacker), Hero) and not attack.charmed
    after = seats.index(attack.attacker) + 1 if by_hero else 0
    for victim in (state.figure(who) for who in seats[after:] + seats[:after] if who in attack.aim.targets):
        if isinstance(victim, Hero) and victim.order == "dodge":
            return victim.id
        if isinstance(victim, Monster) and "dodge" in attack.cards and not attack.aim.skye_near:
            return victim.id
    return None


def cancels_out(state: State, attack: Attack) -> bool:
    return is_aimed(state, attack) and dodger(state, attack) is not None


def reroll_right(state: State, attack: Attack) -> RerollRight | None:
    if cancels_out(state, attack):
        return None
    if is_aimed(state, attack):
        return RerollRight("aim", attack.attacker, for_attacker=True)
    if dodging := dodger(state, attack):
        return RerollRight("dodge", dodging, for_attacker=False)
    for victim in attack.aim.targets:
        if stats.effects_of(state, state.figure(victim))["reroll_against"]:
            return RerollRight("reroll_against", victim, for_attacker=False)
    if stats.effects_of(state, state.figure(attack.attacker))["reroll_own"]:
        return RerollRight("reroll_own", attack.attacker, for_attacker=True)
    return None


def open_reroll(state: State, attack: Attack) -> RerollRight | None:
    """The re-roll comes straight after the roll, before any fatigue dice."""
    return reroll_right(state, attack) if attack.dice and not attack.rerolled and not attack.dice_bought else None


def allowed_dice(attack: Attack, right: RerollRight) -> list[int]:
    return [index for index, die in enumerate(attack.dice) if not right.only_one or die.colour in SMALL_DICE]


def suggestion(state: State, attack: Attack, right: RerollRight) -> tuple[int, ...]:
    profile = profile_of(state, attack)
    target = profile.targets[0 if right.for_attacker else attack.aim.targets.index(right.holder)]
    allowed = allowed_dice(attack, right)
    return suggested_reroll(profile.spec, target, faces_of(attack), allowed, right.for_attacker, right.only_one)


def refusal(state: State, command: c.Reroll) -> Refusal | None:
    attack = state.attack
    assert attack
    if not attack.dice:
        return impossible("descent.no.not_rolled", "descent.attack")
    if len(set(command.dice) & set(range(len(attack.dice)))) < len(command.dice):
        return impossible("descent.no.option")
    if attack.rerolled or attack.dice_bought:
        return forbidden("descent.no.one_reroll", "descent.rerolls")
    if not (right := reroll_right(state, attack)):
        return forbidden(
            "descent.say.cancel_out" if cancels_out(state, attack) else "descent.no.reroll", "descent.rerolls"
        )
    if right.only_one and (len(command.dice) > 1 or not set(command.dice) <= set(allowed_dice(attack, right))):
        return forbidden("descent.no.one_small_die", "descent.rerolls", who=names.who(state, right.holder))
    return None


def reroll(transition: Transition, command: c.Reroll) -> None:
    attack = transition.state.attack
    assert attack
    transition.set_attack(rerolled=True, spending=None)
    if command.dice:
        colours = tuple(names.colour(attack.dice[index].colour) for index in command.dice)
        transition.say("descent.say.rerolls", "descent.rerolls", dice=colours)
    else:
        transition.say("descent.say.keeps_dice", "descent.rerolls")
    transition.then(*(tasks.RollDie(index, again=True) for index in sorted(command.dice)))
