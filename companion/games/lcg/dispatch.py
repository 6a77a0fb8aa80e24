"""The card game's tasks and commands: what carries out each, why a command can be refused, and whose it is."""

from companion.engine.agenda import Agenda, Asking, Automatic
from companion.engine.commands import Choose, Command, Correction, LetAppDecide, Tell
from companion.engine.dispatch import Dispatcher, Need, Rule, host_only
from companion.engine.messages import impossible
from companion.games.lcg import corrections, setup
from companion.games.lcg.in_play import adjusting, coexistence, pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import tasks
from companion.games.lcg.model.state import State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.references import domain_gone, piece_gone, story_gone, unknown_card
from companion.games.lcg.seating import active, answering, attacker, both, named
from companion.games.lcg.stories import committing, conspiracies, effects, resolution, success
from companion.games.lcg.turn import phases, playing

LONGEST_REPORT = 40

AGENDA = Agenda[State, Transition](
    Automatic(tasks.Advance, phases.advance),
    Automatic(tasks.Announce, setup.announce),
    Automatic(tasks.Replace, success.replace_story),
    Automatic(tasks.Undergo, effects.undergo),
    Asking(tasks.AskHost, adjusting.ask_host, adjusting.choose_host),
    Asking(tasks.AskStruggles, conspiracies.ask_struggles, conspiracies.tell_struggle),
    Asking(tasks.Casualty, resolution.ask_casualty, resolution.take_casualty),
    Asking(tasks.Claim, success.ask_claim, success.claim),
    Asking(tasks.ConfirmEmpty, phases.ask_empty, phases.confirm_empty),
    Asking(tasks.Deal, success.ask_deal, success.deal),
    Asking(tasks.Fight, resolution.ask_fight, resolution.fight),
    Asking(tasks.Freeze, effects.ask_freeze, effects.freeze),
    Asking(tasks.Identify, effects.ask_identity, effects.identify),
    Asking(tasks.OfferEffect, effects.ask_offer, effects.offer),
    Asking(tasks.OtherPath, effects.ask_path, effects.take_path),
    Asking(tasks.PickFirst, setup.ask_first, setup.pick_first),
    Asking(tasks.Purge, coexistence.ask_purge, coexistence.purge),
    Asking(tasks.Rally, resolution.ask_rally, resolution.rally),
    Asking(tasks.Restore, phases.ask_restore, phases.restore),
    Asking(tasks.ReturnStory, effects.ask_return, effects.return_story),
    not_offered=impossible("lcg.no.option"),
)

FULL = (Need[State](lambda state: state.full, impossible("lcg.no.full_only")),)
BEGUN = (Need[State](lambda state: state.phase != "setup", impossible("lcg.no.not_begun")),)
NO_PROMPT = (Need[State](lambda state: not state.agenda, impossible("lcg.no.answer_first")),)
ANY_TIME = FULL + BEGUN
TURN = ANY_TIME + NO_PROMPT

