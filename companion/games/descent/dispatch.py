"""Descent's tasks and commands: what carries out each, why a command can be refused, and whose it is."""

from enum import Enum, auto

from companion.engine.agenda import Agenda, Asking, Automatic
from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.dispatch import Dispatcher, Need, Rule, host_only
from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible
from companion.games.descent import conquest, seating, setup
from companion.games.descent.combat import (
    area_effects,
    attacks,
    burn_and_web,
    death,
    rerolls,
    rolling,
    wound_counters,
    wounds,
)
from companion.games.descent.corrections import cards as card_corrections
from companion.games.descent.corrections import counters
from companion.games.descent.heroes import abilities, equipment, movement, party, skills, town, treasure
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import tasks
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import cards as overlord_cards
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord import monster_order, roster, spawning, table_reports, traps
from companion.games.descent.overlord import turn as overlord_turn
from companion.games.descent.references import figure_gone, hero_gone, monster_gone, receiver_gone, slot_empty

AGENDA = Agenda[State, Transition](
    Automatic(tasks.NextRound, overlord_turn.next_round),
    Automatic(tasks.OrderAdvance, monster_order.give_order),
    Asking(tasks.Charm, traps.ask_charm, traps.charm),
    Asking(tasks.ChooseNearby, area_effects.ask_next, area_effects.choose),
    Asking(tasks.ConfirmCard, table_reports.ask_card_carried_out, table_reports.confirm_card),
    Asking(tasks.ConfirmKill, table_reports.ask_kill, table_reports.confirm_kill),
    Asking(tasks.DealSkill, skills.ask_skill, skills.deal),
    Asking(tasks.DrawCard, overlord_deck.ask_card, overlord_deck.draw_card),
    Asking(tasks.DrawTreasure, treasure.ask_treasure, treasure.draw_treasure),
    Asking(tasks.Horde, spawning.ask_horde, spawning.add_horde),
    Asking(tasks.KeepTreasure, treasure.ask_keep, treasure.keep_treasure),
    Asking(tasks.LastWound, wound_counters.ask_death, wound_counters.confirm_death),
    Asking(tasks.MakeRoom, equipment.ask_room, equipment.make_room),
    Asking(tasks.NameCards, overlord_deck.ask_name, overlord_deck.name_card),
    Asking(tasks.PlaceMonster, spawning.ask_figure, spawning.place),
    Asking(tasks.Promote, spawning.ask_promotion, spawning.promote),
    Asking(tasks.RollCloak, wounds.ask_cloak, wounds.roll_cloak),
    Asking(tasks.RollDie, rolling.ask_face, rolling.show_face),
    Asking(tasks.RollOff, burn_and_web.ask_roll, burn_and_web.roll_off),
    Asking(tasks.RollSave, traps.ask_save, traps.save),
    Asking(tasks.RollUndying, death.ask_undying, death.roll_undying),
    Asking(tasks.Suffer, wounds.ask_defence, wounds.defend),
    not_offered=impossible("descent.no.option"),
)


class Keeps(Enum):
    """What a command leaves of the step before it. Most leave nothing."""

    TRIGGER = auto()
    """The overlord's chance to answer that step."""
    REPORT = auto()
    """That chance, and the instructions to the table too."""


IS_FULL = (Need[State](lambda state: state.full, impossible("descent.no.full_only")),)
TAKES_REPORTS = (Need[State](lambda state: state.takes_reports, impossible("descent.no.full_only")),)
IS_AUTOMATED = (Need[State](lambda state: state.automated, impossible("descent.no.option")),)
BEGUN = (Need[State](lambda state: state.phase != "setup", impossible("descent.no.not_begun", "descent.round_order")),)
IN_TURN = (Need[State](lambda state: state.turn, impossible("descent.no.no_turn", "descent.round_order")),)
IN_ATTACK = (Need[State](lambda state: state.attack, impossible("descent.no.no_attack", "descent.attack")),)
NO_PROMPT = (Need[State](lambda state: not state.agenda, impossible("descent.no.answer_first")),)
NO_ATTACK = (Need[State](lambda state: not state.attack, impossible("descent.no.attack_under_way", "descent.attack")),)

IDLE = NO_PROMPT + NO_ATTACK
PLAYING = BEGUN + IDLE
FULL = IS_FULL + PLAYING
REPORT = TAKES_REPORTS + PLAYING
AUTOMATED = IS_AUTOMATED + PLAYING
MARKET = IS_FULL + IDLE
TURN = FULL + IN_TURN
ATTACK = IN_ATTACK + NO_PROMPT


