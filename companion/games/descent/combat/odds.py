"""The exact odds of an attack, when surges and enhancements are spent to wound most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from companion.engine.frozen import frozen, replace
from companion.games.descent.combat.arithmetic import (
    AttackSpec,
    Purchases,
    Target,
    added,
    cost_of,
    purchases,
    ways_to_blast,
)
from companion.games.descent.model.data import BLANK, DICE, Colour, Face

Sum = tuple[int, int, int, int]
"""Range, damage, surges and enhancements."""
Offers = dict[tuple[int, bool], dict[int, int]]
"""By doublings and whether it kills, and then by the range bought: the most that a purchase adds to the wounds."""
Way = tuple[int, int, bool]
"""A way to hit: how often the rolled damage is doubled, what is then added to it, and whether it kills outright."""


@frozen
class Odds:
    hit: Fraction
    """The chance of hitting this target. One that needs a Blast which the roll cannot pay for is missed."""
    wounds: dict[int, Fraction]
    """A miss counts as 0 wounds. What cannot happen is left out."""

    def at_least(self, wounds: int) -> Fraction:
        return sum((chance for dealt, chance in self.wounds.items() if dealt >= wounds), Fraction(0))

    def expected(self, cap: int | None = None) -> float:
        return sum(float(chance) * min(dealt, cap or dealt) for dealt, chance in self.wounds.items())


@lru_cache(maxsize=96)
def _sums(dice: tuple[Colour, ...]) -> dict[Sum, int]:
    """The ways to roll each sum without a miss face."""
    if not dice:
        return {(0, 0, 0, 0): 1}
    ways: defaultdict[Sum, int] = defaultdict(int)
    for face, sides in Counter(DICE[dice[-1]]).items():
        if not face.miss:
            for (reach, damage, surges, enhancements), count in _sums(dice[:-1]).items():
                key = reach + face.range, damage + face.damage, surges + face.surges, enhancements + face.enhancements
                ways[key] += count * sides
    return dict(ways)


def _offers(bought: Purchases) -> Offers:
    offers: Offers = defaultdict(dict)
    for (reach, pierce, doublings, kills), (damage, _) in bought.items():
        by_range = offers[doublings, kills]
        by_range[reach] = max(by_range.get(reach, 0), (damage << doublings) + pierce)
    return offers


def _ways_to_hit(offers: Offers, shortfall: int, flexible: int) -> list[Way]:
    """Enhancements make up the range that is still short, and the rest of them add damage."""
    ways = []
    for (doublings, kills), by_range in offers.items():
        bonuses = [
            bonus + ((flexible if reach >= shortfall else flexible + reach - shortfall) << doublings)
            for reach, bonus in by_range.items()
            if reach + flexible >= shortfall
        ]
        if bonuses:
            ways.append((doublings, max(bonuses), kills))
    return ways


@lru_cache(maxsize=128)
def odds_of(spec: AttackSpec, target: Target, kept: Face = BLANK) -> Odds:
    """`kept` is the sum of any dice that have been rolled already and stay as they are."""
    sums = {} if kept.miss else _sums(tuple(sorted(spec.dice, reverse=True)))
    spare = kept.surges + spec.surges - spec.fear
    most_rolled = max((key[2] for key in sums), default=0)

    def offers_after(first: tuple[int, ...]) -> dict[int, Offers]:
        """The offers for each number of rolled surges that can pay for the `first` buys."""
        left = spare - cost_of(spec, first)
        budgets = purchases(spec, left + most_rolled, target.armor, first)
        return {rolled: _offers(budgets[left + rolled]) for rolled in range(max(0, -left), most_rolled + 1)}

    with_blast = [offers_after(first) for first in ways_to_blast(spec)]
    without = {} if target.needs_blast else offers_after((0,) * len(spec.options))

    @cache
    def ways_to_hit(shortfall: int, surges: int, flexible: int) -> list[Way]:
        ways = [way for offers in with_blast for way in _ways_to_hit(offers.get(surges, {}), shortfall, flexible)]
        return ways or _ways_to_hit(without.get(surges, {}), shortfall, flexible)

    hits: Counter[int] = Counter()
    needed, armor = spec.range_needed - spec.range - kept.range, max(0, target.armor - spec.pierce)
    flexible, base, lethal = kept.enhancements + spec.sorcery, kept.damage + spec.damage, target.wounds_left or 0
    for (reach, damage, surges, enhancements), count in sums.items():
        shortfall = max(0, needed - reach) if spec.range_needed else 0
        if ways := ways_to_hit(shortfall, surges, enhancements + flexible):
            dealt = max(
                max(((damage + base) << doublings) + bonus - armor, lethal * kills) for doublings, bonus, kills in ways
            )
            hits[dealt] += count
    total = 6 ** len(spec.dice)
    landed = hits.total()
    hits[0] += total - landed
    return Odds(Fraction(landed, total), {dealt: Fraction(n, total) for dealt, n in sorted(hits.items()) if n})


Rolled = Sequence[tuple[Colour, Face]]


def odds_after_reroll(spec: AttackSpec, target: Target, rolled: Rolled, again: Sequence[int]) -> Odds:
    kept = added(face for index, (_, face) in enumerate(rolled) if index not in again)
    return odds_of(replace(spec, dice=tuple(rolled[index][0] for index in again)), target, kept)


def _worth(spec: AttackSpec, face: Face) -> float:
    bought = max((option.gains.get("damage", 0.5) / option.surges for option in spec.options), default=0.1)
    surge = 1.0 if spec.fear or spec.wants_blast else bought
    reach = 0.7 if spec.range_needed > 1 else 0
    return -99 if face.miss else face.damage + face.enhancements + surge * face.surges + reach * face.range


def suggested_reroll(
    spec: AttackSpec, target: Target, rolled: Rolled, allowed: Sequence[int], for_attacker: bool, only_one: bool
) -> tuple[int, ...]:
    """The dice are ranked by how they fell for the chooser, and the exact odds say how many to roll again."""
    sign = 1 if for_attacker else -1

    def luck(index: int) -> float:
        colour, face = rolled[index]
        return sign * (_worth(spec, face) - sum(_worth(spec, side) for side in DICE[colour]) / 6)

    ranked = sorted(allowed, key=luck)
    choices: list[tuple[int, ...]] = [(), *((index,) for index in ranked)]
    if not only_one:
        choices += (tuple(sorted(ranked[:count])) for count in range(2, len(ranked) + 1))

    def merit(again: tuple[int, ...]) -> float:
        odds = odds_after_reroll(spec, target, rolled, again)
        kill = float(odds.at_least(target.wounds_left)) if target.wounds_left else 0
        return sign * (odds.expected(target.wounds_left) + 2 * kill + 0.01 * float(odds.hit))

    return max(choices, key=merit)
