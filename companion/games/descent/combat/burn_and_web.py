"""Rolling off fire and webs at the start of a figure's turn (pp. 15–16)."""

from companion.engine.messages import message
from companion.engine.prompts import Chance
from companion.games.descent.combat import power_dice, wounds
from companion.games.descent.model import names, tasks
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition


def ask_roll(state: State, task: tasks.RollOff) -> Chance | None:
    figure = state.figure(task.who)
    if not (tokens := figure.tokens(task.token)):
        return None
    who = names.called(state, figure)
    if task.token == "burn":
        text = message("descent.ask.burn", "descent.burn", who=who, count=tokens)
    else:
        text = message("descent.ask.web", "descent.web", who=who, count=tokens)
    return power_dice.count_of(state, task.who, task.token, tokens, "surge", text)


def roll_off(transition: Transition, task: tasks.RollOff, surges: str) -> None:
    power_dice.rolled(transition, task.who, task.token)
    figure, activation = transition.state.figure(task.who), transition.state.activation
    left, who = figure.tokens(task.token) - int(surges), names.called(transition.state, figure)
    transition.set_tokens(task.who, task.token, left)
    if task.token == "burn":
        transition.say("descent.say.burning" if left else "descent.say.fire_out", "descent.burn", who=who, count=left)
        if left:
            wounds.inflict(transition, task.who, tasks.Harm(left))
        return
    transition.say("descent.say.webbed" if left else "descent.say.web_gone", "descent.web", who=who, count=left)
    if left and activation and activation.monster == task.who:
        transition.set_activation(speed=0)
