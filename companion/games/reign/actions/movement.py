"""Walking, the bus and the gates (p. 6)."""

from functools import cache

from companion.engine.commands import shared
from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.reign.actions.turn import cost_refusal
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import BUS_STOPS, GATE_TOWNS, PLACES, open_gates, places_in, roads_from, town_of
from companion.games.reign.model.commands import TakeBus, UseGate, Walk
from companion.games.reign.model.data import Town
from companion.games.reign.model.state import Player, State
from companion.games.reign.model.transition import Transition

Route = tuple[str, ...]


def held_by_ithaqua(state: State, place: str, fought: bool) -> bool:
    return (
        state.in_force("ithaqua")
        and state.cultists_at(place) >= 2
        and not fought
        and state.active.investigator != "driver"
    )


def legs_from(player: Player, place: str) -> tuple[Route, ...]:
    """Every way to spend one walk action."""
    return _legs(player.side.strides, place)


@cache
def _legs(strides: tuple[int, ...], place: str) -> tuple[Route, ...]:
    legs: list[Route] = []
    for first in roads_from(place):
        if 1 in strides:
            legs.append((first,))
        if 2 in strides:
            legs += ((first, second) for second in roads_from(first) if second != place)
    return tuple(legs)


def legs_of(player: Player, route: Route) -> list[Route]:
    if len(route) == 1:
        return [route]
    stride = max(player.side.strides)
    return [route[start : start + stride] for start in range(0, len(route), stride)]


def walk_refusal(state: State, walk: Walk) -> Refusal | None:
    player = state.active
    legs = legs_of(player, walk.route)
    origin = player.place
    for to in walk.route:
        if to not in roads_from(origin):
            return forbidden("reign.no.road", "reign.walk", origin=names.place(origin), to=names.place(to))
        origin = to
    place, fought = player.place, state.turn.fought_here
    for leg in legs:
        if player.is_insane("driver") and leg not in legs_from(player, place):
            return forbidden("reign.no.stride", "reign.driver")
        if held_by_ithaqua(state, place, fought):
            cultists = state.cultists_at(place)
            return forbidden("reign.no.ithaqua", "reign.ithaqua", place=names.place(place), count=cultists)
        place, fought = leg[-1], False
    return cost_refusal(state, len(legs), "reign.walk")


def walk(transition: Transition, command: Walk) -> None:
    player = transition.state.active
    origin, to = names.place(player.place), names.place(command.route[-1])
    transition.say("reign.say.walk", "reign.walk", player=player.called, origin=origin, to=to)
    if player.is_sane("driver") and len(command.route) == 1:
        transition.say("reign.say.half_stride", "reign.driver")
    transition.then(tasks.Walking(command.route, overruled=walk_refusal(transition.state, command) is not None))


def walk_on(transition: Transition, task: tasks.Walking) -> None:
    """One action at a time, since a roll on the way can cost the rest."""
    state = transition.state
    leg = legs_of(state.active, task.route)[0]
    if not task.overruled and walk_refusal(state, shared(Walk, route=leg)):
        place = names.place(state.active.place)
        transition.say("reign.say.stops", "reign.insanity", player=state.active.called, place=place)
        return
    transition.add_actions(-1)
    if rest := task.route[len(leg) :]:
        transition.then(replace(task, route=rest))
    transition.then(*[tasks.Enter(state.turn.seat, place) for place in leg])


def shoggoth_rolls(state: State, place: str) -> int:
    shoggoths = state.shoggoths.count(place)
    return shoggoths if state.options.roll_for_each_shoggoth else min(shoggoths, 1)


def hunter_must_roll(state: State, player: Player, place: str) -> bool:
    return player.is_insane("hunter") and not state.cultists_at(place) and "hunter_roll" not in state.turn.used


