"""What carries out each task, and which answers it accepts."""

from companion.engine.agenda import Agenda, Asking, Automatic
from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.messages import Refusal, impossible
from companion.games.descent.combat import area_effects, burn_and_web, death, rolling, wound_counters, wounds
from companion.games.descent.heroes import equipment, skills, treasure
from companion.games.descent.model import tasks
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord import monster_order, spawning, table_reports, traps
from companion.games.descent.overlord import turn as overlord_turn

_NOT_OFFERED = impossible("descent.no.option")

AGENDA = Agenda[State, Transition](
    Automatic(tasks.NextRound, overlord_turn.next_round),
    Automatic(tasks.OrderAdvance, monster_order.give_order),
    Asking(tasks.Charm, traps.ask_charm, traps.charm),
    Asking(tasks.ConfirmKill, table_reports.ask_kill, table_reports.confirm_kill),
    Asking(tasks.ConfirmCard, table_reports.ask_card_carried_out, table_reports.confirm_card),
    Asking(tasks.DealSkill, skills.ask_skill, skills.deal),
    Asking(tasks.DrawCard, overlord_deck.ask_card, overlord_deck.draw_card),
    Asking(tasks.DrawTreasure, treasure.ask_treasure, treasure.draw_treasure),
    Asking(tasks.Horde, spawning.ask_horde, spawning.add_horde),
    Asking(tasks.KeepTreasure, treasure.ask_keep, treasure.keep_treasure),
    Asking(tasks.LastWound, wound_counters.ask_death, wound_counters.confirm_death),
    Asking(tasks.MakeRoom, equipment.ask_room, equipment.make_room),
    Asking(tasks.NameCards, overlord_deck.ask_name, overlord_deck.name_card),
    Asking(tasks.ChooseNearby, area_effects.ask_next, area_effects.choose),
    Asking(tasks.PlaceMonster, spawning.ask_figure, spawning.place),
    Asking(tasks.Promote, spawning.ask_promotion, spawning.promote),
    Asking(tasks.RollCloak, wounds.ask_cloak, wounds.roll_cloak),
    Asking(tasks.RollDie, rolling.ask_face, rolling.show_face),
    Asking(tasks.RollOff, burn_and_web.ask_roll, burn_and_web.roll_off),
    Asking(tasks.RollSave, traps.ask_save, traps.save),
    Asking(tasks.RollUndying, death.ask_undying, death.roll_undying),
    Asking(tasks.Suffer, wounds.ask_defence, wounds.defend),
    not_offered=_NOT_OFFERED,
)
pending, work_through, answer = AGENDA.pending, AGENDA.work_through, AGENDA.answer


def answer_refusal(state: State, command: Tell | LetAppDecide | Choose) -> Refusal | None:
    if isinstance(command, Tell) and pending(state) and isinstance(task := state.agenda[0], tasks.DealSkill):
        return None if command.outcome in skills.left_in(state, task.deck) else _NOT_OFFERED
    return AGENDA.refusal(state, command)
