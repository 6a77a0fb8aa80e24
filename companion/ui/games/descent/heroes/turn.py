"""A hero's turn in full mode: the declaration, then targets and reports."""

from collections.abc import Callable

import flet as ft

from companion.engine.messages import message
from companion.games.descent.combat.attacks import attack_source
from companion.games.descent.combat.profile import weapons_of
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.data import MONKEY_SPEED, ORDERS, Action
from companion.games.descent.model.effects import EFFECT_GROUPS, Special
from companion.games.descent.model.state import Hero, Turn
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.aiming import attacks
from companion.ui.games.descent.common import Controller, number_pad, sends_both
from companion.ui.games.descent.figure_rows import area_by_area
from companion.ui.games.descent.full_parts import ability_row, area_key, chest_card, hero_row, monster_row, roster_rows
from companion.ui.games.descent.heroes import turn_sheets
from companion.ui.games.descent.heroes.market import market_sheet
from companion.ui.games.descent.heroes.next_turn import end_action, next_hero_keys
from companion.ui.games.descent.heroes.sheet import hero_sheet
from companion.ui.games.descent.overlord.hand import hand_keys
from companion.ui.games.descent.report import report_card, standing_notes
from companion.ui.games.descent.topics import effect_topics, kind_topic
from companion.ui.play.controls import dotted, key
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import ruled_note
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

_ACTION_SHAPES: dict[str, w.Picture] = {
    "advance": ft.Icons.DIRECTIONS_WALK,
    "battle": appearance.SWORD,
    "run": ft.Icons.DIRECTIONS_RUN,
}


_MAP_ABILITIES: dict[Special, str] = {"aura": "descent.aura", "grapple": "descent.grapple"}


def _action_key(controller: Controller, hero: Hero, action: Action) -> Element:
    speed = (
        MONKEY_SPEED if action == "monkey" else stats.speed_of(controller.state, hero) * (2 if action == "run" else 1)
    )
    label, detail = (
        controller.t.text(names.action(action)),
        controller.t(f"descent.action_detail.{action}", speed=speed),
    )
    shape = _ACTION_SHAPES.get(action, ft.Icons.FLAG)
    return w.button(label, controller.sends(c.Declare(action=action)), f"declare-{action}", shape, detail)


def declaring_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    turn, hero = state.acting
    wielded = tuple(names.of(item) for item in stats.equipped(state, hero))
    gear = w.list_row(
        t("descent.ui.equipment"), t.text(wielded), controller.shows(hero_sheet, hero.id), "gear", ft.Icons.BACKPACK
    )
    actions = [_action_key(controller, hero, action) for action in hero_turn.actions_open_to(hero, turn)]
    middle = [
        *report_card(controller),
        hero_row(controller, hero, None),
        gear,
        *_reminders(controller, hero),
        *roster_rows(controller),
    ]
    waiting = controller.waiting_for(c.EndTurn())
    dock = [
        *ability_row(controller),
        *([] if waiting else [w.grid(actions, min(2, len(actions)))]),
        *_advance_pad(controller, turn, hero),
    ]
    return Stage(middle, dock, MainAction(waiting or t("descent.ui.declare")), ("declaring", hero.id, len(dock)))


def _reminders(controller: Controller, hero: Hero) -> list[Element]:
    """What only the table can apply, because it depends on where the figures stand."""
    state = controller.state
    notes: list[Element] = []
    for card in stats.cards_of(state, hero):
        due = {
            effect: rank
            for effect, rank in card.effects.items()
            if effect in (*EFFECT_GROUPS["reminder"], "run_attack", "fly")
        }
        if text := dotted([*map(controller.t.text, names.effects(due)), card.note]):
            line = message("descent.ui.in_force", card=names.of(card), text=text)
            topic = next(iter(effect_topics(due)), kind_topic(card))
            notes.append(ruled_note(controller, ft.Icons.LIGHTBULB_OUTLINE, line, topic))
    if state.automated and not hero.in_town:
        notes.append(
            ruled_note(controller, ft.Icons.DIRECTIONS_WALK, message("descent.hint.report_moves"), "descent.trap_cards")
        )
    for ability, topic in _MAP_ABILITIES.items():
        having = [monster for monster in state.monsters if stats.effects_of(state, monster)[ability]]
        if having and not hero.in_town and not stats.is_immune(state, hero, ability):
            line = message(f"descent.beware.{ability}", monsters=tuple(names.called(state, m) for m in having))
            notes.append(ruled_note(controller, ft.Icons.WARNING, line, topic))
    return notes


