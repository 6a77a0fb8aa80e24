"""A figure's numbers, with all its cards counted (pp. 8, 12, 20)."""

from companion.games.descent.model.cards import AnyCard, HeroSheet, Item, Loadout, Skill, Stats
from companion.games.descent.model.data import ATTACK_TYPES, MONKEY_SPEED, MOST_TRAIT, AttackType, Rank
from companion.games.descent.model.effects import FOR_ATTACK_TYPE, IMMUNITIES, Effect, Special, Totals
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster, State


def sheet_of(state: State, hero: Hero) -> HeroSheet:
    return state.cards.heroes[hero.card]


def stats_of(state: State, monster: Monster) -> Stats:
    return monster.named.stats if monster.named else state.cards.monsters[monster.card].stats(monster.rank)


def equipped(state: State, hero: Hero) -> list[Item]:
    return [state.cards.items[held.item] for held in hero.gear if held.equipped]


_latest: dict[FigureId, tuple[object, Loadout]] = {}


def loadout_of(state: State, hero: Hero) -> Loadout:
    """The cards that work for a hero now. A monkey can use no item."""
    cards, gear = state.cards, () if hero.monkey_turns else hero.gear
    # Gear seldom changes from one question to the next, so nearly always this compares a tuple with itself.
    inputs, latest = (hero.card, hero.skills, gear), _latest.get(hero.id)
    if latest and latest[0] == inputs and latest[1].catalogue is cards:
        return latest[1]
    ids = hero.card, hero.skills, tuple([held.item for held in gear if held.equipped])
    loadout = cards.loadouts.get(ids) or cards.loadouts.setdefault(ids, Loadout(cards, ids))
    _latest[hero.id] = inputs, loadout
    return loadout


def cards_of(state: State, hero: Hero) -> tuple[HeroSheet | Skill | Item, ...]:
    return loadout_of(state, hero).cards


def effects_of(state: State, figure: Hero | Monster) -> Totals:
    """Weapons are left out: each counts only in its own attacks."""
    if isinstance(figure, Monster):
        return Totals(stats_of(state, figure).effects)
    return loadout_of(state, figure).effects


def is_weapon(card: AnyCard) -> bool:
    return isinstance(card, Item) and card.kind == "weapon"


def party_effect(state: State, effect: Effect) -> int:
    return sum([loadout_of(state, hero).effects[effect] for hero in state.heroes])


def aura_bearer(state: State) -> Hero | None:
    """The box has one card that gives a hero an Aura."""
    return next((hero for hero in state.in_dungeon if effects_of(state, hero)["aura"]), None)


def is_immune(state: State, figure: Hero | Monster, ability: Special) -> bool:
    named = isinstance(figure, Monster) and figure.named is not None
    return bool(effects_of(state, figure)[IMMUNITIES[ability]]) or (named and ability == "stun")


def most_wounds(state: State, figure: Hero | Monster) -> int:
    if isinstance(figure, Monster):
        return stats_of(state, figure).wounds[state.players - 2]
    return sheet_of(state, figure).wounds + effects_of(state, figure)["wounds"]


def wounds_left(state: State, figure: Hero | Monster) -> int:
    """Never under 1: only a wound kills, not the loss of a card that raised the maximum."""
    return max(1, most_wounds(state, figure) - figure.wounds)


def most_fatigue(state: State, hero: Hero) -> int:
    return sheet_of(state, hero).fatigue + effects_of(state, hero)["fatigue"]


def fatigue_left(state: State, hero: Hero) -> int:
    return max(0, most_fatigue(state, hero) - hero.fatigue_spent)


def armor_of(state: State, figure: Hero | Monster, against: AttackType | None = None) -> int:
    effects = effects_of(state, figure)
    added = effects["armor"] + (effects[FOR_ATTACK_TYPE[against]["armor"]] if against else 0)
    if isinstance(figure, Monster):
        return stats_of(state, figure).armor + added
    if figure.monkey_turns:
        return 0
    added += effects["battle_armor"] * figure.braced
    if effects.get("armor_if_unarmored") and all(item.kind != "armor" for item in equipped(state, figure)):
        added += effects["armor_if_unarmored"]
    return sheet_of(state, figure).armor + added


def speed_of(state: State, hero: Hero) -> int:
    """Heavy armor caps the printed speed, and bonuses come on top."""
    if hero.monkey_turns:
        return MONKEY_SPEED
    effects = effects_of(state, hero)
    caps = [item.effects["speed_cap"] for item in equipped(state, hero) if item.effects.get("speed_cap")]
    return min([sheet_of(state, hero).speed, *([] if effects["never_slowed"] else caps)]) + effects["speed"]


def trait_of(state: State, hero: Hero, trait: AttackType) -> int:
    return min(MOST_TRAIT, sheet_of(state, hero).traits.get(trait, 0) + hero.training.count(trait))


def best_trait(state: State, hero: Hero) -> AttackType:
    return max(ATTACK_TYPES, key=lambda kind: trait_of(state, hero, kind))


def ready_copies(state: State, hero: Hero, card: str) -> int:
    return sum(held.id == card for held in cards_of(state, hero)) - hero.exhausted.count(card)


def alike(state: State, card: str, rank: Rank) -> list[Monster]:
    """The figures that only their numbers tell apart."""
    return [monster for monster in state.on_board(card, rank) if not (monster.named or monster.is_chest)]
