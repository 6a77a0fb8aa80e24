"""Dealing skill cards, with the one redraw (p. 6)."""

from companion.engine.messages import Refusal, forbidden, impossible, message
from companion.engine.prompts import Chance
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition


def left_in(state: State, deck: str) -> tuple[str, ...]:
    held = {skill for hero in state.heroes for skill in hero.skills}
    return tuple(skill.id for skill in state.cards.skills.values() if skill.deck == deck and skill.id not in held)


def ask_skill(state: State, task: tasks.DealSkill) -> Chance | None:
    left, shuffles = left_in(state, task.deck), state.rolls.get(f"shuffle {task.deck}", 0)
    text = message("descent.ask.skill", "descent.skills", who=names.who(state, task.who), deck=names.deck(task.deck))
    # The app deals the cards that it knows. A blank is for one that the table has drawn and can copy out.
    left = tuple(skill for skill in left if state.cards.skills[skill].name) or left
    by_table = "skills" in state.options.by_table
    return Chance("skills", f"{task.deck} {shuffles}", "top", left, text, by_table) if left else None


def deal(transition: Transition, task: tasks.DealSkill, skill: str) -> None:
    """A card that is given back is shuffled in only after its replacement is drawn."""
    hero, card = transition.state.hero(task.who), transition.state.cards.skills[skill]
    transition.change(hero.id, skills=(*(held for held in hero.skills if held != task.replacing), skill))
    if task.replacing:
        transition.count_roll(f"shuffle {task.deck}")
    transition.say("descent.say.draws", "descent.skills", who=names.called(transition.state, hero), card=names.of(card))
    if not card.name:
        transition.say("descent.say.unlisted", "descent.skills", deck=names.deck(task.deck))


def redraw_refusal(state: State, command: c.RedrawSkill) -> Refusal | None:
    hero = state.hero(command.hero)
    if command.skill not in hero.skills or not left_in(state, state.cards.skills[command.skill].deck):
        return impossible("descent.no.option")
    if hero.redrew or state.phase != "setup":
        return forbidden("descent.no.one_redraw", "descent.setup_heroes", who=names.called(state, hero))
    return None


def redraw(transition: Transition, command: c.RedrawSkill) -> None:
    state = transition.state
    transition.change(command.hero, redrew=True)
    who, card = names.who(state, command.hero), names.card(state, command.skill)
    transition.say("descent.say.redraws", "descent.setup_heroes", who=who, card=card)
    transition.then(tasks.DealSkill(command.hero, state.cards.skills[command.skill].deck, replacing=command.skill))