def acting_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    turn, hero = state.acting
    points, attacks_left = hero_turn.points_left(turn), hero_turn.attacks_left(state, turn) + len(hero.granted)
    left = t("descent.ui.left_this_turn", points=points, attacks=attacks_left)
    may_attack = not hero.in_town and any(attack_source(state, hero, item.id) for item in weapons_of(state, hero))
    mine = controller.may_send(c.EndTurn())
    targets = area_by_area(
        controller,
        state.monsters if may_attack and mine else (),
        lambda monster: monster_row(controller, monster, attacks(controller, hero.id, monster.id), appearance.SWORD),
    )
    # On a short screen the targets need the room, so they come first and take the place of a second move.
    cramped = controller.session.metrics.short and bool(targets)
    status, aim = (
        [hero_row(controller, hero, None), w.centred(left, bold=True)],
        w.caption(t("descent.ui.tap_to_attack")),
    )
    middle = [*report_card(controller), *chest_card(controller), *([] if cramped else status)]
    if targets:
        middle += [aim, *targets, *(status if cramped else [])]
    elif state.monsters:
        middle += roster_rows(controller)
    elif not hero.in_town:
        middle.append(w.centred(t("descent.hint.no_monsters"), theme.LABEL, theme.MUTED))
    orders = _order_keys(controller, turn)
    # A hero who has yet to attack or to place an order is not offered the next one's turn.
    is_spent = not orders and not (attacks_left and state.monsters and not hero.in_town)
    rows = (
        [orders, next_hero_keys(controller) if is_spent else [], _turn_keys(controller, hero)]
        if mine
        else [hand_keys(controller)]
    )
    offered = 0 if cramped and turn.points_spent else points
    steps = _step_pad(controller, t("descent.ui.spaces_moved"), offered, controller.sends, "moved")
    dock = [*ability_row(controller), *steps, *(w.even_row(keys, 6) for keys in rows if keys)]
    main = end_action(controller, t("descent.ui.no_order_yet") * (turn.action == "ready" and bool(orders)))
    layout = ("acting", hero.id, len(dock), len(state.report), len(targets), points)
    return Stage([*middle, *_reminders(controller, hero), *standing_notes(controller)], dock, main, layout)


def _step_pad(
    controller: Controller, label: str, points: int, reports: Callable[[c.Move], Tap], id: str
) -> list[Element]:
    """Only the automated overlord has to be told of each move."""
    hero = controller.state.acting[1]
    stuck = hero.in_town or hero.web or hero.grappled_by
    if not controller.state.automated or not points or stuck or not controller.may_send(c.Move()):
        return []
    columns = 5 if controller.session.metrics.narrow else 6
    spaces = range(1, min(points, 2 * columns) + 1)
    pad = number_pad(spaces, [reports(c.Move(points=count)) for count in spaces], id, min(points, columns))
    return [w.column([w.text(label, theme.CAPTION + 1, theme.MUTED), pad], 2)]


def _advance_pad(controller: Controller, turn: Turn, hero: Hero) -> list[Element]:
    """The usual turn starts with both, so one tap declares Advance and reports the move."""
    if "advance" not in hero_turn.actions_open_to(hero, turn):
        return []
    declare, speed = c.Declare(action="advance"), stats.speed_of(controller.state, hero)
    label = controller.t("descent.ui.advance_and_move")
    return _step_pad(controller, label, speed, lambda move: sends_both(controller, declare, move), "advanced")


def _order_keys(controller: Controller, turn: Turn) -> list[Element]:
    t = controller.t
    if turn.action not in ("ready", "stunned") or turn.has_done("order"):
        return []
    leads = turn.has_done("leadership")
    return [
        key(
            t.text(names.order(order)),
            controller.opens(turn_sheets.order_sheet, order) if leads else controller.sends(c.PlaceOrder(order=order)),
            f"order-{order}",
        )
        for order in ORDERS
        if leads or not controller.refusal(c.PlaceOrder(order=order))
    ]


def _turn_keys(controller: Controller, hero: Hero) -> list[Element]:
    t, state = controller.t, controller.state
    if hero.in_town:
        own = [
            key(t("descent.ui.market"), controller.opens(market_sheet, hero.id), "market", ft.Icons.STOREFRONT),
            key(t("descent.ui.to_dungeon"), controller.sends(c.Travel()), "travel", ft.Icons.BLUR_CIRCULAR),
        ]
    else:
        at_door = state.trigger is not None and state.trigger.kind == "door"
        own = [
            key(t("descent.ui.move"), controller.opens(turn_sheets.move_sheet), "move", ft.Icons.DIRECTIONS_WALK),
            key(t("descent.ui.door"), controller.sends(c.UseDoor()), "door", ft.Icons.DOOR_FRONT_DOOR),
            area_key(controller)
            if at_door
            else key(t("descent.ui.chest"), controller.sends(c.OpenChest()), "chest", ft.Icons.INVENTORY_2),
        ]
    return [
        *own,
        key(t("descent.ui.more"), controller.opens(turn_sheets.more_sheet), "more", ft.Icons.MORE_HORIZ),
        *hand_keys(controller),
    ]
