"""Light mode's late ritual: the last phase runs again from its opening, with what was already shown.

Light mode knows no cultists, so it learns of a fourth one only after it has shown the whole phase.
The Old One belongs in the middle of that phase, and can change everything after it.
difference.py works out what the table then has to add and to take back.
"""

from collections.abc import Iterator
from itertools import chain

from companion.engine.commands import Choose, Command, Correction, Tell
from companion.engine.frozen import replace
from companion.engine.messages import message
from companion.engine.prompts import Chance
from companion.games.reign import dispatch
from companion.games.reign.dispatch import AGENDA, DISPATCHER
from companion.games.reign.instructions import difference, report
from companion.games.reign.instructions.narration import Role, role_of
from companion.games.reign.model.commands import (
    AddPlayer,
    DropPlayer,
    FlagRitual,
    LetAppDraw,
    PlayOn,
    PutShoggoth,
    ReportRoll,
    SetOldOnes,
    SetOptions,
    SetSanity,
    SetSeal,
    Summon,
)
from companion.games.reign.model.data import BOX, SLOTS_BEFORE_CTHULHU
from companion.games.reign.model.state import Input, PhaseReplay, State, Told
from companion.games.reign.model.transition import Transition, is_break

MOST_INPUTS = 40
"""Each step saves all of a phase's inputs, so after this many it cannot be run again. Real phases have under ten."""


def perform(transition: Transition, command: Command) -> None:
    if not isinstance(command, (Tell, LetAppDraw, Correction)):
        state = transition.state
        transition.state = report.cleared(state) if _starts_report(state, command) else report.as_shown(state)
    if transition.state.full:
        dispatch.carry_out(transition, command)
        return
    if isinstance(command, FlagRitual):
        _rewind(transition, command)
    else:
        if (
            (replay := transition.state.recap)
            and len(replay.inputs) >= MOST_INPUTS
            and not (replay.queued or replay.told)
        ):
            transition.state = (
                replace(transition.state, recap=None) if transition.state.agenda else report.cleared(transition.state)
            )
        _record_and_carry_out(transition, command)
        _note_on_table(transition, command)
    _replay(transition)
    if _has_caught_up(transition.state):
        difference.take_back_the_rest(transition)


def _starts_report(state: State, command: Command) -> bool:
    """A choice, a late ritual or a roll is about what is on screen, which has to stay there."""
    if isinstance(command, (Choose, FlagRitual)):
        return False
    if state.full:
        return not (state.agenda and state.turn.phase in ("setup", "summoning"))
    return not state.agenda and not isinstance(command, ReportRoll)


def _prompt_id(state: State) -> str:
    """An id that a prompt gets again in a new run. Saves hold these, so the way that they are made must stay."""
    prompt = AGENDA.pending(state)
    if isinstance(prompt, Chance):
        return f"{prompt.source}:{prompt.key if prompt.method == 'roll' else prompt.method}"
    return ":".join(map(str, vars(state.agenda[0]).values())) if prompt else ""


def _record_and_carry_out(transition: Transition, command: Command) -> None:
    state = transition.state
    if not state.full:
        replay = state.recap or PhaseReplay(opening=state)
        if isinstance(command, SetOptions):
            # An option says how the phase should have been played, so it holds from the opening.
            replay = replace(replay, opening=replace(replay.opening, options=command.options))
        else:
            entry = Input(command, _prompt_id(state), _value_before(state, command))
            replay = replace(replay, inputs=(*replay.inputs, entry))
        transition.state = replace(state, recap=replay)
    _carry_out(transition, command)


def _carry_out(transition: Transition, command: Command | None) -> None:
    said = len(transition.narration)
    dispatch.carry_out(transition, command)
    difference.cross_off(transition, said)


def _note_on_table(transition: Transition, command: Command) -> None:
    """A correction in the middle of a new run has been made on the board already."""
    if isinstance(command, PutShoggoth) and (replay := transition.state.recap) and (told := replay.told):
        shoggoths = difference.moved(told.shoggoths, command.origin, command.to)
        transition.set(recap=replace(replay, told=replace(told, shoggoths=shoggoths)))


def _has_caught_up(state: State) -> bool:
    """Whether nothing more that the table was told can come up in this run."""
    if state.ending or not state.recap:
        return False
    return not state.agenda or (not state.recap.queued and is_break(state.agenda[0]))


def _value_before(state: State, command: Command) -> SetSanity | SetOldOnes | None:
    if isinstance(command, SetSanity):
        return SetSanity(seat=command.seat, sanity=state.players[command.seat].sanity)
    if isinstance(command, SetOldOnes):
        return SetOldOnes(awake=state.old_ones[:SLOTS_BEFORE_CTHULHU], cancelled=state.cancelled)
    return None


