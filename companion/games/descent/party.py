"""A hero joins, leaves or is swapped in mid-quest. A hero's id is a seat, so nobody else's ever changes."""

from companion.engine.messages import Refusal, impossible
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import equipment, figures, hero_turn, names, setup
from companion.games.descent.data import STARTING_COINS
from companion.games.descent.options import FEWEST_HEROES, MOST_HEROES
from companion.games.descent.overlord_turn import threat_per_turn
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, State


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
    return max(state.progress.seats_used, *(int(hero.id[1:]) + 1 for hero in state.heroes))


def add(play: Play, command: c.AddHero) -> None:
    state = play.state
    hero = setup.new_hero(_next_seat(state), state.cards.heroes[command.card])
    if state.phase != "setup" and state.takes_reports:
        hero = replace(hero, in_town=True, reviving=not state.full)
    play.set(heroes=(*state.heroes, hero))
    key = "descent.say.joins" if state.phase == "setup" else "descent.say.joins_in_town"
    play.say(key, "descent.setup_heroes", who=names.called(state, hero), coins=STARTING_COINS)
    _recount(play)
    _deal_skills(play, hero)


def drop(play: Play, command: c.DropHero) -> None:
    hero = play.state.hero(command.hero)
    play.say("descent.say.leaves", who=names.called(play.state, hero))
    for slot in reversed(range(len(hero.gear))):
        if equipment.item_at(play.state, hero.id, slot).deck == "relic":
            equipment.drop(play, c.Drop(hero=hero.id, slot=slot))
    _step_out(play, hero)
    play.set_progress(seats_used=_next_seat(play.state))
    play.set(heroes=tuple(other for other in play.state.heroes if other.id != hero.id))
    _settle_pico(play)
    _recount(play)


def swap(play: Play, command: c.SwapHero) -> None:
    old = play.state.hero(command.hero)
    _step_out(play, old)
    hero = Hero(old.id, command.card, coins=old.coins, in_town=old.in_town, reviving=old.reviving)
    hero = replace(hero, acted=play.state.hero(old.id).acted, has_pico=old.has_pico)
    play.put(hero)
    who = names.called(play.state, hero)
    play.say("descent.say.swapped", "descent.setup_heroes", old=names.called(play.state, old), who=who)
    # The new hero may not be able to wield or wear it all.
    for held in sorted(old.gear, key=lambda held: not held.equipped):
        equipment.gain(play, hero.id, held.item)
    _settle_pico(play)
    _deal_skills(play, hero)


def _step_out(play: Play, hero: Hero) -> None:
    hero_turn.cut_short(play, hero.id)
    hero_turn.forget_extra_attacks(play)
    if play.state.activation:
        play.set_activation(sighting=None)


def _settle_pico(play: Play) -> None:
    """Pico comes and goes with the hero who brings it, and returns to them from a hero who leaves."""
    state = play.state
    owner = next((hero for hero in state.heroes if "pico" in figures.sheet_of(state, hero).effects), None)
    if owner is None:
        play.set(heroes=tuple(replace(hero, has_pico=False) for hero in state.heroes))
    elif not any(hero.has_pico for hero in state.heroes):
        play.change(owner.id, has_pico=True)


def _recount(play: Play) -> None:
    players = len(play.state.heroes) + 1
    play.set(players=players)
    play.say("descent.say.party_size", "descent.monster_cards", players=players, threat=threat_per_turn(play.state))


def _deal_skills(play: Play, hero: Hero) -> None:
    if play.state.full:
        play.then(*setup.skills_due(hero, figures.sheet_of(play.state, hero)))
    else:
        play.say("descent.say.draws_skills", "descent.skills", who=names.called(play.state, hero))
