"""Stories that come from a player's hand."""

from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.games.lcg import names, tasks
from companion.games.lcg.commands import AddConspiracy
from companion.games.lcg.data import MOST_STORIES, MOST_STRUGGLES, STRUGGLES, Side
from companion.games.lcg.play import Play
from companion.games.lcg.state import State, Story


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


def add(play: Play, command: AddConspiracy) -> None:
    lay(play, command.side, command.card)


def lay(play: Play, side: Side, card: str | None) -> None:
    story = Story(play.new_id("s"), card, played_by=side)
    play.set(stories=(*play.state.stories, story))
    play.say("lcg.did.conspiracy", "lcg.conspiracy", story=names.story(play.state, story))
    learn_struggles(play, story.id)


def learn_struggles(play: Play, story: str) -> None:
    card = play.state.story(story).card
    if card and play.state.card(card).struggles is None:
        play.then(tasks.AskStruggles(story))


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


def tell_struggle(play: Play, task: tasks.AskStruggles, choice: str) -> None:
    order = STRUGGLES if choice == "usual" else task.told
    if choice in STRUGGLES:
        order = (*order, choice)
        play.then(tasks.AskStruggles(task.story, order))
    play.set_story(task.story, struggles=order)
    name = names.story(play.state, play.state.story(task.story))
    play.say("lcg.fixed.struggles", story=name, order=names.struggles(order))
