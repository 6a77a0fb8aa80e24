"""Placing and moving Shoggoths (p. 8)."""

from collections.abc import Collection
from functools import cache

from companion.engine.messages import message
from companion.engine.prompts import Option, Question, ask
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import distances_from, open_gates, roads_from, town_of
from companion.games.reign.model.data import BOX, Town
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


def nearest_gates(at: str, sealed: Collection[Town]) -> list[str]:
    distances = distances_from(at)
    gates = open_gates(sealed)
    nearest = min((distances[gate] for gate in gates), default=0)
    return [gate for gate in gates if distances[gate] == nearest]


def next_steps(at: str, sealed: Collection[Town]) -> list[str]:
    """Every location that is one step closer to a nearest open gate."""
    towards = [distances_from(gate) for gate in nearest_gates(at, sealed)]
    return sorted(step for step in roads_from(at) if any(away[step] < away[at] for away in towards))


def place_shoggoth(transition: Transition, place: str, topic: str) -> None:
    where = names.place(place)
    if town_of(place) == transition.state.elder_sign:
        transition.say("reign.say.protected", "reign.elder_sign", where=where, cause="")
        return
    if len(transition.state.shoggoths) >= BOX.shoggoths:
        transition.say("reign.say.no_shoggoth_left", topic, where=where)
        transition.then(tasks.OwedShoggoth(place))
        transition.end("no_shoggoths")
        return
    transition.say("reign.say.shoggoth", topic, where=where)
    transition.move_shoggoth(None, place)
    if transition.state.turn.phase != "setup":
        _remind_of_rolls(transition)
        transition.then(tasks.ShoggothEnters(place))


def place_owed(transition: Transition, task: tasks.OwedShoggoth) -> None:
    if len(transition.state.shoggoths) < BOX.shoggoths:
        place_shoggoth(transition, task.place, "reign.shoggoths")
    else:
        transition.say("reign.say.left_out", "reign.losing", where=names.place(task.place))


def advance(transition: Transition, task: tasks.AdvanceShoggoths) -> None:
    """All of them move first; rolls follow, then rituals."""
    shoggoths, gates = transition.state.shoggoths, open_gates(transition.state.sealed)
    transition.say("reign.say.advance" if shoggoths else "reign.say.advance_none", "reign.shoggoth_move")
    walkers = [place for place in shoggoths if place not in gates]
    if walkers:
        _remind_of_rolls(transition)
    for place in shoggoths:
        if place in gates:
            transition.move_shoggoth(place, None)
            transition.say("reign.say.shoggoth_leaves", "reign.shoggoth_move", place=names.place(place))
            transition.then(tasks.Awaken())
    transition.then(*(tasks.StepShoggoth(place) for place in walkers))


def _remind_of_rolls(transition: Transition) -> None:
    if not transition.state.full:
        transition.say("reign.say.no_rolls" if transition.state.ward else "reign.say.rolls_due", "reign.sanity_roll")


@cache
def _routes(at: str, sealed: tuple[Town, ...]) -> tuple[Option, ...]:
    return tuple(Option(step, names.place(step)) for step in next_steps(at, sealed))


def ask_step(state: State, task: tasks.StepShoggoth) -> Question | str | None:
    if task.at not in state.shoggoths:
        return None
    text = message("reign.ask.route", "reign.shoggoth_move", player=state.active.called, place=names.place(task.at))
    return ask(text, _routes(task.at, state.sealed))


def step(transition: Transition, task: tasks.StepShoggoth, to: str) -> None:
    transition.move_shoggoth(task.at, to)
    key = "reign.say.shoggoth_to_gate" if to in open_gates(transition.state.sealed) else "reign.say.shoggoth_steps"
    transition.say(key, "reign.shoggoth_move", origin=names.place(task.at), to=names.place(to))
    agenda = transition.state.agenda
    moving = (tasks.StepShoggoth, tasks.ShoggothEnters)
    later = (index for index, waiting in enumerate(agenda) if not isinstance(waiting, moving))
    transition.insert(next(later, len(agenda)), tasks.ShoggothEnters(to))


def frighten(transition: Transition, task: tasks.ShoggothEnters) -> None:
    state = transition.state
    if state.full:
        transition.then(
            *(tasks.Roll(seat, "shoggoth") for seat in state.seats if state.players[seat].place == task.place)
        )
