"""For each command: when it makes sense, why it can be refused, and what carries it out."""

from collections.abc import Callable
from random import Random
from typing import Any

from companion.engine.commands import Choose, Command, LetAppDecide, Tell, shared
from companion.engine.frozen import frozen
from companion.engine.messages import Refusal, impossible
from companion.engine.prompts import Question
from companion.games.reign import agenda
from companion.games.reign.actions import fighting, movement, sealing, trading
from companion.games.reign.actions.turn import can_afford
from companion.games.reign.cards import drawing, relics
from companion.games.reign.corrections import counters as corrections
from companion.games.reign.corrections import drop_to_light, roster
from companion.games.reign.instructions import difference
from companion.games.reign.instructions.narration import Role, role_of
from companion.games.reign.model import commands as c
from companion.games.reign.model.data import TOWNS, Mode
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos import old_ones, sanity, summoning


@frozen
class Rule:
    carry_out: Callable[[Transition, Any], None] | None
    """None where the engine or amending.py does it."""
    refusal: Callable[[State, Any], Refusal | None] | None = None
    mode: Mode | None = None
    waits: bool = False
    """It cannot be done while the game is waiting for an answer."""


def _flag_refusal(state: State, flag: c.FlagRitual) -> Refusal | None:
    if flag.placement in difference.open_placements(state):
        return None
    return impossible("reign.no.option")


RULES: dict[type, Rule] = {
    Tell: Rule(agenda.answer, agenda.tell_refusal),
    LetAppDecide: Rule(None, agenda.tell_refusal),
    Choose: Rule(agenda.answer, agenda.choose_refusal),
    c.Walk: Rule(movement.walk, movement.walk_refusal, "full", waits=True),
    c.TakeBus: Rule(movement.take_bus, movement.bus_refusal, "full", waits=True),
    c.UseGate: Rule(movement.use_gate, movement.gate_refusal, "full", waits=True),
    c.DefeatCultist: Rule(fighting.defeat_cultist, fighting.cultist_refusal, "full", waits=True),
    c.DefeatShoggoth: Rule(fighting.defeat_shoggoth, fighting.shoggoth_refusal, waits=True),
    c.MoveCultists: Rule(fighting.move_cultists, fighting.move_cultists_refusal, "full", waits=True),
    c.MoveShoggoth: Rule(fighting.move_shoggoth, fighting.move_shoggoth_refusal, "full", waits=True),
    c.Trade: Rule(trading.trade, trading.trade_refusal, "full"),
    c.RecoverClue: Rule(trading.recover_clue, trading.recover_refusal, "full", waits=True),
    c.SealGate: Rule(sealing.seal_gate, sealing.seal_refusal, waits=True),
    c.PlayRelic: Rule(relics.play_relic, relics.relic_refusal),
    c.EndActions: Rule(drawing.end_actions, drawing.end_actions_refusal, "full", waits=True),
    c.Summon: Rule(summoning.summon, summoning.summon_refusal, waits=True),
    c.LetAppDraw: Rule(agenda.let_app_draw, agenda.app_draw_refusal),
    c.GiveUp: Rule(corrections.give_up),
    c.AddPlayer: Rule(roster.add_player, roster.add_refusal, waits=True),
    c.DropPlayer: Rule(roster.drop_player, roster.drop_refusal, waits=True),
    c.SwapInvestigator: Rule(roster.swap_investigator, roster.swap_refusal, waits=True),
    c.ReportEvilStirs: Rule(drawing.report_evil_stirs, drawing.evil_stirs_refusal, "light", waits=True),
    c.ReportRoll: Rule(sanity.report_roll, sanity.report_refusal),
    c.ReportRitual: Rule(old_ones.report_ritual, waits=True),
    c.ReportNoCultists: Rule(old_ones.report_no_cultists, mode="light"),
    c.FlagRitual: Rule(None, _flag_refusal, "light"),
    c.SetSanity: Rule(corrections.set_sanity),
    c.SetCultists: Rule(corrections.set_cultists, corrections.cultists_refusal, "full"),
    c.PutShoggoth: Rule(corrections.put_shoggoth, corrections.shoggoth_refusal),
    c.PutInvestigator: Rule(corrections.put_investigator, mode="full"),
    c.PutCard: Rule(corrections.put_card, corrections.card_refusal, "full"),
    c.PutSummoningCard: Rule(corrections.put_summoning_card),
    c.SetSeal: Rule(corrections.set_seal),
    c.SetOldOnes: Rule(corrections.set_old_ones, corrections.old_ones_refusal),
    c.SetTurn: Rule(corrections.set_turn, waits=True),
    c.SetCardsLeft: Rule(corrections.set_cards_left, corrections.cards_left_refusal, "light"),
    c.SetEvilStirsLeft: Rule(corrections.set_evil_left, corrections.evil_left_refusal),
    c.SetRelicEffect: Rule(corrections.set_relic_effect),
    c.Rename: Rule(corrections.rename, corrections.rename_refusal),
    c.SetOptions: Rule(corrections.set_options),
    c.DropToLight: Rule(drop_to_light.drop_to_light, mode="full"),
    c.PlayOn: Rule(corrections.play_on, corrections.play_on_refusal),
}


