"""A hero's turn: its start, the four actions, and orders (pp. 8, 14–15)."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import Action, Order
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import HeldItem, Hero, OncePerTurn, State, Turn
from companion.games.descent.model.transition import Transition

FULL_ACTIONS: tuple[Action, ...] = ("advance", "battle", "run", "ready")
ACTION_TOPICS: dict[Action, str] = {
    "run": "descent.run",
    "battle": "descent.battle",
    "advance": "descent.advance",
    "ready": "descent.ready",
    "stunned": "descent.stun",
    "monkey": "descent.monkey",
}
FAMILIARS: tuple[Effect, ...] = ("skye", "boggs", "mata_and_kata")
ORDER_TOPICS: dict[Order, str] = {
    "aim": "descent.aim",
    "dodge": "descent.dodge",
    "guard": "descent.guard",
    "rest": "descent.rest",
}
_TIED_TO_THE_ACTION: tuple[OncePerTurn, ...] = ("order", "second_attack", "knight", "leadership", "battle_guard")

# Ready is a move or an attack, and a stunned hero has one of move, attack and order. Whichever comes first decides.
# Leadership makes Ready a move and an attack.


def has_moved(turn: Turn) -> bool:
    """Whether the hero has spent any of the action's own points, which those from fatigue are not."""
    return turn.points_spent > turn.points_extra


def _action_points(turn: Turn) -> int:
    if turn.action == "run":
        return 2 * turn.speed
    chose_otherwise = (turn.attacks and not turn.has_done("leadership")) or (
        turn.action == "stunned" and turn.has_done("order")
    )
    if turn.action in ("ready", "stunned") and chose_otherwise:
        return 0
    return 0 if turn.action in ("battle", None) else turn.speed


def points_left(turn: Turn) -> int:
    return 0 if turn.has_done("stopped") else max(0, _action_points(turn) + turn.points_extra - turn.points_spent)


def _action_attacks(state: State, turn: Turn) -> int:
    if turn.action == "run":
        return stats.effects_of(state, state.hero(turn.hero))["run_attack"]
    if turn.action == "ready":
        return int(not has_moved(turn) or turn.has_done("leadership"))
    if turn.action == "stunned":
        return int(not has_moved(turn) and not turn.has_done("order"))
    return {"battle": 2, "advance": 1}.get(turn.action or "", 0)


def attacks_left(state: State, turn: Turn) -> int:
    return max(0, _action_attacks(state, turn) - turn.attacks)


def actions_open_to(hero: Hero, turn: Turn) -> tuple[Action, ...]:
    return ("monkey",) if hero.monkey_turns else ("stunned",) if turn.stunned else FULL_ACTIONS


def start_refusal(state: State, command: c.StartTurn) -> Refusal | None:
    if state.phase != "heroes":
        return impossible("descent.no.not_heroes_phase", "descent.round_order")
    if state.turn:
        return forbidden("descent.no.turn_under_way", "descent.round_order", who=names.who(state, state.turn.hero))
    if state.hero(command.hero).acted:
        return forbidden("descent.no.has_acted", "descent.round_order", who=names.who(state, command.hero))
    return None


def begin(transition: Transition, who: FigureId) -> None:
    close(transition)
    hero = transition.state.hero(who)
    name = names.called(transition.state, hero)
    transition.set(turn=Turn(who, stunned=hero.stun > 0))
    transition.change(who, exhausted=(), may_equip=True, braced=False, stun=max(0, hero.stun - 1))
    transition.say("descent.say.turn", "descent.hero_turn", who=name)
    if hero.order == "rest":
        transition.change(who, order=None)
        transition.say("descent.say.rested", "descent.rest", who=name)
        recover(transition, who)
    lose_order(transition, who, "dodge", "guard")
    recover(transition, who, stats.effects_of(transition.state, hero)["fatigue_each_turn"])
    if hero.stun:
        transition.say("descent.say.hero_stunned", "descent.stun", who=name)
    if hero.burn or hero.web:
        transition.then(tasks.RollOff(who, "burn"), tasks.RollOff(who, "web"))


def recover(transition: Transition, who: FigureId, fatigue: int | None = None) -> None:
    """The hero recovers all fatigue, unless an amount is given."""
    hero = transition.state.hero(who)
    if regained := min(hero.fatigue_spent, hero.fatigue_spent if fatigue is None else fatigue):
        transition.change(who, fatigue_spent=hero.fatigue_spent - regained)
        transition.say(
            "descent.say.recovers", "descent.fatigue", who=names.called(transition.state, hero), fatigue=regained
        )


def fatigue_refusal(state: State, hero: Hero, fatigue: int) -> Refusal | None:
    left = stats.fatigue_left(state, hero)
    if left >= fatigue:
        return None
    return forbidden("descent.no.fatigue", "descent.fatigue", who=names.called(state, hero), need=fatigue, have=left)


def spend_fatigue(transition: Transition, who: FigureId, fatigue: int) -> None:
    hero = transition.state.hero(who)
    transition.change(who, fatigue_spent=hero.fatigue_spent + min(fatigue, stats.fatigue_left(transition.state, hero)))


