"""The exact odds of an attack, when surges and enhancements are spent to wound most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from companion.engine.records import record, replace
from companion.games.descent.data import BLANK, DICE, Colour, Face
from companion.games.descent.strike import Strike, Target, added, purchases

Sum = tuple[int, int, int, int]
"""Range, damage, surges and enhancements."""


@record
class Odds:
    hit: Fraction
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


@lru_cache(maxsize=128)
def odds_of(strike: Strike, target: Target, kept: Face = BLANK) -> Odds:
    """`kept` is the sum of any dice that have been rolled already and stay as they are."""
    sums = {} if kept.miss else _sums(tuple(sorted(strike.dice, reverse=True)))
    spare = kept.surges + strike.surges - strike.fear
    budgets = purchases(strike, max(0, spare + max((key[2] for key in sums), default=0)), target.armor)
    armor = max(0, target.armor - strike.pierce)

    @cache
    def lines(shortfall: int, surges: int, flexible: int) -> tuple[tuple[int, int, int, bool], ...]:
        """Each way to hit that can be the best: doublings, added damage, armor left, and whether it kills."""
        best: dict[tuple[int, int, bool], int] = {}
        for mix, (damage, _) in budgets[surges].items() if surges >= 0 else ():
            left = flexible - max(0, shortfall - mix.range)
            key = mix.doublings, armor - mix.pierce, mix.kills
            if left >= 0 and damage + left >= best.get(key, 0):
                best[key] = damage + left
        return tuple((doublings, bonus, left, kills) for (doublings, left, kills), bonus in best.items())

    hits: Counter[int] = Counter()
    needed = strike.range_needed - strike.range - kept.range
    flexible, base, lethal = kept.enhancements + strike.sorcery, kept.damage + strike.damage, target.wounds_left or 0
    for (reach, damage, surges, enhancements), count in sums.items():
        shortfall = max(0, needed - reach) if strike.range_needed else 0
        if ways := lines(shortfall, surges + spare, enhancements + flexible):
            dealt = max(
                max((max(0, damage + base + bonus) << doublings) - left, lethal * kills)
                for doublings, bonus, left, kills in ways
            )
            hits[dealt] += count
    total = 6 ** len(strike.dice)
    landed = hits.total()
    hits[0] += total - landed
    return Odds(Fraction(landed, total), {dealt: Fraction(n, total) for dealt, n in sorted(hits.items()) if n})


Rolled = Sequence[tuple[Colour, Face]]


def odds_after_reroll(strike: Strike, target: Target, rolled: Rolled, again: Sequence[int]) -> Odds:
    kept = added(face for index, (_, face) in enumerate(rolled) if index not in again)
    return odds_of(replace(strike, dice=tuple(rolled[index][0] for index in again)), target, kept)


def _worth(strike: Strike, face: Face) -> float:
    surge = 1.0 if strike.fear else max((o.gains.get("damage", 0.5) / o.surges for o in strike.options), default=0.1)
    reach = 0.7 if strike.range_needed > 1 else 0
    return -99 if face.miss else face.damage + face.enhancements + surge * face.surges + reach * face.range


def suggested_reroll(
    strike: Strike, target: Target, rolled: Rolled, allowed: Sequence[int], for_attacker: bool, only_one: bool
) -> tuple[int, ...]:
    """The dice are ranked by how they fell for the chooser, and the exact odds say how many to roll again."""
    sign = 1 if for_attacker else -1

    def luck(index: int) -> float:
        colour, face = rolled[index]
        return sign * (_worth(strike, face) - sum(_worth(strike, side) for side in DICE[colour]) / 6)

    ranked = sorted(allowed, key=luck)
    choices: list[tuple[int, ...]] = [(), *((index,) for index in ranked)]
    if not only_one:
        choices += (tuple(sorted(ranked[:count])) for count in range(2, len(ranked) + 1))

    def merit(again: tuple[int, ...]) -> float:
        odds = odds_after_reroll(strike, target, rolled, again)
        kill = float(odds.at_least(target.wounds_left)) if target.wounds_left else 0
        return sign * (odds.expected(target.wounds_left) + 2 * kill + 0.01 * float(odds.hit))

    return max(choices, key=merit)
