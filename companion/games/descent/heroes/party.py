"""A hero joins, leaves or is swapped in mid-quest. A hero's id is a seat, so nobody else's ever changes."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible
from companion.games.descent import setup
from companion.games.descent.heroes import equipment
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.data import STARTING_COINS
from companion.games.descent.model.ids import number_in
from companion.games.descent.model.options import FEWEST_HEROES, MOST_HEROES
from companion.games.descent.model.state import Hero, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord.turn import threat_per_turn


def _sheet_refusal(state: State, card: str) -> Refusal | None:
    is_free = card in state.cards.heroes and all(hero.card != card for hero in state.heroes)
    return None if is_free else impossible("descent.no.option")


def _size_refusal(heroes: int) -> Refusal | None:
    if FEWEST_HEROES <= heroes <= MOST_HEROES:
        return None
    return impossible("descent.no.party_size", "descent.setup_heroes", fewest=FEWEST_HEROES, most=MOST_HEROES)


def add_refusal(state: State, command: c.AddHero) -> Refusal | None:
    return _size_refusal(len(state.heroes) + 1) or _sheet_refusal(state, command.card)


def drop_refusal(state: State, _: c.DropHero) -> Refusal | None:
    return _size_refusal(len(state.heroes) - 1)


def swap_refusal(state: State, command: c.SwapHero) -> Refusal | None:
    return _sheet_refusal(state, command.card)


def _next_seat(state: State) -> int:
    return max(state.progress.seats_used, *(number_in(hero.id) + 1 for hero in state.heroes))


def add(transition: Transition, command: c.AddHero) -> None:
    state = transition.state
    hero = setup.new_hero(_next_seat(state), state.cards.heroes[command.card])
    if state.phase != "setup" and state.takes_reports:
        hero = replace(hero, in_town=True, reviving=not state.full)
    transition.set(heroes=(*state.heroes, hero))
    key = "descent.say.joins" if state.phase == "setup" else "descent.say.joins_in_town"
    transition.say(key, "descent.setup_heroes", who=names.called(state, hero), coins=STARTING_COINS)
    _recount(transition)
    _deal_skills(transition, hero)


def drop(transition: Transition, command: c.DropHero) -> None:
    hero = transition.state.hero(command.hero)
    transition.say("descent.say.leaves", who=names.called(transition.state, hero))
    for slot in reversed(range(len(hero.gear))):
        if equipment.item_at(transition.state, hero.id, slot).deck == "relic":
            equipment.drop(transition, c.Drop(hero=hero.id, slot=slot))
    _step_out(transition, hero)
    transition.set_progress(seats_used=_next_seat(transition.state))
    transition.set(heroes=tuple(other for other in transition.state.heroes if other.id != hero.id))
    _settle_pico(transition)
    _recount(transition)


def swap(transition: Transition, command: c.SwapHero) -> None:
    old = transition.state.hero(command.hero)
    _step_out(transition, old)
    hero = Hero(old.id, command.card, coins=old.coins, in_town=old.in_town, reviving=old.reviving)
    hero = replace(hero, acted=transition.state.hero(old.id).acted, has_pico=old.has_pico)
    transition.put(hero)
    who = names.called(transition.state, hero)
    transition.say("descent.say.swapped", "descent.setup_heroes", old=names.called(transition.state, old), who=who)
    # The new hero may not be able to wield or wear it all.
    for held in sorted(old.gear, key=lambda held: not held.equipped):
        equipment.gain(transition, hero.id, held.item)
    _settle_pico(transition)
    _deal_skills(transition, hero)


def _step_out(transition: Transition, hero: Hero) -> None:
    hero_turn.cut_short(transition, hero.id)
    hero_turn.forget_extra_attacks(transition)
    if transition.state.activation:
        transition.set_activation(sighting=None)


def _settle_pico(transition: Transition) -> None:
    """Pico comes and goes with the hero who brings it, and returns to them from a hero who leaves."""
    state = transition.state
    owner = next((hero for hero in state.heroes if stats.sheet_of(state, hero).effects.get("pico")), None)
    if owner is None:
        transition.set(heroes=tuple(replace(hero, has_pico=False) for hero in state.heroes))
    elif not any(hero.has_pico for hero in state.heroes):
        transition.change(owner.id, has_pico=True)


def _recount(transition: Transition) -> None:
    players = len(transition.state.heroes) + 1
    transition.set(players=players)
    transition.say(
        "descent.say.party_size", "descent.monster_cards", players=players, threat=threat_per_turn(transition.state)
    )


def _deal_skills(transition: Transition, hero: Hero) -> None:
    if transition.state.full:
        transition.then(*setup.skills_due(hero, stats.sheet_of(transition.state, hero)))
    else:
        transition.say("descent.say.draws_skills", "descent.skills", who=names.called(transition.state, hero))
