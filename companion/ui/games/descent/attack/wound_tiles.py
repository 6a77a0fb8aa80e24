"""Light mode's wound counters: a tap on a figure's tile is one wound."""

import flet as ft

from companion.games.descent.combat import wound_counters
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.state import Hero, Monster
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller, figure
from companion.ui.games.descent.figure_rows import area_by_area
from companion.ui.games.descent.overlord.monster_sheets import monster_sheet
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w


def wound_tile(controller: Controller, who: Hero | Monster, *heading: Element) -> Element:
    state, (left, most) = controller.state, wound_counters.reading(controller.state, who)
    health = w.text(f"{left}/{most}", theme.BODY, bold=True)
    count = w.row([w.picture(appearance.WOUND, 16, theme.DANGER), health], 3, alignment=w.CENTER)
    return w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column([*heading, count], 0, expand=True)], 0),
        controller.counts(c.CountWound(figure=who.id)),
        f"wound-{who.id}",
        label=controller.t("descent.ui.wound_to", who=names.called(state, who)),
        fill=theme.BUTTON,
        padding=2,
    )


def _heal_key(controller: Controller, who: Hero | Monster) -> Element:
    tap = controller.counts(c.CountWound(figure=who.id, healed=True)) if who.wounds else None
    return w.button(
        controller.t("descent.ui.heal_one"),
        tap,
        f"heal-{who.id}",
        colour=theme.TEXT if tap else theme.MUTED,
        quiet=True,
        upright=True,
    )


def hero_tiles(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    tiles = [
        wound_tile(
            controller, hero, w.line(t.text(names.called(state, hero)), theme.LABEL, text_align=ft.TextAlign.CENTER)
        )
        for hero in state.heroes
    ]
    return [w.even_row(tiles, 6)] if state.has_counters else []


def hero_counters(controller: Controller) -> list[Element]:
    if not controller.state.has_counters:
        return []
    heals = w.even_row([_heal_key(controller, hero) for hero in controller.state.heroes], 6)
    return [w.caption(controller.t("descent.ui.tap_a_wound")), *hero_tiles(controller), heals]


def monster_label(controller: Controller, monster: Monster) -> Element:
    state = controller.state
    numbers = [figure(appearance.ARMOR, stats.armor_of(state, monster))]
    if not state.has_counters:
        numbers.insert(0, figure(appearance.WOUND, stats.most_wounds(state, monster), theme.DANGER))
    words = [w.text(controller.t.text(names.called(state, monster)), bold=True), w.row(numbers, 10)]
    return w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column(words, 0, expand=True)], 0),
        controller.shows(monster_sheet, monster.id),
        f"about-{monster.id}",
        padding=ft.Padding.only(left=4),
        expand=2,
    )


def counted_monsters(controller: Controller) -> list[Element]:
    def row(monster: Monster) -> Element:
        return w.even_row(
            [monster_label(controller, monster), _heal_key(controller, monster), wound_tile(controller, monster)], 6
        )

    return area_by_area(controller, controller.state.monsters, row)
