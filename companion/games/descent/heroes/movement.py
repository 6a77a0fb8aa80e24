"""Movement points, and what they are spent on (pp. 9, 13, 16–18)."""

from typing import Literal

from companion.engine.frozen import replace
from companion.engine.messages import Check, Refusal, forbidden, impossible, term
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import State, Trigger
from companion.games.descent.model.transition import Transition

MovementAction = Literal[
    "walk", "stairs", "travel", "give", "potion", "door", "chest", "equip", "pico", "climb_out", "jump_pit", "market"
]
COSTS: dict[MovementAction, int] = {
    "walk": 1,
    "stairs": 1,
    "travel": 1,
    "give": 1,
    "potion": 1,
    "door": 2,
    "chest": 2,
    "equip": 2,
    "pico": 2,
    "climb_out": 2,
    "jump_pit": 3,
    "market": 3,
}
_WAY_TOPICS = {
    "walk": "descent.movement",
    "stairs": "descent.stairs",
    "jump_pit": "descent.pits",
    "climb_out": "descent.pits",
}


def points_refusal(state: State, points: int, only_moving: bool = False) -> Refusal | None:
    """Fatigue makes up what the action's points do not cover."""
    turn, hero = state.acting
    who = names.called(state, hero)
    if not turn.action:
        return hero_turn.undeclared_refusal(state)
    if hero.monkey_turns and not only_moving:
        return forbidden("descent.no.monkey", "descent.monkey", who=who)
    if hero.web:
        return forbidden("descent.no.webbed", "descent.web", who=who)
    if hero.grappled_by:
        return forbidden("descent.no.grappled", "descent.grapple", who=who, by=names.who(state, hero.grappled_by))
    if turn.has_done("stopped"):
        return forbidden("descent.no.stopped", "descent.movement", who=who)
    left = hero_turn.points_left(turn)
    if left >= points or left + (fatigue := stats.fatigue_left(state, hero)) >= points:
        return None
    short = forbidden("descent.no.points", "descent.movement_actions", "descent.fatigue", left=left, fatigue=fatigue)
    return replace(short, checks=(Check(term("descent.ui.movement_points"), left + fatigue, points),))


def own_points_refusal(state: State, who: FigureId, points: int) -> Refusal | None:
    if state.turn_of(who):
        return points_refusal(state, points)
    return forbidden("descent.no.not_their_turn", "descent.movement_actions", who=names.who(state, who))


def spend_points(transition: Transition, who: FigureId, points: int, drinking: bool = False) -> None:
    """Pay movement points. Out of the hero's turn, which only the table can allow, nothing is paid."""
    if not transition.state.turn_of(who):
        return
    turn, hero = transition.state.acting
    left = hero_turn.points_left(turn)
    if bought := min(points - left, stats.fatigue_left(transition.state, hero)) if points > left else 0:
        _buy_points(transition, bought)
    transition.set_turn(points_spent=turn.points_spent + min(points, left + bought))
    # A potion is drunk while the chest is still being shared out, so it ends nobody's free change of equipment.
    if not (drinking and any(held.new for held in hero.gear)):
        hero_turn.settle_equipment(transition, who)


def _buy_points(transition: Transition, points: int) -> None:
    turn, hero = transition.state.acting
    hero_turn.spend_fatigue(transition, hero.id, points)
    transition.set_turn(points_extra=turn.points_extra + points)
    transition.say("descent.say.exerts", "descent.fatigue", who=names.called(transition.state, hero), count=points)


def exert_refusal(state: State, _: c.Exert) -> Refusal | None:
    return hero_turn.undeclared_refusal(state) or hero_turn.fatigue_refusal(state, state.acting[1], 1)


def exert(transition: Transition, _: c.Exert) -> None:
    _buy_points(transition, 1)


def in_dungeon_refusal(state: State, who: FigureId) -> Refusal | None:
    in_town = state.hero(who).in_town
    return forbidden("descent.no.in_town", "descent.town", who=names.who(state, who)) if in_town else None


def actor(state: State) -> names.Name:
    """Light mode does not ask which hero it was."""
    return names.who(state, state.turn.hero) if state.turn else term("descent.name.some_hero")


def spend_own_points(transition: Transition, points: int) -> None:
    if transition.state.turn:
        spend_points(transition, transition.state.turn.hero, points)


