"""The arithmetic of an attack, with no game around it (pp. 10–11)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from companion.engine.frozen import frozen, replace
from companion.games.descent.model.cards import SurgeOption
from companion.games.descent.model.data import Colour, Count, Face
from companion.games.descent.model.effects import Effect, Totals

Failure = Literal["miss", "fear", "range"]

MOST_DOUBLINGS = 8
"""This many doublings kill anything, and the cap keeps the search small."""
ONCE_IS_ENOUGH: tuple[Effect, ...] = ("knockback", "poison", "kill")
SIDE_EFFECTS: tuple[Effect, ...] = ("stun", "burn", "web", "poison", "knockback", "drain_threat")


@frozen
class AttackSpec:
    """An attack before its roll: the dice, the fixed bonuses, and what surges can buy."""

    dice: tuple[Colour, ...]
    range_needed: int = 0
    """The distance to reach, or 0 where the rolled range does not matter, as in melee."""
    damage: int = 0
    range: int = 0
    pierce: int = 0
    sorcery: int = 0
    surges: int = 0
    fear: int = 0
    options: tuple[SurgeOption, ...] = ()
    wants_blast: bool = False
    """Some target is hit only if Blast is bought, so it is bought first, unless the attack would then fall short."""
    blast_fear: int = 0
    """The Fear of those targets, which is paid with the Blast and not without it."""


@frozen
class Target:
    armor: int
    wounds_left: int | None = None
    undying: bool = False
    needs_blast: bool = False


@frozen
class Spending:
    buys: tuple[Count, ...] = ()
    """How many times each surge option is bought."""
    to_range: Count = 0
    """The enhancements and Sorcery put into range. The rest go to damage."""


@frozen
class AttackResult:
    """An attack after its roll and its spending, before any target's armor."""

    failure: Failure | None
    damage: int = 0
    range: int = 0
    pierce: int = 0
    gains: dict[Effect, int] | None = None
    surges_left: int = 0

    def gained(self, effect: Effect) -> int:
        return (self.gains or {}).get(effect, 0)

    def lands_on(self, target: Target) -> bool:
        return not self.failure and (not target.needs_blast or self.gained("blast") > 0)

    def wounds_to(self, target: Target) -> int:
        if not self.lands_on(target):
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


def with_blast_to_buy(
    spec: AttackSpec, targets: Sequence[Target], fear: int = 0
) -> tuple[AttackSpec, tuple[Target, ...]]:
    """An attack with no area of its own, which hits more than the first target only if surges buy Blast.

    `fear` is the part of the attack's Fear that comes from the further targets.
    """
    if len(targets) < 2 or not any(option.gains.get("blast") for option in spec.options):
        return spec, tuple(targets)
    fear = min(fear, spec.fear)
    further = (replace(target, needs_blast=True) for target in targets[1:])
    return replace(spec, wants_blast=True, fear=spec.fear - fear, blast_fear=fear), (targets[0], *further)


def ways_to_blast(spec: AttackSpec) -> list[tuple[int, ...]]:
    """Each single purchase that gives an attack the Blast that it wants."""
    nothing = (0,) * len(spec.options)
    blasts = (index for index, option in enumerate(spec.options) if option.gains.get("blast"))
    return [_one_more(nothing, index) for index in blasts] if spec.wants_blast else []


def surges_to_spend(spec: AttackSpec, roll: Face) -> int:
    """The surges left after Fear. Below 0, Fear has not been paid."""
    return roll.surges + spec.surges - spec.fear


def cost_of(spec: AttackSpec, buys: Sequence[int]) -> int:
    bought = [(option, times) for option, times in zip(spec.options, buys, strict=False) if times]
    fear = spec.blast_fear if any(option.gains.get("blast") for option, _ in bought) else 0
    return fear + sum(option.surges * times for option, times in bought)


