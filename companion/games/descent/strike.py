"""The arithmetic of an attack, with no game around it (pp. 10–11)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from companion.engine.records import record
from companion.games.descent.cards import SurgeOption
from companion.games.descent.data import Colour, Count, Face
from companion.games.descent.effects import Totals

Failure = Literal["miss", "fear", "range"]

MOST_DOUBLINGS = 8
"""Enough to kill anything, and it keeps the search small."""
ONCE_IS_ENOUGH = ("knockback", "poison", "kill")
SIDE_EFFECTS = ("stun", "burn", "web", "poison", "knockback", "drain_threat")


@record
class Strike:
    dice: tuple[Colour, ...]
    range_needed: int = 0
    """0 where the rolled range does not matter, as in melee."""
    damage: int = 0
    range: int = 0
    pierce: int = 0
    sorcery: int = 0
    surges: int = 0
    fear: int = 0
    options: tuple[SurgeOption, ...] = ()


@record
class Target:
    armor: int
    wounds_left: int | None = None
    undying: bool = False


@record
class Spending:
    buys: tuple[Count, ...] = ()
    """How many times each surge option is bought."""
    to_range: Count = 0
    """The enhancements and Sorcery put into range. The rest go to damage."""


@record
class Blow:
    failure: Failure | None
    damage: int = 0
    range: int = 0
    pierce: int = 0
    gains: dict[str, int] | None = None
    surges_left: int = 0

    def gained(self, effect: str) -> int:
        return (self.gains or {}).get(effect, 0)

    def wounds_to(self, target: Target) -> int:
        if self.failure:
            return 0
        wounds = max(0, self.damage - max(0, target.armor - self.pierce))
        return max(wounds, target.wounds_left or 0) if self.gained("kill") else wounds


def added(faces: Iterable[Face]) -> Face:
    reach, damage, surges, enhancements, miss = 0, 0, 0, 0, False
    for face in faces:
        reach += face.range
        damage += face.damage
        surges += face.surges
        enhancements += face.enhancements
        miss |= face.miss
    return Face(reach, damage, surges, enhancements, miss)


def surges_to_spend(strike: Strike, roll: Face) -> int:
    """Below 0, Fear has not been paid."""
    return roll.surges + strike.surges - strike.fear


def cost_of(strike: Strike, buys: Sequence[int]) -> int:
    return sum(option.surges * times for option, times in zip(strike.options, buys, strict=False))


def blow_of(strike: Strike, roll: Face, spending: Spending) -> Blow:
    if roll.miss:
        return Blow("miss")
    surges = surges_to_spend(strike, roll)
    if surges < 0:
        return Blow("fear")
    bought = zip(strike.options, spending.buys, strict=False)
    gains = Totals(*(option.gains for option, times in bought for _ in range(times)))
    flexible = roll.enhancements + strike.sorcery
    to_range = min(flexible, spending.to_range)
    reach = roll.range + strike.range + gains["range"] + to_range
    damage = max(0, roll.damage + strike.damage + gains["damage"] + flexible - to_range)
    return Blow(
        "range" if 0 < strike.range_needed > reach else None,
        damage << min(MOST_DOUBLINGS, gains["double_damage"]),
        reach,
        strike.pierce + gains["pierce"],
        dict(gains),
        max(0, surges - cost_of(strike, spending.buys)),
    )


class Mix(NamedTuple):
    """What a purchase gives besides plain damage, capped at what can matter."""

    range: int = 0
    pierce: int = 0
    doublings: int = 0
    kills: bool = False


Purchases = dict[Mix, tuple[int, tuple[int, ...]]]
"""For each mix, the most damage that comes with it, and what to buy for that."""


def purchases(strike: Strike, surges: int, armor: int) -> list[Purchases]:
    """What is worth buying with at most 0, 1, ... `surges`. Options repeat, so each list builds on the earlier."""
    most_range, most_pierce = max(0, strike.range_needed - strike.range), max(0, armor - strike.pierce)
    gains = [Totals(option.gains) for option in strike.options]
    best: list[Purchases] = [{Mix(): (0, (0,) * len(gains))}]
    for budget in range(1, surges + 1):
        found = dict(best[-1])
        for index, (option, gain) in enumerate(zip(strike.options, gains, strict=True)):
            if option.surges > budget:
                continue
            for mix, (damage, buys) in best[budget - option.surges].items():
                more = Mix(
                    min(most_range, mix.range + gain["range"]),
                    min(most_pierce, mix.pierce + gain["pierce"]),
                    min(MOST_DOUBLINGS, mix.doublings + gain["double_damage"]),
                    mix.kills or gain["kill"] > 0,
                )
                if more not in found or found[more][0] < damage + gain["damage"]:
                    found[more] = damage + gain["damage"], _one_more(buys, index)
        best.append(found)
    return best


def _one_more(buys: tuple[int, ...], index: int) -> tuple[int, ...]:
    return (*buys[:index], buys[index] + 1, *buys[index + 1 :])


@lru_cache(maxsize=16)
def best_spending(strike: Strike, roll: Face, targets: tuple[Target, ...], needs_blast: bool = False) -> Spending:
    """Hit, then kill, then wound most. Surges that cannot add to that go to side effects."""
    surges = surges_to_spend(strike, roll)
    if roll.miss or surges < 0:
        return Spending((0,) * len(strike.options))
    blast = next((index for index, option in enumerate(strike.options) if "blast" in option.gains), None)
    if needs_blast and blast is not None and strike.options[blast].surges <= surges:
        surges -= strike.options[blast].surges
    else:
        blast = None
    shortfall = strike.range_needed - roll.range - strike.range if strike.range_needed else 0
    if blast is None and all(option.surges > surges for option in strike.options):
        return Spending((0,) * len(strike.options), min(roll.enhancements + strike.sorcery, max(0, shortfall)))
    budgets = purchases(strike, surges, max(target.armor for target in targets))
    candidates = {
        Spending(buys, min(roll.enhancements + strike.sorcery, max(0, shortfall - mix.range))): None
        for budget in budgets
        for mix, (_, buys) in budget.items()
    }

    def merit(spending: Spending) -> tuple[bool, int, int, int]:
        blow = blow_of(strike, roll, spending)
        kills = sum(blow.wounds_to(target) >= target.wounds_left for target in targets if target.wounds_left)
        return not blow.failure, kills, sum(_useful_wounds(blow, target) for target in targets), blow.surges_left

    best = max(candidates, key=merit)
    if blow_of(strike, roll, best).failure:
        return best
    buys = _with_side_effects(strike, best.buys, surges - cost_of(strike, best.buys))
    return Spending(buys if blast is None else _one_more(buys, blast), best.to_range)


def _useful_wounds(blow: Blow, target: Target) -> int:
    wounds = blow.wounds_to(target)
    if target.wounds_left is None:
        return wounds
    # What is left over counts again if an Undying figure gets up.
    if target.undying:
        return 10**6 if blow.gained("kill") and not blow.failure else wounds
    return min(wounds, target.wounds_left)


def _with_side_effects(strike: Strike, buys: tuple[int, ...], surges: int) -> tuple[int, ...]:
    for index, option in enumerate(strike.options):
        if any(effect in option.gains for effect in SIDE_EFFECTS):
            times = surges // option.surges
            for _ in range(min(times, 1) if set(option.gains) <= set(ONCE_IS_ENOUGH) else times):
                buys, surges = _one_more(buys, index), surges - option.surges
    return buys