def _answer_refusal(state: State, command: Tell | LetAppDecide | Choose) -> Refusal | None:
    """The table may have drawn one of the blank skills, which the prompt does not list."""
    if isinstance(command, Tell) and AGENDA.pending(state) and isinstance(task := state.agenda[0], tasks.DealSkill):
        return None if command.outcome in skills.left_in(state, task.deck) else AGENDA.not_offered
    return AGENDA.refusal(state, command)


DISPATCHER = Dispatcher[State, Transition](
    AGENDA,
    # Answers
    Rule(Tell, AGENDA.answer, _answer_refusal, seats=seating.answering, secret=seating.named_cards, keeps=Keeps.REPORT),
    Rule(LetAppDecide, None, _answer_refusal, seats=seating.answering, secret=seating.named_cards),
    Rule(
        Choose, AGENDA.answer, _answer_refusal, seats=seating.answering, secret=seating.named_cards, keeps=Keeps.REPORT
    ),
    # The quest
    Rule(c.Begin, setup.begin, setup.begin_refusal, needs=IDLE, seats=seating.overlord),
    Rule(c.RedrawSkill, skills.redraw, hero_gone, skills.redraw_refusal, needs=MARKET, seats=seating.named_hero),
    Rule(c.ActivateGlyph, conquest.activate_glyph, needs=PLAYING, seats=seating.anyone),
    Rule(c.ChangeConquest, conquest.report_change, needs=PLAYING, seats=seating.anyone),
    Rule(c.HeroDies, death.report_death, hero_gone, needs=PLAYING, seats=seating.hero_or_overlord),
    Rule(
        c.CountWound,
        wound_counters.count,
        figure_gone,
        wound_counters.refusal,
        needs=PLAYING,
        seats=seating.anyone,
        keeps=Keeps.REPORT,
    ),
    Rule(c.AddHero, party.add, party.add_refusal, needs=IDLE, seats=host_only),
    Rule(c.DropHero, party.drop, hero_gone, party.drop_refusal, needs=IDLE, seats=host_only),
    Rule(c.SwapHero, party.swap, hero_gone, party.swap_refusal, needs=IDLE, seats=host_only),
    Rule(c.CompleteQuest, conquest.complete_quest, needs=PLAYING, seats=seating.overlord),
    Rule(c.GiveUp, conquest.give_up, seats=seating.heroes),
    Rule(c.RevealArea, spawning.reveal, spawning.reveal_refusal, needs=IDLE, seats=seating.anyone, keeps=Keeps.TRIGGER),
    # The overlord
    Rule(c.StartOverlordTurn, overlord_turn.start, overlord_turn.start_refusal, needs=PLAYING, seats=seating.overlord),
    Rule(
        c.Discard,
        overlord_deck.discard,
        overlord_deck.discard_refusal,
        needs=BEGUN,
        seats=seating.overlord,
        secret=seating.overlords_hand,
        keeps=Keeps.REPORT,
    ),
    Rule(
        c.DiscardUnseen,
        overlord_deck.discard_unseen,
        overlord_deck.unseen_refusal,
        needs=BEGUN,
        seats=seating.overlord,
        keeps=Keeps.REPORT,
    ),
    Rule(
        c.PlayCard,
        overlord_cards.play_card,
        overlord_cards.refusal,
        needs=NO_PROMPT,
        seats=seating.overlord,
        secret=seating.overlords_hand,
        keeps=Keeps.TRIGGER,
    ),
    Rule(c.Curse, treasure.curse, needs=BEGUN, seats=seating.anyone, keeps=Keeps.REPORT),
    Rule(c.RolledSurges, overlord_turn.rolled_surges, needs=BEGUN, seats=seating.overlord, keeps=Keeps.REPORT),
    Rule(
        c.Activate,
        overlord_turn.activate,
        monster_gone,
        overlord_turn.activate_refusal,
        needs=REPORT,
        seats=seating.overlord,
    ),
    Rule(
        c.EndActivation,
        overlord_turn.end_activation,
        overlord_turn.end_activation_refusal,
        needs=REPORT,
        seats=seating.overlord,
    ),
    Rule(
        c.Pass,
        table_reports.pass_on,
        needs=IS_AUTOMATED + BEGUN + NO_PROMPT,
        seats=seating.overlord,
        keeps=Keeps.REPORT,
    ),
    Rule(
        c.ReportHit,
        table_reports.report_hit,
        monster_gone,
        table_reports.hit_refusal,
        needs=AUTOMATED,
        seats=seating.acting,
    ),
    Rule(
        c.ReportReach,
        table_reports.report_reach,
        table_reports.reach_refusal,
        needs=AUTOMATED,
        seats=seating.overlord,
        keeps=Keeps.TRIGGER,
    ),
    Rule(
        c.ReportCommand,
        table_reports.report_command,
        needs=IS_FULL + AUTOMATED,
        seats=seating.overlord,
        keeps=Keeps.REPORT,
    ),
    Rule(c.AdvanceAll, monster_order.advance, monster_order.advance_refusal, needs=AUTOMATED, seats=seating.overlord),
    Rule(
        c.Refund,
        table_reports.refund,
        table_reports.refund_refusal,
        needs=AUTOMATED,
        seats=seating.overlord,
        keeps=Keeps.TRIGGER,
    ),
    Rule(c.EndRound, overlord_turn.end, overlord_turn.end_refusal, needs=PLAYING, seats=seating.overlord),
    # A hero's turn
    Rule(c.StartTurn, abilities.start_turn, hero_gone, hero_turn.start_refusal, needs=FULL, seats=seating.named_hero),
    Rule(c.Declare, hero_turn.declare, hero_turn.declare_refusal, needs=TURN, seats=seating.acting),
    Rule(c.PlaceOrder, hero_turn.place_order, receiver_gone, hero_turn.order_refusal, needs=TURN, seats=seating.acting),
    Rule(c.Exert, movement.exert, movement.exert_refusal, needs=TURN, seats=seating.acting),
    Rule(c.Move, movement.move, movement.move_refusal, needs=REPORT, seats=seating.acting),
    Rule(c.UseDoor, movement.use_door, movement.door_refusal, needs=REPORT, seats=seating.acting),
    Rule(c.OpenChest, treasure.open_chest, treasure.chest_refusal, needs=REPORT, seats=seating.acting),
    Rule(c.TakeContents, treasure.take_contents, treasure.contents_refusal, needs=REPORT, seats=seating.anyone),
    Rule(c.Travel, movement.travel, movement.travel_refusal, needs=TURN, seats=seating.acting),
    Rule(c.Encounter, movement.encounter, movement.encounter_refusal, needs=TURN, seats=seating.acting),
    Rule(c.FindCoins, treasure.find_coins, needs=FULL, seats=seating.acting),
    Rule(c.FindKey, treasure.find_key, treasure.key_refusal, needs=FULL, seats=seating.acting),
    Rule(c.Hazard, wounds.hazard, figure_gone, wounds.hazard_refusal, needs=FULL, seats=seating.named_figure),
    Rule(
        c.Grapple,
        movement.grapple,
        hero_gone,
        monster_gone,
        movement.grapple_refusal,
        needs=FULL,
        seats=seating.hero_or_overlord,
    ),
    Rule(
        c.Use,
        abilities.use,
        hero_gone,
        receiver_gone,
        abilities.refusal,
        needs=IS_FULL + BEGUN + NO_PROMPT,
        seats=seating.named_hero,
    ),
    Rule(c.EndTurn, hero_turn.end, needs=TURN, seats=seating.acting),
    # Items
    Rule(c.PickUp, treasure.pick_up, hero_gone, treasure.pick_up_refusal, needs=FULL, seats=seating.named_hero),
    Rule(
        c.Equip,
        equipment.equip,
        hero_gone,
        slot_empty,
        equipment.equip_refusal,
        needs=IS_FULL + NO_ATTACK,
        seats=seating.named_hero,
    ),
    Rule(c.Drop, equipment.drop, hero_gone, slot_empty, needs=IS_FULL + NO_ATTACK, seats=seating.named_hero),
    Rule(
        c.Give,
        equipment.give,
        hero_gone,
        receiver_gone,
        slot_empty,
        equipment.give_refusal,
        needs=MARKET,
        seats=seating.named_hero,
    ),
    Rule(c.Buy, town.buy, hero_gone, town.buy_refusal, needs=MARKET, seats=seating.named_hero),
    Rule(c.BuyCard, town.buy_card, hero_gone, town.card_refusal, needs=MARKET, seats=seating.named_hero),
    Rule(c.Train, town.train, hero_gone, town.train_refusal, needs=MARKET, seats=seating.named_hero),
    Rule(c.Sell, town.sell, hero_gone, slot_empty, town.sell_refusal, needs=MARKET, seats=seating.named_hero),
    # Attacks
    Rule(
        c.DeclareAttack,
        attacks.declare,
        figure_gone,
        attacks.declare_refusal,
        needs=IS_FULL + BEGUN + NO_PROMPT,
        seats=seating.named_figure,
    ),
    Rule(c.AdjustAttack, attacks.adjust, attacks.adjust_refusal, needs=ATTACK, seats=seating.attacker),
    Rule(c.Roll, rolling.roll, rolling.roll_refusal, needs=ATTACK, seats=seating.attacker),
    Rule(
        c.TellResult, rolling.tell_result, rolling.result_refusal, needs=IN_ATTACK, seats=seating.reroller_or_attacker
    ),
    Rule(c.Reroll, rerolls.reroll, rerolls.refusal, needs=ATTACK, seats=seating.reroller),
    Rule(c.BuyDie, rolling.buy_die, rolling.buy_refusal, needs=ATTACK, seats=seating.reroller_or_attacker),
    Rule(c.Spend, rolling.spend, rolling.spend_refusal, needs=ATTACK, seats=seating.attacker),
    Rule(c.ApplyAttack, attacks.apply, attacks.apply_refusal, needs=ATTACK, seats=seating.attacker),
    Rule(c.CancelAttack, attacks.cancel, attacks.cancel_refusal, needs=ATTACK, seats=seating.attacker),
    # Corrections
    Rule(c.SetCounter, counters.set_counter, seats=seating.counter_owner),
    Rule(c.SetValue, counters.set_value, figure_gone, counters.value_refusal, seats=seating.named_figure),
    Rule(c.SetFlag, counters.set_flag, figure_gone, counters.value_refusal, seats=seating.named_figure),
    Rule(c.SetOrder, counters.set_order, hero_gone, needs=IS_FULL, seats=seating.named_hero),
    Rule(c.SetTraining, counters.set_training, hero_gone, needs=IS_FULL, seats=seating.named_hero),
    Rule(
        c.SetHolding, counters.set_holding, hero_gone, counters.holding_refusal, needs=IS_FULL, seats=seating.named_hero
    ),
    Rule(
        c.SetExhausted,
        counters.set_exhausted,
        hero_gone,
        counters.exhausted_refusal,
        needs=IS_FULL,
        seats=seating.named_hero,
    ),
    Rule(c.SetFace, counters.set_face, counters.face_refusal, needs=NO_PROMPT, seats=seating.attacker),
    Rule(c.AddMonster, counters.add_monster, counters.add_refusal, seats=seating.overlord),
    Rule(c.RemoveMonster, counters.remove_monster, monster_gone, seats=seating.overlord),
    Rule(c.SetNamed, counters.set_named, monster_gone, seats=seating.overlord),
    Rule(c.SetDungeon, counters.set_dungeon, needs=IS_FULL, seats=host_only),
    Rule(
        c.PutCard,
        card_corrections.put_card,
        card_corrections.put_refusal,
        seats=seating.overlord,
        secret=seating.overlords_hand,
    ),
    Rule(c.CountCards, card_corrections.count_cards, card_corrections.count_refusal, seats=seating.overlord),
    Rule(c.SetCard, card_corrections.set_card, card_corrections.card_refusal, seats=host_only),
    Rule(c.ResetCard, card_corrections.reset_card, card_corrections.reset_refusal, seats=host_only),
    Rule(
        c.SetOptions,
        counters.set_options,
        counters.options_refusal,
        seats=seating.options_owner,
        secret=seating.hand_taken_over,
    ),
    Rule(c.DropToLight, counters.drop_to_light, needs=IS_FULL, seats=host_only),
    Rule(c.PlayOn, counters.play_on, counters.play_on_refusal, seats=host_only),
    game_over=impossible("descent.no.game_over", "descent.objective"),
)


def carry_out(transition: Transition, command: Command, as_reply: bool = False) -> None:
    """Do the command and all that follows from it, and put what was said in the report."""
    rule, said, state = DISPATCHER.rules[type(command)], len(transition.narration), transition.state
    if rule.keeps is not Keeps.REPORT and not rule.is_correction:
        trigger = state.trigger if rule.keeps is Keeps.TRIGGER else None
        transition.state = replace(state, report=state.report if as_reply else (), trigger=trigger)
    DISPATCHER.carry_out(transition, command)
    if rule.is_correction:
        counters.review(transition)
    follow_through(transition, said)


def follow_through(transition: Transition, said: int = 0) -> None:
    """Work through the agenda, and add the narration from line `said` on to the report."""
    AGENDA.work_through(transition)
    roster.number_newcomers(transition)
    AGENDA.add_to_report(transition, said)
