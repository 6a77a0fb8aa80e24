"""What to do with each kind of task."""

from companion.engine.agenda import Agenda
from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.messages import Refusal, impossible
from companion.games.lcg import setup
from companion.games.lcg.in_play import adjusting, coexistence
from companion.games.lcg.model import tasks
from companion.games.lcg.model.state import State
from companion.games.lcg.stories import conspiracies, resolution, success
from companion.games.lcg.stories import effects as story_effects
from companion.games.lcg.turn import phases

_AGENDA = Agenda(
    automatic={
        tasks.Advance: phases.advance,
        tasks.Announce: setup.announce,
        tasks.Replace: success.replace_story,
        tasks.Undergo: story_effects.undergo,
    },
    asking={
        tasks.AskHost: (adjusting.ask_host, adjusting.choose_host),
        tasks.AskStruggles: (conspiracies.ask_struggles, conspiracies.tell_struggle),
        tasks.Casualty: (resolution.ask_casualty, resolution.take_casualty),
        tasks.Claim: (success.ask_claim, success.claim),
        tasks.ConfirmEmpty: (phases.ask_empty, phases.confirm_empty),
        tasks.Deal: (success.ask_deal, success.deal),
        tasks.Fight: (resolution.ask_fight, resolution.fight),
        tasks.Freeze: (story_effects.ask_freeze, story_effects.freeze),
        tasks.Identify: (story_effects.ask_identity, story_effects.identify),
        tasks.OfferEffect: (story_effects.ask_offer, story_effects.offer),
        tasks.OtherPath: (story_effects.ask_path, story_effects.take_path),
        tasks.PickFirst: (setup.ask_first, setup.pick_first),
        tasks.Purge: (coexistence.ask_purge, coexistence.purge),
        tasks.Rally: (resolution.ask_rally, resolution.rally),
        tasks.Restore: (phases.ask_restore, phases.restore),
        tasks.ReturnStory: (story_effects.ask_return, story_effects.return_story),
    },
)
pending, work_through, answer = _AGENDA.pending, _AGENDA.work_through, _AGENDA.answer
set_report = _AGENDA.set_report

_NOT_OFFERED = impossible("lcg.no.option")


def answer_refusal(state: State, command: Tell | LetAppDecide | Choose) -> Refusal | None:
    return _AGENDA.refusal(state, command, _NOT_OFFERED)
