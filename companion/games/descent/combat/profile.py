"""What an attack in a game amounts to, with every card that bears on it counted (pp. 10–11, 19, 22–23)."""

from collections.abc import Mapping
from functools import lru_cache

from companion.engine.frozen import frozen, replace
from companion.engine.messages import Message, message
from companion.games.descent.combat.arithmetic import (
    AttackResult,
    AttackSpec,
    Spending,
    Target,
    added,
    best_spending,
    result_of,
    with_blast_to_buy,
)
from companion.games.descent.combat.odds import Odds, odds_of
from companion.games.descent.heroes.turn import attacks_left
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import FISTS, HOOK, Item, Loadout, SurgeOption
from companion.games.descent.model.data import BLANK, DICE, MOST_POWER_DICE, POWER_DIE, AttackType, Colour, Face
from companion.games.descent.model.effects import FOR_ATTACK_TYPE, Effect, Totals
from companion.games.descent.model.state import Attack, Hero, Monster, State
from companion.games.descent.overlord.deck import power

NUMBERS: tuple[Effect, ...] = ("damage", "range", "pierce", "sorcery", "surges", "power_dice")
ON_DAMAGE: tuple[Effect, ...] = ("burn", "stun", "web", "knockback", "poison", "stun_on_wound", "kill")
AREAS: tuple[Effect, ...] = ("blast", "breath", "sweep", "burst")

Part = tuple[names.Name, dict[Effect, int]]
"""A card or a circumstance, and what it adds to an attack."""


@frozen
class Profile:
    type: AttackType
    spec: AttackSpec
    effects: Totals
    targets: tuple[Target, ...]
    parts: tuple[Part, ...]

    @property
    def sources(self) -> tuple[Message, ...]:
        """Where each bonus comes from."""
        return tuple(
            message("descent.name.source", name=name, gives=gives)
            for name, numbers in self.parts
            if (gives := _signed(numbers if self.spec.range_needed else {**numbers, "range": 0}))
        )

    @property
    def has_area(self) -> bool:
        return any(map(self.effects.get, AREAS))

    @property
    def may_buy_blast(self) -> bool:
        return any(option.gains.get("blast") for option in self.spec.options)

    @property
    def reach(self) -> int | None:
        """The farthest that the attack goes, or None where only the dice and the line of sight set a limit."""
        return self.effects["burst"] or (None if self.type != "melee" else 2 if self.effects["reach"] else 1)


def weapons_of(state: State, hero: Hero) -> list[Item]:
    loadout = stats.loadout_of(state, hero)
    return [*{item.id: item for item in loadout.weapons}.values(), *([HOOK] if loadout.effects["hook"] else []), FISTS]


def usual_weapon(state: State, hero: Hero) -> str:
    weapons = [weapon.id for weapon in weapons_of(state, hero)]
    turn = state.turn_of(hero.id)
    if HOOK.id in weapons and turn and not hero.granted and not attacks_left(state, turn):
        return HOOK.id
    for weapon in (*hero.granted, hero.weapon):
        if weapon in weapons and (weapon not in (FISTS.id, HOOK.id) or weapon in hero.granted):
            return weapon
    return next(weapon for weapon in weapons if weapon != HOOK.id)


def command_on_the_board(state: State, attacker: Hero | Monster) -> int:
    friends = (figure for figure in state.figures if type(figure) is type(attacker) and figure.id != attacker.id)
    return sum(stats.effects_of(state, friend)["command"] for friend in friends)


def usual_command(state: State, attacker: Hero | Monster) -> int:
    """Figures keep together, so an attack starts from what the table said of its side's last."""
    said = state.command_lent if isinstance(attacker, Hero) else state.overlord.command_lent
    return said and min(said, command_on_the_board(state, attacker))


def type_of(state: State, attacker: Hero | Monster, weapon: str | None) -> AttackType:
    card = state.cards.weapon(weapon or FISTS.id) if isinstance(attacker, Hero) else state.cards.monsters[attacker.card]
    return card.attack_type


def _numbers(
    effects: Mapping[Effect, int], kind: AttackType, unseen: bool, near: bool, paired: bool
) -> dict[Effect, int]:
    """What one card adds to this attack."""
    if not effects:
        return {}
    rank = effects.get
    numbers = {name: rank(name, 0) for name in NUMBERS}
    for name, special in FOR_ATTACK_TYPE[kind].items():
        if special in effects and name in numbers:
            numbers[name] += effects[special]
    numbers["damage"] += rank("command", 0) + rank("unseen_damage", 0) * unseen + rank("paired_damage", 0) * paired
    numbers["range"] += rank("command", 0)
    numbers["pierce"] += rank("adjacent_magic_pierce", 0) * (kind == "magic" and near)
    return {name: number for name, number in numbers.items() if number}


def _off_hand(loadout: Loadout, weapon: Item) -> Item | None:
    melee = [item for item in loadout.weapons if item.attack_type == "melee"]
    if weapon not in melee:
        return None
    melee.remove(weapon)
    return next((item for item in melee if {"off_hand_damage", "off_hand_surges"} & set(item.effects)), None)


@lru_cache(maxsize=64)
def _card_parts(loadout: Loadout, weapon_id: str, unseen: bool, near: bool) -> tuple[Part, ...]:
    """What each card adds. It is cached, since a hero's cards seldom change from one attack to the next."""
    weapon = loadout.catalogue.weapon(weapon_id)
    other = _off_hand(loadout, weapon)
    parts: list[Part] = [
        (names.of(card), numbers)
        for card in (weapon, *loadout.lasting)
        if (numbers := _numbers(card.effects, weapon.attack_type, unseen, near, other is not None))
    ]
    if other:
        bonus: dict[Effect, int] = {
            "damage": other.effects.get("off_hand_damage", 0),
            "surges": other.effects.get("off_hand_surges", 0),
        }
        parts.append((message("descent.name.off_hand", name=names.of(other)), bonus))
    return tuple(parts)


