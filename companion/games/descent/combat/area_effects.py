"""Cards that reach the figures around a hero. Only the table can see which those are."""

from companion.engine.frozen import replace
from companion.engine.messages import message, term
from companion.engine.prompts import Option, Question, ask
from companion.games.descent.combat import death, wounds
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import names, tasks
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.transition import Transition

DONE = "done"
_TOPICS = {"trap": "descent.trap_cards", "battle_cry": "descent.skills", "retribution": "descent.skills"}


def _candidates(state: State, task: tasks.ChooseNearby) -> list[Hero] | list[Monster]:
    if task.purpose in ("lullaby", "retribution"):
        return [monster for monster in state.monsters if monster.id not in task.chosen and not monster.named]
    source = state.hero(task.who)
    return [
        hero
        for hero in state.heroes
        if hero.id not in (task.who, *task.chosen)
        and hero.in_town == source.in_town
        and (task.purpose != "battle_cry" or hero.fatigue_spent)
    ]


def ask_next(state: State, task: tasks.ChooseNearby) -> Question | str | None:
    options = [Option(figure.id, names.plain(names.called(state, figure))) for figure in _candidates(state, task)]
    topic, who = _TOPICS.get(task.purpose, "descent.item_cards"), names.who(state, task.who)
    text = message(f"descent.nearby.{task.purpose}", topic, who=who, count=task.amount)
    return ask(text, [*options, Option(DONE, term("descent.ask.nobody_else" if task.chosen else "descent.ask.nobody"))])


def choose(transition: Transition, task: tasks.ChooseNearby, answer: str) -> None:
    if answer != DONE:
        transition.say("descent.say.nearby", who=names.who(transition.state, FigureId(answer)))
        transition.then(replace(task, chosen=(*task.chosen, FigureId(answer))))
        return
    chosen = [who for who in task.chosen if transition.state.find(who)]
    transition.say("descent.say.nobody_else")
    if task.purpose == "trap":
        transition.then(*(tasks.RollSave(who, task.card) for who in (task.who, *chosen)))
    elif task.purpose == "lullaby":
        for who in chosen:
            wounds.give_tokens(transition, who, "stun", 1)
    elif task.purpose == "retribution":
        for who in chosen:
            death.kill(transition, transition.state.monster(who), task.who)
    else:
        for who in (task.who, *chosen):
            wounds.heal(transition, who, task.amount * (task.purpose == "heal_party"))
            hero_turn.recover(transition, who, task.amount if task.purpose == "battle_cry" else None)
