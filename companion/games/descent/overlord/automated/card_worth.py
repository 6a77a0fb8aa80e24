"""What each overlord card is worth: on a usual occasion, and on the one at hand. Neither looks at the hand."""

from functools import lru_cache
from typing import NamedTuple

from companion.engine.decks import Deck
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat import rerolls
from companion.games.descent.combat.odds import odds_after_reroll, suggested_reroll
from companion.games.descent.model import stats
from companion.games.descent.model.cards import Catalogue, OverlordCard
from companion.games.descent.model.data import RANKS, RESHUFFLE_CONQUEST, Mode
from companion.games.descent.model.options import Options
from companion.games.descent.model.state import Aim, Attack, HeldItem, Hero, Monster, Overlord, Progress, State
from companion.games.descent.overlord import roster, spawning, traps
from companion.games.descent.overlord.automated import combat_worth
from companion.games.descent.overlord.automated.combat_worth import Attacker
from companion.games.descent.overlord.deck import spawn_counts

USUAL_ROUNDS, FEWEST_ROUNDS_LEFT, USUAL_AREAS = 24, 5, 5
"""The app holds no quests, so it plans for one of this length."""
HERO_TURN = 0.3
"""What the monsters gain when a hero loses a turn."""
NEIGHBOUR = 0.25
"""The chance of each other hero standing next to a door or a chest."""
HERO_ATTACK = 4.0
"""The damage of a hero's weapon, where it is not known."""
FLIPS_A_KILL, SPARES_WOUNDS = 0.35, 1.2
"""What a Dodge does to dice that the overlord cannot see."""
QUEST = 6.0
"""What it is worth that the monster whose death ends the quest lives on."""
ATTACKS_PER_ROUND, CARD_WORTH, TRAP_WOUNDS_PER_ROUND = 2.2, 0.42, 0.33
WAITING = {"door": 0.75, "chest": 0.55}
"""A card that needs a rare moment clogs the hand until then."""


def rounds_left(view: State) -> int:
    planned = max(FEWEST_ROUNDS_LEFT, USUAL_ROUNDS - view.round)
    return max(0, min(planned, view.options.round_limit - view.round)) if view.options.round_limit else planned


def _areas_left(view: State) -> float:
    return min(rounds_left(view) / 3, max(0.5, USUAL_AREAS - view.progress.areas))


def kind(view: State, card: str, master: bool = False) -> Attacker:
    monster = view.cards.monsters[card]
    return Attacker(monster, monster.master if master else monster.normal)


def _spawn(view: State, card: OverlordCard, now: bool) -> float:
    counts = spawn_counts(view, card)
    if now:
        counts = {rank: min(counts[rank], roster.figures_left(view, card.monster, rank)) for rank in RANKS}
    worth = sum(
        n * combat_worth.monster_worth(view, kind(view, card.monster, rank == "master"))
        for rank, n in counts.items()
        if n
    )
    return 0 if now and all(hero.in_town for hero in view.heroes) else worth


def promotion_gain(view: State, card: str) -> float:
    return combat_worth.monster_worth(view, kind(view, card, master=True)) - combat_worth.monster_worth(
        view, kind(view, card)
    )


def _power(view: State, card: OverlordCard) -> float:
    rounds, beastman = rounds_left(view), kind(view, spawning.HORDE_MONSTERS[0])
    if card.id == "doom":
        gain = combat_worth.usual_attack(view, beastman, more_dice=card.amount) - combat_worth.usual_attack(
            view, beastman
        )
        return gain * ATTACKS_PER_ROUND * rounds
    if card.id == "evil_genius":
        return card.amount * rounds * (CARD_WORTH + RESHUFFLE_CONQUEST / 36)
    if card.id == "trapmaster":
        wound = max(combat_worth.victim(view, hero, now=False).worth(card.amount) for hero in view.heroes)
        return wound * TRAP_WOUNDS_PER_ROUND * rounds
    if card.id == "hordes_of_the_things":
        return card.amount * combat_worth.monster_worth(view, beastman) * _areas_left(view)
    return card.amount * promotion_gain(view, spawning.HORDE_MONSTERS[0]) * _areas_left(view)


