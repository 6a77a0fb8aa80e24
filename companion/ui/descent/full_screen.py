"""Full mode between attacks: who acts, what they declare, and whom they strike."""

import flet as ft

from companion.engine.messages import message
from companion.games.descent import abilities, figures, hero_turn, names
from companion.games.descent import commands as c
from companion.games.descent.attack_profile import weapons_of
from companion.games.descent.attacks import right_to_attack
from companion.games.descent.data import MONKEY_SPEED, ORDERS, Action
from companion.games.descent.effects import EFFECT_GROUPS
from companion.games.descent.state import Hero, Monster
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look, turn_sheets
from companion.ui.descent.aiming import attack_with, targets_sheet
from companion.ui.descent.card_text import stats_text
from companion.ui.descent.common import Face, Game, dotted, key
from companion.ui.descent.figure_rows import figure_row
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.hero_sheet import hero_sheet, use_label, use_name
from companion.ui.descent.light_screen import conquest_sheet, round_action
from companion.ui.descent.market import market_sheet
from companion.ui.descent.monster_sheets import area_sheet, monster_sheet
from companion.ui.descent.orders import orders_face
from companion.ui.descent.report import report_card, setup_card, standing_notes
from companion.ui.frame import MainAction
from companion.ui.guidance import ruled_note
from companion.ui.taps import Tap

_ACTION_SHAPES: dict[str, w.Picture] = {
    "advance": ft.Icons.DIRECTIONS_WALK,
    "battle": look.SWORD,
    "run": ft.Icons.DIRECTIONS_RUN,
}
MOST_OFFERS = 3
_MAP_ABILITIES = {"aura": "descent.aura", "grapple": "descent.grapple"}


def full_face(game: Game) -> Face:
    state = game.state
    if state.automated and state.activation:
        return orders_face(game, state.activation, [*_ability_row(game), *guard_keys(game)])
    if state.activation or state.phase == "overlord":
        return _monsters_turn(game)
    if state.turn:
        return _acting(game) if state.turn.action else _declaring(game)
    return _choosing(game)


def _hero_row(
    game: Game, hero: Hero, tap: Tap | None, shape: w.Picture | None = None, dimmed: bool = False
) -> ft.Control:
    sheet = game.opens(hero_sheet, hero.id)
    return figure_row(game, [hero], tap or sheet, hero.id, sheet if tap else None, shape, dimmed)


def _group_row(game: Game, group: list[Monster], tap: Tap | None, shape: w.Picture | None = None) -> ft.Control:
    sheet, done = game.opens(monster_sheet, group[0].id), game.state.phase == "overlord" and group[0].activated
    shape = ft.Icons.CHECK if done else shape
    return figure_row(game, group, tap or sheet, group[0].id, sheet if tap else None, shape, done)


def _area_key(game: Game) -> ft.Control:
    return key(game.t("descent.ui.new_area"), game.opens(area_sheet), "area", ft.Icons.MAP)


def _conquest_key(game: Game) -> ft.Control:
    return key(game.t("descent.counter.conquest"), game.opens(conquest_sheet), "other", look.CONQUEST)


def _roster(game: Game) -> list[ft.Control]:
    rows = [_group_row(game, group, None) for group in figures.groups(game.state)]
    return [w.caption(game.t("descent.ui.monsters")), *rows] if rows else []


def shopping_face(game: Game) -> Face:
    t, state = game.t, game.state
    rows = []
    for hero in state.heroes:
        cards = (*hero.skills, *(held.item for held in hero.gear))
        held = w.text(t.text(tuple(names.card(state, card) for card in cards)), theme.LABEL, theme.MUTED)
        shop = game.opens(market_sheet, hero.id)
        rows += [
            _hero_row(game, hero, shop, ft.Icons.STOREFRONT),
            ft.Container(held, ft.Padding.only(left=theme.MARGIN)),
        ]
    middle = [w.text(t("descent.hint.setup"), colour=theme.MUTED), *rows, *_roster(game), *setup_card(game)]
    first_area = w.button(t("descent.ui.first_area"), game.opens(area_sheet), "area", ft.Icons.MAP)
    return Face(middle, [first_area], MainAction(t("descent.ui.begin"), "", game.sends(c.Begin())), "shopping")


def _choosing(game: Game) -> Face:
    t, state = game.t, game.state
    waiting = [hero for hero in state.heroes if not hero.acted]
    rows = [
        _hero_row(
            game,
            hero,
            game.sends(c.StartTurn(hero=hero.id)),
            ft.Icons.CHECK if hero.acted else ft.Icons.PLAY_ARROW,
            hero.acted,
        )
        for hero in state.heroes
    ]
    if len(waiting) == 1:
        label = t("descent.ui.turn_of", who=names.called(state, waiting[0]))
        main = MainAction(label, "", game.sends(c.StartTurn(hero=waiting[0].id)))
    else:
        main = MainAction(t("descent.ui.who_next")) if waiting else round_action(game)
    middle = [*report_card(game), *_chest(game), *rows, *_roster(game), *standing_notes(game)]
    dock = [*_ability_row(game), w.even_row([*hand_keys(game), _area_key(game), _conquest_key(game)])]
    return Face(middle, dock, main, ("choosing", len(waiting), len(state.report)))