def result_of(spec: AttackSpec, roll: Face, spending: Spending) -> AttackResult:
    if roll.miss:
        return AttackResult("miss")
    surges = surges_to_spend(spec, roll)
    if surges < 0:
        return AttackResult("fear")
    bought = zip(spec.options, spending.buys, strict=False)
    gains = Totals(*[option.gains for option, times in bought for _ in range(times)])
    flexible = roll.enhancements + spec.sorcery
    to_range = min(flexible, spending.to_range)
    reach = roll.range + spec.range + gains.get("range", 0) + to_range
    damage = max(0, roll.damage + spec.damage + gains.get("damage", 0) + flexible - to_range)
    return AttackResult(
        "range" if 0 < spec.range_needed > reach else None,
        damage << min(MOST_DOUBLINGS, gains.get("double_damage", 0)),
        reach,
        spec.pierce + gains.get("pierce", 0),
        dict(gains),
        max(0, surges - cost_of(spec, spending.buys)),
    )


Mix = tuple[int, int, int, bool]
"""What a purchase gives besides plain damage, capped at what can matter: range, Pierce, doublings, and a kill."""
Purchases = dict[Mix, tuple[int, tuple[int, ...]]]
"""For each mix, the most damage that comes with it, and the options to buy for that, each as often as it is listed."""


def purchases(spec: AttackSpec, surges: int, armor: int, first: tuple[int, ...]) -> list[Purchases]:
    """What is worth buying with at most 0, 1, ... `surges`, on top of the `first` buys, which are paid for already."""
    most_range, most_pierce = max(0, spec.range_needed - spec.range), max(0, armor - spec.pierce)
    return _purchases(spec.options, spec.blast_fear, surges, most_range, most_pierce, first)


@lru_cache(maxsize=256)
def _purchases(
    options: tuple[SurgeOption, ...],
    blast_fear: int,
    surges: int,
    most_range: int,
    most_pierce: int,
    first: tuple[int, ...],
) -> list[Purchases]:
    """The search behind `purchases`. It is cached, since a hero uses one weapon on much the same armor."""
    spec = AttackSpec((), options=options, blast_fear=blast_fear)
    steps = [_step(option, most_range, most_pierce) for option in spec.options]

    def extend(found: Purchases, earlier: Purchases, index: int) -> Purchases:
        more_range, more_pierce, more_doublings, more_damage, lethal = steps[index]
        for (reach, pierce, doublings, kills), (damage, bought) in earlier.items():
            mix = more_range[reach], more_pierce[pierce], more_doublings[doublings], kills or lethal
            if (known := found.get(mix)) is None or known[0] < damage + more_damage:
                found[mix] = damage + more_damage, (*bought, index)
        return found

    start: Purchases = {(0, 0, 0, False): (0, ())}
    for index, times in enumerate(first):
        for _ in range(times):
            start = extend({}, start, index)
    best, fresh, on_offer = [start], [start], _on_offer(spec, first)
    for budget in range(1, surges + 1):
        found = dict(best[-1])
        for index in on_offer:
            if (rest := budget - spec.options[index].surges) >= 0:
                extend(found, fresh[rest], index)
        _drop_beaten(found, most_range)
        # What a smaller budget could buy has been built on already.
        fresh.append({mix: entry for mix, entry in found.items() if best[-1].get(mix) is not entry})
        best.append(found)
    return best


def _step(option: SurgeOption, most_range: int, most_pierce: int) -> tuple[list[int], list[int], list[int], int, bool]:
    """What one more purchase makes of each range, Pierce and count of doublings; its damage; and whether it kills."""
    gain = Totals(option.gains)

    def raised(effect: Effect, most: int) -> list[int]:
        return [min(most, before + gain[effect]) for before in range(most + 1)]

    tables = raised("range", most_range), raised("pierce", most_pierce), raised("double_damage", MOST_DOUBLINGS)
    return *tables, gain["damage"], gain["kill"] > 0


