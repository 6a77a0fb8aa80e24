"""Who may go to which story."""

from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.lcg.in_play import pieces
from companion.games.lcg.model import names, stats
from companion.games.lcg.model.commands import Commit, Send
from companion.games.lcg.model.data import Side
from companion.games.lcg.model.state import Piece, State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.turn import phases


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


def commit(transition: Transition, command: Commit) -> None:
    side, attacking = command.side, command.side == transition.state.active
    if not command.stories:
        transition.say(
            "lcg.did.no_attack" if attacking else "lcg.did.no_defence", "lcg.commit", player=transition.name(side)
        )
    for story in transition.state.stories:
        going = [transition.state.piece(piece) for piece, target in command.stories.items() if target == story.id]
        if going:
            cards, name = (
                tuple(names.piece(transition.state, piece) for piece in going),
                names.story(transition.state, story),
            )
            transition.say("lcg.did.commit", "lcg.commit", player=transition.name(side), story=name, cards=cards)
        for piece in going:
            transition.set_piece(piece.id, story=story.id, exhausted=True)
    if attacking:
        phases.enter(transition, "defend" if phases.unresolved(transition.state) else "end")
    else:
        phases.enter(transition, "showdown")


def send_refusal(state: State, command: Send) -> Refusal | None:
    piece = state.piece(command.piece)
    return impossible("lcg.no.insane", "lcg.insanity", card=names.piece(state, piece)) if piece.insane else None


def send(transition: Transition, command: Send) -> None:
    name = names.piece(transition.state, transition.state.piece(command.piece))
    if command.story:
        story = names.story(transition.state, transition.state.story(command.story))
        transition.say("lcg.did.send", "lcg.commit", card=name, story=story)
        transition.set_piece(command.piece, story=command.story)
    else:
        transition.say("lcg.did.uncommit", "lcg.commit", card=name)
        pieces.uncommit(transition, lambda piece: piece.id == command.piece)