def declare_refusal(state: State, command: c.Declare) -> Refusal | None:
    turn, hero = state.acting
    who, open_to = names.called(state, hero), actions_open_to(hero, turn)
    if command.action not in open_to:
        if open_to == FULL_ACTIONS:
            return impossible("descent.no.option")
        key = "descent.no.monkey" if hero.monkey_turns else "descent.no.stunned"
        return forbidden(key, ACTION_TOPICS[open_to[0]], who=who)
    if turn.action is None:
        return None
    if command.action == turn.action or not stats.effects_of(state, hero)["switch_action"]:
        return forbidden("descent.no.declared", "descent.hero_turn", who=who, action=names.action(turn.action))
    new = replace(turn, action=command.action)
    fits = (
        turn.attacks <= _action_attacks(state, new)
        and turn.points_spent <= _action_points(new) + turn.points_extra
        and not any(map(turn.has_done, _TIED_TO_THE_ACTION))
    )
    return None if fits else forbidden("descent.no.switch", "descent.hero_turn", action=names.action(command.action))


def declare(transition: Transition, command: c.Declare) -> None:
    turn, hero = transition.state.acting
    effects = stats.effects_of(transition.state, hero)
    first = turn.action is None
    transition.set_turn(
        action=command.action,
        speed=stats.speed_of(transition.state, hero),
        points_extra=turn.points_extra + effects["movement"] * first,
    )
    transition.change(hero.id, braced=command.action == "battle")
    settle_equipment(transition)
    who, action = names.called(transition.state, hero), names.action(command.action)
    transition.say("descent.say.declares", ACTION_TOPICS[command.action], who=who, action=action)
    if first and command.action == "advance":
        recover(transition, hero.id, effects["fatigue_on_advance"])
    if first and command.action == "battle" and effects["battle_cry"]:
        transition.then(tasks.ChooseNearby(hero.id, "battle_cry", amount=effects["battle_cry"]))


def undeclared_refusal(state: State) -> Refusal | None:
    turn, hero = state.acting
    if turn.action:
        return None
    return forbidden("descent.no.declare_first", "descent.hero_turn", who=names.called(state, hero))


def order_refusal(state: State, command: c.PlaceOrder) -> Refusal | None:
    turn, hero = state.acting
    who = names.called(state, hero)
    idle = turn.action == "stunned" and not has_moved(turn) and not turn.attacks
    if turn.has_done("order") or not (turn.action == "ready" or idle):
        return forbidden("descent.no.order", "descent.orders", "descent.ready", who=who)
    taker = state.hero(command.to or hero.id)
    if taker is not hero and not turn.has_done("leadership"):
        return forbidden("descent.no.leadership", "descent.orders", "descent.skills", who=who)
    if taker.order:
        who, order = names.called(state, taker), names.order(taker.order)
        return forbidden("descent.no.one_order", "descent.orders", who=who, order=order)
    return None


def place_order(transition: Transition, command: c.PlaceOrder) -> None:
    transition.mark_done("order")
    give_order(transition, command.to or transition.state.acting[1].id, command.order)


def give_order(transition: Transition, who: FigureId, order: Order) -> None:
    transition.change(who, order=order)
    transition.say(
        "descent.say.order", ORDER_TOPICS[order], who=names.who(transition.state, who), order=names.order(order)
    )


def lose_order(transition: Transition, who: FigureId, *orders: Order) -> None:
    hero = transition.state.hero(who)
    if hero.order and hero.order in orders:
        transition.change(who, order=None)
        name, order = names.called(transition.state, hero), names.order(hero.order)
        transition.say("descent.say.order_lost", ORDER_TOPICS[hero.order], who=name, order=order)


def end(transition: Transition, _: c.EndTurn) -> None:
    hero = transition.state.acting[1]
    who, effects = names.called(transition.state, hero), stats.effects_of(transition.state, hero)
    transition.say("descent.say.turn_over", "descent.hero_turn", who=who)
    if hero.monkey_turns:
        transition.change(hero.id, monkey_turns=hero.monkey_turns - 1)
    if hero.monkey_turns == 1:
        transition.say("descent.say.monkey_over", "descent.monkey", who=who)
    for familiar in FAMILIARS:
        if familiar in effects:
            transition.say(f"descent.familiar.{familiar}", "descent.familiars")
    close(transition)


def ends_quietly(state: State) -> bool:
    """The end of this turn leaves the table nothing to read or to do."""
    hero = state.acting[1]
    has_familiar = any(stats.effects_of(state, hero)[familiar] for familiar in FAMILIARS)
    return not (has_familiar or hero.monkey_turns or state.progress.open_chests)


def cut_short(transition: Transition, who: FigureId) -> None:
    if transition.state.turn_of(who):
        transition.say("descent.say.turn_cut_short", "descent.hero_turn", who=names.who(transition.state, who))
        close(transition)


def close(transition: Transition) -> None:
    if turn := transition.state.turn:
        transition.change(turn.hero, acted=True)
    transition.set(turn=None, activation=None)
    forget_extra_attacks(transition)
    settle_equipment(transition)


def forget_extra_attacks(transition: Transition) -> None:
    forget_follow_ups(transition)
    for hero in transition.state.heroes:
        if hero.granted:
            transition.change(hero.id, granted=())


def forget_follow_ups(transition: Transition) -> None:
    """The moment for Cleaving, Rapid Fire and Quick Casting has passed. What has been paid for stays."""
    if transition.state.just_attacked:
        transition.set(just_attacked=None)
    for hero in transition.state.heroes:
        if hero.melee_kills:
            transition.change(hero.id, melee_kills=0)


def settle_equipment(transition: Transition, who: FigureId | None = None) -> None:
    """From here on, changing equipment costs movement points again: for that hero, or else for all."""
    for hero in [transition.state.hero(who)] if who else transition.state.heroes:
        for held in hero.gear:
            if held.new:
                gear = tuple(HeldItem(held.item, held.equipped) for held in hero.gear)
                transition.put(replace(hero, may_equip=False, gear=gear))
                break
        else:
            if hero.may_equip:
                transition.put(replace(hero, may_equip=False))
