"""Full mode between attacks: whose moment it is."""

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import names
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent.common import Game, opens_to_send
from companion.ui.descent.full_parts import (
    ability_row,
    area_key,
    chest_card,
    conquest_key,
    hero_row,
    interrupt_keys,
    roster_rows,
)
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.hero_turn import acting_face, declaring_face
from companion.ui.descent.light_screen import round_action
from companion.ui.descent.market import market_sheet
from companion.ui.descent.monster_sheets import area_sheet
from companion.ui.descent.monsters_turn import monsters_face
from companion.ui.descent.report import is_shopping, report_card, setup_card, standing_notes
from companion.ui.descent.sighting import sighting_face
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction


def full_face(game: Game) -> Face:
    state = game.state
    if state.automated and state.activation:
        return sighting_face(game, state.activation, interrupt_keys(game))
    if state.activation or state.phase == "overlord":
        return monsters_face(game)
    if state.turn:
        return acting_face(game) if state.turn.action else declaring_face(game)
    return _choosing(game)


def shopping_face(game: Game) -> Face:
    t, state = game.t, game.state
    rows = []
    for hero in state.heroes:
        cards = (*hero.skills, *(held.item for held in hero.gear))
        held = w.text(t.text(tuple(names.card(state, card) for card in cards)), theme.LABEL, theme.MUTED)
        shop = opens_to_send(game, c.Sell(hero=hero.id, slot=0), market_sheet, hero.id)
        rows += [
            hero_row(game, hero, shop, ft.Icons.STOREFRONT),
            el.Container(held, ft.Padding.only(left=theme.MARGIN)),
        ]
    middle = [w.text(t("descent.hint.setup"), colour=theme.MUTED), *rows, *roster_rows(game), *setup_card(game)]
    middle[:0] = report_card(game, is_shopping)
    first_area = w.button(t("descent.ui.first_area"), game.opens(area_sheet), "area", ft.Icons.MAP)
    return Face(
        middle, [first_area], MainAction(t("descent.ui.begin"), "", game.sends(c.Begin())), ("shopping", len(middle))
    )


def _choosing(game: Game) -> Face:
    t, state = game.t, game.state
    waiting = [hero for hero in state.heroes if not hero.acted]
    rows = [
        hero_row(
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
    elif waiting and all(game.table.barred(c.StartTurn(hero=hero.id)) for hero in waiting):
        main = MainAction(t("seats.waiting", who=tuple(names.called(state, hero) for hero in waiting)))
    else:
        main = MainAction(t("descent.ui.who_next")) if waiting else round_action(game)
    middle = [*report_card(game), *chest_card(game), *rows, *roster_rows(game), *standing_notes(game)]
    dock = [*ability_row(game), w.even_row([*hand_keys(game), area_key(game), conquest_key(game)])]
    return Face(middle, dock, main, ("choosing", len(waiting), len(state.report)))
