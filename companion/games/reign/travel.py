"""The ways to reach a tapped location that are worth choosing between."""

from companion.engine.records import record
from companion.games.reign import movement
from companion.games.reign.commands import TakeBus, UseGate, Walk
from companion.games.reign.movement import Route
from companion.games.reign.state import State
from companion.games.reign.turn import can_afford


@record
class Way:
    command: Walk | TakeBus | UseGate
    actions: int
    rolls: int


def ways_to(state: State, to: str) -> list[Way]:
    """Each legal walk that no other beats on both actions and rolls, then any ride that beats a walk."""
    if to == state.active.place or not can_afford(state, 1):
        return []
    walks = _walks(state, to, state.turn.actions_left, heed_ithaqua=True)
    rides = [
        Way(move, 1, _rolls(state, (to,)) + (isinstance(move, UseGate) and not state.ward))
        for move in movement.moves(state)
        if not isinstance(move, Walk) and move.to == to
    ]
    if any(isinstance(ride.command, TakeBus) and ride.command.card is None for ride in rides):
        rides = [ride for ride in rides if not (isinstance(ride.command, TakeBus) and ride.command.card)]
    return walks + [ride for ride in rides if not any(walk.actions == 1 and walk.rolls <= ride.rolls for walk in walks)]


def shortest_walk(state: State, to: str) -> Walk:
    """The walk that a refusal explains when there is no legal way."""
    walk = _walks(state, to, most_actions=16, heed_ithaqua=False)[0].command
    assert isinstance(walk, Walk)
    return walk


def _walks(state: State, to: str, most_actions: int, heed_ithaqua: bool) -> list[Way]:
    found: list[Way] = []
    safest: dict[str, Route] = {state.active.place: ()}
    for actions in range(1, most_actions + 1):
        reached: dict[str, Route] = {}
        for place, route in safest.items():
            if heed_ithaqua and movement.held_by_ithaqua(state, place, state.turn.fought_here and not route):
                continue
            for leg in movement.legs_from(state.active, place):
                # A walk command spends its longer strides first.
                if len(route) % max(state.active.side.strides) == 0:
                    rival = reached.get(leg[-1])
                    if rival is None or _rank(state, route + leg) < _rank(state, rival):
                        reached[leg[-1]] = route + leg
        if to in reached and (not found or _rolls(state, reached[to]) < found[-1].rolls):
            found.append(Way(Walk(route=reached[to]), actions, _rolls(state, reached[to])))
        safest = reached
    return found


def _rank(state: State, route: Route) -> tuple[int, int]:
    return _rolls(state, route), len(route) % max(state.active.side.strides)


def _rolls(state: State, route: Route) -> int:
    if state.ward:
        return 0
    hunting = any(movement.hunter_must_roll(state, state.active, place) for place in route)
    return hunting + sum(movement.shoggoth_rolls(state, place) for place in route)
