"""Turns and their phases."""

from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Prompt, Question, ask
from companion.engine.records import replace
from companion.games.lcg import adjusting, names, pieces, tasks
from companion.games.lcg.commands import Concede, DeckOut
from companion.games.lcg.data import CARDS_PER_TURN, Side, other
from companion.games.lcg.play import Play
from companion.games.lcg.state import STORY_PHASE, Phase, State, Story


def enter(play: Play, phase: Phase) -> None:
    leaving = play.state.phase
    play.set(phase=phase)
    if leaving in STORY_PHASE and phase not in STORY_PHASE:
        if any(piece.story for piece in play.state.pieces):
            play.say("lcg.did.uncommit_all", "lcg.end_of_turn")
        pieces.uncommit(play, lambda _: True)
        play.set(resolved=())
        adjusting.run_out(play, "story", "phase")
    elif leaving not in STORY_PHASE and leaving != phase:
        adjusting.run_out(play, "phase")


def unresolved(state: State) -> list[Story]:
    """A story resolves only if the attacker has a character there."""
    attacked = {piece.story for piece in state.pieces if piece.story and piece.controller == state.active}
    return [story for story in state.stories if story.id in attacked and story.id not in state.resolved]


def leaving_refusal(state: State, _: object) -> Refusal | None:
    if state.phase in STORY_PHASE and (waiting := unresolved(state)):
        stories = tuple(names.story(state, story) for story in waiting)
        return forbidden("lcg.no.unresolved", "lcg.story_phase", stories=stories)
    return None


def pass_refusal(state: State, command: object) -> Refusal | None:
    return (
        forbidden("lcg.no.draw_first", "lcg.draw_phase")
        if state.phase == "refresh"
        else leaving_refusal(state, command)
    )


def pass_turn(play: Play, _: object) -> None:
    enter(play, "end")
    adjusting.run_out(play, "story", "phase", "turn")
    start(play, other(play.state.active))


def start(play: Play, side: Side) -> None:
    play.set(active=side, turn=play.state.turn + 1, phase="refresh", resourced=False)
    state, player = play.state, play.state.players[side]
    play.say("lcg.did.turn", "lcg.turn_sequence", number=state.turn, player=play.name(side))
    tired = {piece.id for piece in state.controlled(side) if piece.exhausted}
    if tired or any(domain.drained for domain in player.domains):
        play.say("lcg.did.refresh", "lcg.refresh_phase")
        play.set(pieces=tuple(replace(p, exhausted=False) if p.id in tired else p for p in state.pieces))
        play.set_player(side, domains=tuple(replace(domain, drained=False) for domain in player.domains))
    play.then(tasks.Restore(side), *(() if state.options.unhurried else (tasks.Advance(), tasks.Advance())))


def ask_restore(state: State, task: tasks.Restore) -> Prompt | str | None:
    insane = (piece for piece in state.controlled(task.side) if piece.insane)
    return ask(
        message("lcg.ask.restore", "lcg.refresh_phase", player=names.player(state, task.side)),
        (Option(piece.id, message("lcg.option.card", card=names.piece(state, piece))) for piece in insane),
    )


def restore(play: Play, _: tasks.Restore, choice: str) -> None:
    pieces.restore(play, play.state.piece(choice))


def following(state: State) -> Phase:
    if state.phase == "operations" and state.turn > 1:
        return "attack"
    after: dict[Phase, Phase] = {"refresh": "draw", "draw": "resource", "resource": "operations"}
    return after.get(state.phase, "end")


def next_refusal(state: State, command: object) -> Refusal | None:
    return (
        impossible("lcg.no.last_phase", "lcg.end_of_turn") if state.phase == "end" else leaving_refusal(state, command)
    )


def next_phase(play: Play, task: object) -> None:
    phase = following(play.state)
    play.say("lcg.did.phase", "lcg.turn_sequence", phase=names.phase(phase))
    advance(play, task)


def advance(play: Play, _: object) -> None:
    state, phase = play.state, following(play.state)
    if state.phase == "operations" and phase == "end":
        play.say("lcg.did.skip_stories", "lcg.first_turn")
    enter(play, phase)
    if phase == "draw" and state.turn == 1:
        play.say("lcg.did.draw_first", "lcg.first_turn")
        take_from_deck(play, state.active, 1)
    elif phase == "draw":
        play.say("lcg.did.draw", "lcg.draw_phase")
        take_from_deck(play, state.active, CARDS_PER_TURN)


def take_from_deck(play: Play, side: Side, count: int) -> None:
    left = max(0, play.state.players[side].deck - count)
    play.set_player(side, deck=left)
    if count and not left and play.state.full:
        play.then(tasks.ConfirmEmpty(side))


def ask_empty(state: State, task: tasks.ConfirmEmpty) -> Question | None:
    """Card text also draws and discards, so the count alone never ends a game."""
    if state.players[task.side].deck:
        return None
    text = message("lcg.ask.empty", "lcg.draw_phase", player=names.player(state, task.side))
    return Question(text, (Option("empty", term("lcg.option.empty")), Option("left", term("lcg.option.cards_left"))))


def confirm_empty(play: Play, task: tasks.ConfirmEmpty, choice: str) -> None:
    if choice == "empty":
        deck_out(play, DeckOut(side=task.side))
    else:
        play.say("lcg.did.cards_left", player=play.name(task.side))


def deck_out(play: Play, command: DeckOut) -> None:
    play.set_player(command.side, deck=0)
    play.end("deck", other(command.side))


def concede(play: Play, command: Concede) -> None:
    play.end("concession", other(command.side))
