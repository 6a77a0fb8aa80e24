"""For each command: when it makes sense, why it can be refused, and what carries it out."""

from collections.abc import Callable
from typing import Any, Literal

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.frozen import frozen, replace
from companion.engine.messages import Refusal, impossible
from companion.games.descent import agenda, conquest, setup
from companion.games.descent.combat import attacks, death, rerolls, rolling, wound_counters, wounds
from companion.games.descent.corrections import cards as card_corrections
from companion.games.descent.corrections import counters as corrections
from companion.games.descent.heroes import abilities, equipment, movement, party, skills, town, treasure
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import cards as overlord_cards
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord import monster_order, roster, spawning, table_reports
from companion.games.descent.overlord import turn as overlord_turn

Need = Literal["full", "reports", "automated", "begun", "turn", "attack", "no_prompt", "no_attack"]


@frozen
class Rule:
    carry_out: Callable[[Transition, Any], None] | None
    """None where the engine does it."""
    refusal: Callable[[State, Any], Refusal | None] | None = None
    needs: tuple[Need, ...] = ()
    keeps: Literal["nothing", "trigger", "report"] = "nothing"
    """What it leaves of the step before: the overlord's chance to answer, or that and the instructions too."""


IDLE: tuple[Need, ...] = ("no_prompt", "no_attack")
PLAYING: tuple[Need, ...] = ("begun", *IDLE)
FULL: tuple[Need, ...] = ("full", *PLAYING)
REPORT: tuple[Need, ...] = ("reports", *PLAYING)
AUTOMATED: tuple[Need, ...] = ("automated", *PLAYING)
MARKET: tuple[Need, ...] = ("full", *IDLE)
TURN: tuple[Need, ...] = (*FULL, "turn")
ATTACK: tuple[Need, ...] = ("attack", "no_prompt")
ONLY_FULL: tuple[Need, ...] = ("full",)