def _trap_on(view: State, card: OverlordCard, hero: Hero, now: bool) -> float:
    on = combat_worth.victim(view, hero, now)
    chances = traps.save_chances(view, hero, card)
    worth = sum(chance * on.worth(traps.wounds_after_save(view, hero, card, n)) for n, chance in enumerate(chances))
    if card.id == "dark_charm":
        return chances[0] * charm_worth(view, hero, now)
    lost_turns = {"paralyzing_gas": 1.0, "curse_of_the_monkey_god": 3.5}.get(card.id, 0)
    return worth + chances[0] * lost_turns * HERO_TURN


def charm_worth(view: State, hero: Hero, now: bool = True) -> float:
    """The hero's own attack, turned on themself: the one target that is always in range and sight."""
    if not view.full:
        trait = stats.best_trait(view, hero)
        wounds = HERO_ATTACK + stats.trait_of(view, hero, trait) - combat_worth.armor(view, hero, trait)
        return combat_worth.victim(view, hero).worth(1) * max(0, wounds)
    if hero.monkey_turns:
        return 0
    aim = Aim(weapon=attack_profile.usual_weapon(view, hero), targets=(hero.id,))
    profile = attack_profile.profile_of(view, Attack(hero.id, aim, charmed=True))
    return combat_worth.wounds_worth(profile.spec, profile.targets[0].armor, combat_worth.victim(view, hero, now))[0]


def _trap(view: State, card: OverlordCard, now: bool) -> float:
    if card.id == "mimic":
        chest = kind(view, traps.MIMIC_MONSTER)
        return combat_worth.usual_attack(view, chest, now=now) + combat_worth.monster_worth(view, chest) / 2
    worths = {hero.id: _trap_on(view, card, hero, now) for hero in combat_worth.exposed(view)}
    if card.id == "dark_charm":
        return max(worths.values())
    own = worths.get(view.turn.hero, 0) if now and view.turn else sum(worths.values()) / len(worths)
    return own + NEIGHBOUR * (sum(worths.values()) - own) * (card.id in traps.BLASTS)


def _survival(view: State, monster: Monster) -> float:
    goal = monster.named is not None and monster.named.goal
    return (
        combat_worth.usual_attack(view, combat_worth.attacker(view, monster), now=True) * 0.8
        + HERO_TURN / 3
        + QUEST * goal
    )


def _wound_spared(view: State, monster: Monster) -> float:
    goal = monster.named is not None and monster.named.goal
    whole = combat_worth.monster_worth(view, combat_worth.attacker(view, monster)) / 2 + QUEST * goal
    return whole / stats.most_wounds(view, monster)


def _blind_dodge(view: State, monster: Monster, kills: bool) -> float:
    """The worth of a Dodge when the dice are on the table, so that the overlord knows only what they did."""
    return FLIPS_A_KILL * _survival(view, monster) if kills else SPARES_WOUNDS * _wound_spared(view, monster)


def _dodge(view: State) -> float:
    attack, trigger = view.attack, view.trigger
    if attack is None:
        return _blind_dodge(view, view.monster(trigger.monster), trigger.kills) if trigger and trigger.monster else 0
    monsters = [target for target in map(view.figure, attack.aim.targets) if isinstance(target, Monster)]
    profile, aimed = attack_profile.profile_of(view, attack), rerolls.is_aimed(view, attack)
    target = profile.targets[attack.aim.targets.index(monsters[0].id)]
    lethal = target.wounds_left or 0
    wounds = min(lethal, attack_profile.result_in(attack, profile).wounds_to(target))
    # Against an aimed attack, a Dodge takes the hero's re-roll away instead of giving one.
    if attack.aim.skye_near or wounds == (lethal if aimed else 0):
        return 0
    if not attack.dice:
        return 0 if aimed else _blind_dodge(view, monsters[0], wounds == lethal)
    rolled = attack_profile.faces_of(attack)
    again = suggested_reroll(profile.spec, target, rolled, range(len(rolled)), for_attacker=aimed, only_one=False)
    odds = odds_after_reroll(profile.spec, target, rolled, again)
    kills, spared = abs(float(odds.at_least(lethal)) - (wounds == lethal)), abs(odds.expected(lethal) - wounds)
    return sum(max(kills * _survival(view, monster), spared * _wound_spared(view, monster)) for monster in monsters)


