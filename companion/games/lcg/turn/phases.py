"""Turns and their phases."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Prompt, Question, ask
from companion.games.lcg.in_play import adjusting, pieces
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.commands import Concede, DeckOut
from companion.games.lcg.model.data import CARDS_PER_TURN, Side, other
from companion.games.lcg.model.state import STORY_PHASE, Domain, Phase, State, Story
from companion.games.lcg.model.transition import Transition


def enter(transition: Transition, phase: Phase) -> None:
    leaving = transition.state.phase
    transition.set(phase=phase)
    if leaving in STORY_PHASE and phase not in STORY_PHASE:
        if any(piece.story for piece in transition.state.pieces):
            transition.say("lcg.did.uncommit_all", "lcg.end_of_turn")
        pieces.uncommit(transition, lambda _: True)
        transition.set(resolved=())
        adjusting.run_out(transition, "story", "phase")
    elif leaving not in STORY_PHASE and leaving != phase:
        adjusting.run_out(transition, "phase")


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


def pass_turn(transition: Transition, _: object) -> None:
    enter(transition, "end")
    adjusting.run_out(transition, "story", "phase", "turn")
    start(transition, other(transition.state.active))


def start(transition: Transition, side: Side) -> None:
    transition.set(active=side, turn=transition.state.turn + 1, phase="refresh", resourced=False)
    state, player = transition.state, transition.state.players[side]
    transition.say("lcg.did.turn", "lcg.turn_sequence", number=state.turn, player=transition.name(side))
    tired = {piece.id for piece in state.pieces if piece.exhausted and piece.controller == side}
    if tired or any(domain.drained for domain in player.domains):
        transition.say("lcg.did.refresh", "lcg.refresh_phase")
        transition.set(pieces=tuple([replace(p, exhausted=False) if p.id in tired else p for p in state.pieces]))
        transition.set_player(side, domains=tuple([Domain(domain.resources) for domain in player.domains]))
    transition.then(tasks.Restore(side), *(() if state.options.unhurried else (tasks.Advance(), tasks.Advance())))


def ask_restore(state: State, task: tasks.Restore) -> Prompt | str | None:
    if not (insane := [piece for piece in state.pieces if piece.insane and piece.controller == task.side]):
        return None
    return ask(
        message("lcg.ask.restore", "lcg.refresh_phase", player=names.player(state, task.side)),
        (Option(piece.id, message("lcg.option.card", card=names.piece(state, piece))) for piece in insane),
    )


def restore(transition: Transition, _: tasks.Restore, choice: str) -> None:
    pieces.restore(transition, transition.state.piece(choice))


def following(state: State) -> Phase:
    if state.phase == "operations" and state.turn > 1:
        return "attack"
    after: dict[Phase, Phase] = {"refresh": "draw", "draw": "resource", "resource": "operations"}
    return after.get(state.phase, "end")


def next_refusal(state: State, command: object) -> Refusal | None:
    return (
        impossible("lcg.no.last_phase", "lcg.end_of_turn") if state.phase == "end" else leaving_refusal(state, command)
    )


def next_phase(transition: Transition, task: object) -> None:
    phase = following(transition.state)
    transition.say("lcg.did.phase", "lcg.turn_sequence", phase=names.phase(phase))
    advance(transition, task)


def advance(transition: Transition, _: object) -> None:
    state, phase = transition.state, following(transition.state)
    if state.phase == "operations" and phase == "end":
        transition.say("lcg.did.skip_stories", "lcg.first_turn")
    enter(transition, phase)
    if phase == "draw" and state.turn == 1:
        transition.say("lcg.did.draw_first", "lcg.first_turn")
        take_from_deck(transition, state.active, 1)
    elif phase == "draw":
        transition.say("lcg.did.draw", "lcg.draw_phase")
        take_from_deck(transition, state.active, CARDS_PER_TURN)


def take_from_deck(transition: Transition, side: Side, count: int) -> None:
    left = max(0, transition.state.players[side].deck - count)
    transition.set_player(side, deck=left)
    if count and not left and transition.state.full:
        transition.then(tasks.ConfirmEmpty(side))


def ask_empty(state: State, task: tasks.ConfirmEmpty) -> Question | None:
    """Card text also draws and discards, so the count alone never ends a game."""
    if state.players[task.side].deck:
        return None
    text = message("lcg.ask.empty", "lcg.draw_phase", player=names.player(state, task.side))
    return Question(text, (Option("empty", term("lcg.option.empty")), Option("left", term("lcg.option.cards_left"))))


def confirm_empty(transition: Transition, task: tasks.ConfirmEmpty, choice: str) -> None:
    if choice == "empty":
        deck_out(transition, DeckOut(side=task.side))
    else:
        transition.say("lcg.did.cards_left", player=transition.name(task.side))


def deck_out(transition: Transition, command: DeckOut) -> None:
    transition.set_player(command.side, deck=0)
    transition.end("deck", other(command.side))


def concede(transition: Transition, command: Concede) -> None:
    transition.end("concession", other(command.side))
