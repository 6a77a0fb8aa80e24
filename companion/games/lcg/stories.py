"""Success tokens, winning a story, and the one that takes its place."""

from typing import Literal

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Chance, Option, Prompt, ask
from companion.games.lcg import commands as c
from companion.games.lcg import names, pieces, tasks
from companion.games.lcg.cards import STORY_DECK
from companion.games.lcg.data import STORIES_TO_WIN, TOKENS_TO_WIN, Side, other
from companion.games.lcg.play import Play
from companion.games.lcg.state import State, Story

Cause = Literal["told", "investigation", "success", "unchallenged"]


def _change(play: Play, story: Story, changes: tuple[int, int]) -> None:
    first, second = (max(0, min(TOKENS_TO_WIN, old + new)) for old, new in zip(story.tokens, changes, strict=True))
    # If both reach five at once, the active player takes it.
    sides = (play.state.active, other(play.state.active))
    winner = next((side for side in sides if (first, second)[side] == TOKENS_TO_WIN), None)
    play.set_story(story.id, tokens=(first, second), won_by=winner)
    if winner is not None and tasks.Claim() not in play.state.agenda:
        play.then(tasks.Claim())


def score(play: Play, which: str, side: Side, cause: Cause) -> None:
    story = play.state.story(which)
    _change(play, story, (0, 1) if side else (1, 0))
    topic, name = "lcg.objective" if cause == "told" else f"lcg.{cause}", names.story(play.state, story)
    play.say(f"lcg.token.{cause}", topic, player=play.name(side), story=name, total=story.tokens[side] + 1)


def open_refusal(state: State, story: str) -> Refusal | None:
    return None if state.story(story).won_by is None else impossible("lcg.no.already_won", "lcg.winning_story")


def add_token_refusal(state: State, command: c.AddToken) -> Refusal | None:
    return open_refusal(state, command.story)


def add_token(play: Play, command: c.AddToken) -> None:
    score(play, command.story, command.side, "told")


def remove_token_refusal(state: State, command: c.RemoveToken) -> Refusal | None:
    if not state.story(command.story).tokens[command.side]:
        return impossible("lcg.no.no_token")
    return open_refusal(state, command.story)


def remove_token(play: Play, command: c.RemoveToken) -> None:
    story, side = play.state.story(command.story), command.side
    _change(play, story, (0, -1) if side else (-1, 0))
    name = names.story(play.state, story)
    play.say("lcg.token.removed", player=play.name(side), story=name, total=story.tokens[side] - 1)


def place_refusal(state: State, command: c.PlaceTokens) -> Refusal | None:
    if not command.changes or not all(map(state.find_story, command.changes)):
        return impossible("lcg.no.gone")
    return next(filter(None, (open_refusal(state, story) for story in command.changes)), None)


def place_tokens(play: Play, command: c.PlaceTokens) -> None:
    for which, changes in command.changes.items():
        _change(play, play.state.story(which), changes)
        story = play.state.story(which)
        play.say(
            "lcg.token.placed",
            "lcg.winning_story",
            story=names.story(play.state, story),
            first=play.name(0),
            first_total=story.tokens[0],
            second=play.name(1),
            second_total=story.tokens[1],
        )


def ask_claim(state: State, _: tasks.Claim) -> Prompt | str | None:
    won = (story for story in state.stories if story.won_by is not None)
    return ask(
        message("lcg.ask.claim", "lcg.winning_story", player=names.player(state, state.active)),
        (Option(story.id, message("lcg.option.card", card=names.story(state, story))) for story in won),
    )


def claim(play: Play, _: tasks.Claim, which: str) -> None:
    story = play.state.story(which)
    side, name = story.won_by, names.story(play.state, story)
    assert side is not None
    if play.state.one_story:
        play.say("lcg.did.win_alone", "lcg.winning_story", player=play.name(side))
        return
    won = (*play.state.players[side].won, story.card)
    play.set_player(side, won=won)
    play.say("lcg.did.win", "lcg.winning_story", player=play.name(side), story=name, total=len(won))
    play.then(tasks.OfferEffect(which), tasks.Replace(which), tasks.Claim())
    if len(won) >= STORIES_TO_WIN:
        play.end("stories", side)
    else:
        _clear(play, story)


def _clear(play: Play, story: Story) -> None:
    if any(piece.story == story.id for piece in play.state.pieces):
        play.say("lcg.did.uncommit_story", "lcg.winning_story")
    pieces.uncommit(play, lambda piece: piece.story == story.id)
    pieces.shed_attachments(play, story.id)


def remove_refusal(state: State, command: c.RemoveStory) -> Refusal | None:
    return impossible("lcg.no.option") if state.one_story else open_refusal(state, command.story)


def remove(play: Play, command: c.RemoveStory) -> None:
    story = play.state.story(command.story)
    play.say("lcg.did.remove_story", "lcg.winning_story", story=names.story(play.state, story))
    if story.played_by is None:
        play.set(shuffles=play.state.shuffles + 1)
    elif story.card and play.state.full:
        play.discard(story.played_by, story.card)
    replace_story(play, tasks.Replace(story.id), avoiding=story.card)


def replace_story(play: Play, task: tasks.Replace, avoiding: str | None = None) -> None:
    story = play.state.story(task.story)
    _clear(play, story)
    if story.played_by is not None:
        play.set(stories=tuple(other for other in play.state.stories if other.id != story.id))
        play.say("lcg.did.not_replaced", "lcg.conspiracy")
        return
    new = Story(play.new_id("s"))
    play.set(stories=tuple(new if old.id == story.id else old for old in play.state.stories))
    if play.state.options.own_story_deck or not set(deck(play.state)) - {avoiding}:
        play.say("lcg.did.table_deals", "lcg.winning_story")
    else:
        play.then(tasks.Deal(new.id, avoiding))


def deck(state: State) -> tuple[str, ...]:
    out = {*(story.card for story in state.stories), *state.players[0].won, *state.players[1].won}
    return tuple(card for card in STORY_DECK if card not in out)


def ask_deal(state: State, task: tasks.Deal) -> Chance | None:
    left = tuple(card for card in deck(state) if card != task.avoiding)
    return Chance("stories", str(state.shuffles), "top", left, term("lcg.ask.story"), False) if left else None


def deal(play: Play, task: tasks.Deal, card: str) -> None:
    play.set_story(task.story, card=card)
    if play.state.phase != "setup":
        play.say("lcg.did.deal", "lcg.winning_story", story=play.state.card(card).title)