def _ability_row(game: Game) -> list[ft.Control]:
    """The cards whose moment has come. Potions and the like wait on the hero's sheet."""
    state = game.state
    timely = [
        use
        for hero in state.heroes
        for use in abilities.uses(state, hero)
        if use.effect not in ("swap_order", "heal_for_fatigue", "lullaby")
        and _would_help(hero, use)
        and not game.refusal(use)
    ]
    keys = [
        w.button(use_name(game, use), game.sends(use), f"use-{use.card}-{use.option}", None, use_label(game, use))
        for use in timely
    ]
    for hero in state.heroes:
        for slot, held in enumerate(hero.gear):
            if held.new and not game.refusal(equip := c.Equip(hero=hero.id, slot=slot)):
                name, detail = (
                    names.card(state, held.item),
                    game.t("descent.ui.equip_for", who=names.called(state, hero)),
                )
                keys.append(w.button(game.t.text(name), game.sends(equip), f"equip-{hero.id}-{slot}", None, detail))
    return [w.even_row(keys[:MOST_OFFERS])] if keys else []


def _would_help(hero: Hero, use: c.Use) -> bool:
    if use.effect == "refreshes" or use.option == "fatigue":
        return hero.fatigue_spent > 0
    return hero.wounds > 0 if use.effect.startswith("heal") or use.option == "wound" else True


def _action_key(game: Game, hero: Hero, action: Action) -> ft.Control:
    speed = MONKEY_SPEED if action == "monkey" else figures.speed_of(game.state, hero) * (2 if action == "run" else 1)
    label, detail = game.t.text(names.action(action)), game.t(f"descent.action_detail.{action}", speed=speed)
    shape = _ACTION_SHAPES.get(action, ft.Icons.FLAG)
    return w.button(label, game.sends(c.Declare(action=action)), f"declare-{action}", shape, detail)


def _declaring(game: Game) -> Face:
    t, state = game.t, game.state
    turn, hero = state.acting
    wielded = tuple(names.of(item) for item in figures.equipped(state, hero))
    gear = w.list_row(
        t("descent.ui.equipment"), t.text(wielded), game.opens(hero_sheet, hero.id), "gear", ft.Icons.BACKPACK
    )
    actions = [_action_key(game, hero, action) for action in hero_turn.actions_open_to(hero, turn)]
    middle = [*report_card(game), _hero_row(game, hero, None), gear, *_reminders(game, hero), *_roster(game)]
    dock = [*_ability_row(game), w.grid(actions, min(2, len(actions)))]
    return Face(middle, dock, MainAction(t("descent.ui.declare")), ("declaring", hero.id, len(dock)))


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
            notes.append(w.note(ft.Icons.LIGHTBULB_OUTLINE, game.t.spans(line), look.PALETTE.accent))
    if state.automated and not hero.in_town:
        notes.append(
            ruled_note(game, ft.Icons.DIRECTIONS_WALK, message("descent.hint.report_moves"), "descent.trap_cards")
        )
    for ability, topic in _MAP_ABILITIES.items():
        having = [group[0] for group in figures.groups(state) if figures.effects_of(state, group[0])[ability]]
        if having and not hero.in_town and not figures.is_immune(state, hero, ability):
            line = message(f"descent.beware.{ability}", monsters=tuple(names.called(state, m) for m in having))
            notes.append(ruled_note(game, ft.Icons.WARNING, line, topic))
    return notes


