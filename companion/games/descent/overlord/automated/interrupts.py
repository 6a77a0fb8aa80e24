"""Whether a hero could still answer a monster. Where none can, the automated overlord does not stop to ask."""

from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat import rerolls
from companion.games.descent.heroes import abilities
from companion.games.descent.model import stats
from companion.games.descent.model.state import Attack, State


def may_still_attack(view: State) -> bool:
    """A guard, an attack that has been paid for, or a card that would give one."""
    if any(hero.order == "guard" or hero.granted for hero in view.in_dungeon):
        return True
    # Alertness answers a move, and the move is made before the table taps a target.
    uses = (use for use in abilities.timely_uses(view) if use.effect != "alertness")
    return any(not abilities.refusal(view, use) for use in uses)


def may_follow_up(view: State) -> bool:
    """Cleaving, Rapid Fire or Quick Casting after a guard's attack, which the next activation would take away."""
    if any(hero.granted for hero in view.in_dungeon):
        return True
    if not view.just_attacked and not any(hero.melee_kills for hero in view.heroes):
        return False
    return any(
        use.effect in abilities.FOLLOWS and not abilities.refusal(view, use) for use in abilities.timely_uses(view)
    )


def may_roll_unasked(view: State, attack: Attack) -> bool:
    profile = attack_profile.profile_of(view, attack)
    # Only the table can see who else is under a Breath or in a Sweep.
    if attack.rolled or "dice" in view.options.by_table or not profile.spec.dice or profile.has_area:
        return False
    skye_may_spoil_aim = "aim" in attack.cards and stats.party_effect(view, "skye")
    return not skye_may_spoil_aim and not may_still_attack(view)


def may_reroll(view: State, attack: Attack) -> bool:
    """No small die shows the X, so the right to roll one of those again is of no use against a miss."""
    right = rerolls.open_reroll(view, attack)
    return right is not None and not (right.only_one and attack_profile.roll_of(attack).miss)
