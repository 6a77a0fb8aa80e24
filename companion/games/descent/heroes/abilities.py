"""The cards that a player chooses to use: potions, skills, items and hero abilities."""

from functools import lru_cache
from math import ceil
from typing import Literal, cast, get_args

from companion.engine.commands import shared
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.descent.combat import wounds
from companion.games.descent.heroes import equipment, movement
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import HeroSheet, Item, Loadout, Skill
from companion.games.descent.model.data import ORDERS, Action, AttackType, Order
from companion.games.descent.model.effects import Usable
from companion.games.descent.model.state import ANY_WEAPON, Hero, OncePerTurn, State
from companion.games.descent.model.transition import Transition

USABLE: tuple[Usable, ...] = get_args(Usable)
POTIONS: tuple[Usable, ...] = ("heals", "refreshes")
AT_TURN_START: tuple[Usable, ...] = ("convert", "heal_once", "heal_fully", "heal_party")
COSTS_FATIGUE: tuple[Usable, ...] = (
    "second_attack",
    "rapid_fire",
    "quick_casting",
    "alertness",
    "swap_order",
    "cleaving",
    "knight",
    "leadership",
    "telekinesis",
)
TAKES_A_POINT: tuple[Usable, ...] = (*POTIONS, "heal_for_fatigue")
USED_UP: tuple[Usable, ...] = (*POTIONS, "heal_once", "heal_fully", "heal_party", "lullaby")
_OPTIONS: dict[Usable, tuple[Literal[Order, "wound", "fatigue"], ...]] = {
    "swap_order": ORDERS,
    "convert": ("wound", "fatigue"),
}
HEALING: tuple[Usable, ...] = ("heals", "heal_once", "heal_fully", "heal_party", "heal_for_fatigue")
_ONCE_PER_TURN: dict[Usable, OncePerTurn] = {
    **dict.fromkeys(POTIONS, "potion"),
    "convert": "convert",
    "second_attack": "second_attack",
    "knight": "knight",
    "battle_guard": "battle_guard",
    "leadership": "leadership",
}
FOLLOWS: dict[Usable, AttackType] = {"rapid_fire": "ranged", "quick_casting": "magic", "cleaving": "melee"}
_ON_DECLARING: dict[Usable, Action] = {"knight": "battle", "battle_guard": "battle", "leadership": "ready"}


def start_turn(transition: Transition, command: c.StartTurn) -> None:
    hero_turn.begin(transition, command.hero)
    wounds.heal(
        transition,
        command.hero,
        stats.effects_of(transition.state, transition.state.hero(command.hero))["heal_each_turn"],
    )


@lru_cache(maxsize=64)
def _usable(loadout: Loadout) -> tuple[tuple[str, Usable], ...]:
    pairs = ((card.id, effect) for card in loadout.cards for effect in USABLE if effect in card.effects)
    return tuple(dict.fromkeys(pairs))


def uses(state: State, hero: Hero) -> list[c.Use]:
    """Every use that the hero's cards have, whether or not its moment has come."""
    return [use for card, effect in _usable(stats.loadout_of(state, hero)) for use in _ways(state, hero, card, effect)]


def timely_uses(state: State) -> list[c.Use]:
    """The uses of all the heroes' cards, without those that `refusal` would turn down for the wrong moment."""
    return [
        use
        for hero in state.heroes
        for card, effect in _usable(stats.loadout_of(state, hero))
        if _is_the_moment(state, hero, card, effect) and (effect not in TAKES_A_POINT or state.turn_of(hero.id))
        for use in _ways(state, hero, card, effect)
    ]


def _ways(state: State, hero: Hero, card: str, effect: Usable) -> list[c.Use]:
    who = hero.id
    if effect == "heal_for_fatigue":
        return [shared(c.Use, hero=who, card=card, effect=effect, to=other.id) for other in state.heroes]
    options = [option for option in _OPTIONS.get(effect, (None,)) if option is None or option != hero.order]
    return [shared(c.Use, hero=who, card=card, effect=effect, option=option) for option in options]


def card_used(state: State, use: c.Use) -> HeroSheet | Skill | Item:
    return next(card for card in stats.cards_of(state, state.hero(use.hero)) if card.id == use.card)


def _fatigue_cost(state: State, use: c.Use) -> int:
    if use.effect in COSTS_FATIGUE:
        return card_used(state, use).effects[use.effect]
    return int(use.effect == "heal_for_fatigue" or use.option == "wound")


def _points_cost(use: c.Use) -> int:
    return int(use.effect in TAKES_A_POINT)


def refusal(state: State, use: c.Use) -> Refusal | None:
    hero = state.hero(use.hero)
    has_card = (use.card, use.effect) in _usable(stats.loadout_of(state, hero))
    if not has_card or use not in _ways(state, hero, use.card, use.effect):
        return impossible("descent.no.cannot_use", "descent.equipment", who=names.called(state, hero))
    follows_a_guard = use.effect in FOLLOWS and state.may_interrupt
    if state.attack and use.effect not in ("swap_order", "alertness") and not follows_a_guard:
        return impossible("descent.no.attack_under_way", "descent.attack")
    if use.effect in FOLLOWS and not hero.weapon:
        return impossible("descent.no.moment", "descent.skills", card=names.of(card_used(state, use)))
    if use.option == "fatigue" and stats.wounds_left(state, hero) == 1:
        return impossible("descent.no.last_wound", "descent.hero_sheet")
    if use.effect in POTIONS and state.turn and state.turn.has_done("potion") and not state.options.printed_rules:
        return forbidden("descent.no.one_potion", "descent.potions")
    if not _is_the_moment(state, hero, use.card, use.effect):
        return forbidden("descent.no.moment", "descent.skills", card=names.of(card_used(state, use)))
    if use.to and state.hero(use.to).in_town != hero.in_town:
        return forbidden("descent.no.not_adjacent", "descent.town")
    points = _points_cost(use)
    if points and (short := movement.own_points_refusal(state, hero.id, points)):
        return short
    bought = points if points and not hero_turn.points_left(state.acting[0]) else 0
    return hero_turn.fatigue_refusal(state, hero, _fatigue_cost(state, use) + bought)


