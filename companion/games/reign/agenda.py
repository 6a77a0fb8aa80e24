"""What carries out each task, and which answers it accepts."""

from collections.abc import Callable
from typing import Any

from companion.engine.agenda import Agenda, Ask
from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible
from companion.engine.prompts import Chance, Prompt
from companion.games.reign import setup
from companion.games.reign.actions import movement, sealing, turn
from companion.games.reign.cards import drawing, real_cards, relic_effects
from companion.games.reign.model import tasks
from companion.games.reign.model.commands import LetAppDraw
from companion.games.reign.model.data import RELICS, TOWNS
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos import old_ones, sanity, shoggoths, summoning


def _ask_instead(state: State, task: tasks.DrawInstead) -> Prompt | None:
    ask, _ = ASKING[type(state.agenda[1])]
    chance = ask(state, state.agenda[1])
    return replace(chance, by_table=False) if isinstance(chance, Chance) else None


def _draw_instead(transition: Transition, task: tasks.DrawInstead, card: str) -> None:
    real_cards.fetch(transition, transition.state.agenda[0], card)
    answer(transition, Tell(outcome=card))


AUTOMATIC: dict[type, Callable[[Transition, Any], None]] = {
    tasks.AdvanceShoggoths: shoggoths.advance,
    tasks.Enter: movement.enter,
    tasks.EvilStirs: drawing.evil_stirs,
    tasks.OwedCultists: summoning.place_owed,
    tasks.OwedShoggoth: shoggoths.place_owed,
    tasks.PlaceCultists: summoning.place_cultists,
    tasks.Regroup: drawing.regroup,
    tasks.ShoggothEnters: shoggoths.frighten,
    tasks.Walking: movement.walk_on,
}

ASKING: dict[type, tuple[Ask, Callable[[Transition, Any, str], None]]] = {
    tasks.AimRelic: (relic_effects.ask_target, relic_effects.resolve),
    tasks.ArrangeTop: (relic_effects.ask_next_on_top, relic_effects.put_on_top),
    tasks.AtlachChoice: (old_ones.ask_atlach, old_ones.pay_atlach),
    tasks.Awaken: (old_ones.ask_old_one, old_ones.awaken),
    tasks.Begin: (setup.ask_begin, setup.begin),
    tasks.CardToll: (old_ones.ask_card_toll, old_ones.pay_card_toll),
    tasks.Cure: (sealing.ask_cure, sealing.cure),
    tasks.DrawCards: (drawing.ask_card, drawing.draw_card),
    tasks.DrawInstead: (_ask_instead, _draw_instead),
    tasks.DrawRelic: (drawing.ask_relic, drawing.draw_relic),
    tasks.DrawSummoning: (summoning.ask_summoning_card, summoning.draw_summoning_card),
    tasks.EndTurn: (turn.ask_end_turn, turn.end_turn),
    tasks.HandLimit: (drawing.ask_discard, drawing.discard_over_limit),
    tasks.Pause: (turn.ask_pause, turn.resume),
    tasks.Roll: (sanity.ask_roll, sanity.roll),
    tasks.SanityToll: (old_ones.ask_sanity_toll, old_ones.pay_sanity_toll),
    tasks.StepShoggoth: (shoggoths.ask_step, shoggoths.step),
}

_AGENDA = Agenda(AUTOMATIC, ASKING)
pending, work_through, answer = _AGENDA.pending, _AGENDA.work_through, _AGENDA.answer
set_report = _AGENDA.set_report

_NOT_OFFERED = impossible("reign.no.option")


def tell_refusal(state: State, command: Tell | LetAppDecide) -> Refusal | None:
    chance = pending(state)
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


def app_draw_refusal(state: State, command: LetAppDraw) -> Refusal | None:
    chance = pending(state)
    if isinstance(chance, Chance) and chance.by_table and chance.source in ("summoning", "old_ones", "relic_pile"):
        return None
    return impossible("reign.no.nothing_to_tell")


def let_app_draw(transition: Transition, command: LetAppDraw) -> None:
    transition.then(tasks.DrawInstead())


def choose_refusal(state: State, command: Choose) -> Refusal | None:
    return _AGENDA.refusal(state, command, _NOT_OFFERED)
