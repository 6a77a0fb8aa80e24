"""A monster's orders in words, complete enough that the heroes have nothing to choose."""

from typing import Literal

from companion.engine.messages import Message, message
from companion.games.descent import figures, names
from companion.games.descent.automated.mind import Orders
from companion.games.descent.effects import Totals
from companion.games.descent.state import Activation, State

Part = Literal["target", "move", "attack", "ability", "fallback", "ties"]

_ABILITY_TOPICS = {
    "sweep": "descent.sweep",
    "command": "descent.command",
    "fly": "descent.fly",
    "quick_shot": "descent.quick_shot",
    "knockback": "descent.knockback",
    "grapple": "descent.grapple",
    "aura": "descent.aura",
}


def _targets(view: State, orders: Orders) -> list[Message]:
    if not orders.targets:
        return [message("descent.orders.nearest", heroes=tuple(names.called(view, hero) for hero in view.heroes))]
    first = message("descent.orders.first_of")
    return [first, message("descent.orders.finish", count=orders.finishes_at)] if orders.finishes_at else [first]


def _move(effects: Totals, orders: Orders, melee: bool, speed: int) -> Message:
    if effects["breath"]:
        return message("descent.orders.breathe", "descent.breath", speed=speed)
    if melee and orders.closes_to == 1:
        return message("descent.orders.close_in", "descent.movement", speed=speed)
    return message("descent.orders.take_aim", "descent.line_of_sight", speed=speed, distance=orders.closes_to)


def briefing(view: State, activation: Activation, orders: Orders) -> list[tuple[Part, Message]]:
    group = [view.monster(who) for who in (activation.monster, *activation.followers)]
    effects = Totals(*(figures.effects_of(view, monster) for monster in group))
    melee = view.cards.monsters[group[0].card].attack_type == "melee"
    # A master may be faster than the rest of its group.
    speed = activation.speed if view.full else min(figures.stats_of(view, monster).speed for monster in group)
    lines: list[tuple[Part, Message]] = [("target", line) for line in _targets(view, orders)]
    if activation.stunned:
        lines.append(("move", message("descent.orders.stunned", "descent.stun", speed=speed)))
        return lines
    lines.append(("move", _move(effects, orders, melee, speed)))
    lines.append(
        ("attack", message("descent.orders.attack_and_retreat" if orders.retreats else "descent.orders.attack"))
    )
    if not view.full and (effects["sorcery"] or (not melee and not effects["breath"])):
        lines.append(("attack", message("descent.orders.spend", "descent.power_dice", "descent.sorcery")))
    lines += (
        ("ability", message(f"descent.order_for.{ability}", topic))
        for ability, topic in _ABILITY_TOPICS.items()
        if effects[ability]
    )
    if orders.farthest > orders.closes_to:
        lines.append(("fallback", message("descent.orders.long_shot", distance=orders.farthest)))
    return [*lines, ("fallback", message("descent.orders.no_target")), ("ties", message("descent.orders.ties"))]