RULES: dict[type, Rule] = {
    Tell: Rule(agenda.answer, agenda.answer_refusal, keeps="report"),
    LetAppDecide: Rule(None, agenda.answer_refusal),
    Choose: Rule(agenda.answer, agenda.answer_refusal, keeps="report"),
    c.Begin: Rule(setup.begin, setup.begin_refusal, IDLE),
    c.RedrawSkill: Rule(skills.redraw, skills.redraw_refusal, MARKET),
    c.ActivateGlyph: Rule(conquest.activate_glyph, None, PLAYING),
    c.ChangeConquest: Rule(conquest.report_change, None, PLAYING),
    c.HeroDies: Rule(death.report_death, None, PLAYING),
    c.CountWound: Rule(wound_counters.count, wound_counters.refusal, PLAYING, keeps="report"),
    c.AddHero: Rule(party.add, party.add_refusal, IDLE),
    c.DropHero: Rule(party.drop, party.drop_refusal, IDLE),
    c.SwapHero: Rule(party.swap, party.swap_refusal, IDLE),
    c.CompleteQuest: Rule(conquest.complete_quest, None, PLAYING),
    c.GiveUp: Rule(conquest.give_up),
    c.RevealArea: Rule(spawning.reveal, spawning.reveal_refusal, IDLE, keeps="trigger"),
    c.StartOverlordTurn: Rule(overlord_turn.start, overlord_turn.start_refusal, PLAYING),
    c.Discard: Rule(overlord_deck.discard, overlord_deck.discard_refusal, ("begun",), keeps="report"),
    c.DiscardUnseen: Rule(overlord_deck.discard_unseen, overlord_deck.unseen_refusal, ("begun",), keeps="report"),
    c.PlayCard: Rule(overlord_cards.play_card, overlord_cards.refusal, ("no_prompt",), keeps="trigger"),
    c.Curse: Rule(treasure.curse, None, ("begun",), keeps="report"),
    c.RolledSurges: Rule(overlord_turn.rolled_surges, None, ("begun",), keeps="report"),
    c.Activate: Rule(overlord_turn.activate, overlord_turn.activate_refusal, REPORT),
    c.EndActivation: Rule(overlord_turn.end_activation, overlord_turn.end_activation_refusal, REPORT),
    c.Pass: Rule(table_reports.pass_on, None, ("automated", "begun", "no_prompt"), keeps="report"),
    c.ReportHit: Rule(table_reports.report_hit, table_reports.hit_refusal, AUTOMATED),
    c.ReportReach: Rule(table_reports.report_reach, table_reports.reach_refusal, AUTOMATED, keeps="trigger"),
    c.ReportCommand: Rule(table_reports.report_command, None, ("full", *AUTOMATED), keeps="report"),
    c.AdvanceAll: Rule(monster_order.advance, monster_order.advance_refusal, AUTOMATED),
    c.Refund: Rule(table_reports.refund, table_reports.refund_refusal, AUTOMATED, keeps="trigger"),
    c.EndRound: Rule(overlord_turn.end, overlord_turn.end_refusal, PLAYING),
    c.StartTurn: Rule(abilities.start_turn, hero_turn.start_refusal, FULL),
    c.Declare: Rule(hero_turn.declare, hero_turn.declare_refusal, TURN),
    c.PlaceOrder: Rule(hero_turn.place_order, hero_turn.order_refusal, TURN),
    c.Exert: Rule(movement.exert, movement.exert_refusal, TURN),
    c.Move: Rule(movement.move, movement.move_refusal, REPORT),
    c.UseDoor: Rule(movement.use_door, movement.door_refusal, REPORT),
    c.OpenChest: Rule(treasure.open_chest, treasure.chest_refusal, REPORT),
    c.TakeContents: Rule(treasure.take_contents, treasure.contents_refusal, REPORT),
    c.Travel: Rule(movement.travel, movement.travel_refusal, TURN),
    c.Encounter: Rule(movement.encounter, movement.encounter_refusal, TURN),
    c.FindCoins: Rule(treasure.find_coins, None, FULL),
    c.FindKey: Rule(treasure.find_key, treasure.key_refusal, FULL),
    c.Hazard: Rule(wounds.hazard, wounds.hazard_refusal, FULL),
    c.Grapple: Rule(movement.grapple, movement.grapple_refusal, FULL),
    c.Use: Rule(abilities.use, abilities.refusal, ("full", "begun", "no_prompt")),
    c.EndTurn: Rule(hero_turn.end, None, TURN),
    c.PickUp: Rule(treasure.pick_up, treasure.pick_up_refusal, FULL),
    c.Equip: Rule(equipment.equip, equipment.equip_refusal, ("full", "no_attack")),
    c.Drop: Rule(equipment.drop, None, ("full", "no_attack")),
    c.Give: Rule(equipment.give, equipment.give_refusal, MARKET),
    c.Buy: Rule(town.buy, town.buy_refusal, MARKET),
    c.BuyCard: Rule(town.buy_card, town.card_refusal, MARKET),
    c.Train: Rule(town.train, town.train_refusal, MARKET),
    c.Sell: Rule(town.sell, town.sell_refusal, MARKET),
    c.DeclareAttack: Rule(attacks.declare, attacks.declare_refusal, ("full", "begun", "no_prompt")),
    c.AdjustAttack: Rule(attacks.adjust, attacks.adjust_refusal, ATTACK),
    c.Roll: Rule(rolling.roll, rolling.roll_refusal, ATTACK),
    c.TellResult: Rule(rolling.tell_result, rolling.result_refusal, ("attack",)),
    c.Reroll: Rule(rerolls.reroll, rerolls.refusal, ATTACK),
    c.BuyDie: Rule(rolling.buy_die, rolling.buy_refusal, ATTACK),
    c.Spend: Rule(rolling.spend, rolling.spend_refusal, ATTACK),
    c.ApplyAttack: Rule(attacks.apply, attacks.apply_refusal, ATTACK),
    c.CancelAttack: Rule(attacks.cancel, attacks.cancel_refusal, ATTACK),
    c.SetCounter: Rule(corrections.set_counter),
    c.SetValue: Rule(corrections.set_value, corrections.value_refusal),
    c.SetFlag: Rule(corrections.set_flag, corrections.value_refusal),
    c.SetOrder: Rule(corrections.set_order, None, ONLY_FULL),
    c.SetTraining: Rule(corrections.set_training, None, ONLY_FULL),
    c.SetHolding: Rule(corrections.set_holding, corrections.holding_refusal, ONLY_FULL),
    c.SetExhausted: Rule(corrections.set_exhausted, corrections.exhausted_refusal, ONLY_FULL),
    c.SetFace: Rule(corrections.set_face, corrections.face_refusal, ("no_prompt",)),
    c.AddMonster: Rule(corrections.add_monster, corrections.add_refusal),
    c.RemoveMonster: Rule(corrections.remove_monster),
    c.SetNamed: Rule(corrections.set_named),
    c.SetDungeon: Rule(corrections.set_dungeon, None, ONLY_FULL),
    c.PutCard: Rule(card_corrections.put_card, card_corrections.put_refusal),
    c.CountCards: Rule(card_corrections.count_cards, card_corrections.count_refusal),
    c.SetCard: Rule(card_corrections.set_card, card_corrections.card_refusal),
    c.ResetCard: Rule(card_corrections.reset_card, card_corrections.reset_refusal),
    c.SetOptions: Rule(corrections.set_options, corrections.options_refusal),
    c.DropToLight: Rule(corrections.drop_to_light, None, ONLY_FULL),
    c.PlayOn: Rule(corrections.play_on, corrections.play_on_refusal),
}

