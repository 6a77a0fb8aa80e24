"""Movement points, and what they are spent on (pp. 9, 13, 16–18)."""

from companion.engine.messages import Check, Refusal, forbidden, impossible, term
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import figures, hero_turn, names
from companion.games.descent.play import Play
from companion.games.descent.state import State, Trigger

COSTS = {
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
    if "stopped" in turn.done:
        return forbidden("descent.no.stopped", "descent.movement", who=who)
    left = hero_turn.points_left(turn)
    if left >= points or left + (fatigue := figures.fatigue_left(state, hero)) >= points:
        return None
    short = forbidden("descent.no.points", "descent.movement_actions", "descent.fatigue", left=left, fatigue=fatigue)
    return replace(short, checks=(Check(term("descent.ui.movement_points"), left + fatigue, points),))


def own_points_refusal(state: State, who: str, points: int) -> Refusal | None:
    if state.turn_of(who):
        return points_refusal(state, points)
    return forbidden("descent.no.not_their_turn", "descent.movement_actions", who=names.who(state, who))


def spend_points(play: Play, who: str, points: int, drinking: bool = False) -> None:
    """Out of the hero's turn, which only the table can allow, it is free."""
    if not play.state.turn_of(who):
        return
    turn, hero = play.state.acting
    left = hero_turn.points_left(turn)
    if bought := min(points - left, figures.fatigue_left(play.state, hero)) if points > left else 0:
        _buy_points(play, bought)
    play.set_turn(points_spent=turn.points_spent + min(points, left + bought))
    # A potion is drunk while the chest is still being shared out, so it ends nobody's free change of equipment.
    if not (drinking and any(held.new for held in hero.gear)):
        hero_turn.settle_equipment(play, who)


def _buy_points(play: Play, points: int) -> None:
    turn, hero = play.state.acting
    hero_turn.spend_fatigue(play, hero.id, points)
    play.set_turn(points_extra=turn.points_extra + points)
    play.say("descent.say.exerts", "descent.fatigue", who=names.called(play.state, hero), count=points)


def exert_refusal(state: State, _: c.Exert) -> Refusal | None:
    return hero_turn.undeclared_refusal(state) or hero_turn.fatigue_refusal(state, state.acting[1], 1)


def exert(play: Play, _: c.Exert) -> None:
    _buy_points(play, 1)


def in_dungeon_refusal(state: State, who: str) -> Refusal | None:
    in_town = state.hero(who).in_town
    return forbidden("descent.no.in_town", "descent.town", who=names.who(state, who)) if in_town else None


def actor(state: State) -> names.Name:
    """Light mode does not ask which hero it was."""
    return names.who(state, state.turn.hero) if state.turn else term("descent.name.some_hero")


def spend_own_points(play: Play, points: int) -> None:
    if play.state.turn:
        spend_points(play, play.state.turn.hero, points)


def _own_refusal(state: State, points: int, only_moving: bool = False) -> Refusal | None:
    if state.turn:
        return in_dungeon_refusal(state, state.turn.hero) or points_refusal(state, points, only_moving)
    if state.full:
        return impossible("descent.no.no_turn", "descent.round_order")
    return None if state.phase == "heroes" else impossible("descent.no.not_heroes_phase", "descent.round_order")


def action_refusal(state: State, what: str) -> Refusal | None:
    return _own_refusal(state, COSTS[what])


def _cost(command: c.Move) -> int:
    return command.points * COSTS.get(command.way, 1)


def move_refusal(state: State, command: c.Move) -> Refusal | None:
    return _own_refusal(state, _cost(command), command.way == "walk")


def move(play: Play, command: c.Move) -> None:
    who = actor(play.state)
    if turn := play.state.turn:
        play.say(f"descent.moved.{command.way}", _WAY_TOPICS[command.way], who=who, count=_cost(command))
        spend_points(play, turn.hero, _cost(command))
        hero_turn.lose_order(play, turn.hero, "aim")
        play.change(turn.hero, melee_kills=0)
    else:
        play.set_progress(moves_reported=play.state.progress.moves_reported + 1)
        play.say("descent.say.moved", "descent.movement", number=play.state.progress.moves_reported)
    play.set(trigger=Trigger("move"))


def door_refusal(state: State, command: c.UseDoor) -> Refusal | None:
    refusal = action_refusal(state, "door")
    if command.rune and command.rune not in state.progress.keys and (not refusal or refusal.overrulable):
        return forbidden("descent.no.locked", "descent.rune_doors", colour=names.colour(command.rune))
    return refusal


def use_door(play: Play, command: c.UseDoor) -> None:
    key = "descent.say.door_opened" if command.opens else "descent.say.door_closed"
    play.say(key, "descent.rune_doors" if command.rune else "descent.doors", who=actor(play.state))
    spend_own_points(play, COSTS["door"])
    if command.opens:
        play.set(trigger=Trigger("door"))


def travel_refusal(state: State, _: c.Travel) -> Refusal | None:
    if "travel" in state.acting[0].done:
        return forbidden("descent.no.one_glyph", "descent.glyphs")
    return points_refusal(state, COSTS["travel"])


def travel(play: Play, _: c.Travel) -> None:
    hero = play.state.acting[1]
    key = "descent.say.to_dungeon" if hero.in_town else "descent.say.to_town"
    play.say(key, "descent.glyphs", "descent.town", who=names.called(play.state, hero))
    spend_points(play, hero.id, COSTS["travel"])
    play.mark_done("travel")
    play.change(hero.id, in_town=not hero.in_town, grappled_by=None)
    hero_turn.lose_order(play, hero.id, "aim")


def encounter_refusal(state: State, _: c.Encounter) -> Refusal | None:
    return in_dungeon_refusal(state, state.acting[1].id)


def encounter(play: Play, _: c.Encounter) -> None:
    play.mark_done("stopped")
    play.say("descent.say.encounter", "descent.encounters", who=names.called(play.state, play.state.acting[1]))


def grapple_refusal(state: State, command: c.Grapple) -> Refusal | None:
    hero = state.hero(command.hero)
    who, grapple = names.called(state, hero), names.effects({"grapple": 1})
    if command.monster is None:
        return None if hero.grappled_by else impossible("descent.no.option")
    if figures.is_immune(state, hero, "grapple"):
        return forbidden("descent.say.immune", "descent.grapple", who=who, ability=grapple)
    if not figures.effects_of(state, state.monster(command.monster))["grapple"]:
        return forbidden(
            "descent.no.ability", "descent.grapple", who=names.who(state, command.monster), ability=grapple
        )
    return in_dungeon_refusal(state, hero.id)


def grapple(play: Play, command: c.Grapple) -> None:
    play.change(command.hero, grappled_by=command.monster)
    who = names.who(play.state, command.hero)
    if command.monster:
        play.say("descent.no.grappled", "descent.grapple", who=who, by=names.who(play.state, command.monster))
    else:
        play.say("descent.say.released", "descent.grapple", who=who)
