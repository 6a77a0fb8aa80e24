"""What carries out each task, and which answers it accepts."""

from companion.engine.agenda import Agenda
from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.messages import Refusal, impossible
from companion.games.descent.combat import area_effects, burn_and_web, death, rolling, wound_counters, wounds
from companion.games.descent.heroes import equipment, skills, treasure
from companion.games.descent.model import tasks
from companion.games.descent.model.state import State
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord import monster_order, spawning, table_reports, traps
from companion.games.descent.overlord import turn as overlord_turn

_AGENDA = Agenda(
    automatic={tasks.NextRound: overlord_turn.next_round, tasks.Advance: monster_order.give_order},
    asking={
        tasks.Charm: (traps.ask_charm, traps.charm),
        tasks.ConfirmKill: (table_reports.ask_kill, table_reports.confirm_kill),
        tasks.Heed: (table_reports.ask_heed, table_reports.heed),
        tasks.DealSkill: (skills.ask_skill, skills.deal),
        tasks.DrawCard: (overlord_deck.ask_card, overlord_deck.draw_card),
        tasks.DrawTreasure: (treasure.ask_treasure, treasure.draw_treasure),
        tasks.Horde: (spawning.ask_horde, spawning.add_horde),
        tasks.KeepTreasure: (treasure.ask_keep, treasure.keep_treasure),
        tasks.LastWound: (wound_counters.ask_death, wound_counters.confirm_death),
        tasks.MakeRoom: (equipment.ask_room, equipment.make_room),
        tasks.NameCards: (overlord_deck.ask_name, overlord_deck.name_card),
        tasks.Nearby: (area_effects.ask_next, area_effects.choose),
        tasks.Place: (spawning.ask_figure, spawning.place),
        tasks.Promote: (spawning.ask_promotion, spawning.promote),
        tasks.RollCloak: (wounds.ask_cloak, wounds.roll_cloak),
        tasks.RollDie: (rolling.ask_face, rolling.show_face),
        tasks.RollOff: (burn_and_web.ask_roll, burn_and_web.roll_off),
        tasks.RollSave: (traps.ask_save, traps.save),
        tasks.RollUndying: (death.ask_undying, death.roll_undying),
        tasks.Suffer: (wounds.ask_defence, wounds.defend),
    },
)
pending, work_through, answer = _AGENDA.pending, _AGENDA.work_through, _AGENDA.answer
set_report = _AGENDA.set_report

_NOT_OFFERED = impossible("descent.no.option")


def answer_refusal(state: State, command: Tell | LetAppDecide | Choose) -> Refusal | None:
    if isinstance(command, Tell) and pending(state) and isinstance(task := state.agenda[0], tasks.DealSkill):
        return None if command.outcome in skills.left_in(state, task.deck) else _NOT_OFFERED
    return _AGENDA.refusal(state, command, _NOT_OFFERED)
