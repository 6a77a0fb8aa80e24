"""Reign's tasks and commands: what carries out each, why a command can be refused, and whose it is."""

from companion.engine.agenda import Agenda, Asking, Automatic
from companion.engine.commands import Choose, Command, Correction, LetAppDecide, Tell
from companion.engine.dispatch import Dispatcher, Need, Rule, host_only
from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible
from companion.engine.prompts import Chance, Prompt
from companion.games.reign import setup
from companion.games.reign.actions import fighting, movement, sealing, trading, turn
from companion.games.reign.cards import drawing, real_cards, relic_effects, relics
from companion.games.reign.corrections import counters, drop_to_light, roster
from companion.games.reign.instructions import difference
from companion.games.reign.model import commands as c
from companion.games.reign.model import tasks
from companion.games.reign.model.data import RELICS, TOWNS
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos import old_ones, sanity, shoggoths, summoning
from companion.games.reign.seating import NamesSeat, active, answering, anyone, holder, named

_NOT_OFFERED = impossible("reign.no.option")


def _ask_instead(state: State, task: tasks.DrawInstead) -> Prompt | None:
    chance = AGENDA.ask(state, state.agenda[1])
    return replace(chance, by_table=False) if isinstance(chance, Chance) else None


def _draw_instead(transition: Transition, task: tasks.DrawInstead, card: str) -> None:
    real_cards.fetch(transition, transition.state.agenda[0], card)
    AGENDA.answer(transition, Tell(outcome=card))


AGENDA: Agenda[State, Transition] = Agenda(
    Automatic(tasks.AdvanceShoggoths, shoggoths.advance),
    Automatic(tasks.Enter, movement.enter),
    Automatic(tasks.EvilStirs, drawing.evil_stirs),
    Automatic(tasks.OwedCultists, summoning.place_owed),
    Automatic(tasks.OwedShoggoth, shoggoths.place_owed),
    Automatic(tasks.PlaceCultists, summoning.place_cultists),
    Automatic(tasks.Regroup, drawing.regroup),
    Automatic(tasks.ShoggothEnters, shoggoths.frighten),
    Automatic(tasks.Walking, movement.walk_on),
    Asking(tasks.AimRelic, relic_effects.ask_target, relic_effects.resolve),
    Asking(tasks.ArrangeTop, relic_effects.ask_next_on_top, relic_effects.put_on_top),
    Asking(tasks.AtlachChoice, old_ones.ask_atlach, old_ones.pay_atlach),
    Asking(tasks.Awaken, old_ones.ask_old_one, old_ones.awaken),
    Asking(tasks.Begin, setup.ask_begin, setup.begin),
    Asking(tasks.CardToll, old_ones.ask_card_toll, old_ones.pay_card_toll),
    Asking(tasks.Cure, sealing.ask_cure, sealing.cure),
    Asking(tasks.DrawCards, drawing.ask_card, drawing.draw_card),
    Asking(tasks.DrawInstead, _ask_instead, _draw_instead),
    Asking(tasks.DrawRelic, drawing.ask_relic, drawing.draw_relic),
    Asking(tasks.DrawSummoning, summoning.ask_summoning_card, summoning.draw_summoning_card),
    Asking(tasks.EndTurn, turn.ask_end_turn, turn.end_turn),
    Asking(tasks.HandLimit, drawing.ask_discard, drawing.discard_over_limit),
    Asking(tasks.Pause, turn.ask_pause, turn.resume),
    Asking(tasks.Roll, sanity.ask_roll, sanity.roll),
    Asking(tasks.SanityToll, old_ones.ask_sanity_toll, old_ones.pay_sanity_toll),
    Asking(tasks.StepShoggoth, shoggoths.ask_step, shoggoths.step),
    not_offered=_NOT_OFFERED,
)


def _tell_refusal(state: State, command: Tell | LetAppDecide) -> Refusal | None:
    chance = AGENDA.pending(state)
    if not isinstance(chance, Chance):
        return impossible("reign.no.nothing_to_tell")
    if isinstance(command, LetAppDecide):
        return None
    task = state.agenda[0]
    if isinstance(task, tasks.DrawSummoning):
        return summoning.summoning_card_refusal(state, chance, command.outcome)
    if isinstance(task, tasks.DrawCards) and command.outcome in (*TOWNS, *RELICS, "evil_stirs"):
        return drawing.card_refusal(state, command.outcome, drawing.batch_size(state.deck, task))
    return None if command.outcome in chance.outcomes else _NOT_OFFERED


def _app_draw_refusal(state: State, command: c.LetAppDraw) -> Refusal | None:
    chance = AGENDA.pending(state)
    if isinstance(chance, Chance) and chance.by_table and chance.source in ("summoning", "old_ones", "relic_pile"):
        return None
    return impossible("reign.no.nothing_to_tell")


def _let_app_draw(transition: Transition, command: c.LetAppDraw) -> None:
    transition.then(tasks.DrawInstead())


def _flag_refusal(state: State, flag: c.FlagRitual) -> Refusal | None:
    return None if flag.placement in difference.open_placements(state) else _NOT_OFFERED


def _no_such_seat(state: State, command: NamesSeat) -> Refusal | None:
    return None if command.seat < len(state.players) else _NOT_OFFERED


def _no_such_traders(state: State, trade: c.Trade) -> Refusal | None:
    return None if max(trade.giver, trade.taker) < len(state.players) else _NOT_OFFERED


FULL = (Need[State](lambda state: state.mode == "full", impossible("reign.no.needs_full")),)
LIGHT = (Need[State](lambda state: state.mode == "light", impossible("reign.no.needs_light")),)
NO_PROMPT = (Need[State](lambda state: not state.agenda, impossible("reign.no.waiting")),)
ACTION = FULL + NO_PROMPT