def _on_offer(spec: AttackSpec, buys: tuple[int, ...]) -> list[int]:
    """The options that cost just their own surges. The first Blast may cost Fear as well."""
    spent = cost_of(spec, buys)
    return [
        index
        for index, option in enumerate(spec.options)
        if not spec.blast_fear or cost_of(spec, _one_more(buys, index)) == spent + option.surges
    ]


def _drop_beaten(found: Purchases, most_range: int) -> None:
    """Drops each purchase that another beats, whatever is rolled or bought next.

    Damage is worth at least as much as Pierce, so that other has as much range, as much damage, and as much of
    damage and Pierce together.
    """
    worth_by_range: dict[tuple[int, bool], list[int]] = defaultdict(lambda: [-1] * (most_range + 1))
    for damage, pierce, reach, mix in sorted([(d, mix[1], mix[0], mix) for mix, (d, _) in found.items()], reverse=True):
        best, worth = worth_by_range[mix[2:]], (damage << mix[2]) + pierce
        if best[reach] >= worth:
            del found[mix]
        while reach >= 0 and best[reach] < worth:
            best[reach] = worth
            reach -= 1


def _one_more(buys: tuple[int, ...], index: int) -> tuple[int, ...]:
    return (*buys[:index], buys[index] + 1, *buys[index + 1 :])


@lru_cache(maxsize=16)
def best_spending(spec: AttackSpec, roll: Face, targets: tuple[Target, ...]) -> Spending:
    """The spending that hits, then kills, then wounds most. Surges that cannot add to that go to side effects."""
    spending, surges = Spending((0,) * len(spec.options)), surges_to_spend(spec, roll)
    if roll.miss or surges < 0:
        return spending
    blasts = [first for first in ways_to_blast(spec) if cost_of(spec, first) <= surges]
    for firsts in filter(None, (blasts, [spending.buys])):
        spending = _most_wounding(spec, roll, targets, firsts)
        if not (result := result_of(spec, roll, spending)).failure:
            return Spending(_with_side_effects(spec, spending.buys, result.surges_left), spending.to_range)
    return spending


def _most_wounding(
    spec: AttackSpec, roll: Face, targets: tuple[Target, ...], firsts: list[tuple[int, ...]]
) -> Spending:
    """The best spending that begins with one of the `firsts`."""
    shortfall = spec.range_needed - roll.range - spec.range if spec.range_needed else 0
    surges, flexible = surges_to_spend(spec, roll), roll.enhancements + spec.sorcery
    if all(option.surges > surges for option in spec.options):
        return Spending(firsts[0], min(flexible, max(0, shortfall)))
    candidates = {
        Spending(tuple(map(bought.count, range(len(first)))), min(flexible, max(0, shortfall - reach))): None
        for first in firsts
        for budget in purchases(spec, surges - cost_of(spec, first), max(t.armor for t in targets), first)
        for (reach, *_), (_, bought) in budget.items()
    }

    def merit(spending: Spending) -> tuple[bool, int, int, int]:
        result = result_of(spec, roll, spending)
        kills = sum(result.wounds_to(target) >= target.wounds_left for target in targets if target.wounds_left)
        return not result.failure, kills, sum(_useful_wounds(result, target) for target in targets), result.surges_left

    return max(candidates, key=merit)


def _useful_wounds(result: AttackResult, target: Target) -> int:
    wounds = result.wounds_to(target)
    if target.wounds_left is None:
        return wounds
    # What is left over counts again if an Undying figure gets up.
    if target.undying:
        return 10**6 if result.gained("kill") and result.lands_on(target) else wounds
    return min(wounds, target.wounds_left)


def _with_side_effects(spec: AttackSpec, buys: tuple[int, ...], surges: int) -> tuple[int, ...]:
    on_offer = _on_offer(spec, buys)
    for index, option in enumerate(spec.options):
        if any(effect in option.gains for effect in SIDE_EFFECTS) and index in on_offer:
            times = surges // option.surges
            for _ in range(min(times, 1) if set(option.gains) <= set(ONCE_IS_ENOUGH) else times):
                buys, surges = _one_more(buys, index), surges - option.surges
    return buys
