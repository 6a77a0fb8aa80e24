"""What the stages of full mode share: rows of figures, and the keys that a moment offers."""

import flet as ft

from companion.games.descent.heroes import abilities, treasure
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.state import Hero, Monster
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.aiming import targets_sheet
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.figure_rows import area_by_area, figure_row
from companion.ui.games.descent.heroes import turn_sheets
from companion.ui.games.descent.heroes.sheet import hero_sheet, use_label, use_name
from companion.ui.games.descent.light_screen import conquest_sheet
from companion.ui.games.descent.overlord.monster_sheets import area_sheet, monster_sheet
from companion.ui.play.controls import key
from companion.ui.play.rule_links import explained
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

MOST_OFFERS = 3


def _if_ours(tap: Tap | None) -> Tap | None:
    """A row that is another phone's to tap only opens the figure's sheet."""
    return None if tap and tap.waiting else tap


def hero_row(
    controller: Controller, hero: Hero, tap: Tap | None, shape: w.Picture | None = None, dimmed: bool = False
) -> Element:
    sheet, tap = controller.shows(hero_sheet, hero.id), _if_ours(tap)
    return figure_row(controller, hero, tap or sheet, hero.id, sheet if tap else None, shape, dimmed)


def monster_row(controller: Controller, monster: Monster, tap: Tap | None, shape: w.Picture | None = None) -> Element:
    sheet, done = (
        controller.shows(monster_sheet, monster.id),
        controller.state.phase == "overlord" and monster.activated,
    )
    shape, tap = ft.Icons.CHECK if done else shape, _if_ours(tap)
    return figure_row(controller, monster, tap or sheet, monster.id, sheet if tap else None, shape, done)


def roster_rows(controller: Controller) -> list[Element]:
    rows = area_by_area(controller, controller.state.monsters, lambda monster: monster_row(controller, monster, None))
    return [w.caption(controller.t("descent.ui.monsters")), *rows] if rows else []


def area_key(controller: Controller) -> Element:
    return key(controller.t("descent.ui.new_area"), controller.opens(area_sheet), "area", ft.Icons.MAP)


def conquest_key(controller: Controller) -> Element:
    return key(controller.t("descent.counter.conquest"), controller.opens(conquest_sheet), "other", appearance.CONQUEST)


def chest_card(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    if not treasure.may_be_cursed(state):
        return []
    curse = w.button(
        t("descent.ui.curse"), controller.sends(c.Curse()), "curse", appearance.THREAT, f"+{len(state.heroes)}"
    )
    if not state.progress.open_chests:
        return [curse]
    contents = w.button(
        t("descent.ui.contents"), controller.opens(turn_sheets.contents_sheet), "contents", appearance.COINS
    )
    hint = explained(controller, w.text(t("descent.hint.chest")), "descent.chests")
    return [w.card([hint, w.even_row([curse, contents])], outline=appearance.PALETTE.accent)]


def in_rows(keys: list[Element]) -> list[Element]:
    return [w.even_row(keys[start : start + MOST_OFFERS]) for start in range(0, len(keys), MOST_OFFERS)]


def ability_row(controller: Controller) -> list[Element]:
    return in_rows(_ability_keys(controller))


def interrupt_keys(controller: Controller) -> list[Element]:
    """All that a hero can do in the middle of a monster's activation."""
    return [*_ability_keys(controller), *_guard_keys(controller)]


def _ability_keys(controller: Controller) -> list[Element]:
    """The cards whose moment has come. Potions and the like wait on the hero's sheet."""
    state = controller.state
    timely = [
        use
        for hero in state.heroes
        for use in abilities.uses(state, hero)
        if use.effect not in ("swap_order", "heal_for_fatigue", "lullaby", "telekinesis")
        and controller.may_send(use)
        and _would_help(hero, use)
        and not controller.refusal(use)
    ]
    keys = []
    # A free Equip is soon gone, so it comes before the cards that can wait.
    for hero in state.heroes:
        for slot, held in enumerate(hero.gear):
            if (
                held.new
                and controller.may_send(equip := c.Equip(hero=hero.id, slot=slot))
                and not controller.refusal(equip)
            ):
                name, detail = (
                    names.card(state, held.item),
                    controller.t("descent.ui.equip_for", who=names.called(state, hero)),
                )
                keys.append(
                    w.button(controller.t.text(name), controller.sends(equip), f"equip-{hero.id}-{slot}", None, detail)
                )
    keys += (
        w.button(
            use_name(controller, use),
            controller.sends(use),
            f"use-{use.card}-{use.option}",
            None,
            use_label(controller, use),
        )
        for use in sorted(timely, key=lambda use: use.effect in abilities.POTIONS)
    )
    return keys[:MOST_OFFERS]


def _would_help(hero: Hero, use: c.Use) -> bool:
    if use.effect == "refreshes" or use.option == "fatigue":
        return hero.fatigue_spent > 0
    return hero.wounds > 0 if use.effect in abilities.HEALING or use.option == "wound" else True


def _guard_keys(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    return [
        w.button(
            t.text(names.called(state, hero)),
            controller.opens(targets_sheet, hero.id),
            f"guard-{hero.id}",
            None if controller.session.metrics.short else appearance.SWORD,
            t("descent.ui.interrupts"),
        )
        for hero in state.heroes
        if state.monsters and (hero.granted or (hero.order == "guard" and state.phase == "overlord"))
        if controller.access.hosts or hero.id in controller.access.seats
    ]
