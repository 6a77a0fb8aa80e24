"""Light mode against the automated overlord. The buttons are the same whatever it holds."""

import flet as ft

from companion.engine.messages import Message
from companion.games.descent.heroes import treasure
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.data import GLYPH_CONQUEST
from companion.games.descent.model.state import Activation, Monster
from companion.games.descent.narration import is_about_card
from companion.games.descent.overlord import monster_order
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.wound_tiles import hero_counters, hero_tiles, monster_label, wound_tile
from companion.ui.games.descent.common import Controller, in_series
from companion.ui.games.descent.figure_rows import area_by_area
from companion.ui.games.descent.light_screen import conquest_sheet, deaths_row, round_action, surges_key
from companion.ui.games.descent.overlord.monster_sheets import area_sheet, roster_sheet
from companion.ui.games.descent.overlord.orders import advance_rows, nearly_key, order_card, played_cards
from companion.ui.games.descent.report import (
    is_routine,
    is_shopping,
    report_card,
    report_length,
    setup_card,
    standing_notes,
)
from companion.ui.play.controls import key
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import explained
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

CHEST_CONQUEST = range(5)
SHORT_REPLY = 5


def _roster_rows(controller: Controller, fighting: bool = True) -> list[Element]:
    t, state = controller.t, controller.state

    def row(monster: Monster) -> Element:
        reports = (
            key(t(label), controller.sends(c.ReportHit(monster=monster.id, kills=kills)), f"{id}-{monster.id}")
            for id, label, kills in (("hit", "descent.ui.hit", False), ("kill", "descent.ui.kill", True))
        )
        keys = [*reports, *([wound_tile(controller, monster)] if state.has_counters else [])]
        return w.even_row([monster_label(controller, monster), *(keys if fighting else [])], 6)

    return area_by_area(controller, state.monsters, row)


def first_area_stage(controller: Controller) -> Stage:
    t = controller.t
    first_area = w.button(t("descent.ui.first_area"), controller.opens(area_sheet), "area", ft.Icons.MAP)
    begin = MainAction(t("descent.ui.begin"), "", controller.sends(c.Begin()))
    return Stage(
        [*report_card(controller, is_shopping), *setup_card(controller), *_roster_rows(controller, fighting=False)],
        [first_area],
        begin,
        "setup",
    )


def _chest(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    if not treasure.may_be_cursed(state):
        return []
    curse = w.button(t("descent.ui.curse"), controller.sends(c.Curse()), "curse", appearance.THREAT, upright=True)
    if not state.progress.open_chests:
        return [curse]
    takes = [w.button(f"+{n}", controller.sends(c.TakeContents(conquest=n)), f"chest-{n}") for n in CHEST_CONQUEST]
    hint = explained(controller, w.text(t("descent.hint.chest_light"), theme.LABEL), "descent.chests", expand=3)
    ask = w.row([hint, el.Container(curse, expand=2)])
    return [w.card([ask, w.even_row(takes, 4)], outline=appearance.PALETTE.accent)]


def _death_key(controller: Controller) -> Element:
    return key(controller.t("descent.ui.hero_killed"), controller.opens(_death_sheet), "dies", appearance.SKULL)


def _death_sheet(controller: Controller) -> Sheet:
    return Sheet(controller.t("descent.ui.hero_killed"), [deaths_row(controller)])


def reporting_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    if state.activation:
        return _obeying(controller, state.activation)
    reports = [
        key(t("descent.ui.moved"), in_series(controller, c.Move()), "moved", ft.Icons.DIRECTIONS_WALK),
        key(t("descent.ui.door"), controller.sends(c.UseDoor()), "door", ft.Icons.DOOR_FRONT_DOOR),
        key(t("descent.ui.chest"), controller.sends(c.OpenChest()), "chest", ft.Icons.INVENTORY_2),
        key(t("descent.ui.new_area"), controller.opens(area_sheet), "area", ft.Icons.MAP),
    ]
    conquest = [
        key(t("descent.ui.glyph"), controller.sends(c.ActivateGlyph()), "glyph", None, f"+{GLYPH_CONQUEST}"),
        _death_key(controller),
        surges_key(controller),
        key(t("descent.ui.other"), controller.opens(conquest_sheet), "other", ft.Icons.MORE_HORIZ),
    ]
    hint = [w.text(t("descent.hint.reports"), theme.LABEL, theme.MUTED)] if state.round == 1 else []
    rows = [*_roster_rows(controller), *hero_counters(controller)]
    keys: list[Element] = [w.even_row(conquest, 6), *([w.even_row(reports, 6)] if state.phase == "heroes" else [])]
    reply, layout = (
        [*report_card(controller), *_chest(controller)],
        ("reporting", state.phase, len(rows), state.progress.open_chests),
    )
    # Above the keys the reply moves no button, but only a short one has room there.
    if not controller.session.metrics.short and report_length(controller) <= SHORT_REPLY:
        return Stage([*rows, *standing_notes(controller), *hint], [*reply, *keys], round_action(controller), layout)
    return Stage(
        [*reply, *rows, *standing_notes(controller), *hint],
        keys,
        round_action(controller),
        (layout, report_length(controller)),
    )


def _guard_sheet(controller: Controller) -> Sheet:
    recount = w.button(
        controller.t("descent.ui.recount"), controller.opens(roster_sheet), "recount", ft.Icons.EDIT, quiet=True
    )
    title, rows = controller.t("descent.ui.guard_strikes"), _roster_rows(controller)
    return Sheet(title, rows, [recount], appearance.SWORD, appearance.PALETTE.accent, layout=len(rows))


def _obeying(controller: Controller, activation: Activation) -> Stage:
    t, state, coming = controller.t, controller.state, monster_order.still_to_act(controller.state)
    refunds = [
        w.button(
            t("descent.ui.unused", card=names.card(state, card)),
            controller.sends(c.Refund(card=card)),
            f"refund-{card}",
            quiet=True,
        )
        for card in dict.fromkeys(paid.card for paid in activation.cards)
    ]
    keys = [
        surges_key(controller),
        _death_key(controller),
        nearly_key(controller),
        key(t("descent.order.guard"), controller.opens(_guard_sheet), "guard", appearance.SWORD),
    ]
    cards = {paid.card: names.card(state, paid.card) for paid in activation.cards}
    next_kind = names.of(state.cards.monsters[coming[0].card]) if coming else ""
    then = t("descent.ui.then", monsters=next_kind) if coming else t("descent.ui.heroes_next")
    done = t("descent.ui.done_with", cards=tuple(cards.values())) if cards else t("descent.ui.done")
    main = MainAction(done, then, controller.sends(c.EndActivation()), ft.Icons.CHECK)

    def is_shown_elsewhere(line: Message) -> bool:
        return is_routine(line) or any(is_about_card(line, card, name) for card, name in cards.items())

    report = report_card(controller, is_shown_elsewhere)
    middle = [*played_cards(controller, activation), *report, order_card(controller, activation), *refunds]
    middle += [*(advance_rows(controller) if coming else []), *standing_notes(controller)]
    layout = ("obeying", activation.monster, activation.cards, report_length(controller))
    return Stage(middle, [*hero_tiles(controller), w.even_row(keys, 6)], main, layout)
