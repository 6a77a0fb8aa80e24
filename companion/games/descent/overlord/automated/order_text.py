"""A monster's orders in words, complete enough that the heroes have nothing to choose."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.messages import Message, message
from companion.games.descent.model import names, stats
from companion.games.descent.model.effects import Special, Totals
from companion.games.descent.model.state import Activation, Monster, State
from companion.games.descent.overlord import monster_order
from companion.games.descent.overlord.automated import combat_worth
from companion.games.descent.overlord.automated.strategy import Orders

Part = Literal["target", "move", "attack", "card", "ability", "fallback", "ties"]

_ABILITY_TOPICS: dict[Special, str] = {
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
        heroes = tuple(names.called(view, hero) for hero in view.in_dungeon)
        return [message("descent.orders.nearest", heroes=heroes)]
    first = message("descent.orders.first_of")
    return [first, message("descent.orders.finish", count=orders.finishes_at)] if orders.finishes_at else [first]


def _speed(view: State, activation: Activation, group: list[Monster]) -> int | Message:
    if view.full:
        return message("descent.orders.what_is_left") if activation.has_attacked else activation.speed
    normal, master = (stats.stats_of(view, monster).speed for monster in (group[-1], group[0]))
    return normal if normal == master else message("descent.orders.speeds", normal=normal, master=master)


def _move(effects: Totals, orders: Orders, melee: bool, speed: int | Message) -> Message:
    if effects["breath"]:
        return message("descent.orders.breathe", "descent.breath", speed=speed)
    if orders.keeps_distance:
        return message("descent.orders.keep_distance", "descent.line_of_sight", speed=speed, distance=orders.closes_to)
    if melee and orders.closes_to == 1:
        return message("descent.orders.close_in", "descent.movement", speed=speed)
    return message("descent.orders.take_aim", "descent.line_of_sight", speed=speed, distance=orders.closes_to)


def _abilities(view: State, group: list[Monster]) -> Iterator[Message]:
    for ability, topic in _ABILITY_TOPICS.items():
        having = [effects for monster in group if (effects := stats.effects_of(view, monster))[ability]]
        # Breath has already said where the monster stands.
        if having and not (ability == "aura" and having[0]["breath"]):
            line = message(f"descent.order_for.{ability}", topic)
            yield line if len(having) == len(group) else message("descent.orders.masters_only", topic, order=line)


def order_lines(view: State, activation: Activation, orders: Orders) -> list[tuple[Part, Message]]:
    group = monster_order.acting_now(view)
    leader, speed = combat_worth.attacker(view, group[0]), _speed(view, activation, group)
    lines: list[tuple[Part, Message]] = [
        ("card", message(f"descent.direction.{card}", "descent.event_cards", card=names.card(view, card)))
        for card in dict.fromkeys(paid.card for paid in activation.cards if not view.full)
    ]
    if not view.in_dungeon:
        return [*lines, ("move", message("descent.orders.all_in_town", "descent.town", speed=speed))]
    lines += (("target", line) for line in _targets(view, orders))
    if not activation.speed:
        return [*lines, ("attack", message("descent.orders.stuck", "descent.web"))]
    if activation.stunned:
        return [*lines, ("attack", message("descent.orders.stunned", "descent.stun", speed=speed))]
    lines.append(("move", _move(leader.effects, orders, leader.melee, speed)))
    lines.append(
        ("attack", message("descent.orders.attack_and_retreat" if orders.retreats else "descent.orders.attack"))
    )
    spec = combat_worth.attack_spec(view, leader)
    if not view.full and spec.range_needed and (spec.sorcery or "black" in spec.dice):
        lines.append(("attack", message("descent.orders.spend", "descent.power_dice", "descent.sorcery")))
    if not view.full:
        lines.append(("attack", message("descent.orders.surges", "descent.surges")))
    lines += (("ability", line) for line in _abilities(view, group))
    if orders.farthest > orders.closes_to:
        lines.append(("fallback", message("descent.orders.long_shot", distance=orders.farthest)))
    return [*lines, ("fallback", message("descent.orders.no_target")), ("ties", message("descent.orders.ties"))]
