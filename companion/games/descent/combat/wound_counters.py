"""Light mode's optional counters: the table works an attack out, and taps each wound."""

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.games.descent.combat import death
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import MOST
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord.table_reports import ALIVE, DEAD


def refusal(state: State, command: c.CountWound) -> Refusal | None:
    wounds = state.figure(command.figure).wounds
    possible = state.has_counters and (wounds > 0 if command.healed else wounds < MOST)
    return None if possible else impossible("descent.no.option")


def reading(state: State, figure: Hero | Monster) -> tuple[int, int]:
    """Wounds left, and of how many. A hero who has outlived the sheet has a card that gives at least one more."""
    most = stats.most_wounds(state, figure)
    return stats.wounds_left(state, figure), max(most, figure.wounds + 1) if isinstance(figure, Hero) else most


def count(transition: Transition, command: c.CountWound) -> None:
    figure = transition.state.figure(command.figure)
    left, most = reading(transition.state, figure)
    wounds = max(0, most - left + (-1 if command.healed else 1))
    transition.change(figure.id, wounds=wounds)
    if command.healed:
        _, most = reading(transition.state, transition.state.figure(figure.id))
    transition.say("descent.fixed.wounds", who=names.called(transition.state, figure), wounds=wounds, most=most)
    if command.healed:
        return
    if isinstance(figure, Monster) and wounds >= most:
        # Undying brings it back whole, and otherwise it is gone.
        transition.change(figure.id, wounds=0)
        transition.then(tasks.ConfirmKill(figure.id, None))
    elif wounds == most:
        transition.then(tasks.LastWound(figure.id))


def ask_death(state: State, task: tasks.LastWound) -> Question:
    text = message("descent.ask.last_wound", "descent.hero_death", who=names.who(state, task.who))
    return Question(
        text, (Option(DEAD, term("descent.ask.hero_killed")), Option(ALIVE, term("descent.ask.more_wounds")))
    )


def confirm_death(transition: Transition, task: tasks.LastWound, answer: str) -> None:
    if answer == DEAD:
        death.kill(transition, transition.state.hero(task.who), None)
    else:
        transition.say("descent.say.survives", who=names.who(transition.state, task.who))
