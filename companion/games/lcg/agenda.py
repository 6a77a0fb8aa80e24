"""What to do with each kind of task."""

from companion.engine.agenda import Agenda
from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.messages import Refusal, impossible
from companion.games.lcg import adjusting, company, conspiracies, resolution, setup, stories, story_effects, tasks, turn
from companion.games.lcg.state import State

_AGENDA = Agenda(
    automatic={
        tasks.Advance: turn.advance,
        tasks.Announce: setup.announce,
        tasks.Replace: stories.replace_story,
        tasks.Undergo: story_effects.undergo,
    },
    asking={
        tasks.AskHost: (adjusting.ask_host, adjusting.choose_host),
        tasks.AskStruggles: (conspiracies.ask_struggles, conspiracies.tell_struggle),
        tasks.Casualty: (resolution.ask_casualty, resolution.take_casualty),
        tasks.Claim: (stories.ask_claim, stories.claim),
        tasks.ConfirmEmpty: (turn.ask_empty, turn.confirm_empty),
        tasks.Deal: (stories.ask_deal, stories.deal),
        tasks.Fight: (resolution.ask_fight, resolution.fight),
        tasks.Freeze: (story_effects.ask_freeze, story_effects.freeze),
        tasks.Identify: (story_effects.ask_identity, story_effects.identify),
        tasks.OfferEffect: (story_effects.ask_offer, story_effects.offer),
        tasks.OtherPath: (story_effects.ask_path, story_effects.take_path),
        tasks.PickFirst: (setup.ask_first, setup.pick_first),
        tasks.Purge: (company.ask_purge, company.purge),
        tasks.Rally: (resolution.ask_rally, resolution.rally),
        tasks.Restore: (turn.ask_restore, turn.restore),
        tasks.ReturnStory: (story_effects.ask_return, story_effects.return_story),
    },
)
pending, work_through, answer = _AGENDA.pending, _AGENDA.work_through, _AGENDA.answer
set_report = _AGENDA.set_report

_NOT_OFFERED = impossible("lcg.no.option")


def answer_refusal(state: State, command: Tell | LetAppDecide | Choose) -> Refusal | None:
    return _AGENDA.refusal(state, command, _NOT_OFFERED)
