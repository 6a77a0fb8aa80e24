"""Light mode's late ritual: the last phase runs again from its opening, with what was already shown.

Light mode knows no cultists, so it learns of a fourth one only after it has shown the whole phase.
The Old One belongs in the middle of that phase, and can change everything after it.
"""

from typing import cast

from companion.engine.commands import Choose, Command, Tell
from companion.engine.prompts import Chance
from companion.engine.records import replace
from companion.games.reign import agenda, rules
from companion.games.reign.commands import AnyCommand, Correction, FlagRitual, ReportRoll
from companion.games.reign.play import Play
from companion.games.reign.state import Input, Recap, State

LONGEST_REPORT = 60
"""In messages. Only a run of corrections gets this far, and each step saves the whole report."""


def perform(play: Play, command: Command) -> None:
    if isinstance(command, FlagRitual):
        _rewind(play, command)
    else:
        if _starts_report(play.state, command):
            play.state = replace(play.state, report=(), recap=None)
        _record_and_carry_out(play, command)
    _replay(play)


def _starts_report(state: State, command: Command) -> bool:
    if state.agenda and not state.full:
        return False
    if isinstance(command, Tell | Choose) or (state.agenda and state.turn.phase in ("setup", "summoning")):
        return False
    if max(len(state.report), len(state.recap.inputs) if state.recap else 0) >= LONGEST_REPORT:
        return True
    # A roll or a correction is about what is on screen, which has to stay there.
    return state.full or not isinstance(command, ReportRoll | Correction)


def _prompt_id(state: State) -> str:
    prompt = agenda.pending(state)
    if isinstance(prompt, Chance):
        return f"{prompt.source}:{prompt.key if prompt.method == 'roll' else prompt.method}"
    return ":".join(map(str, vars(state.agenda[0]).values())) if prompt else ""


def _record_and_carry_out(play: Play, command: Command) -> None:
    state = play.state
    if not state.full:
        recap = state.recap or Recap(opening=state)
        # A correction must not be lost with a question that the new run never asks.
        entry = Input(cast(AnyCommand, command), "" if isinstance(command, Correction) else _prompt_id(state))
        play.state = replace(state, recap=replace(recap, inputs=(*recap.inputs, entry)))
    rules.carry_out(play, command)


def _rewind(play: Play, flag: FlagRitual) -> None:
    recap = play.state.recap
    assert recap is not None
    flagged = {**recap.flagged, flag.placement: flag.standing}
    play.say("reign.say.amended", "reign.awakening_ritual")
    play.state = replace(
        recap.opening,
        report=(*recap.opening.report, *play.narration),
        recap=Recap(recap.opening, queued=recap.inputs + recap.queued, flagged=flagged),
    )
    rules.carry_out(play, None)


def _replay(play: Play) -> None:
    """Give each prompt the answer that it had before, and stop at one that is new."""
    while (recap := play.state.recap) and recap.queued:
        prompt = _prompt_id(play.state)
        index = next((index for index, entry in enumerate(recap.queued) if entry.prompt == prompt), None)
        if index is None:
            if not prompt:
                play.state = replace(play.state, recap=replace(recap, queued=()))
            return
        command = recap.queued[index].command
        queued = recap.queued[:index] + recap.queued[index + 1 :]
        play.state = replace(play.state, recap=replace(recap, queued=queued))
        refusal = rules.refusal(play.state, command)
        if refusal is None or (refusal.overrulable and not _already_drawn(play.state, command)):
            _record_and_carry_out(play, command)


def _already_drawn(state: State, command: Command) -> bool:
    """Whether the Old One just woken took this very card from the bottom of the deck."""
    return isinstance(command, Tell) and command.outcome in state.summoning.discard