DISPATCHER = Dispatcher[State, Transition](
    AGENDA,
    Rule(Tell, AGENDA.answer, AGENDA.refusal, seats=answering),
    Rule(LetAppDecide, None, AGENDA.refusal, seats=answering),
    Rule(Choose, AGENDA.answer, AGENDA.refusal, seats=answering),
    Rule(c.Mulligan, setup.mulligan, setup.mulligan_refusal, needs=NO_PROMPT, seats=named),
    Rule(c.Begin, setup.begin, setup.begin_refusal, needs=NO_PROMPT, seats=both),
    Rule(c.AddToken, success.add_token, story_gone, success.add_token_refusal, needs=BEGUN, seats=named),
    Rule(c.AddConspiracy, conspiracies.add, unknown_card, conspiracies.add_refusal, needs=BEGUN, seats=named),
    Rule(c.Resolve, resolution.begin, story_gone, resolution.refusal, needs=BEGUN + NO_PROMPT, seats=attacker),
    Rule(c.DeckOut, phases.deck_out, needs=BEGUN, seats=named),
    Rule(c.Concede, phases.concede, needs=BEGUN, seats=named),
    Rule(c.StartTurn, phases.pass_turn, phases.pass_refusal, needs=TURN, seats=active),
    Rule(c.NextPhase, phases.next_phase, phases.next_refusal, needs=TURN, seats=active),
    Rule(
        c.AddResource, playing.add_resource, domain_gone, playing.resource_refusal, needs=FULL + NO_PROMPT, seats=named
    ),
    Rule(c.PlayCard, playing.play_card, unknown_card, domain_gone, playing.card_refusal, needs=ANY_TIME, seats=named),
    Rule(c.PayAbility, playing.pay_ability, domain_gone, playing.ability_refusal, needs=ANY_TIME, seats=named),
    Rule(c.Commit, committing.commit, committing.refusal, needs=TURN, seats=named),
    Rule(c.Affect, pieces.affect, piece_gone, pieces.affect_refusal, needs=FULL, seats=both),
    Rule(c.Sacrifice, pieces.sacrifice, piece_gone, pieces.sacrifice_refusal, needs=FULL, seats=named),
    Rule(c.Adjust, adjusting.adjust, piece_gone, adjusting.adjust_refusal, needs=FULL, seats=both),
    Rule(c.AdjustStory, adjusting.adjust_story, story_gone, needs=ANY_TIME, seats=both),
    Rule(c.EndAdjustment, adjusting.end, piece_gone, adjusting.end_refusal, needs=FULL, seats=both),
    Rule(c.PutIntoPlay, playing.put_into_play, unknown_card, playing.put_refusal, needs=ANY_TIME, seats=named),
    Rule(c.Attach, adjusting.attach, piece_gone, adjusting.attach_refusal, needs=FULL, seats=both),
    Rule(c.Send, committing.send, piece_gone, story_gone, committing.send_refusal, needs=FULL, seats=both),
    Rule(c.PlaceTokens, success.place_tokens, success.place_refusal, needs=ANY_TIME, seats=both),
    Rule(c.RemoveStory, success.remove, story_gone, success.remove_refusal, needs=BEGUN, seats=both),
    Rule(c.AddDomain, playing.add_domain, playing.domain_refusal, needs=ANY_TIME, seats=named),
    Rule(c.RemoveToken, success.remove_token, story_gone, success.remove_token_refusal, seats=named),
    Rule(c.NameStory, corrections.name_story, unknown_card, story_gone, corrections.name_refusal, seats=both),
    Rule(c.SetStruggles, corrections.set_struggles, story_gone, seats=both),
    Rule(c.SetWon, corrections.set_won, seats=named),
    Rule(c.SetDomain, corrections.set_domain, domain_gone, needs=FULL, seats=named),
    Rule(c.RemoveDomain, corrections.remove_domain, domain_gone, needs=FULL, seats=named),
    Rule(c.SetDeck, corrections.set_deck, needs=FULL, seats=named),
    Rule(c.SetDiscard, corrections.set_discard, corrections.discard_refusal, needs=FULL, seats=named),
    Rule(c.SetMoment, corrections.set_moment, corrections.moment_refusal, needs=TURN, seats=host_only),
    Rule(c.Rename, corrections.rename, seats=named),
    Rule(c.SwapPlayers, corrections.swap_players, corrections.swap_refusal, seats=host_only),
    Rule(c.SetCard, corrections.set_card, corrections.card_refusal, seats=both),
    Rule(c.ResetCard, corrections.reset_card, unknown_card, corrections.reset_refusal, seats=both),
    Rule(c.SetOptions, corrections.set_options, seats=host_only),
    Rule(c.DropToLight, corrections.drop_to_light, needs=FULL, seats=host_only),
    Rule(c.PlayOn, corrections.play_on, corrections.play_on_refusal, seats=host_only),
    game_over=impossible("lcg.no.game_over", "lcg.objective"),
)


def carry_out(transition: Transition, command: Command) -> None:
    """Do the command and all that follows from it, and put what was said in the report."""
    state = transition.state
    adds_to_report = state.agenda or state.phase == "resolve" or isinstance(command, (c.Effect, Correction))
    if not adds_to_report and (state.phase != "setup" or isinstance(command, c.Begin)):
        transition.set(report=())
    DISPATCHER.carry_out(transition, command)
    follow_through(transition)


def follow_through(transition: Transition) -> None:
    settled = None
    while settled is not transition.state and not transition.state.ending:
        settled = transition.state
        coexistence.review(transition)
        if transition.state.agenda:
            AGENDA.work_through(transition)
    resolution.finish_phase(transition)
    AGENDA.add_to_report(transition, longest=LONGEST_REPORT)
