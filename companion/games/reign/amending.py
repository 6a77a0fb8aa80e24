"""Light mode's late ritual: the last phase runs again from its opening, with what was already shown.

Light mode knows no cultists, so it learns of a fourth one only after it has shown the whole phase.
The Old One belongs in the middle of that phase, and can change everything after it.
"""

from typing import cast

from companion.engine.commands import Choose, Command, Tell
from companion.engine.prompts import Chance
from companion.engine.records import replace
from companion.games.reign import agenda, report, rules
from companion.games.reign.commands import (
    AnyCommand,
    Correction,
    FlagRitual,
    ReportRoll,
    SetOldOnes,
    SetOptions,
    SetSanity,
)
from companion.games.reign.data import BOX, SLOTS_BEFORE_CTHULHU
from companion.games.reign.play import Play
from companion.games.reign.state import Input, Recap, State

MOST_INPUTS = 40
"""Each step saves them all, so a phase is closed to amendment after this many. Real ones have under ten."""


def perform(play: Play, command: Command) -> None:
    if not isinstance(command, (Tell, Correction)):
        play.state = (report.cleared if _starts_report(play.state, command) else report.as_shown)(play.state)
    if play.state.full:
        rules.carry_out(play, command)
        return
    if isinstance(command, FlagRitual):
        _rewind(play, command)
    else:
        if (recap := play.state.recap) and len(recap.inputs) >= MOST_INPUTS and not recap.queued:
            play.state = replace(play.state, recap=None) if play.state.agenda else report.cleared(play.state)
        _record_and_carry_out(play, command)
    _replay(play)


def _starts_report(state: State, command: Command) -> bool:
    """A choice, a late ritual or a roll is about what is on screen, which has to stay there."""
    if isinstance(command, (Choose, FlagRitual)):
        return False
    if state.full:
        return not (state.agenda and state.turn.phase in ("setup", "summoning"))
    return not state.agenda and not isinstance(command, ReportRoll)


def _prompt_id(state: State) -> str:
    prompt = agenda.pending(state)
    if isinstance(prompt, Chance):
        return f"{prompt.source}:{prompt.key if prompt.method == 'roll' else prompt.method}"
    return ":".join(map(str, vars(state.agenda[0]).values())) if prompt else ""


def _record_and_carry_out(play: Play, command: Command) -> None:
    state = play.state
    if not state.full:
        recap = state.recap or Recap(opening=state)
        if isinstance(command, SetOptions):
            # An option says how the phase should have been played, so it holds from the opening.
            recap = replace(recap, opening=replace(recap.opening, options=command.options))
        else:
            entry = Input(cast(AnyCommand, command), _prompt_id(state), _value_before(state, command))
            recap = replace(recap, inputs=(*recap.inputs, entry))
        play.state = replace(state, recap=recap)
    rules.carry_out(play, command)


def _value_before(state: State, command: Command) -> SetSanity | SetOldOnes | None:
    if isinstance(command, SetSanity):
        return SetSanity(seat=command.seat, sanity=state.players[command.seat].sanity)
    if isinstance(command, SetOldOnes):
        return SetOldOnes(awake=state.old_ones[:SLOTS_BEFORE_CTHULHU], cancelled=state.cancelled)
    return None


def _rewind(play: Play, flag: FlagRitual) -> None:
    recap = play.state.recap
    assert recap is not None
    flagged = {**recap.flagged, flag.placement: flag.standing}
    play.say("reign.say.amended", "reign.awakening_ritual")
    play.state = replace(
        recap.opening,
        report=(*recap.opening.report, *play.narration),
        shown=play.state.shown,
        recap=Recap(recap.opening, queued=recap.inputs + recap.queued, flagged=flagged),
    )
    rules.carry_out(play, None)


def _replay(play: Play) -> None:
    """Give each prompt the answer that it had before, and stop at one that is new."""
    while (recap := play.state.recap) and recap.queued:
        prompt = _prompt_id(play.state)
        # A correction is not lost with a question that this run never asks: it waits for the end.
        due = (
            index
            for index, entry in enumerate(recap.queued)
            if entry.prompt == prompt or (not prompt and isinstance(entry.command, Correction))
        )
        index = next(due, None)
        if index is None:
            if not prompt:
                play.state = replace(play.state, recap=replace(recap, queued=()))
            return
        queued = recap.queued[:index] + recap.queued[index + 1 :]
        play.state = replace(play.state, recap=replace(recap, queued=queued))
        command = _as_difference(play.state, recap.queued[index])
        refusal = rules.refusal(play.state, command) if command else None
        if command and (refusal is None or (refusal.overrulable and not _already_drawn(play.state, command))):
            _record_and_carry_out(play, command)
        elif command is None or isinstance(command, Correction):
            play.say("reign.say.correction_lost")
            play.state = replace(play.state, report=(*play.state.report, play.narration[-1]))


def _as_difference(state: State, entry: Input) -> Command | None:
    """The same change on top of what this run has done, so that a correction undoes none of that."""
    command, before = entry.command, entry.before
    if isinstance(command, SetSanity) and isinstance(before, SetSanity) and command.seat < len(state.players):
        sanity = state.players[command.seat].sanity + command.sanity - before.sanity
        return SetSanity(seat=command.seat, sanity=min(BOX.sanity, max(0, sanity)))
    if isinstance(command, SetOldOnes) and isinstance(before, SetOldOnes):
        removed = set(before.awake) - set(command.awake)
        awake = tuple(dict.fromkeys(name for name in state.old_ones + command.awake if name not in removed))
        fits = len(awake) <= SLOTS_BEFORE_CTHULHU
        return SetOldOnes(awake=awake, cancelled=command.cancelled) if fits else None
    return command


def _already_drawn(state: State, command: Command) -> bool:
    """Whether the Old One just woken took this very card from the bottom of the deck."""
    return isinstance(command, Tell) and command.outcome in state.summoning.discard
