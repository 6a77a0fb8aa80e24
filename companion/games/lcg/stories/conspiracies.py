"""Stories that come from a player's hand."""

from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.commands import AddConspiracy
from companion.games.lcg.model.data import MOST_STORIES, MOST_STRUGGLES, STRUGGLES, Side
from companion.games.lcg.model.state import State, Story
from companion.games.lcg.model.transition import Transition


def limit_refusal(state: State, side: Side) -> Refusal | None:
    if len(state.stories) >= MOST_STORIES:
        return impossible("lcg.no.too_many")
    if any(story.played_by == side for story in state.stories):
        return forbidden("lcg.no.second_conspiracy", "lcg.conspiracy", player=names.player(state, side))
    return None


def add_refusal(state: State, command: AddConspiracy) -> Refusal | None:
    if command.card and state.card(command.card).type != "conspiracy":
        return impossible("lcg.no.option")
    return limit_refusal(state, command.side)


def add(transition: Transition, command: AddConspiracy) -> None:
    lay(transition, command.side, command.card)


def lay(transition: Transition, side: Side, card: str | None) -> None:
    story = Story(transition.new_id("s"), card, played_by=side)
    transition.set(stories=(*transition.state.stories, story))
    transition.say("lcg.did.conspiracy", "lcg.conspiracy", story=names.story(transition.state, story))
    learn_struggles(transition, story.id)


def learn_struggles(transition: Transition, story: str) -> None:
    card = transition.state.story(story).card
    if card and transition.state.card(card).struggles is None:
        transition.then(tasks.AskStruggles(story))


def ask_struggles(state: State, task: tasks.AskStruggles) -> Question | str | None:
    if not (story := state.find_story(task.story)):
        return None
    if len(task.told) >= MOST_STRUGGLES:
        return "done"
    last = Option("done", term("lcg.option.no_more")) if task.told else Option("usual", term("lcg.option.usual"))
    text = message(
        "lcg.ask.struggles", "lcg.conspiracy", story=names.story(state, story), told=names.struggles(task.told)
    )
    return Question(text, (*(Option(struggle, names.aspect(struggle)) for struggle in STRUGGLES), last))


def tell_struggle(transition: Transition, task: tasks.AskStruggles, choice: str) -> None:
    order = STRUGGLES if choice == "usual" else task.told
    if choice in STRUGGLES:
        order = (*order, choice)
        transition.then(tasks.AskStruggles(task.story, order))
    transition.set_story(task.story, struggles=order)
    name = names.story(transition.state, transition.state.story(task.story))
    transition.say("lcg.fixed.struggles", story=name, order=names.struggles(order))
