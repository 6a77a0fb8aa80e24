"""Cards that reach the figures around a hero. Only the table can see which those are."""

from companion.engine.messages import message, term
from companion.engine.prompts import Option, Question, ask
from companion.engine.records import replace
from companion.games.descent import death, hero_turn, names, tasks, wounds
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, Monster, State

DONE = "done"
_TOPICS = {"trap": "descent.trap_cards", "battle_cry": "descent.skills", "retribution": "descent.skills"}


def _candidates(state: State, task: tasks.Nearby) -> list[Hero] | list[Monster]:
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


def ask_next(state: State, task: tasks.Nearby) -> Question | str | None:
    options = [Option(figure.id, names.plain(names.called(state, figure))) for figure in _candidates(state, task)]
    topic, who = _TOPICS.get(task.purpose, "descent.item_cards"), names.who(state, task.who)
    text = message(f"descent.nearby.{task.purpose}", topic, who=who, count=task.amount)
    return ask(text, [*options, Option(DONE, term("descent.ask.nobody_else" if task.chosen else "descent.ask.nobody"))])


def choose(play: Play, task: tasks.Nearby, answer: str) -> None:
    if answer != DONE:
        play.say("descent.say.nearby", who=names.who(play.state, answer))
        play.then(replace(task, chosen=(*task.chosen, answer)))
        return
    chosen = [who for who in task.chosen if play.state.find(who)]
    play.say("descent.say.nobody_else")
    if task.purpose == "trap":
        play.then(*(tasks.RollSave(who, task.card) for who in (task.who, *chosen)))
    elif task.purpose == "lullaby":
        for who in chosen:
            wounds.give_tokens(play, who, "stun", 1)
    elif task.purpose == "retribution":
        for who in chosen:
            death.kill(play, play.state.monster(who), task.who)
    else:
        for who in (task.who, *chosen):
            wounds.heal(play, who, task.amount * (task.purpose == "heal_party"))
            hero_turn.recover(play, who, task.amount if task.purpose == "battle_cry" else None)
