"""A hero's turn in full mode: the declaration, then targets and reports."""

from collections.abc import Callable

import flet as ft

from companion.engine.messages import message
from companion.games.descent import commands as c
from companion.games.descent import figures, hero_turn, names
from companion.games.descent.attack_profile import weapons_of
from companion.games.descent.attacks import right_to_attack
from companion.games.descent.data import MONKEY_SPEED, ORDERS, Action
from companion.games.descent.effects import EFFECT_GROUPS
from companion.games.descent.state import Hero, Turn
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look, turn_sheets
from companion.ui.descent.aiming import attacks
from companion.ui.descent.common import Game, number_pad, sends_both
from companion.ui.descent.figure_rows import area_by_area
from companion.ui.descent.full_parts import (
    ability_row,
    area_key,
    chest_card,
    hero_row,
    monster_row,
    roster_rows,
)
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.handing_on import end_action, next_hero_keys
from companion.ui.descent.hero_sheet import hero_sheet
from companion.ui.descent.market import market_sheet
from companion.ui.descent.report import report_card, standing_notes
from companion.ui.descent.topics import effect_topics, kind_topic
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.guidance import ruled_note
from companion.ui.parts import dotted, key
from companion.ui.taps import Tap

_ACTION_SHAPES: dict[str, w.Picture] = {
    "advance": ft.Icons.DIRECTIONS_WALK,
    "battle": look.SWORD,
    "run": ft.Icons.DIRECTIONS_RUN,
}


_MAP_ABILITIES = {"aura": "descent.aura", "grapple": "descent.grapple"}


def _action_key(game: Game, hero: Hero, action: Action) -> ft.Control:
    speed = MONKEY_SPEED if action == "monkey" else figures.speed_of(game.state, hero) * (2 if action == "run" else 1)
    label, detail = game.t.text(names.action(action)), game.t(f"descent.action_detail.{action}", speed=speed)
    shape = _ACTION_SHAPES.get(action, ft.Icons.FLAG)
    return w.button(label, game.sends(c.Declare(action=action)), f"declare-{action}", shape, detail)


def declaring_face(game: Game) -> Face:
    t, state = game.t, game.state
    turn, hero = state.acting
    wielded = tuple(names.of(item) for item in figures.equipped(state, hero))
    gear = w.list_row(
        t("descent.ui.equipment"), t.text(wielded), game.shows(hero_sheet, hero.id), "gear", ft.Icons.BACKPACK
    )
    actions = [_action_key(game, hero, action) for action in hero_turn.actions_open_to(hero, turn)]
    middle = [*report_card(game), hero_row(game, hero, None), gear, *_reminders(game, hero), *roster_rows(game)]
    waiting = game.waiting_for(c.EndTurn())
    dock = [
        *ability_row(game),
        *([] if waiting else [w.grid(actions, min(2, len(actions)))]),
        *_advance_pad(game, turn, hero),
    ]
    return Face(middle, dock, MainAction(waiting or t("descent.ui.declare")), ("declaring", hero.id, len(dock)))


def _reminders(game: Game, hero: Hero) -> list[ft.Control]:
    """What only the table can apply, because it depends on where the figures stand."""
    state = game.state
    notes: list[ft.Control] = []
    for card in figures.cards_of(state, hero):
        due = {
            effect: rank
            for effect, rank in card.effects.items()
            if effect in (*EFFECT_GROUPS["reminder"], "run_attack", "fly")
        }
        if text := dotted([*map(game.t.text, names.effects(due)), card.note]):
            line = message("descent.ui.in_force", card=names.of(card), text=text)
            topic = next(iter(effect_topics(due)), kind_topic(card))
            notes.append(ruled_note(game, ft.Icons.LIGHTBULB_OUTLINE, line, topic))
    if state.automated and not hero.in_town:
        notes.append(
            ruled_note(game, ft.Icons.DIRECTIONS_WALK, message("descent.hint.report_moves"), "descent.trap_cards")
        )
    for ability, topic in _MAP_ABILITIES.items():
        having = [monster for monster in state.monsters if figures.effects_of(state, monster)[ability]]
        if having and not hero.in_town and not figures.is_immune(state, hero, ability):
            line = message(f"descent.beware.{ability}", monsters=tuple(names.called(state, m) for m in having))
            notes.append(ruled_note(game, ft.Icons.WARNING, line, topic))
    return notes


