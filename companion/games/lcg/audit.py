"""Checking every reference, so that a damaged save is caught before anyone plays on it."""

from companion.engine.game import require
from companion.games.lcg.corrections import cards_in_use
from companion.games.lcg.dispatch import AGENDA
from companion.games.lcg.model import tasks
from companion.games.lcg.model.data import STORIES_IN_PLAY, TOKENS_TO_WIN
from companion.games.lcg.model.state import Piece, State
from companion.games.lcg.stories import effects

_AFTER_A_WIN = (tasks.OfferEffect, tasks.Identify, tasks.Replace, tasks.ReturnStory)


def _hangs_from_something(state: State, piece: Piece) -> bool:
    for _ in state.pieces:
        if not (host := state.find_piece(piece.host)):
            return piece.host is None or bool(state.find_story(piece.host))
        piece = host
    return False


def audit(state: State) -> None:
    ids = [piece.id for piece in state.pieces] + [story.id for story in state.stories]
    require(len(set(ids)) == len(ids) and all(i[1:].isdecimal() and int(i[1:]) <= state.serial for i in ids), "the ids")
    require(all(map(state.knows, cards_in_use(state))), "the cards")
    dealt = sum(story.played_by is None for story in state.stories)
    require(dealt == (1 if state.one_story else STORIES_IN_PLAY), "the stories")
    for story in state.stories:
        most = TOKENS_TO_WIN - (story.won_by is None)
        require(all(0 <= tokens <= most for tokens in story.tokens), "the success tokens")
    for piece in state.pieces:
        require(piece.story is None or bool(state.find_story(piece.story)), "a committed character")
        require(piece.wounds >= 0 and _hangs_from_something(state, piece), "a card in play")
    require((state.ending is None) == (state.winner is None), "the ending")
    _audit_agenda(state)


def _audit_agenda(state: State) -> None:
    for task in state.agenda:
        if isinstance(task, _AFTER_A_WIN):
            story = state.find_story(task.story)
            require(bool(story and story.won_by is not None), "a won story")
        require(not isinstance(task, tasks.Undergo) or task.card in effects.FULL_EFFECTS, "a story's effect")
    require(bool(state.ending or not state.agenda or AGENDA.pending(state)), "the agenda")