_NEEDS: dict[Need, tuple[Callable[[State], object], Refusal]] = {
    "full": (lambda state: state.full, impossible("descent.no.full_only")),
    "reports": (lambda state: state.takes_reports, impossible("descent.no.full_only")),
    "automated": (lambda state: state.automated, impossible("descent.no.option")),
    "begun": (lambda state: state.phase != "setup", impossible("descent.no.not_begun", "descent.round_order")),
    "turn": (lambda state: state.turn, impossible("descent.no.no_turn", "descent.round_order")),
    "attack": (lambda state: state.attack, impossible("descent.no.no_attack", "descent.attack")),
    "no_prompt": (lambda state: not state.agenda, impossible("descent.no.answer_first")),
    "no_attack": (lambda state: not state.attack, impossible("descent.no.attack_under_way", "descent.attack")),
}
_FIGURE_FIELDS: dict[str, type | tuple[type, ...]] = {
    "hero": Hero,
    "to": Hero,
    "monster": Monster,
    "figure": (Hero, Monster),
}


def _names_what_is_there(state: State, command: Command) -> bool:
    fields = vars(command)
    for name, who in fields.items():
        if name in _FIGURE_FIELDS and who is not None and not isinstance(state.find(who), _FIGURE_FIELDS[name]):
            return False
    return fields.get("slot") is None or fields["slot"] < len(state.hero(fields["hero"]).gear)


def refusal(state: State, command: Command) -> Refusal | None:
    rule = RULES[type(command)]
    if state.ending and not isinstance(command, c.Correction):
        return impossible("descent.no.game_over", "descent.objective")
    for need in rule.needs:
        holds, unmet = _NEEDS[need]
        if not holds(state):
            return unmet
    if not _names_what_is_there(state, command):
        return impossible("descent.no.no_figure")
    return rule.refusal(state, command) if rule.refusal else None


def carry_out(transition: Transition, command: Command, as_reply: bool = False) -> None:
    """Do the command and all that follows from it, and put what was said in the report."""
    rule, said, correction = RULES[type(command)], len(transition.narration), isinstance(command, c.Correction)
    if rule.keeps != "report" and not correction:
        transition.state = replace(
            transition.state,
            report=transition.state.report if as_reply else (),
            trigger=transition.state.trigger if rule.keeps == "trigger" else None,
        )
    if rule.carry_out:
        rule.carry_out(transition, command)
    if correction:
        corrections.review(transition)
    follow_through(transition, said)


def follow_through(transition: Transition, said: int = 0) -> None:
    agenda.work_through(transition)
    roster.number_newcomers(transition)
    agenda.AGENDA.add_to_report(transition, said)