def _coming_attack(view: State) -> tuple[float, float]:
    """The worth of the attack that the active monster is about to make, and its chance to hit."""
    attack, activation = view.attack, view.activation
    if attack:
        profile = attack_profile.profile_of(view, attack)
        on = view.figure(attack.aim.targets[0])
        if not isinstance(on, Hero):
            return 0, 1
        return combat_worth.wounds_worth(profile.spec, profile.targets[0].armor, combat_worth.victim(view, on))
    assert activation
    by, sighting = combat_worth.attacker(view, view.monster(activation.monster)), activation.sighting
    spec = combat_worth.attack_spec(
        view, by, sighting.distance if sighting and sighting.target else combat_worth.USUAL_DISTANCE
    )
    _, hit = combat_worth.wounds_worth(spec, 0, combat_worth.Victim(1, 1, None))
    if sighting and sighting.target:
        return combat_worth.attack_worth(view, by, spec, view.hero(sighting.target)) * activation.attacks, hit
    return combat_worth.usual_attack(view, by, now=True), hit


def _gust(view: State) -> float:
    """Gust of Wind brings a spawn nearer, and keeps the monsters already there out of the longest shots."""
    shooters = sum(stats.best_trait(view, hero) != "melee" for hero in combat_worth.exposed(view))
    return HERO_TURN * (0.5 + 0.15 * shooters * min(4, len(view.monsters)))


def _event(view: State, card: OverlordCard, now: bool) -> float:
    if card.id == "gust_of_wind":
        return _gust(view)
    usual = combat_worth.usual_attack(view, kind(view, spawning.HORDE_MONSTERS[0], master=True))
    if card.id == "dodge":
        return _dodge(view) if now else FLIPS_A_KILL * usual
    worth, hit = _coming_attack(view) if now else (usual, 5 / 6)
    if card.id == "aim":
        return worth * (1.15 - hit)
    return worth * (card.amount - 1) if card.id == "rage" else worth * (card.amount > 1)


def worth_of(view: State, card: OverlordCard, now: bool = True) -> float:
    if card.type == "power":
        return usual_worths(view)[card.id] if now else _power(view, card)
    worth = {"spawn": _spawn, "trap": _trap, "event": _event}[card.type]
    return worth(view, card, now) * (1 if now else WAITING.get(card.trigger, 1))


class _GameOutline(NamedTuple):
    """The slow-changing part of a game, which is all that a card's usual worth rests on."""

    mode: Mode
    options: Options
    cards: Catalogue
    players: int
    heroes: tuple[Hero, ...]
    powers: tuple[str, ...]


@lru_cache(maxsize=16)
def _usual(outline: _GameOutline, stage: tuple[int, int] | None) -> dict[str, float]:
    """The usual worths: of the powers, given a round and a count of areas, and otherwise of the other cards."""
    number, areas = stage or (1, 0)
    overlord = Overlord(Deck(()), powers=outline.powers)
    view = State(
        outline.mode,
        outline.options,
        outline.cards,
        outline.players,
        1,
        overlord,
        outline.heroes,
        round=number,
        progress=Progress(areas),
    )
    cards = (card for card in view.cards.overlord.values() if (card.type == "power") == bool(stage))
    return {card.id: worth_of(view, card, now=False) for card in cards}


def usual_worths(view: State) -> dict[str, float]:
    heroes = tuple(
        Hero(hero.id, hero.card, training=hero.training, skills=hero.skills, gear=_lasting_gear(view, hero))
        for hero in view.heroes
    )
    outline = _GameOutline(view.mode, view.options, view.cards, view.players, heroes, view.overlord.powers)
    return {**_usual(outline, None), **_usual(outline, (view.round, view.progress.areas))}


def _lasting_gear(view: State, hero: Hero) -> tuple[HeldItem, ...]:
    return tuple(HeldItem(item.id, True) for item in stats.equipped(view, hero) if item.kind != "potion")