def _rewind(transition: Transition, flag: FlagRitual) -> None:
    replay = transition.state.recap
    assert replay is not None
    flagged = {**replay.flagged, flag.placement: flag.standing}
    told = difference.told_so_far(transition.state, replay, flag.placement)
    again = PhaseReplay(replay.opening, queued=replay.inputs + replay.queued, flagged=flagged, told=told)
    transition.state = replace(report.as_shown(replay.opening), recap=again)
    report.add(transition, message("reign.say.amended", "reign.awakening_ritual"))
    _carry_out(transition, None)


def _replay(transition: Transition) -> None:
    """Give each prompt the answer that it had before, and stop at one that is new."""
    while (replay := transition.state.recap) and replay.queued:
        index = next(chain(_overdue(transition.state, replay), _due(transition.state, replay)), None)
        if index is None:
            # After a defeat the answers are kept, since the table may play on.
            if not transition.state.agenda and not transition.state.ending:
                transition.set(recap=replace(replay, queued=()))
            return
        transition.set(recap=replace(replay, queued=replay.queued[:index] + replay.queued[index + 1 :]))
        _repeat(transition, _as_difference(transition.state, replay.queued[index]))


def _due(state: State, replay: PhaseReplay) -> Iterator[int]:
    prompt = _prompt_id(state)
    for index, entry in enumerate(replay.queued):
        # A correction is not lost with a question that this run never asks: it waits for the end.
        if (entry.prompt == prompt and not state.ending) or (not prompt and isinstance(entry.command, Correction)):
            yield index


def _overdue(state: State, replay: PhaseReplay) -> Iterator[int]:
    """A correction says how things already stood, so the late Old One has to find them so.

    It is made as soon as this run has caught up on what it is about, in its order among those of its kind.
    """
    # The phase keeps the number of cards that it had, and a seat keeps its meaning.
    if not replay.told or any(isinstance(entry.command, Summon | AddPlayer | DropPlayer) for entry in replay.queued):
        return
    kinds = set()
    for index, entry in enumerate(replay.queued):
        if entry.command.kind not in kinds and _stands_as_corrected(state, replay.told, entry):
            yield index
        kinds.add(entry.command.kind)


def _stands_as_corrected(state: State, told: Told, entry: Input) -> bool:
    command, before, to_come = entry.command, entry.before, set(map(role_of, told.lines))
    if isinstance(command, SetOldOnes) and isinstance(before, SetOldOnes):
        changed = (name for name in before.awake if name not in command.awake or name in command.cancelled)
        return all(name in state.old_ones for name in changed)
    if isinstance(command, PutShoggoth) and command.origin:
        return command.origin in state.shoggoths and not difference.touches_shoggoth(told, command.origin)
    if isinstance(command, PutShoggoth | SetSeal):
        return not to_come & {Role.ADVANCE, Role.NO_ADVANCE, Role.SHOGGOTH, Role.SHOGGOTH_STEP}
    return isinstance(command, SetSanity) and not to_come & {Role.SANITY_LOST, Role.SANITY_REGAINED}


def _repeat(transition: Transition, command: Command | None) -> None:
    refusal = DISPATCHER.refusal(transition.state, command) if command else None
    if command and (refusal is None or (refusal.overrulable and not _already_drawn(transition.state, command))):
        said = len(transition.narration)
        _record_and_carry_out(transition, command)
        transition.narration[said:] = [line for line in transition.narration[said:] if role_of(line) != Role.CORRECTION]
    elif command is None or (isinstance(command, Correction) and not isinstance(command, PlayOn)):
        report.add(transition, message("reign.say.correction_lost"))


def _as_difference(state: State, entry: Input) -> Command | None:
    """The same change on top of what this run has done, so that a correction undoes none of that."""
    command, before = entry.command, entry.before
    if isinstance(command, SetSanity) and isinstance(before, SetSanity) and command.seat < len(state.players):
        sanity = state.players[command.seat].sanity + command.sanity - before.sanity
        return SetSanity(seat=command.seat, sanity=min(BOX.sanity, max(0, sanity)))
    if isinstance(command, SetOldOnes) and isinstance(before, SetOldOnes):
        kept = [name for name in state.old_ones if name in command.awake or name not in before.awake]
        awake = (*kept, *(name for name in command.awake if name not in (*before.awake, *kept)))
        cancelled = tuple(name for name in command.cancelled if name in awake)
        return SetOldOnes(awake=awake, cancelled=cancelled) if len(awake) <= SLOTS_BEFORE_CTHULHU else None
    return command


def _already_drawn(state: State, command: Command) -> bool:
    """Whether the Old One just woken took this very card from the bottom of the deck."""
    return isinstance(command, Tell) and command.outcome in state.summoning.discard
