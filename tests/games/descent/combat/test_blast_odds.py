"""An attack that hits its further targets only if surges buy Blast, against trying every roll and every purchase."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from companion.games.descent.combat.arithmetic import (
    AttackSpec,
    Target,
    best_spending,
    cost_of,
    result_of,
    with_blast_to_buy,
)
from companion.games.descent.combat.odds import odds_of
from companion.games.descent.combat.profile import odds_before
from companion.games.descent.model.cards import ITEMS, SurgeOption
from companion.games.descent.model.data import Face
from tests.games.descent.combat.test_odds import FACES, X, any_attack, made_up_options, summed, wounds_from
from tests.games.descent.scene import Scene

BLAST = SurgeOption(surges=2, gains={"blast": 1})


def wounds_by_trying(spec, targets, further_fear, index, roll):
    """What the target suffers when Blast is bought if any hit allows it. None is a miss. `spec` has all the Fear."""
    alone = AttackSpec(**{**vars(spec), "fear": spec.fear - further_fear})
    with_blast, without = [], []
    for buys in product(*(range((roll[2] + spec.surges) // option.surges + 1) for option in spec.options)):
        blast = any(times and "blast" in option.gains for option, times in zip(spec.options, buys, strict=True))
        for to_range in range(roll[3] + spec.sorcery + 1):
            wounds = wounds_from(spec if blast else alone, targets[index], roll, buys, to_range)
            if wounds is not None:
                (with_blast if blast else without).append(wounds)
    return max(with_blast or (without if index == 0 else []), default=None)


def chances_by_trying(spec, targets, further_fear, index):
    best = cache(lambda roll: wounds_by_trying(spec, targets, further_fear, index, roll))
    results = [None if X in faces else best(summed(faces)) for faces in product(*(FACES[die] for die in spec.dice))]
    return {result: Fraction(ways, len(results)) for result, ways in Counter(results).items()}


def made_up_attack(seed):
    random = Random(seed)
    blast = SurgeOption(surges=random.randint(1, 2), gains={"blast": 1, **random.choice(({}, {}, {"range": 1}))})
    second_blast = [SurgeOption(surges=3, gains={"blast": 1, "range": 3})] * (seed % 4 == 0)
    spec, target = any_attack(random, (*made_up_options(random)[:2], *second_blast, blast))
    return spec, (target, Target(random.randint(0, 4), random.randint(2, 6))), random.randint(0, spec.fear)


def test_astarra_with_bane_at_distance_3_against_a_skeleton_behind_the_first_target():
    table = Scene("runewitch_astarra", "vyrah_the_falconer", "mordrog").has("bane").facing("skeleton", "skeleton")
    profile = table.turn().attack("m1", "m2", distance=3).profile
    odds, lethal = odds_before(profile, 1), profile.targets[1].wounds_left
    tried = chances_by_trying(profile.spec, profile.targets, 0, 1)
    kills = sum(chance for wounds, chance in tried.items() if wounds is not None and wounds >= lethal)
    assert (odds.at_least(lethal), 1 - odds.hit) == (kills, tried[None]) == (Fraction(113, 243), Fraction(1027, 1944))


@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize("seed", range(24))
def test_the_odds_are_those_of_buying_blast_whenever_the_attack_still_hits(seed, index):
    plain, targets, further_fear = made_up_attack(seed)
    tried = chances_by_trying(plain, targets, further_fear, index)
    spec, marked = with_blast_to_buy(plain, targets, further_fear)
    odds, misses = odds_of(spec, marked[index]), tried.pop(None, 0)
    assert (1 - odds.hit, odds.wounds) == (misses, {**tried, 0: tried.get(0, 0) + misses})


@pytest.mark.parametrize("seed", range(24))
def test_the_suggested_spending_is_paid_for_and_hits_whomever_the_odds_count_as_hit(seed):
    plain, targets, further_fear = made_up_attack(seed)
    spec, marked = with_blast_to_buy(plain, targets, further_fear)
    random = Random(seed)
    for _ in range(20):
        roll = summed([random.choice(FACES[die][:5]) for die in (*spec.dice, "black", "black")])
        spending = best_spending(spec, Face(*roll), marked)
        result = result_of(spec, Face(*roll), spending)
        hit = [wounds_by_trying(plain, targets, further_fear, index, roll) is not None for index in (0, 1)]
        affordable = cost_of(spec, spending.buys) <= max(0, roll[2] + spec.surges - spec.fear)
        assert ([result.lands_on(target) for target in marked], affordable) == (hit, True), roll


def test_surges_go_on_range_when_buying_blast_would_leave_the_attack_short():
    plain = AttackSpec(("white",), 4, options=(SurgeOption(surges=1, gains={"range": 1}), BLAST))
    spec, targets = with_blast_to_buy(plain, (Target(0, 5), Target(0, 5)))
    assert best_spending(spec, Face(range=3, damage=2, surges=2), targets).buys == (1, 0)


def test_the_fear_of_a_figure_that_the_blast_never_reaches_is_not_paid():
    plain = AttackSpec(("white",), 1, fear=2, options=ITEMS["bane"].surge_options)
    spec, targets = with_blast_to_buy(plain, (Target(0, 5), Target(0, 5)), fear=2)
    assert [odds_of(spec, target).hit for target in targets] == [Fraction(5, 6), 0]
