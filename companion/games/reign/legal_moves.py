"""The moves on offer."""

from companion.engine.commands import Choose, Command, LetAppDecide, Tell, shared
from companion.engine.prompts import Question
from companion.games.reign.actions import fighting, movement, sealing, trading
from companion.games.reign.actions.turn import can_afford
from companion.games.reign.cards import relics
from companion.games.reign.dispatch import AGENDA, DISPATCHER
from companion.games.reign.instructions import difference
from companion.games.reign.model import commands as c
from companion.games.reign.model.data import TOWNS
from companion.games.reign.model.state import State


def legal(state: State) -> list[Command]:
    return [] if state.ending else [*in_turn(state), *_allowed(state, *at_any_time(state))]


def at_any_time(state: State) -> list[Command]:
    """The moves that need not wait for a turn and are worth trying. Some will be refused."""
    return [*relics.relics_to_try(state), *(trading.trades_to_try(state) if state.full else ())]


def in_turn(state: State) -> list[Command]:
    prompt = AGENDA.pending(state)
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
        moves += movement.moves(state)
        moves += fighting.fights(state)
        moves += fighting.occultist_moves(state)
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
    return [command for command in candidates if not DISPATCHER.refusal(state, command)]