_latest: tuple[object, Profile] | None = None


def profile_of(state: State, attack: Attack) -> Profile:
    """An attack's steps, refusals and screen all ask for it, so it is kept until something that it reads changes."""
    global _latest
    latest, overlord = _latest, state.overlord
    inputs = attack.attacker, attack.aim, state.heroes, state.monsters, overlord.powers, state.players, state.cards
    if latest is None or latest[0] != inputs:
        latest = _latest = inputs, _work_out(state, attack)
    return latest[1]


def _work_out(state: State, attack: Attack) -> Profile:
    attacker, aim = state.figure(attack.attacker), attack.aim
    kind, near = type_of(state, attacker, aim.weapon), aim.distance <= 1
    options: tuple[SurgeOption, ...] = ()
    parts: list[Part]
    if isinstance(attacker, Hero):
        loadout, weapon = stats.loadout_of(state, attacker), state.cards.weapon(aim.weapon or FISTS.id)
        dice, options, effects = weapon.dice, weapon.surge_options, Totals(loadout.effects, weapon.effects)
        parts = [
            (names.attack_type(kind), {"power_dice": stats.trait_of(state, attacker, kind)}),
            *_card_parts(loadout, weapon.id, aim.unseen, near),
        ]
        if attacker.has_pico:
            parts.append(("Pico", {"power_dice": 1}))
    else:
        dice, effects = stats.stats_of(state, attacker).dice, stats.effects_of(state, attacker)
        parts = [(names.called(state, attacker), _numbers(effects, kind, aim.unseen, near, paired=False))]
        if doom := power(state, "doom"):
            parts.append((names.card(state, "doom"), {"power_dice": doom}))
    if aim.command:
        parts.append((message("descent.effect.command", count=1), {"damage": aim.command, "range": aim.command}))
    if aim.bonuses:
        parts.append((message("descent.ui.modifiers"), {name: n for name, n in aim.bonuses.items() if name in NUMBERS}))
    total = Totals(*[numbers for _, numbers in parts])
    if not aim.uses_breath:
        effects["breath"] = 0
    black = POWER_DIE * max(0, min(MOST_POWER_DICE, dice.count("black") + total["power_dice"]))
    victims = [state.figure(target) for target in aim.targets]
    spec = AttackSpec(
        dice=(*(die for die in dice if die != "black"), *black),
        range_needed=0 if kind == "melee" or effects["breath"] or effects["burst"] else aim.distance,
        damage=total["damage"],
        range=total["range"],
        pierce=max(0, total["pierce"]),
        sorcery=max(0, total["sorcery"]),
        surges=total["surges"],
        fear=0 if effects["immune_fear"] else _fear(state, attack, victims),
        options=options,
    )
    targets = tuple(_target(state, attack, victim, kind) for victim in victims)
    if not any(map(effects.get, AREAS)):
        spec, targets = with_blast_to_buy(spec, targets, _fear_ranks(state, attack, victims[1:]))
    return Profile(kind, spec, effects, targets, tuple(parts))


def _signed(numbers: dict[Effect, int]) -> tuple[Message, ...]:
    return tuple(
        message(f"descent.effect.{name}", count=number)
        if number > 0
        else message("descent.name.less", what=message(f"descent.bonus.{name}"), number=-number)
        for name, number in numbers.items()
        if number
    )


def _fear_ranks(state: State, attack: Attack, victims: list[Hero | Monster]) -> int:
    return sum(stats.effects_of(state, victim)["fear"] for victim in victims if victim.id != attack.attacker)


def _fear(state: State, attack: Attack, victims: list[Hero | Monster]) -> int:
    return max(0, _fear_ranks(state, attack, victims) + attack.aim.bonuses.get("fear", 0))


def _target(state: State, attack: Attack, victim: Hero | Monster, kind: AttackType) -> Target:
    skye = attack.aim.skye_near and isinstance(victim, Monster)
    armor = max(0, stats.armor_of(state, victim, kind) - skye + attack.aim.bonuses.get("armor", 0))
    return Target(armor, stats.wounds_left(state, victim), stats.effects_of(state, victim)["undying"] > 0)


def faces_of(attack: Attack) -> list[tuple[Colour, Face]]:
    return [(die.colour, BLANK if die.face is None else DICE[die.colour][die.face]) for die in attack.dice]


def roll_of(attack: Attack) -> Face:
    return added(face for _, face in faces_of(attack))


def spending_of(attack: Attack, profile: Profile) -> Spending:
    return attack.spending or best_spending(profile.spec, roll_of(attack), profile.targets)


def result_in(attack: Attack, profile: Profile) -> AttackResult:
    if (told := attack.told) and told.damage is None:
        return AttackResult("range", surges_left=told.surges) if told.short else AttackResult("miss")
    if told:
        bought = zip(profile.spec.options, told.buys, strict=False)
        gains = Totals(*(option.gains for option, times in bought for _ in range(times)))
        return AttackResult(None, told.damage or 0, 0, profile.spec.pierce + gains["pierce"], dict(gains), told.surges)
    return result_of(profile.spec, roll_of(attack), spending_of(attack, profile))


def odds_before(profile: Profile, target: int = 0) -> Odds:
    return odds_of(profile.spec, profile.targets[target])


def odds_with_more_dice(attack: Attack, profile: Profile, dice: int) -> Odds:
    return odds_of(replace(profile.spec, dice=POWER_DIE * dice), profile.targets[0], roll_of(attack))
