"""Who may go to which story."""

from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.lcg import names, pieces, stats, turn
from companion.games.lcg.commands import Commit, Send
from companion.games.lcg.data import Side
from companion.games.lcg.play import Play
from companion.games.lcg.state import Piece, State


def free_characters(state: State, side: Side) -> list[Piece]:
    mine = state.controlled(side)
    return [piece for piece in mine if stats.is_character(state, piece) and stats.is_ready(piece) and not piece.story]


def _moment_refusal(state: State, side: Side) -> Refusal | None:
    if side != state.active:
        return None if state.phase == "defend" else forbidden("lcg.no.defend_later", "lcg.story_phase")
    if state.turn == 1:
        return forbidden("lcg.no.first_turn", "lcg.first_turn")
    if state.phase not in ("resource", "operations", "attack"):
        return forbidden("lcg.no.commit_once", "lcg.commit")
    return None


def posting_refusal(state: State, side: Side, piece: Piece, story: str) -> Refusal | None:
    if piece.insane:
        return impossible("lcg.no.insane", "lcg.insanity", card=names.piece(state, piece))
    if piece.controller != side:
        player, card = names.player(state, side), names.piece(state, piece)
        return impossible("lcg.no.not_yours", "lcg.control_ownership", player=player, card=card)
    if not stats.is_character(state, piece):
        return forbidden("lcg.no.not_character", "lcg.commit", card=names.piece(state, piece))
    if piece.story:
        return forbidden("lcg.no.committed", "lcg.commit", card=names.piece(state, piece))
    if piece.exhausted:
        return forbidden("lcg.no.exhausted", "lcg.commit", card=names.piece(state, piece))
    if side != state.active and not state.committed(story, state.active):
        return forbidden("lcg.no.not_attacked", "lcg.commit", story=names.story(state, state.story(story)))
    return None


def refusal(state: State, command: Commit) -> Refusal | None:
    if not all(state.find_piece(piece) and state.find_story(story) for piece, story in command.stories.items()):
        return impossible("lcg.no.gone")
    postings = [posting_refusal(state, command.side, state.piece(p), story) for p, story in command.stories.items()]
    found = [found for found in (_moment_refusal(state, command.side), *postings) if found]
    return min(found, key=lambda found: found.overrulable, default=None)


def commit(play: Play, command: Commit) -> None:
    side, attacking = command.side, command.side == play.state.active
    if not command.stories:
        play.say("lcg.did.no_attack" if attacking else "lcg.did.no_defence", "lcg.commit", player=play.name(side))
    for story in play.state.stories:
        going = [play.state.piece(piece) for piece, target in command.stories.items() if target == story.id]
        if going:
            cards, name = tuple(names.piece(play.state, piece) for piece in going), names.story(play.state, story)
            play.say("lcg.did.commit", "lcg.commit", player=play.name(side), story=name, cards=cards)
        for piece in going:
            play.set_piece(piece.id, story=story.id, exhausted=True)
    if attacking:
        turn.enter(play, "defend" if turn.unresolved(play.state) else "end")
    else:
        turn.enter(play, "showdown")


def send_refusal(state: State, command: Send) -> Refusal | None:
    piece = state.piece(command.piece)
    return impossible("lcg.no.insane", "lcg.insanity", card=names.piece(state, piece)) if piece.insane else None


def send(play: Play, command: Send) -> None:
    name = names.piece(play.state, play.state.piece(command.piece))
    if command.story:
        story = names.story(play.state, play.state.story(command.story))
        play.say("lcg.did.send", "lcg.commit", card=name, story=story)
        play.set_piece(command.piece, story=command.story)
    else:
        play.say("lcg.did.uncommit", "lcg.commit", card=name)
        pieces.uncommit(play, lambda piece: piece.id == command.piece)
