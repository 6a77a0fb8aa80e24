"""Full mode between attacks: whose moment it is."""

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.ui import theme
from companion.ui.games.descent.common import Controller, opens_to_send
from companion.ui.games.descent.full_parts import (
    ability_row,
    area_key,
    chest_card,
    conquest_key,
    hero_row,
    interrupt_keys,
    roster_rows,
)
from companion.ui.games.descent.heroes.market import market_sheet
from companion.ui.games.descent.heroes.turn import acting_stage, declaring_stage
from companion.ui.games.descent.light_screen import round_action
from companion.ui.games.descent.overlord.hand import hand_keys
from companion.ui.games.descent.overlord.monster_sheets import area_sheet
from companion.ui.games.descent.overlord.monsters_turn import monsters_stage
from companion.ui.games.descent.overlord.targets import sighting_stage
from companion.ui.games.descent.report import is_shopping, report_card, setup_card, standing_notes
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import el
from companion.ui.widgets import basic as w


def full_stage(controller: Controller) -> Stage:
    state = controller.state
    if state.automated and state.activation:
        return sighting_stage(controller, state.activation, interrupt_keys(controller))
    if state.activation or state.phase == "overlord":
        return monsters_stage(controller)
    if state.turn:
        return acting_stage(controller) if state.turn.action else declaring_stage(controller)
    return _choosing(controller)


def shopping_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    rows = []
    for hero in state.heroes:
        cards = (*hero.skills, *(held.item for held in hero.gear))
        held = w.text(t.text(tuple(names.card(state, card) for card in cards)), theme.LABEL, theme.MUTED)
        shop = opens_to_send(controller, c.Sell(hero=hero.id, slot=0), market_sheet, hero.id)
        rows += [
            hero_row(controller, hero, shop, ft.Icons.STOREFRONT),
            el.Container(held, ft.Padding.only(left=theme.MARGIN)),
        ]
    middle = [
        w.text(t("descent.hint.setup"), colour=theme.MUTED),
        *rows,
        *roster_rows(controller),
        *setup_card(controller),
    ]
    middle[:0] = report_card(controller, is_shopping)
    first_area = w.button(t("descent.ui.first_area"), controller.opens(area_sheet), "area", ft.Icons.MAP)
    return Stage(
        middle,
        [first_area],
        MainAction(t("descent.ui.begin"), "", controller.sends(c.Begin())),
        ("shopping", len(middle)),
    )


def _choosing(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    waiting = [hero for hero in state.heroes if not hero.acted]
    rows = [
        hero_row(
            controller,
            hero,
            controller.sends(c.StartTurn(hero=hero.id)),
            ft.Icons.CHECK if hero.acted else ft.Icons.PLAY_ARROW,
            hero.acted,
        )
        for hero in state.heroes
    ]
    if len(waiting) == 1:
        label = t("descent.ui.turn_of", who=names.called(state, waiting[0]))
        main = MainAction(label, "", controller.sends(c.StartTurn(hero=waiting[0].id)))
    elif waiting and all(controller.access.barred(c.StartTurn(hero=hero.id)) for hero in waiting):
        main = MainAction(t("seats.waiting", who=tuple(names.called(state, hero) for hero in waiting)))
    else:
        main = MainAction(t("descent.ui.who_next")) if waiting else round_action(controller)
    middle = [
        *report_card(controller),
        *chest_card(controller),
        *rows,
        *roster_rows(controller),
        *standing_notes(controller),
    ]
    dock = [
        *ability_row(controller),
        w.even_row([*hand_keys(controller), area_key(controller), conquest_key(controller)]),
    ]
    return Stage(middle, dock, main, ("choosing", len(waiting), len(state.report)))
