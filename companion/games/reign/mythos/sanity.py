"""Sanity rolls, insanity and recovery (p. 9)."""

from typing import cast

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Chance
from companion.games.reign.model import names, tasks
from companion.games.reign.model.commands import ReportRoll
from companion.games.reign.model.data import BOX, Face
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition, is_break

FACES = tuple(BOX.die)
WEIGHTS = tuple(result.faces for result in BOX.die.values())


def _counter(task: tasks.Roll) -> str:
    return f"{task.seat}:{task.purpose}"


def ask_roll(state: State, task: tasks.Roll) -> Chance | str:
    if task.face:
        return task.face
    # A roll that the table asked for in spite of the Warded Box has been overruled already.
    if state.ward and not task.by_app:
        return "warded"
    player, purpose = state.players[task.seat].called, term(f"reign.purpose.{task.purpose}")
    return Chance(
        source="die",
        key=f"{_counter(task)}:{state.rolls.get(_counter(task), 0)}",
        method="roll",
        outcomes=FACES,
        weights=WEIGHTS,
        text=message("reign.ask.roll", "reign.sanity_roll", player=player, purpose=purpose),
        by_table="die" in state.options.by_table and not task.by_app,
    )


def roll(transition: Transition, task: tasks.Roll, face: str) -> None:
    state = transition.state
    player = state.players[task.seat].called
    if face == "warded":
        transition.say("reign.say.warded", "reign.warded_box", player=player)
        return
    transition.state = replace(state, rolls={**state.rolls, _counter(task): state.rolls.get(_counter(task), 0) + 1})
    topic = "reign.hunter" if task.purpose == "hunter" else "reign.sanity_die"
    transition.say(
        "reign.say.roll",
        topic,
        player=player,
        face=names.face(face),
        purpose=term(f"reign.purpose.{task.purpose}"),
    )
    result = BOX.die[cast(Face, face)]
    if task.purpose == "hunter":
        if result.sanity_lost:
            transition.then(tasks.PlaceCultists(task.seat, 1, "hunter"))
    elif result.cultists:
        transition.then(tasks.PlaceCultists(task.seat, result.cultists, "sanity_die"))
    else:
        lose_sanity(transition, task.seat, result.sanity_lost)


def lose_sanity(transition: Transition, seat: int, tokens: int) -> None:
    player = transition.state.players[seat]
    lost = min(tokens, player.sanity)
    if not lost:
        return
    transition.set_player(seat, replace(player, sanity=player.sanity - lost))
    transition.say(
        "reign.say.sanity_lost", "reign.sanity_die", player=player.called, count=lost, left=player.sanity - lost
    )
    if lost == player.sanity:
        transition.say("reign.say.insane", "reign.insanity", f"reign.{player.investigator}", player=player.called)
        flip(transition, seat)
        if not any(other.sane for other in transition.state.players):
            transition.end("all_insane")


def regain_sanity(transition: Transition, seat: int, tokens: int) -> None:
    player = transition.state.players[seat]
    sanity = min(BOX.sanity, player.sanity + tokens)
    if sanity == player.sanity:
        return
    transition.set_player(seat, replace(player, sanity=sanity))
    key = "reign.say.sanity_regained" if player.sane else "reign.say.cured"
    transition.say(key, "reign.regain_sanity", player=player.called, sanity=sanity)
    if not player.sane:
        flip(transition, seat)


def flip(transition: Transition, seat: int) -> None:
    """What follows at once when an investigator card has been turned over."""
    if seat == transition.state.turn.seat and transition.state.turn.phase in ("setup", "actions"):
        transition.add_actions(1 if transition.state.players[seat].sane else -1)
    transition.check_hand(seat)


def report_refusal(state: State, report: ReportRoll) -> Refusal | None:
    if state.agenda and not is_break(state.agenda[0]):
        return impossible("reign.no.waiting")
    if state.ward:
        return forbidden("reign.no.warded", "reign.warded_box")
    if report.hunting and not state.players[report.seat].is_insane("hunter"):
        return forbidden("reign.no.not_insane_hunter", "reign.hunter")
    return None


def report_roll(transition: Transition, report: ReportRoll) -> None:
    transition.then(tasks.Roll(report.seat, "hunter" if report.hunting else "reported", report.face, by_app=True))
