"""What wounds, attacks and monsters are worth to the overlord. The unit is a conquest token."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.descent.combat.arithmetic import AttackSpec, Target
from companion.games.descent.combat.odds import odds_of
from companion.games.descent.model.cards import MonsterCard, Stats
from companion.games.descent.model.data import MOST_POWER_DICE, POWER_DIE, AttackType
from companion.games.descent.model.effects import Effect, Totals
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.stats import armor_of, best_trait, most_wounds, sheet_of, stats_of, wounds_left
from companion.games.descent.overlord.deck import power

BANKED = 0.5
"""The share of a wound's worth that counts before the kill. The rest is lost to healing and to the quest's end."""
USUAL_DISTANCE = 3
USUAL_ARMOR: dict[AttackType, int] = {"melee": 2, "ranged": 1, "magic": 1}
"""What a hero is taken to wear in light mode, by their best trait."""
AREA_TARGETS = 0.15
"""The chance of each other hero being caught by Breath or Sweep too."""
ON_HIT: dict[Effect, float] = {"stun": 0.15, "burn": 0.3, "web": 0.08, "poison": 0.05, "knockback": 0.03}
HERO_DAMAGE = 6
FIRST_ATTACK = {True: 0.55, False: 0.9}
"""The chance that a new monster gets to attack before the heroes answer, by whether it fights in melee."""
ATTACKS_PER_HIT = 0.45
"""Further attacks for each hero attack that it takes to kill the monster."""


class Victim(NamedTuple):
    conquest: int
    most: int
    left: int | None
    """The wounds left, or None where that is not known, or not meant to count."""

    def worth(self, wounds: int) -> float:
        if self.left is None:
            return self.conquest * wounds / self.most * (1 + BANKED) / 2
        if wounds >= self.left:
            return self.conquest * (1 - BANKED * (1 - self.left / self.most))
        return self.conquest * BANKED * wounds / self.most


def victim(view: State, hero: Hero, now: bool = True) -> Victim:
    left = wounds_left(view, hero) if now and view.full else None
    return Victim(sheet_of(view, hero).conquest, most_wounds(view, hero), left)


def exposed(view: State) -> list[Hero]:
    return [hero for hero in view.heroes if not hero.in_town] or list(view.heroes)


def armor(view: State, hero: Hero, against: AttackType) -> int:
    return armor_of(view, hero, against) + (0 if view.full else USUAL_ARMOR[best_trait(view, hero)])


class Attacker(NamedTuple):
    card: MonsterCard
    stats: Stats

    @property
    def effects(self) -> Totals:
        return Totals(self.stats.effects)

    @property
    def melee(self) -> bool:
        return self.card.attack_type == "melee"


def attacker(view: State, monster: Monster) -> Attacker:
    return Attacker(view.cards.monsters[monster.card], stats_of(view, monster))


def attack_spec(view: State, by: Attacker, distance: int = USUAL_DISTANCE, more_dice: int = 0) -> AttackSpec:
    effects, dice = by.effects, by.stats.dice
    extra = min(MOST_POWER_DICE - dice.count("black"), power(view, "doom") + effects["power_dice"] + more_dice)
    return AttackSpec(
        dice=(*dice, *POWER_DIE * extra),
        range_needed=0 if by.melee or effects["breath"] else distance,
        damage=effects["damage"] + effects["command"],
        range=effects["range"] + effects["command"],
        pierce=effects["pierce"],
        sorcery=effects["sorcery"],
    )


@lru_cache(maxsize=1024)
def wounds_worth(spec: AttackSpec, against: int, on: Victim) -> tuple[float, float]:
    """From the exact odds: the conquest to expect, and the chance to hit."""
    odds = odds_of(spec, Target(against))
    return sum(float(chance) * on.worth(wounds) for wounds, chance in odds.wounds.items()), float(odds.hit)


def attack_worth(view: State, by: Attacker, spec: AttackSpec, hero: Hero, now: bool = True) -> float:
    worth, hit = wounds_worth(spec, armor(view, hero, by.card.attack_type), victim(view, hero, now))
    abilities = by.stats.effects
    worth += hit * sum(ON_HIT.get(ability, 0) for ability in abilities)
    area = bool(abilities.get("breath") or abilities.get("sweep"))
    return worth * (1 + AREA_TARGETS * (len(view.heroes) - 1) * area)


def usual_attack(view: State, by: Attacker, more_dice: int = 0, now: bool = False) -> float:
    """The best target is not always in reach, so this lies between it and the average one."""
    spec = attack_spec(view, by, more_dice=more_dice)
    worths = [attack_worth(view, by, spec, hero, now) for hero in exposed(view)]
    return (max(worths) + sum(worths) / len(worths)) / 2 * (2 if by.stats.effects.get("quick_shot") else 1)


def monster_worth(view: State, by: Attacker) -> float:
    """All that a new monster can be expected to take before it dies."""
    wounds = by.stats.wounds[view.players - 2] * (1.5 if by.stats.effects.get("undying") else 1)
    hits = max(1.2, 1.2 * wounds / max(1, HERO_DAMAGE - by.stats.armor))
    first = FIRST_ATTACK[by.melee and not by.stats.effects.get("fly")]
    return usual_attack(view, by) * (first + ATTACKS_PER_HIT * hits)