def enter(transition: Transition, task: tasks.Enter) -> None:
    player = transition.state.players[task.seat]
    if player.place == task.place:
        return
    transition.set_player(task.seat, replace(player, place=task.place))
    if task.seat == transition.state.turn.seat and transition.state.turn.fought_here:
        transition.set_turn(replace(transition.state.turn, fought_here=False))
    if hunter_must_roll(transition.state, player, task.place):
        transition.use("hunter_roll")
        transition.then(tasks.Roll(task.seat, "hunter"))
    if rolls := shoggoth_rolls(transition.state, task.place):
        transition.then(*[tasks.Roll(task.seat, "shoggoth")] * rolls)


def bus_destinations(player: Player, card: Town | None) -> tuple[str, ...]:
    if card is None:
        return BUS_STOPS if player.is_sane("reporter") else ()
    return PLACES if card == town_of(player.place) or player.is_sane("reporter") else places_in(card)


def bus_refusal(state: State, bus: TakeBus) -> Refusal | None:
    player = state.active
    if bus.to == player.place:
        return impossible("reign.no.already_there", "reign.bus")
    if bus.card and bus.card not in player.hand:
        return impossible("reign.no.not_held", "reign.bus", player=player.called, card=names.card(bus.card))
    if player.is_insane("reporter"):
        return forbidden("reign.no.reporter_bus", "reign.reporter")
    if player.place not in BUS_STOPS:
        return forbidden("reign.no.bus_stop", "reign.bus", place=names.place(player.place))
    if bus.to not in bus_destinations(player, bus.card):
        here, there = names.town(town_of(player.place)), names.town(town_of(bus.to))
        return forbidden("reign.no.bus_card", "reign.bus", here=here, there=there)
    return cost_refusal(state, 1, "reign.bus")


def take_bus(transition: Transition, bus: TakeBus) -> None:
    seat, player, to = transition.state.turn.seat, transition.state.active.called, names.place(bus.to)
    transition.add_actions(-1)
    if bus.card:
        transition.discard(seat, bus.card)
        transition.say("reign.say.bus", "reign.bus", player=player, to=to, card=names.card(bus.card))
    else:
        transition.say("reign.say.bus_free", "reign.reporter", player=player, to=to)
    transition.then(tasks.Enter(seat, bus.to))


def gate_refusal(state: State, gate: UseGate) -> Refusal | None:
    if gate.to == state.active.place:
        return impossible("reign.no.already_there", "reign.use_gate")
    if state.in_force("nyarlathotep"):
        return forbidden("reign.no.nyarlathotep", "reign.nyarlathotep")
    for place in (state.active.place, gate.to):
        if place not in open_gates(state.sealed):
            return forbidden("reign.no.open_gate", "reign.use_gate", place=names.place(place))
    return cost_refusal(state, 1, "reign.use_gate")


def use_gate(transition: Transition, gate: UseGate) -> None:
    seat = transition.state.turn.seat
    transition.add_actions(-1)
    transition.say("reign.say.gate", "reign.use_gate", player=transition.state.active.called, to=names.place(gate.to))
    transition.then(tasks.Enter(seat, gate.to), tasks.Roll(seat, "gate"))


@cache
def _walks(strides: tuple[int, ...], origin: str) -> tuple[Walk, ...]:
    return tuple(Walk(route=leg) for leg in _legs(strides, origin))


@cache
def _buses(origin: str, destinations: tuple[str, ...], card: Town | None) -> tuple[TakeBus, ...]:
    return tuple(shared(TakeBus, to=to, card=card) for to in destinations if to != origin)


def moves(state: State) -> list[Walk | TakeBus | UseGate]:
    """Every move of one action."""
    player = state.active
    found: list[Walk | TakeBus | UseGate] = []
    if not held_by_ithaqua(state, player.place, state.turn.fought_here):
        found += _walks(player.side.strides, player.place)
    if player.place in BUS_STOPS and not player.is_insane("reporter"):
        for card in (None, *player.clues):
            found += _buses(player.place, bus_destinations(player, card), card)
    if player.place in GATE_TOWNS and not state.in_force("nyarlathotep"):
        gates = open_gates(state.sealed)
        found += [shared(UseGate, to=to) for to in gates if player.place in gates and to != player.place]
    return found
