"""Sanity rolls, insanity and recovery (p. 9)."""

from typing import cast

from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Chance
from companion.engine.records import replace
from companion.games.reign import names, tasks
from companion.games.reign.commands import ReportRoll
from companion.games.reign.data import BOX, Face
from companion.games.reign.play import Play, is_break
from companion.games.reign.state import State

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


def roll(play: Play, task: tasks.Roll, face: str) -> None:
    state = play.state
    player = state.players[task.seat].called
    if face == "warded":
        play.say("reign.say.warded", "reign.warded_box", player=player)
        return
    play.state = replace(state, rolls={**state.rolls, _counter(task): state.rolls.get(_counter(task), 0) + 1})
    topic = "reign.hunter" if task.purpose == "hunter" else "reign.sanity_die"
    play.say(
        "reign.say.roll",
        topic,
        player=player,
        face=names.face(face),
        purpose=term(f"reign.purpose.{task.purpose}"),
    )
    result = BOX.die[cast(Face, face)]
    if task.purpose == "hunter":
        if result.sanity_lost:
            play.then(tasks.PlaceCultists(task.seat, 1, "hunter"))
    elif result.cultists:
        play.then(tasks.PlaceCultists(task.seat, result.cultists, "sanity_die"))
    else:
        lose_sanity(play, task.seat, result.sanity_lost)


def lose_sanity(play: Play, seat: int, tokens: int) -> None:
    player = play.state.players[seat]
    lost = min(tokens, player.sanity)
    if not lost:
        return
    play.set_player(seat, replace(player, sanity=player.sanity - lost))
    play.say("reign.say.sanity_lost", "reign.sanity_die", player=player.called, count=lost, left=player.sanity - lost)
    if lost == player.sanity:
        play.say("reign.say.insane", "reign.insanity", f"reign.{player.investigator}", player=player.called)
        flip(play, seat)
        if not any(other.sane for other in play.state.players):
            play.end("all_insane")


def regain_sanity(play: Play, seat: int, tokens: int) -> None:
    player = play.state.players[seat]
    sanity = min(BOX.sanity, player.sanity + tokens)
    if sanity == player.sanity:
        return
    play.set_player(seat, replace(player, sanity=sanity))
    key = "reign.say.sanity_regained" if player.sane else "reign.say.cured"
    play.say(key, "reign.regain_sanity", player=player.called, sanity=sanity)
    if not player.sane:
        flip(play, seat)


def flip(play: Play, seat: int) -> None:
    """What follows at once when an investigator card has been turned over."""
    if seat == play.state.turn.seat and play.state.turn.phase in ("setup", "actions"):
        play.add_actions(1 if play.state.players[seat].sane else -1)
    play.check_hand(seat)


def report_refusal(state: State, report: ReportRoll) -> Refusal | None:
    if state.agenda and not is_break(state.agenda[0]):
        return impossible("reign.no.waiting")
    if state.ward:
        return forbidden("reign.no.warded", "reign.warded_box")
    if report.hunting and not state.players[report.seat].is_insane("hunter"):
        return forbidden("reign.no.not_insane_hunter", "reign.hunter")
    return None


def report_roll(play: Play, report: ReportRoll) -> None:
    play.then(tasks.Roll(report.seat, "hunter" if report.hunting else "reported", report.face, by_app=True))
