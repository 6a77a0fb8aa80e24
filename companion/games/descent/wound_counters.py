"""Light mode's optional counters: the table works an attack out, and taps each wound."""

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.games.descent import commands as c
from companion.games.descent import death, figures, names, tasks
from companion.games.descent.data import MOST
from companion.games.descent.directing import ALIVE, DEAD
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, Monster, State


def refusal(state: State, command: c.CountWound) -> Refusal | None:
    wounds = state.figure(command.figure).wounds
    possible = state.has_counters and (wounds > 0 if command.healed else wounds < MOST)
    return None if possible else impossible("descent.no.option")


def reading(state: State, figure: Hero | Monster) -> tuple[int, int]:
    """Wounds left, and of how many. A hero who has outlived the sheet has a card that gives at least one more."""
    most = figures.most_wounds(state, figure)
    return figures.wounds_left(state, figure), max(most, figure.wounds + 1) if isinstance(figure, Hero) else most


def count(play: Play, command: c.CountWound) -> None:
    figure = play.state.figure(command.figure)
    left, most = reading(play.state, figure)
    wounds = max(0, most - left + (-1 if command.healed else 1))
    play.change(figure.id, wounds=wounds)
    if command.healed:
        _, most = reading(play.state, play.state.figure(figure.id))
    play.say("descent.fixed.wounds", who=names.called(play.state, figure), wounds=wounds, most=most)
    if command.healed:
        return
    if isinstance(figure, Monster) and wounds >= most:
        # Undying brings it back whole, and otherwise it is gone.
        play.change(figure.id, wounds=0)
        play.then(tasks.ConfirmKill(figure.id, None))
    elif wounds == most:
        play.then(tasks.LastWound(figure.id))


def ask_death(state: State, task: tasks.LastWound) -> Question:
    text = message("descent.ask.last_wound", "descent.hero_death", who=names.who(state, task.who))
    return Question(
        text, (Option(DEAD, term("descent.ask.hero_killed")), Option(ALIVE, term("descent.ask.more_wounds")))
    )


def confirm_death(play: Play, task: tasks.LastWound, answer: str) -> None:
    if answer == DEAD:
        death.kill(play, play.state.hero(task.who), None)
    else:
        play.say("descent.say.survives", who=names.who(play.state, task.who))
