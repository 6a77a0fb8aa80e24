"""The ways to reach a tapped location that are worth choosing between."""

from collections.abc import Iterator
from itertools import islice

from companion.engine.frozen import frozen
from companion.games.reign.actions import movement
from companion.games.reign.actions.movement import Route
from companion.games.reign.actions.turn import can_afford
from companion.games.reign.model.board import distances_from
from companion.games.reign.model.commands import TakeBus, UseGate, Walk
from companion.games.reign.model.state import State


@frozen
class Way:
    command: Walk | TakeBus | UseGate
    actions: int
    rolls: int


def ways_to(state: State, to: str) -> list[Way]:
    """Each legal walk that no other beats on both actions and rolls, then any ride that beats a walk."""
    if to == state.active.place or not can_afford(state, 1):
        return []
    walks = _walks(state, to)
    rides = [
        Way(move, 1, _rolls(state, (to,)) + (isinstance(move, UseGate) and not state.ward))
        for move in movement.moves(state)
        if not isinstance(move, Walk) and move.to == to
    ]
    if any(isinstance(ride.command, TakeBus) and ride.command.card is None for ride in rides):
        rides = [ride for ride in rides if not (isinstance(ride.command, TakeBus) and ride.command.card)]
    return walks + [ride for ride in rides if not any(walk.actions == 1 and walk.rolls <= ride.rolls for walk in walks)]


def is_detour(state: State, way: Way) -> bool:
    """The insane Driver cannot take a single step, so a location near by can cost him an extra action or a roll."""
    player, walk = state.active, way.command
    if not (player.is_insane("driver") and isinstance(walk, Walk)):
        return False
    extra_steps = len(walk.route) - distances_from(player.place)[walk.route[-1]]
    return extra_steps > 1 or (extra_steps == 1 and way.rolls > _rolls(state, walk.route[-1:]))


def shortest_walk(state: State, to: str) -> Walk:
    """The walk that a refusal explains when there is no legal way."""
    return Walk(route=next(routes[to] for routes in _safest_routes(state, heed_ithaqua=False) if to in routes))


def within_walk(state: State) -> set[str]:
    return {place for routes in _affordable_routes(state) for place in routes} - {state.active.place}


def _walks(state: State, to: str) -> list[Way]:
    found: list[Way] = []
    for actions, routes in enumerate(_affordable_routes(state), start=1):
        if to in routes and (not found or _rolls(state, routes[to]) < found[-1].rolls):
            found.append(Way(Walk(route=routes[to]), actions, _rolls(state, routes[to])))
            if not found[-1].rolls:
                break
    return found


def _affordable_routes(state: State) -> Iterator[dict[str, Route]]:
    return islice(_safest_routes(state, heed_ithaqua=True), state.turn.actions_left if can_afford(state, 1) else 0)


def _safest_routes(state: State, heed_ithaqua: bool) -> Iterator[dict[str, Route]]:
    """The route with the fewest rolls to each place reached, for one action, then for two and so on."""
    stride = max(state.active.side.strides)
    safest: dict[str, Route] = {state.active.place: ()}
    while True:
        options = [
            route + leg
            for place, route in safest.items()
            # A walk command spends its long strides first, so only its last one can be short.
            if len(route) % stride == 0
            if not (heed_ithaqua and movement.held_by_ithaqua(state, place, state.turn.fought_here and not route))
            for leg in movement.legs_from(state.active, place)
        ]
        options.sort(key=lambda route: (_rolls(state, route), len(route) % stride), reverse=True)
        safest = {route[-1]: route for route in options}
        yield safest


def _rolls(state: State, route: Route) -> int:
    if state.ward:
        return 0
    player = state.active
    hunting = player.is_insane("hunter") and any(movement.hunter_must_roll(state, player, place) for place in route)
    return hunting + sum(movement.shoggoth_rolls(state, place) for place in route if place in state.shoggoths)