def _chest(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    if not state.progress.open_chests:
        return []
    curse = w.button(t("descent.ui.curse"), game.sends(c.Curse()), "curse", look.THREAT, f"+{len(state.heroes)}")
    contents = w.button(t("descent.ui.contents"), game.opens(turn_sheets.contents_sheet), "contents", look.COINS)
    return [w.card([w.text(t("descent.hint.chest")), w.even_row([curse, contents])], outline=look.PALETTE.accent)]


def _acting(game: Game) -> Face:
    t, state = game.t, game.state
    turn, hero = state.acting
    attacks = hero_turn.attacks_left(state, turn) + len(hero.granted)
    left = t("descent.ui.left_this_turn", points=hero_turn.points_left(turn), attacks=attacks)
    may_attack = not hero.in_town and any(right_to_attack(state, hero, item.id) for item in weapons_of(state, hero))
    targets = [
        _group_row(game, group, game.session.tap(attack_with, game, hero.id, group[0].id), look.SWORD)
        for group in figures.groups(state)
        if may_attack
    ]
    middle = [*report_card(game), *_chest(game), _hero_row(game, hero, None), w.centred(left, bold=True)]
    if targets:
        middle += [w.caption(t("descent.ui.tap_to_attack")), *targets]
    elif state.monsters:
        middle += _roster(game)
    elif not hero.in_town:
        middle.append(w.centred(t("descent.hint.no_monsters"), theme.LABEL, theme.MUTED))
    orders = [
        key(t.text(names.order(order)), game.sends(c.PlaceOrder(order=order)), f"order-{order}")
        for order in ORDERS
        if turn.action in ("ready", "stunned") and not game.refusal(c.PlaceOrder(order=order))
    ]
    dock = [*_ability_row(game), *([w.even_row(orders)] if orders else []), w.even_row(_turn_keys(game, hero), 6)]
    main = MainAction(
        t("descent.ui.end_turn"),
        t("descent.ui.no_order_yet") * (turn.action == "ready" and bool(orders)),
        game.sends(c.EndTurn()),
    )
    layout = ("acting", hero.id, len(dock), len(state.report), len(targets))
    return Face([*middle, *_reminders(game, hero), *standing_notes(game)], dock, main, layout)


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
            _area_key(game)
            if at_door
            else key(t("descent.ui.chest"), game.sends(c.OpenChest()), "chest", ft.Icons.INVENTORY_2),
        ]
    return [
        *own,
        key(t("descent.ui.more"), game.opens(turn_sheets.more_sheet), "more", ft.Icons.MORE_HORIZ),
        *hand_keys(game),
    ]


def guard_keys(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    keys = [
        w.button(
            t.text(names.called(state, hero)),
            game.opens(targets_sheet, hero.id),
            f"guard-{hero.id}",
            look.SWORD,
            t("descent.ui.interrupts"),
        )
        for hero in state.heroes
        if state.monsters and (hero.granted or (hero.order == "guard" and state.phase == "overlord"))
    ]
    return [w.even_row(keys)] if keys else []


def _active_monster(game: Game) -> list[ft.Control]:
    t, state, activation = game.t, game.state, game.state.activation
    if not activation:
        return []
    monster = state.monster(activation.monster)
    stats = stats_text(
        t, state.cards.monsters[monster.card].attack_type, figures.stats_of(state, monster), state.players
    )
    can = "descent.ui.move_or_attack" if activation.stunned else "descent.ui.left_this_turn"
    words = [
        w.text(t.text(names.called(state, monster)), theme.TITLE, bold=True),
        w.text(t(can, points=activation.speed, attacks=activation.attacks), bold=True),
        w.text(dotted([stats, state.cards.monsters[monster.card].note]), theme.LABEL, theme.MUTED),
    ]
    card = w.pressable(
        w.column(words[:2] if game.session.short else words, 3),
        game.opens(monster_sheet, monster.id),
        "active",
        outline=look.PALETTE.accent,
        padding=theme.MARGIN,
    )
    targets = [
        _hero_row(game, hero, game.session.tap(attack_with, game, monster.id, hero.id), look.SWORD)
        for hero in state.heroes
        if not hero.in_town and activation.attacks
    ]
    return [card, *([w.caption(t("descent.ui.tap_to_attack")), *targets] if targets else [])]


def _monsters_turn(game: Game) -> Face:
    t, state = game.t, game.state
    middle = [*report_card(game), *_active_monster(game)]
    keys = [*hand_keys(game), _area_key(game), _conquest_key(game)]
    main = MainAction(t("descent.ui.activation_done"), "", game.sends(c.EndActivation()))
    if state.automated:
        middle, main = [*middle, *_roster(game)], round_action(game)
    elif state.phase == "overlord":
        split = [[m for m in group if m.activated == done] for done in (False, True) for group in figures.groups(state)]
        rows = [
            _group_row(game, group, game.sends(c.Activate(monster=group[0].id)), ft.Icons.PLAY_ARROW)
            for group in split
            if group
        ]
        middle += [w.caption(t("descent.ui.tap_to_activate")), *rows] if rows else []
        main = round_action(game)
        if waiting := next((group[0] for group in split if group and not group[0].activated), None):
            idle = t("descent.ui.idle_monsters", count=sum(not monster.activated for monster in state.monsters))
            keys.append(key(main.label, main.tap, "end-round", ft.Icons.SKIP_NEXT))
            label = t("descent.ui.turn_of", who=names.called(state, waiting))
            main = MainAction(label, idle, game.sends(c.Activate(monster=waiting.id)))
    if not state.activation or not state.activation.attacks:
        middle += [w.caption(t("descent.ui.heroes")), *(_hero_row(game, hero, None) for hero in state.heroes)]
    dock = [*_ability_row(game), *guard_keys(game), w.even_row(keys, 6)]
    return Face(
        [*middle, *standing_notes(game)], dock, main, ("monsters", state.activation, len(dock), len(state.report))
    )
