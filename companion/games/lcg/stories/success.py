"""Success tokens, winning a story, and the one that takes its place."""

from typing import Literal

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Chance, Option, Prompt, ask
from companion.games.lcg.in_play import pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.cards import STORY_DECK
from companion.games.lcg.model.data import STORIES_TO_WIN, TOKENS_TO_WIN, Side, other
from companion.games.lcg.model.state import State, Story
from companion.games.lcg.model.transition import Transition

Cause = Literal["told", "investigation", "success", "unchallenged"]


def _change(transition: Transition, story: Story, changes: tuple[int, int]) -> None:
    first, second = (max(0, min(TOKENS_TO_WIN, old + new)) for old, new in zip(story.tokens, changes, strict=True))
    # If both reach five at once, the active player takes it.
    sides = (transition.state.active, other(transition.state.active))
    winner = next((side for side in sides if (first, second)[side] == TOKENS_TO_WIN), None)
    transition.set_story(story.id, tokens=(first, second), won_by=winner)
    if winner is not None and tasks.Claim() not in transition.state.agenda:
        transition.then(tasks.Claim())


def score(transition: Transition, which: str, side: Side, cause: Cause) -> None:
    story = transition.state.story(which)
    _change(transition, story, (0, 1) if side else (1, 0))
    topic, name = "lcg.objective" if cause == "told" else f"lcg.{cause}", names.story(transition.state, story)
    transition.say(f"lcg.token.{cause}", topic, player=transition.name(side), story=name, total=story.tokens[side] + 1)


def open_refusal(state: State, story: str) -> Refusal | None:
    return None if state.story(story).won_by is None else impossible("lcg.no.already_won", "lcg.winning_story")


def add_token_refusal(state: State, command: c.AddToken) -> Refusal | None:
    return open_refusal(state, command.story)


def add_token(transition: Transition, command: c.AddToken) -> None:
    score(transition, command.story, command.side, "told")


def remove_token_refusal(state: State, command: c.RemoveToken) -> Refusal | None:
    if not state.story(command.story).tokens[command.side]:
        return impossible("lcg.no.no_token")
    return open_refusal(state, command.story)


def remove_token(transition: Transition, command: c.RemoveToken) -> None:
    story, side = transition.state.story(command.story), command.side
    _change(transition, story, (0, -1) if side else (-1, 0))
    name = names.story(transition.state, story)
    transition.say("lcg.token.removed", player=transition.name(side), story=name, total=story.tokens[side] - 1)


def place_refusal(state: State, command: c.PlaceTokens) -> Refusal | None:
    if not command.changes or not all(map(state.find_story, command.changes)):
        return impossible("lcg.no.gone")
    return next(filter(None, (open_refusal(state, story) for story in command.changes)), None)


def place_tokens(transition: Transition, command: c.PlaceTokens) -> None:
    for which, changes in command.changes.items():
        _change(transition, transition.state.story(which), changes)
        story = transition.state.story(which)
        transition.say(
            "lcg.token.placed",
            "lcg.winning_story",
            story=names.story(transition.state, story),
            first=transition.name(0),
            first_total=story.tokens[0],
            second=transition.name(1),
            second_total=story.tokens[1],
        )


def ask_claim(state: State, _: tasks.Claim) -> Prompt | str | None:
    won = (story for story in state.stories if story.won_by is not None)
    return ask(
        message("lcg.ask.claim", "lcg.winning_story", player=names.player(state, state.active)),
        (Option(story.id, message("lcg.option.card", card=names.story(state, story))) for story in won),
    )


def claim(transition: Transition, _: tasks.Claim, which: str) -> None:
    story = transition.state.story(which)
    side, name = story.won_by, names.story(transition.state, story)
    assert side is not None
    if transition.state.one_story:
        transition.say("lcg.did.win_alone", "lcg.winning_story", player=transition.name(side))
        return
    won = (*transition.state.players[side].won, story.card)
    transition.set_player(side, won=won)
    transition.say("lcg.did.win", "lcg.winning_story", player=transition.name(side), story=name, total=len(won))
    transition.then(tasks.OfferEffect(which), tasks.Replace(which), tasks.Claim())
    if len(won) >= STORIES_TO_WIN:
        transition.end("stories", side)
    else:
        _clear(transition, story)


def _clear(transition: Transition, story: Story) -> None:
    if any(piece.story == story.id for piece in transition.state.pieces):
        transition.say("lcg.did.uncommit_story", "lcg.winning_story")
    pieces.uncommit(transition, lambda piece: piece.story == story.id)
    pieces.shed_attachments(transition, story.id)


def remove_refusal(state: State, command: c.RemoveStory) -> Refusal | None:
    return impossible("lcg.no.option") if state.one_story else open_refusal(state, command.story)


def remove(transition: Transition, command: c.RemoveStory) -> None:
    story = transition.state.story(command.story)
    transition.say("lcg.did.remove_story", "lcg.winning_story", story=names.story(transition.state, story))
    if story.played_by is None:
        transition.set(shuffles=transition.state.shuffles + 1)
    elif story.card and transition.state.full:
        transition.discard(story.played_by, story.card)
    replace_story(transition, tasks.Replace(story.id), avoiding=story.card)


def replace_story(transition: Transition, task: tasks.Replace, avoiding: str | None = None) -> None:
    story = transition.state.story(task.story)
    _clear(transition, story)
    if story.played_by is not None:
        transition.set(stories=tuple(other for other in transition.state.stories if other.id != story.id))
        transition.say("lcg.did.not_replaced", "lcg.conspiracy")
        return
    new = Story(transition.new_id("s"))
    transition.set(stories=tuple(new if old.id == story.id else old for old in transition.state.stories))
    if transition.state.options.own_story_deck or not set(deck(transition.state)) - {avoiding}:
        transition.say("lcg.did.table_deals", "lcg.winning_story")
    else:
        transition.then(tasks.Deal(new.id, avoiding))


def deck(state: State) -> tuple[str, ...]:
    out = {*(story.card for story in state.stories), *state.players[0].won, *state.players[1].won}
    return tuple(card for card in STORY_DECK if card not in out)


def ask_deal(state: State, task: tasks.Deal) -> Chance | None:
    left = tuple(card for card in deck(state) if card != task.avoiding)
    return Chance("stories", str(state.shuffles), "top", left, term("lcg.ask.story"), False) if left else None


def deal(transition: Transition, task: tasks.Deal, card: str) -> None:
    transition.set_story(task.story, card=card)
    if transition.state.phase != "setup":
        transition.say("lcg.did.deal", "lcg.winning_story", story=transition.state.card(card).title)