def _is_the_moment(state: State, hero: Hero, card: str, effect: Usable) -> bool:
    turn = state.turn_of(hero.id)
    if effect in AT_TURN_START:
        return bool(turn and not turn.action and (effect != "convert" or not turn.has_done("convert")))
    if effect == "cleaving":
        return hero.melee_kills > 0 and not hero.in_town
    if effect in _ON_DECLARING:
        if not turn or turn.action != _ON_DECLARING[effect] or turn.has_done(_ONCE_PER_TURN[effect]):
            return False
        return not (turn.attacks or turn.points_spent or (effect == "battle_guard" and hero.order))
    if effect in FOLLOWS:
        fresh = state.just_attacked == hero.id and stats.ready_copies(state, hero, card) > 0
        return fresh and hero.weapon is not None and state.cards.weapon(hero.weapon).attack_type == FOLLOWS[effect]
    if effect == "second_attack":
        return bool(turn and turn.action == "advance" and not turn.has_done("second_attack"))
    if effect == "alertness":
        return state.activation is not None and not hero.in_town and not hero.monkey_turns
    if effect in ("lullaby", "telekinesis"):
        return turn is not None
    return effect != "swap_order" or hero.order is not None


def use(transition: Transition, command: c.Use) -> None:
    state, who, effect = transition.state, command.hero, command.effect
    card = card_used(state, command)
    amount = card.effects[effect]
    topic = (
        "descent.potions" if effect in POTIONS else "descent.item_cards" if isinstance(card, Item) else "descent.skills"
    )
    transition.say("descent.say.uses", topic, who=names.who(state, who), card=names.of(card))
    if points := _points_cost(command):
        movement.spend_points(transition, who, points, drinking=effect in POTIONS)
    if fatigue := _fatigue_cost(state, command):
        hero_turn.spend_fatigue(transition, who, fatigue)
        transition.say("descent.say.spends_fatigue", "descent.fatigue", fatigue=fatigue)
    if effect in USED_UP and isinstance(card, Item):
        gear = state.hero(who).gear
        equipment.lose(
            transition, who, next(slot for slot, held in enumerate(gear) if held.equipped and held.item == card.id)
        )
    if effect in _ONCE_PER_TURN and state.turn_of(who):
        transition.mark_done(_ONCE_PER_TURN[effect])
    if effect in ("second_attack", "alertness", "knight", *FOLLOWS):
        _grant_attack(transition, command)
    else:
        _take_effect(transition, command, amount)


def _grant_attack(transition: Transition, command: c.Use) -> None:
    hero = transition.state.hero(command.hero)
    transition.change(
        hero.id, granted=(*hero.granted, (hero.weapon or ANY_WEAPON) if command.effect in FOLLOWS else ANY_WEAPON)
    )
    transition.set(just_attacked=None)
    if command.effect == "quick_casting":
        transition.change(hero.id, exhausted=(*hero.exhausted, command.card))
    if command.effect == "cleaving":
        transition.change(hero.id, melee_kills=max(0, hero.melee_kills - 1))
    if command.effect == "knight" and (turn := transition.state.turn_of(hero.id)):
        points = ceil(turn.speed / 2)
        transition.set_turn(points_extra=turn.points_extra + points)
        transition.say("descent.say.knight", "descent.skills", points=points)
    transition.say("descent.say.extra_attack", "descent.skills", who=names.called(transition.state, hero))


def _take_effect(transition: Transition, command: c.Use, amount: int) -> None:
    hero, effect = transition.state.hero(command.hero), command.effect
    if effect == "swap_order":
        hero_turn.give_order(transition, hero.id, cast(Order, command.option))
    elif effect == "battle_guard":
        hero_turn.give_order(transition, hero.id, "guard")
    elif effect == "leadership":
        transition.say("descent.say.leadership", "descent.skills", "descent.ready")
    elif effect == "telekinesis":
        transition.say("descent.say.telekinesis", "descent.skills")
    elif effect == "heal_party":
        transition.then(tasks.ChooseNearby(hero.id, "heal_party", amount=amount))
    elif effect == "lullaby":
        transition.then(tasks.ChooseNearby(hero.id, "lullaby", amount=amount))
        hero_turn.end(transition, c.EndTurn())
    elif command.option == "fatigue":
        transition.change(hero.id, wounds=hero.wounds + 1)
        left = stats.wounds_left(transition.state, hero) - 1
        transition.say(
            "descent.say.wounded", "descent.damage", who=names.called(transition.state, hero), count=1, left=left
        )
        hero_turn.lose_order(transition, hero.id, "aim")
        hero_turn.recover(transition, hero.id, 1)
    else:
        healing = {"refreshes": 0, "heal_fully": hero.wounds + hero.poison}.get(effect, amount)
        wounds.heal(transition, command.to or hero.id, healing)
        if effect in ("refreshes", "heal_once", "heal_fully"):
            hero_turn.recover(transition, hero.id)
