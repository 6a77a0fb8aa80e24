"""Light mode's wound counters: a tap on a figure's tile is one wound."""

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import figures, names, wound_counters
from companion.games.descent.state import Hero, Monster
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, figure
from companion.ui.descent.figure_rows import area_by_area
from companion.ui.descent.monster_sheets import monster_sheet
from companion.ui.elements import el


def wound_tile(game: Game, who: Hero | Monster, *heading: ft.Control) -> ft.Control:
    state, (left, most) = game.state, wound_counters.reading(game.state, who)
    health = w.text(f"{left}/{most}", theme.BODY, bold=True)
    count = w.row([w.picture(look.WOUND, 16, theme.DANGER), health], 3, alignment=w.CENTER)
    return w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column([*heading, count], 0, expand=True)], 0),
        game.counts(c.CountWound(figure=who.id)),
        f"wound-{who.id}",
        label=game.t("descent.ui.wound_to", who=names.called(state, who)),
        fill=theme.BUTTON,
        padding=2,
    )


def _heal_key(game: Game, who: Hero | Monster) -> ft.Control:
    tap = game.counts(c.CountWound(figure=who.id, healed=True)) if who.wounds else None
    return w.button(
        game.t("descent.ui.heal_one"),
        tap,
        f"heal-{who.id}",
        colour=theme.TEXT if tap else theme.MUTED,
        quiet=True,
        upright=True,
    )


def hero_tiles(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    tiles = [
        wound_tile(game, hero, w.line(t.text(names.called(state, hero)), theme.LABEL, text_align=ft.TextAlign.CENTER))
        for hero in state.heroes
    ]
    return [w.even_row(tiles, 6)] if state.has_counters else []


def hero_counters(game: Game) -> list[ft.Control]:
    if not game.state.has_counters:
        return []
    heals = w.even_row([_heal_key(game, hero) for hero in game.state.heroes], 6)
    return [w.caption(game.t("descent.ui.tap_a_wound")), *hero_tiles(game), heals]


def monster_label(game: Game, monster: Monster) -> ft.Control:
    state = game.state
    numbers = [figure(look.ARMOR, figures.armor_of(state, monster))]
    if not state.has_counters:
        numbers.insert(0, figure(look.WOUND, figures.most_wounds(state, monster), theme.DANGER))
    words = [w.text(game.t.text(names.called(state, monster)), bold=True), w.row(numbers, 10)]
    return w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column(words, 0, expand=True)], 0),
        game.shows(monster_sheet, monster.id),
        f"about-{monster.id}",
        padding=ft.Padding.only(left=4),
        expand=2,
    )


def counted_monsters(game: Game) -> list[ft.Control]:
    def row(monster: Monster) -> ft.Control:
        return w.even_row([monster_label(game, monster), _heal_key(game, monster), wound_tile(game, monster)], 6)

    return area_by_area(game, game.state.monsters, row)
