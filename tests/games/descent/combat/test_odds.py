"""The odds and the suggested spending, against trying every roll and every way to spend it."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from companion.games.descent.combat import rerolls
from companion.games.descent.combat.arithmetic import AttackSpec, Target, best_spending
from companion.games.descent.combat.odds import odds_of
from companion.games.descent.combat.profile import odds_before, odds_with_more_dice
from companion.games.descent.model.cards import ITEMS, SurgeOption
from companion.games.descent.model.data import DICE, Face
from tests.games.descent.scene import Scene

X = None
# Range, damage, surges and enhancements.
FACES = {
    "red": [(0, 4, 0, 0), (1, 3, 1, 0), (1, 3, 0, 0), (2, 2, 0, 0), (2, 1, 1, 0), X],
    "white": [(1, 3, 1, 0), (1, 3, 1, 0), (2, 2, 0, 0), (3, 1, 1, 0), (3, 1, 1, 0), X],
    "blue": [(1, 2, 0, 0), (2, 2, 0, 0), (3, 1, 1, 0), (3, 1, 1, 0), (4, 0, 1, 0), X],
    "green": [(0, 3, 0, 0), (0, 3, 0, 0), (0, 2, 1, 0), (0, 2, 1, 0), (1, 2, 0, 0), (1, 1, 0, 0)],
    "yellow": [(1, 1, 0, 0), (2, 1, 0, 0), (2, 0, 1, 0), (2, 0, 1, 0), (3, 0, 0, 0), (3, 0, 0, 0)],
    "black": [(0, 0, 0, 1)] * 3 + [(0, 0, 1, 0)] * 2 + [(0, 0, 0, 0)],
}
WEAPONS = [item for item in ITEMS.values() if item.kind == "weapon"]


def wounds_from(spec, target, roll, buys, to_range):
    """None for a failed attack, or a spending that the roll cannot pay for."""
    reach, damage, surges, enhancements = roll
    bought = [option for option, times in zip(spec.options, buys, strict=True) for _ in range(times)]
    flexible = enhancements + spec.sorcery

    def gained(effect):
        return sum(option.gains.get(effect, 0) for option in bought)

    if spec.fear + sum(option.surges for option in bought) > surges + spec.surges or to_range > flexible:
        return None
    if reach + spec.range + gained("range") + to_range < spec.range_needed:
        return None
    damage = (damage + spec.damage + gained("damage") + flexible - to_range) * 2 ** gained("double_damage")
    wounds = max(0, damage - max(0, target.armor - spec.pierce - gained("pierce")))
    return max(wounds, target.wounds_left) if gained("kill") else wounds


def most_wounds(spec, target, roll):
    surges = roll[2] + spec.surges
    every_purchase = product(*(range(surges // option.surges + 1) for option in spec.options))
    spendings = product(every_purchase, range(roll[3] + spec.sorcery + 1))
    tried = (wounds_from(spec, target, roll, buys, to_range) for buys, to_range in spendings)
    return max((wounds for wounds in tried if wounds is not None), default=None)


def summed(faces):
    return tuple(map(sum, zip(*faces, strict=True)))


def any_attack(random, options):
    def sometimes(most):
        return random.choice((0, random.randint(1, most)))

    dice = (random.choice(("red", "blue", "white")), *random.choices(("green", "yellow", "black", "black"), k=3))
    needed = 0 if dice[0] == "red" else random.randint(1, 9)
    spec = AttackSpec(dice, needed, *(sometimes(2) for _ in range(6)), options=options)
    return spec, Target(random.randint(0, 7), random.randint(2, 12))


def made_up_options(random):
    gains = ("damage", "damage", "range", "pierce", "double_damage", "stun")
    return tuple(
        SurgeOption(
            surges=random.randint(1, 3),
            gains={gain: 1 if gain == "double_damage" else random.randint(1, 3) for gain in random.sample(gains, 2)},
        )
        for _ in range(random.randint(1, 3))
    )


ATTACKS = {
    **{weapon.id: any_attack(Random(weapon.id), weapon.surge_options) for weapon in WEAPONS},
    **{f"made_up_{seed}": any_attack(Random(seed), made_up_options(Random(seed))) for seed in range(20)},
}


@pytest.mark.parametrize("colour", FACES)
def test_the_dice_have_their_faces(colour):
    sides = (X if side.miss else (side.range, side.damage, side.surges, side.enhancements) for side in DICE[colour])
    assert Counter(sides) == Counter(FACES[colour])


@pytest.mark.parametrize("name", ATTACKS)
def test_the_odds_are_those_of_every_roll_spent_to_wound_most(name):
    spec, target = ATTACKS[name]
    best = cache(lambda roll: most_wounds(spec, target, roll))
    results = [None if X in faces else best(summed(faces)) for faces in product(*(FACES[die] for die in spec.dice))]
    wounds = Counter(result or 0 for result in results)
    odds = odds_of(spec, target)
    assert odds.hit == 1 - Fraction(results.count(None), len(results))
    assert odds.wounds == {dealt: Fraction(ways, len(results)) for dealt, ways in wounds.items()}


@pytest.mark.parametrize("name", ATTACKS)
def test_no_spending_does_more_than_the_suggested_one(name):
    spec, target = ATTACKS[name]
    random = Random(name)

    def useful(wounds):
        return wounds and min(wounds, target.wounds_left)

    for _ in range(12):
        roll = summed([random.choice(FACES[die][:5]) for die in (*spec.dice, "black", "black")])
        spending = best_spending(spec, Face(*roll), (target,))
        suggested = wounds_from(spec, target, roll, spending.buys, spending.to_range)
        assert useful(suggested) == useful(most_wounds(spec, target, roll)), roll


def test_bare_hands_against_a_beastman():
    odds = odds_before(Scene().facing("beastman").turn().attack().profile)
    assert (odds.hit, odds.wounds) == (Fraction(5, 6), {0: Fraction(1, 2), 1: Fraction(1, 3), 2: Fraction(1, 6)})


def test_the_odds_of_one_more_die_count_what_is_already_rolled():
    table = Scene().has("crossbow").facing("ogre").turn().attack(distance=3).roll("2r 2d", "3d")
    assert odds_with_more_dice(table.state.attack, table.profile, 1).hit == Fraction(1, 2)


def test_an_aiming_hero_is_advised_to_reroll_an_x_and_a_dodging_one_to_leave_it():
    aiming = Scene().has("sword").ordered("aim").facing("giant").turn().attack().roll("X", "3d").state
    dodging = Scene().ordered("dodge").facing("beastman").activate().attack().roll("X", "3d").state
    advice = [rerolls.suggestion(s, s.attack, rerolls.open_reroll(s, s.attack)) for s in (aiming, dodging)]
    assert advice == [(0,), ()]


def test_surges_that_cannot_add_wounds_go_to_a_side_effect():
    table = Scene().has("flame_strike").facing("giant").turn().attack().roll("1r 3d 1s", "2d 1s", "1r 1d", "3r")
    assert table.apply()["m1"].burn == 2


def test_power_dice_outside_an_attack_have_two_surges_and_one_blank_in_six():
    assert Scene().set(burn=2).turn(None).prompt("burn").weights == (16, 16, 4)
    assert Scene().turn("run").play("spiked_pit").prompt("save_blanks").weights == (5, 1)