DISPATCHER = Dispatcher[State, Transition](
    AGENDA,
    Rule(Tell, AGENDA.answer, _tell_refusal, seats=answering),
    Rule(LetAppDecide, None, _tell_refusal, seats=answering),
    Rule(Choose, AGENDA.answer, AGENDA.refusal, seats=answering),
    Rule(c.Walk, movement.walk, movement.walk_refusal, needs=ACTION, seats=active),
    Rule(c.TakeBus, movement.take_bus, movement.bus_refusal, needs=ACTION, seats=active),
    Rule(c.UseGate, movement.use_gate, movement.gate_refusal, needs=ACTION, seats=active),
    Rule(c.DefeatCultist, fighting.defeat_cultist, fighting.cultist_refusal, needs=ACTION, seats=active),
    Rule(c.DefeatShoggoth, fighting.defeat_shoggoth, fighting.shoggoth_refusal, needs=NO_PROMPT, seats=active),
    Rule(c.MoveCultists, fighting.move_cultists, fighting.move_cultists_refusal, needs=ACTION, seats=active),
    Rule(c.MoveShoggoth, fighting.move_shoggoth, fighting.move_shoggoth_refusal, needs=ACTION, seats=active),
    Rule(c.Trade, trading.trade, _no_such_traders, trading.trade_refusal, needs=FULL, seats=active),
    Rule(c.RecoverClue, trading.recover_clue, trading.recover_refusal, needs=ACTION, seats=active),
    Rule(c.SealGate, sealing.seal_gate, sealing.seal_refusal, needs=NO_PROMPT, seats=active),
    Rule(c.PlayRelic, relics.play_relic, _no_such_seat, relics.relic_refusal, seats=named),
    Rule(c.EndActions, drawing.end_actions, drawing.end_actions_refusal, needs=ACTION, seats=active),
    Rule(c.Summon, summoning.summon, summoning.summon_refusal, needs=NO_PROMPT, seats=active),
    Rule(c.LetAppDraw, _let_app_draw, _app_draw_refusal, seats=answering),
    Rule(c.GiveUp, counters.give_up, seats=host_only),
    Rule(c.AddPlayer, roster.add_player, roster.add_refusal, needs=NO_PROMPT, seats=host_only),
    Rule(c.DropPlayer, roster.drop_player, _no_such_seat, roster.drop_refusal, needs=NO_PROMPT, seats=host_only),
    Rule(
        c.SwapInvestigator,
        roster.swap_investigator,
        _no_such_seat,
        roster.swap_refusal,
        needs=NO_PROMPT,
        seats=host_only,
    ),
    Rule(
        c.ReportEvilStirs, drawing.report_evil_stirs, drawing.evil_stirs_refusal, needs=LIGHT + NO_PROMPT, seats=anyone
    ),
    Rule(c.ReportRoll, sanity.report_roll, _no_such_seat, sanity.report_refusal, seats=named),
    Rule(c.ReportRitual, old_ones.report_ritual, needs=NO_PROMPT, seats=anyone),
    Rule(c.ReportNoCultists, old_ones.report_no_cultists, needs=LIGHT, seats=anyone),
    # late_ritual.py carries it out.
    Rule(c.FlagRitual, None, _flag_refusal, needs=LIGHT, seats=anyone),
    Rule(c.SetSanity, counters.set_sanity, _no_such_seat, seats=named),
    Rule(c.SetCultists, counters.set_cultists, counters.cultists_refusal, needs=FULL, seats=anyone),
    Rule(c.PutShoggoth, counters.put_shoggoth, counters.shoggoth_refusal, seats=anyone),
    Rule(c.PutInvestigator, counters.put_investigator, _no_such_seat, needs=FULL, seats=named),
    Rule(c.PutCard, counters.put_card, counters.card_refusal, needs=FULL, seats=holder),
    Rule(c.PutSummoningCard, counters.put_summoning_card, seats=anyone),
    Rule(c.SetSeal, counters.set_seal, seats=anyone),
    Rule(c.SetOldOnes, counters.set_old_ones, counters.old_ones_refusal, seats=anyone),
    Rule(c.SetTurn, counters.set_turn, _no_such_seat, needs=NO_PROMPT, seats=host_only),
    Rule(c.SetCardsLeft, counters.set_cards_left, counters.cards_left_refusal, needs=LIGHT, seats=anyone),
    Rule(c.SetEvilStirsLeft, counters.set_evil_left, counters.evil_left_refusal, seats=anyone),
    Rule(c.SetRelicEffect, counters.set_relic_effect, seats=anyone),
    Rule(c.Rename, counters.rename, _no_such_seat, counters.rename_refusal, seats=named),
    Rule(c.SetOptions, counters.set_options, seats=host_only),
    Rule(c.DropToLight, drop_to_light.drop_to_light, needs=FULL, seats=host_only),
    Rule(c.PlayOn, counters.play_on, counters.play_on_refusal, seats=host_only),
    game_over=impossible("reign.no.over", "reign.objective", "reign.losing"),
)


def carry_out(transition: Transition, command: Command | None) -> None:
    """Do the command, if any, and all that follows from it, and add what was said to the report."""
    said = len(transition.narration)
    if command:
        DISPATCHER.carry_out(transition, command)
    if isinstance(command, Correction):
        if isinstance(command, c.SetOptions):
            # How to hand a deck over is shown at once. In the report it would be read, and done, a second time.
            said = len(transition.narration)
        counters.review_ending(transition)
    AGENDA.work_through(transition)
    AGENDA.add_to_report(transition, said)
