"""Orders for a monster: whom to attack, from how far, and whether to fall back."""

from functools import lru_cache
from typing import Literal

from companion.engine.frozen import replace
from companion.engine.messages import message
from companion.games.descent.combat.arithmetic import AttackSpec, Target
from companion.games.descent.combat.odds import odds_of
from companion.games.descent.model import names
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.overlord.automated import combat_worth
from companion.games.descent.overlord.automated.combat_worth import Attacker
from companion.games.descent.overlord.automated.reasons import tokens
from companion.games.descent.overlord.automated.strategy import Orders

Targeting = Literal["nearest", "softest", "conquest"]

OUT_OF_REACH, LONGEST_SHOT = 2, 12
NEARLY_AS_GOOD, WORTH_A_TRY = 0.93, 0.12
"""Of the best shot's worth: what is given up to stay farther off, and the least that beats not shooting."""


def _ranges(view: State, by: Attacker, target: Hero) -> tuple[int, int]:
    if by.melee or by.effects["breath"]:
        reach = 2 if by.effects["reach"] else 1
        return reach, reach
    closes_to, farthest = _shots(
        combat_worth.attack_spec(view, by), combat_worth.armor(view, target, by.card.attack_type)
    )
    if _keeps_distance(by):
        return max(OUT_OF_REACH, closes_to), max(OUT_OF_REACH, farthest)
    return 1, farthest


def _keeps_distance(by: Attacker) -> bool:
    """Grapple and Aura work only next to a hero."""
    return not (by.melee or by.effects["breath"] or by.effects["grapple"] or by.effects["aura"])


@lru_cache(maxsize=256)
def _shots(spec: AttackSpec, armor: int) -> tuple[int, int]:
    def wounds(distance: int) -> float:
        odds = odds_of(replace(spec, range_needed=distance), Target(armor))
        # A hit that armor stops is still worth something, for its abilities and its surges.
        return odds.expected() + float(odds.hit) / 4

    worths = {distance: wounds(distance) for distance in range(1, LONGEST_SHOT + 1)}
    closes_to, farthest = (
        max((distance for distance, worth in worths.items() if worth > share * worths[1]), default=1)
        for share in (NEARLY_AS_GOOD, WORTH_A_TRY)
    )
    return closes_to, farthest


def orders_for(view: State, monster: Monster, targeting: Targeting) -> Orders:
    by, who = combat_worth.attacker(view, monster), names.called(view, monster)
    spec, heroes = combat_worth.attack_spec(view, by), view.in_dungeon
    if not heroes:
        return Orders((), closes_to=1, farthest=1)
    armors = {hero.id: combat_worth.armor(view, hero, by.card.attack_type) for hero in heroes}
    worths = {hero.id: combat_worth.attack_worth(view, by, spec, hero) for hero in heroes}
    ranked = sorted(heroes, key=lambda hero: -worths[hero.id] if targeting == "conquest" else armors[hero.id])
    closes_to, farthest = _ranges(view, by, ranked[0])
    first, targets = names.called(view, ranked[0]), tuple(hero.id for hero in ranked)
    orders = Orders(targets, closes_to, farthest, keeps_distance=_keeps_distance(by))
    if targeting == "nearest":
        return replace(orders, targets=(), reason=message("descent.why.nearest", who=who))
    if targeting == "softest":
        return replace(orders, reason=message("descent.why.softest", who=who, target=first))
    clings = by.effects["grapple"] or by.effects["aura"] or by.effects["command"]
    usual_wounds = 0 if view.full else round(odds_of(spec, Target(armors[targets[0]])).expected() * 6 / 5)
    reason = message("descent.why.conquest", who=who, target=first, worth=tokens(worths[targets[0]]))
    return replace(orders, retreats=not clings, finishes_at=usual_wounds, reason=reason)