def refusal(state: State, command: Command) -> Refusal | None:
    rule = RULES[type(command)]
    if state.ending and not isinstance(command, c.Correction):
        return impossible("reign.no.over", "reign.objective", "reign.losing")
    if rule.mode and rule.mode != state.mode:
        return impossible(f"reign.no.needs_{rule.mode}")
    if rule.waits and state.agenda:
        return impossible("reign.no.waiting")
    for field, value in vars(command).items():
        if field in ("seat", "giver", "taker") and value >= len(state.players):
            return impossible("reign.no.option")
    return rule.refusal(state, command) if rule.refusal else None


def carry_out(transition: Transition, command: Command | None) -> None:
    """Do the command, if any, and all that follows from it, and add what was said to the report."""
    said = len(transition.narration)
    if command and (action := RULES[type(command)].carry_out):
        action(transition, command)
    if isinstance(command, c.SetOptions):
        # How to hand a deck over is shown at once. In the report it would be read, and done, a second time.
        said = len(transition.narration)
    if correction := isinstance(command, c.Correction):
        corrections.review_ending(transition)
    agenda.work_through(transition)
    news = transition.narration[said:]
    if correction:
        # A correction only catches up with the table, so it leaves the table nothing to do.
        news = [line for line in news if role_of(line) != Role.CORRECTION]
    if news:
        agenda.set_report(transition, (*transition.state.report, *news))


def legal(state: State) -> list[Command]:
    return [] if state.ending else [*_in_turn(state), *_allowed(state, *_at_any_time(state))]


def any_legal(state: State, random: Random) -> Command:
    """As fair as a choice from `legal`, but only the moves that come up are checked."""
    left = _in_turn(state) + _at_any_time(state)
    while refusal(state, move := left.pop(random.randrange(len(left)))):
        pass
    return move


def _at_any_time(state: State) -> list[Command]:
    """Those worth trying. Some will be refused."""
    return [*relics.relics_to_try(state), *(trading.trades_to_try(state) if state.full else ())]


def _in_turn(state: State) -> list[Command]:
    prompt = agenda.pending(state)
    if prompt is None:
        return _full_moves(state) if state.full else _light_moves(state)
    if isinstance(prompt, Question):
        return [shared(Choose, option=option.id) for option in prompt.options if option.id not in prompt.barred]
    return [LetAppDecide(), *_allowed(state, *(Tell(outcome=outcome) for outcome in prompt.possible))]


def _full_moves(state: State) -> list[Command]:
    if state.turn.phase != "actions":
        return [shared(c.Summon)]
    moves: list[Command] = [shared(c.EndActions)]
    if state.active.is_insane("reporter"):
        moves += _allowed(state, shared(c.RecoverClue))
    if can_afford(state, 1):
        moves += (*movement.moves(state), *fighting.fights(state), *fighting.occultist_moves(state))
        moves += sealing.seals(state)
    return moves


def _light_moves(state: State) -> list[Command]:
    return _allowed(
        state,
        c.Summon(),
        c.ReportEvilStirs(),
        *(c.ReportRoll(seat=seat) for seat in state.seats),
        *(c.SealGate(town=town) for town in TOWNS),
        *(c.DefeatShoggoth(at=place) for place in dict.fromkeys(state.shoggoths)),
        *(c.FlagRitual(placement=placement) for placement in difference.open_placements(state)),
    )


def _allowed(state: State, *candidates: Command) -> list[Command]:
    return [command for command in candidates if not refusal(state, command)]