def _own_refusal(state: State, points: int, only_moving: bool = False) -> Refusal | None:
    if state.turn:
        return in_dungeon_refusal(state, state.turn.hero) or points_refusal(state, points, only_moving)
    if state.full:
        return impossible("descent.no.no_turn", "descent.round_order")
    return None if state.phase == "heroes" else impossible("descent.no.not_heroes_phase", "descent.round_order")


def action_refusal(state: State, what: MovementAction) -> Refusal | None:
    return _own_refusal(state, COSTS[what])


def _cost(command: c.Move) -> int:
    return command.points * COSTS[command.way]


def move_refusal(state: State, command: c.Move) -> Refusal | None:
    return _own_refusal(state, _cost(command), command.way == "walk")


def move(transition: Transition, command: c.Move) -> None:
    who = actor(transition.state)
    if turn := transition.state.turn:
        transition.say(f"descent.moved.{command.way}", _WAY_TOPICS[command.way], who=who, count=_cost(command))
        spend_points(transition, turn.hero, _cost(command))
        hero_turn.lose_order(transition, turn.hero, "aim")
        transition.change(turn.hero, melee_kills=0)
    else:
        transition.set_progress(moves_reported=transition.state.progress.moves_reported + 1)
        transition.say("descent.say.moved", "descent.movement", number=transition.state.progress.moves_reported)
    transition.set(trigger=Trigger("move"))


def door_refusal(state: State, command: c.UseDoor) -> Refusal | None:
    refusal = action_refusal(state, "door")
    if command.rune and command.rune not in state.progress.keys and (not refusal or refusal.overrulable):
        return forbidden("descent.no.locked", "descent.rune_doors", colour=names.colour(command.rune))
    return refusal


def use_door(transition: Transition, command: c.UseDoor) -> None:
    key = "descent.say.door_opened" if command.opens else "descent.say.door_closed"
    transition.say(key, "descent.rune_doors" if command.rune else "descent.doors", who=actor(transition.state))
    spend_own_points(transition, COSTS["door"])
    if command.opens:
        transition.set(trigger=Trigger("door"))


def travel_refusal(state: State, _: c.Travel) -> Refusal | None:
    if state.acting[0].has_done("travel"):
        return forbidden("descent.no.one_glyph", "descent.glyphs")
    return points_refusal(state, COSTS["travel"])


def travel(transition: Transition, _: c.Travel) -> None:
    hero = transition.state.acting[1]
    key = "descent.say.to_dungeon" if hero.in_town else "descent.say.to_town"
    transition.say(key, "descent.glyphs", "descent.town", who=names.called(transition.state, hero))
    spend_points(transition, hero.id, COSTS["travel"])
    transition.mark_done("travel")
    transition.change(hero.id, in_town=not hero.in_town, grappled_by=None)
    hero_turn.lose_order(transition, hero.id, "aim")


def encounter_refusal(state: State, _: c.Encounter) -> Refusal | None:
    return in_dungeon_refusal(state, state.acting[1].id)


def encounter(transition: Transition, _: c.Encounter) -> None:
    transition.mark_done("stopped")
    transition.say(
        "descent.say.encounter", "descent.encounters", who=names.called(transition.state, transition.state.acting[1])
    )


def grapple_refusal(state: State, command: c.Grapple) -> Refusal | None:
    hero = state.hero(command.hero)
    who, grapple = names.called(state, hero), names.effects({"grapple": 1})
    if command.monster is None:
        return None if hero.grappled_by else impossible("descent.no.option")
    if stats.is_immune(state, hero, "grapple"):
        return forbidden("descent.say.immune", "descent.grapple", who=who, ability=grapple)
    if not stats.effects_of(state, state.monster(command.monster))["grapple"]:
        return forbidden(
            "descent.no.ability", "descent.grapple", who=names.who(state, command.monster), ability=grapple
        )
    return in_dungeon_refusal(state, hero.id)


def grapple(transition: Transition, command: c.Grapple) -> None:
    transition.change(command.hero, grappled_by=command.monster)
    who = names.who(transition.state, command.hero)
    if command.monster:
        transition.say(
            "descent.no.grappled", "descent.grapple", who=who, by=names.who(transition.state, command.monster)
        )
    else:
        transition.say("descent.say.released", "descent.grapple", who=who)
