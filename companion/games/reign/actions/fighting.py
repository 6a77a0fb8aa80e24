"""Defeating cultists and Shoggoths (p. 6), and the Occultist's ways of moving them (p. 12)."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product

from companion.engine.commands import shared
from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.reign.actions.turn import can_afford, cost_refusal
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import distances_from, roads_from
from companion.games.reign.model.commands import DefeatCultist, DefeatShoggoth, MoveCultists, MoveShoggoth
from companion.games.reign.model.data import MOST_CULTISTS
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition

SHOGGOTH_COST = 3
MOVE_SHOGGOTH_COST = 2


def cultist_refusal(state: State, command: DefeatCultist) -> Refusal | None:
    if not state.cultists_at(state.active.place):
        return impossible("reign.no.cultist", "reign.defeat_cultist", place=names.place(state.active.place))
    return cost_refusal(state, 1, "reign.defeat_cultist")


def defeat_cultist(transition: Transition, command: DefeatCultist) -> None:
    player = transition.state.active
    count = transition.state.cultists_at(player.place) if player.investigator == "hunter" else 1
    transition.add_cultists(player.place, -count)
    transition.add_actions(-1)
    transition.set_turn(replace(transition.state.turn, fought_here=True))
    place = names.place(player.place)
    transition.say("reign.say.defeat_cultists", "reign.defeat_cultist", player=player.called, count=count, place=place)


def shoggoth_cost(state: State) -> int:
    return 1 if state.active.is_sane("hunter") and "cheap_shoggoth" not in state.turn.used else SHOGGOTH_COST


def shoggoth_refusal(state: State, command: DefeatShoggoth) -> Refusal | None:
    place = names.place(command.at)
    if command.at not in state.shoggoths:
        return impossible("reign.no.shoggoth", "reign.defeat_shoggoth", place=place)
    if not state.full:
        return None
    if command.at != state.active.place:
        return forbidden("reign.no.not_there", "reign.defeat_shoggoth", player=state.active.called, place=place)
    return cost_refusal(state, shoggoth_cost(state), "reign.defeat_shoggoth")


def defeat_shoggoth(transition: Transition, command: DefeatShoggoth) -> None:
    state = transition.state
    transition.move_shoggoth(command.at, None)
    place = names.place(command.at)
    transition.say("reign.say.defeat_shoggoth", "reign.defeat_shoggoth", player=state.active.called, place=place)
    if state.full:
        transition.add_actions(-shoggoth_cost(state))
        if shoggoth_cost(state) < SHOGGOTH_COST:
            transition.use("cheap_shoggoth")
    transition.then(tasks.DrawRelic(state.turn.seat))


def move_cultists_refusal(state: State, command: MoveCultists) -> Refusal | None:
    origins = [origin for origin, _ in command.moves]
    for origin, to in command.moves:
        if origins.count(origin) > state.cultists_at(origin):
            return impossible("reign.no.cultist", "reign.occultist", place=names.place(origin))
        if origin == to:
            return impossible("reign.no.already_there", "reign.occultist")
    if state.active.investigator != "occultist":
        return forbidden("reign.no.not_occultist", "reign.occultist")
    figures, reach = (1, 2) if state.active.sane else (2, 1)
    if len(command.moves) > figures or any(distances_from(origin)[to] > reach for origin, to in command.moves):
        return forbidden("reign.no.occultist_reach", "reign.occultist")
    return cost_refusal(state, 1, "reign.occultist")


def move_cultists(transition: Transition, command: MoveCultists) -> None:
    transition.add_actions(-1)
    for origin, _ in command.moves:
        transition.add_cultists(origin, -1)
    for origin, to in command.moves:
        transition.say("reign.say.move_cultist", "reign.occultist", origin=names.place(origin), to=names.place(to))
        if transition.state.cultists_at(to) < MOST_CULTISTS:
            transition.add_cultists(to, 1)
        else:
            transition.say("reign.say.fourth_moved", "reign.occultist", place=names.place(to))
            transition.then(tasks.Awaken())


def move_shoggoth_refusal(state: State, command: MoveShoggoth) -> Refusal | None:
    origin, to = names.place(command.origin), names.place(command.to)
    if command.origin not in state.shoggoths:
        return impossible("reign.no.shoggoth", "reign.occultist", place=origin)
    if not state.active.is_sane("occultist"):
        return forbidden("reign.no.not_sane_occultist", "reign.occultist")
    if command.to not in roads_from(command.origin):
        return forbidden("reign.no.road", "reign.occultist", origin=origin, to=to)
    return cost_refusal(state, MOVE_SHOGGOTH_COST, "reign.occultist")


def move_shoggoth(transition: Transition, command: MoveShoggoth) -> None:
    transition.add_actions(-MOVE_SHOGGOTH_COST)
    transition.move_shoggoth(command.origin, command.to)
    origin, to = names.place(command.origin), names.place(command.to)
    transition.say("reign.say.move_shoggoth", "reign.occultist", origin=origin, to=to)
    transition.then(tasks.ShoggothEnters(command.to))


def fights(state: State) -> Iterator[DefeatCultist | DefeatShoggoth]:
    place = state.active.place
    if state.cultists_at(place):
        yield shared(DefeatCultist)
    if place in state.shoggoths and can_afford(state, shoggoth_cost(state)):
        yield shared(DefeatShoggoth, at=place)


def _shifts(origin: str, reach: int) -> list[tuple[str, str]]:
    return [(origin, to) for to, distance in distances_from(origin).items() if 0 < distance <= reach]


@cache
def _moves_of_one(origin: str, reach: int) -> tuple[MoveCultists, ...]:
    return tuple(MoveCultists(moves=(shift,)) for shift in _shifts(origin, reach))


@cache
def _moves_of_two(first: str, second: str) -> tuple[MoveCultists, ...]:
    """Cached, since the insane Occultist has hundreds of these at every action."""
    shifts = _shifts(first, 1)
    pairs = combinations_with_replacement(shifts, 2) if first == second else product(shifts, _shifts(second, 1))
    return tuple(MoveCultists(moves=pair) for pair in pairs)


def occultist_moves(state: State) -> list[MoveCultists | MoveShoggoth]:
    if state.active.investigator != "occultist":
        return []
    sane, origins = state.active.sane, [origin for origin, count in state.cultists.items() if count]
    moves: list[MoveCultists | MoveShoggoth] = []
    for origin in origins:
        moves += _moves_of_one(origin, 2 if sane else 1)
    if not sane:
        for first, second in combinations_with_replacement(origins, 2):
            if first != second or state.cultists[first] > 1:
                moves += _moves_of_two(first, second)
    elif can_afford(state, MOVE_SHOGGOTH_COST):
        for origin in dict.fromkeys(state.shoggoths):
            moves += [shared(MoveShoggoth, origin=origin, to=to) for to in roads_from(origin)]
    return moves
