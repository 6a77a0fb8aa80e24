"""Card text that changes another card for a while: its numbers, its keywords, who controls it, where it is."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Prompt, ask
from companion.games.lcg.in_play import coexistence, pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.data import MOST, MOST_STRUGGLES, Side
from companion.games.lcg.model.state import STATS, Adjustment, Lasts, State
from companion.games.lcg.model.transition import Transition

NO_HOST = "none"


def _with(adjustments: tuple[Adjustment, ...], new: Adjustment, most: int = MOST) -> tuple[Adjustment, ...]:
    """Numbers with the same term add up. For a keyword or control, the latest decides."""
    same = [old for old in adjustments if (old.what, old.lasts, old.source) == (new.what, new.lasts, new.source)]
    rest = tuple(old for old in adjustments if old not in same)
    if new.what not in STATS:
        return (*rest, new)
    amount = max(-most, min(most, new.amount + sum(old.amount for old in same)))
    return (*rest, replace(new, amount=amount)) if amount else rest


def adjust_refusal(state: State, command: c.Adjust) -> Refusal | None:
    piece = state.piece(command.piece)
    if command.source and not state.find_piece(command.source):
        return impossible("lcg.no.gone")
    if command.what != "control":
        return impossible("lcg.no.insane", "lcg.insanity", card=names.piece(state, piece)) if piece.insane else None
    side: Side = 1 if command.amount else 0
    return None if side == piece.controller else coexistence.joining_refusal(state, side, state.card(piece.card), piece)


def adjust(transition: Transition, command: c.Adjust) -> None:
    piece, new = (
        transition.state.piece(command.piece),
        Adjustment(command.what, command.amount, command.lasts, command.source),
    )
    topic = {"control": "lcg.control_ownership", "day": "lcg.day_night", "night": "lcg.day_night"}.get(new.what)
    name, change = names.piece(transition.state, piece), names.adjustment(transition.state, new)
    transition.say("lcg.did.adjust", topic or "lcg.golden_rule", card=name, change=change)
    transition.set_piece(piece.id, adjustments=_with(piece.adjustments, new))
    pieces.bury_the_dead(transition)


def adjust_story(transition: Transition, command: c.AdjustStory) -> None:
    story, new = transition.state.story(command.story), Adjustment(command.what, command.amount, command.lasts)
    name, change = names.story(transition.state, story), names.adjustment(transition.state, new)
    transition.say("lcg.did.adjust_story", "lcg.boosters", story=name, change=change)
    transition.set_story(story.id, adjustments=_with(story.adjustments, new, MOST_STRUGGLES))


def end_refusal(state: State, command: c.EndAdjustment) -> Refusal | None:
    return None if command.index < len(state.piece(command.piece).adjustments) else impossible("lcg.no.gone")


def end(transition: Transition, command: c.EndAdjustment) -> None:
    ending = transition.state.piece(command.piece).adjustments[command.index]
    pieces.expire(transition, lambda piece, adjustment: piece.id == command.piece and adjustment == ending)


def run_out(transition: Transition, *terms: Lasts) -> None:
    for story in transition.state.stories:
        if story.adjustments:
            transition.set_story(
                story.id, adjustments=tuple(kept for kept in story.adjustments if kept.lasts not in terms)
            )
    pieces.expire(transition, lambda _, adjustment: adjustment.lasts in terms)


def hosts_for(state: State, attachment: str) -> list[str]:
    """Anything that is not itself hanging from the attachment."""

    def hangs(which: str | None) -> bool:
        piece = state.find_piece(which)
        return which == attachment or bool(piece and hangs(piece.host))

    return [piece.id for piece in state.pieces if not hangs(piece.id)] + [story.id for story in state.stories]


def host_option(state: State, host: str) -> Option:
    name, piece = names.host(state, host), state.find_piece(host)
    if piece:
        return Option(host, message("lcg.option.whose", card=name, player=names.player(state, piece.controller)))
    return Option(host, message("lcg.option.card", card=name))


def ask_host(state: State, task: tasks.AskHost) -> Prompt | str | None:
    if not (piece := state.find_piece(task.piece)):
        return None
    options = [host_option(state, host) for host in hosts_for(state, piece.id)]
    text = message("lcg.ask.host", "lcg.support_cards", card=names.piece(state, piece))
    return ask(text, (*options, Option(NO_HOST, term("lcg.option.no_host"))))


def choose_host(transition: Transition, task: tasks.AskHost, choice: str) -> None:
    attach(transition, c.Attach(piece=task.piece, host=None if choice == NO_HOST else choice))


def attach_refusal(state: State, command: c.Attach) -> Refusal | None:
    return None if command.host in (None, *hosts_for(state, command.piece)) else impossible("lcg.no.option")


def attach(transition: Transition, command: c.Attach) -> None:
    name = names.piece(transition.state, transition.state.piece(command.piece))
    transition.set_piece(command.piece, host=command.host)
    if command.host:
        transition.say(
            "lcg.did.attach", "lcg.support_cards", card=name, host=names.host(transition.state, command.host)
        )
    else:
        transition.say("lcg.did.detach", card=name)
