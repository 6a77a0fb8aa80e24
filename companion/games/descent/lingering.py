"""Rolling off fire and webs at the start of a figure's turn (pp. 15–16)."""

from companion.engine.messages import message
from companion.engine.prompts import Chance
from companion.games.descent import names, power_dice, tasks, wounds
from companion.games.descent.play import Play
from companion.games.descent.state import State


def ask_roll(state: State, task: tasks.RollOff) -> Chance | None:
    figure = state.figure(task.who)
    if not (tokens := getattr(figure, task.token)):
        return None
    who = names.called(state, figure)
    if task.token == "burn":
        text = message("descent.ask.burn", "descent.burn", who=who, count=tokens)
    else:
        text = message("descent.ask.web", "descent.web", who=who, count=tokens)
    return power_dice.count_of(state, task.who, task.token, tokens, "surge", text)


def roll_off(play: Play, task: tasks.RollOff, surges: str) -> None:
    power_dice.rolled(play, task.who, task.token)
    figure, activation = play.state.figure(task.who), play.state.activation
    left, who = getattr(figure, task.token) - int(surges), names.called(play.state, figure)
    play.change(task.who, **{task.token: left})
    if task.token == "burn":
        play.say("descent.say.burning" if left else "descent.say.fire_out", "descent.burn", who=who, count=left)
        if left:
            wounds.harm(play, task.who, tasks.Harm(left))
        return
    play.say("descent.say.webbed" if left else "descent.say.web_gone", "descent.web", who=who, count=left)
    if left and activation and activation.monster == task.who:
        play.set_activation(speed=0)
