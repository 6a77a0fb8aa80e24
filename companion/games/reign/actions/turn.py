"""The turn and its actions (p. 6)."""

from companion.engine.frozen import replace
from companion.engine.messages import Check, Refusal, forbidden, message, term
from companion.engine.prompts import Option, Question
from companion.games.reign.model import tasks
from companion.games.reign.model.state import State, Turn
from companion.games.reign.model.transition import Transition


def can_afford(state: State, cost: int) -> bool:
    return state.turn.phase == "actions" and state.turn.actions_left >= cost


def cost_refusal(state: State, cost: int, topic: str) -> Refusal | None:
    if can_afford(state, cost):
        return None
    if state.turn.phase != "actions":
        return forbidden("reign.no.actions_over", "reign.turn")
    check = Check(term("reign.check.actions"), state.turn.actions_left, cost)
    return Refusal(message("reign.no.actions", topic, "reign.turn", count=cost), True, (check,))


def ask_pause(state: State, task: tasks.Pause) -> Question | None:
    if task.before == "evil_stirs" and not any(player.relics for player in state.players):
        return None
    option = Option("continue", term(f"reign.option.next_{task.before}"))
    return Question(message("reign.ask.pause", "reign.relics"), (option,))


def resume(transition: Transition, task: tasks.Pause, answer: str) -> None:
    """The pause was all there was to do."""


def owes_relic(state: State) -> bool:
    """The insane Magician must play a relic in any turn of his in which he holds one (p. 12)."""
    return state.active.is_insane("magician") and bool(state.active.relics) and "relic" not in state.turn.used


def ask_end_turn(state: State, task: tasks.EndTurn) -> Question | str:
    if not owes_relic(state):
        return "end"
    refusal = forbidden("reign.no.owes_relic", "reign.magician", player=state.active.called)
    return Question(refusal.reason, (Option("end", term("reign.option.end_turn")),), {"end": refusal})


def end_turn(transition: Transition, task: tasks.EndTurn, answer: str) -> None:
    state = transition.state
    if state.ward and state.ward.seat == state.turn.seat and state.ward.turn < state.turn.number:
        transition.state = replace(state, ward=None)
        transition.say("reign.say.ward_ends", "reign.warded_box")
    seat = (state.turn.seat + 1) % len(state.players)
    transition.set_turn(Turn(state.turn.number + 1, seat, "actions", state.players[seat].side.actions))
    transition.say("reign.say.turn", number=state.turn.number + 1, player=state.players[seat].called)