def acting_face(game: Game) -> Face:
    t, state = game.t, game.state
    turn, hero = state.acting
    points, attacks_left = hero_turn.points_left(turn), hero_turn.attacks_left(state, turn) + len(hero.granted)
    left = t("descent.ui.left_this_turn", points=points, attacks=attacks_left)
    may_attack = not hero.in_town and any(right_to_attack(state, hero, item.id) for item in weapons_of(state, hero))
    mine = game.may_send(c.EndTurn())
    targets = area_by_area(
        game,
        state.monsters if may_attack and mine else (),
        lambda monster: monster_row(game, monster, attacks(game, hero.id, monster.id), look.SWORD),
    )
    # On a short screen the targets need the room, so they come first and take the place of a second move.
    cramped = game.session.short and bool(targets)
    status, aim = [hero_row(game, hero, None), w.centred(left, bold=True)], w.caption(t("descent.ui.tap_to_attack"))
    middle = [*report_card(game), *chest_card(game), *([] if cramped else status)]
    if targets:
        middle += [aim, *targets, *(status if cramped else [])]
    elif state.monsters:
        middle += roster_rows(game)
    elif not hero.in_town:
        middle.append(w.centred(t("descent.hint.no_monsters"), theme.LABEL, theme.MUTED))
    orders = _order_keys(game, turn)
    # A hero who has yet to attack or to place an order is not offered the next one's turn.
    is_spent = not orders and not (attacks_left and state.monsters and not hero.in_town)
    rows = [orders, next_hero_keys(game) if is_spent else [], _turn_keys(game, hero)] if mine else [hand_keys(game)]
    offered = 0 if cramped and turn.points_spent else points
    steps = _step_pad(game, t("descent.ui.spaces_moved"), offered, game.sends, "moved")
    dock = [*ability_row(game), *steps, *(w.even_row(keys, 6) for keys in rows if keys)]
    main = end_action(game, t("descent.ui.no_order_yet") * (turn.action == "ready" and bool(orders)))
    layout = ("acting", hero.id, len(dock), len(state.report), len(targets), points)
    return Face([*middle, *_reminders(game, hero), *standing_notes(game)], dock, main, layout)


def _step_pad(game: Game, label: str, points: int, reports: Callable[[c.Move], Tap], id: str) -> list[ft.Control]:
    """Only the automated overlord has to be told of each move."""
    hero = game.state.acting[1]
    stuck = hero.in_town or hero.web or hero.grappled_by
    if not game.state.automated or not points or stuck or not game.may_send(c.Move()):
        return []
    columns = 5 if game.session.narrow else 6
    spaces = range(1, min(points, 2 * columns) + 1)
    pad = number_pad(spaces, [reports(c.Move(points=count)) for count in spaces], id, min(points, columns))
    return [w.column([w.text(label, theme.CAPTION + 1, theme.MUTED), pad], 2)]


def _advance_pad(game: Game, turn: Turn, hero: Hero) -> list[ft.Control]:
    """The usual turn starts with both, so one tap declares Advance and reports the move."""
    if "advance" not in hero_turn.actions_open_to(hero, turn):
        return []
    declare, speed = c.Declare(action="advance"), figures.speed_of(game.state, hero)
    label = game.t("descent.ui.advance_and_move")
    return _step_pad(game, label, speed, lambda move: sends_both(game, declare, move), "advanced")


def _order_keys(game: Game, turn: Turn) -> list[ft.Control]:
    t = game.t
    if turn.action not in ("ready", "stunned") or "order" in turn.done:
        return []
    leads = "leadership" in turn.done
    return [
        key(
            t.text(names.order(order)),
            game.opens(turn_sheets.order_sheet, order) if leads else game.sends(c.PlaceOrder(order=order)),
            f"order-{order}",
        )
        for order in ORDERS
        if leads or not game.refusal(c.PlaceOrder(order=order))
    ]


def _turn_keys(game: Game, hero: Hero) -> list[ft.Control]:
    t, state = game.t, game.state
    if hero.in_town:
        own = [
            key(t("descent.ui.market"), game.opens(market_sheet, hero.id), "market", ft.Icons.STOREFRONT),
            key(t("descent.ui.to_dungeon"), game.sends(c.Travel()), "travel", ft.Icons.BLUR_CIRCULAR),
        ]
    else:
        at_door = state.trigger is not None and state.trigger.kind == "door"
        own = [
            key(t("descent.ui.move"), game.opens(turn_sheets.move_sheet), "move", ft.Icons.DIRECTIONS_WALK),
            key(t("descent.ui.door"), game.sends(c.UseDoor()), "door", ft.Icons.DOOR_FRONT_DOOR),
            area_key(game)
            if at_door
            else key(t("descent.ui.chest"), game.sends(c.OpenChest()), "chest", ft.Icons.INVENTORY_2),
        ]
    return [
        *own,
        key(t("descent.ui.more"), game.opens(turn_sheets.more_sheet), "more", ft.Icons.MORE_HORIZ),
        *hand_keys(game),
    ]
