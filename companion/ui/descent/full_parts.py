"""What the faces of full mode share: rows of figures, and the keys that a moment offers."""

import flet as ft

from companion.games.descent import abilities, names, treasure
from companion.games.descent import commands as c
from companion.games.descent.state import Hero, Monster
from companion.ui import widgets as w
from companion.ui.descent import look, turn_sheets
from companion.ui.descent.aiming import targets_sheet
from companion.ui.descent.common import Game
from companion.ui.descent.figure_rows import area_by_area, figure_row
from companion.ui.descent.hero_sheet import hero_sheet, use_label, use_name
from companion.ui.descent.light_screen import conquest_sheet
from companion.ui.descent.monster_sheets import area_sheet, monster_sheet
from companion.ui.guidance import explained
from companion.ui.parts import key
from companion.ui.taps import Tap

MOST_OFFERS = 3


def _if_ours(tap: Tap | None) -> Tap | None:
    """A row that is another phone's to tap only opens the figure's sheet."""
    return None if tap and tap.waiting else tap


def hero_row(
    game: Game, hero: Hero, tap: Tap | None, shape: w.Picture | None = None, dimmed: bool = False
) -> ft.Control:
    sheet, tap = game.shows(hero_sheet, hero.id), _if_ours(tap)
    return figure_row(game, hero, tap or sheet, hero.id, sheet if tap else None, shape, dimmed)


def monster_row(game: Game, monster: Monster, tap: Tap | None, shape: w.Picture | None = None) -> ft.Control:
    sheet, done = game.shows(monster_sheet, monster.id), game.state.phase == "overlord" and monster.activated
    shape, tap = ft.Icons.CHECK if done else shape, _if_ours(tap)
    return figure_row(game, monster, tap or sheet, monster.id, sheet if tap else None, shape, done)


def roster_rows(game: Game) -> list[ft.Control]:
    rows = area_by_area(game, game.state.monsters, lambda monster: monster_row(game, monster, None))
    return [w.caption(game.t("descent.ui.monsters")), *rows] if rows else []


def area_key(game: Game) -> ft.Control:
    return key(game.t("descent.ui.new_area"), game.opens(area_sheet), "area", ft.Icons.MAP)


def conquest_key(game: Game) -> ft.Control:
    return key(game.t("descent.counter.conquest"), game.opens(conquest_sheet), "other", look.CONQUEST)


def chest_card(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    if not treasure.may_be_cursed(state):
        return []
    curse = w.button(t("descent.ui.curse"), game.sends(c.Curse()), "curse", look.THREAT, f"+{len(state.heroes)}")
    if not state.progress.open_chests:
        return [curse]
    contents = w.button(t("descent.ui.contents"), game.opens(turn_sheets.contents_sheet), "contents", look.COINS)
    hint = explained(game, w.text(t("descent.hint.chest")), "descent.chests")
    return [w.card([hint, w.even_row([curse, contents])], outline=look.PALETTE.accent)]


def in_rows(keys: list[ft.Control]) -> list[ft.Control]:
    return [w.even_row(keys[start : start + MOST_OFFERS]) for start in range(0, len(keys), MOST_OFFERS)]


def ability_row(game: Game) -> list[ft.Control]:
    return in_rows(_ability_keys(game))


def interrupt_keys(game: Game) -> list[ft.Control]:
    """All that a hero can do in the middle of a monster's activation."""
    return [*_ability_keys(game), *_guard_keys(game)]


def _ability_keys(game: Game) -> list[ft.Control]:
    """The cards whose moment has come. Potions and the like wait on the hero's sheet."""
    state = game.state
    timely = [
        use
        for hero in state.heroes
        for use in abilities.uses(state, hero)
        if use.effect not in ("swap_order", "heal_for_fatigue", "lullaby", "telekinesis")
        and game.may_send(use)
        and _would_help(hero, use)
        and not game.refusal(use)
    ]
    keys = []
    # A free Equip is soon gone, so it comes before the cards that can wait.
    for hero in state.heroes:
        for slot, held in enumerate(hero.gear):
            if held.new and game.may_send(equip := c.Equip(hero=hero.id, slot=slot)) and not game.refusal(equip):
                name, detail = (
                    names.card(state, held.item),
                    game.t("descent.ui.equip_for", who=names.called(state, hero)),
                )
                keys.append(w.button(game.t.text(name), game.sends(equip), f"equip-{hero.id}-{slot}", None, detail))
    keys += (
        w.button(use_name(game, use), game.sends(use), f"use-{use.card}-{use.option}", None, use_label(game, use))
        for use in sorted(timely, key=lambda use: use.effect in abilities.POTIONS)
    )
    return keys[:MOST_OFFERS]


def _would_help(hero: Hero, use: c.Use) -> bool:
    if use.effect == "refreshes" or use.option == "fatigue":
        return hero.fatigue_spent > 0
    return hero.wounds > 0 if use.effect.startswith("heal") or use.option == "wound" else True


def _guard_keys(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    return [
        w.button(
            t.text(names.called(state, hero)),
            game.opens(targets_sheet, hero.id),
            f"guard-{hero.id}",
            None if game.session.short else look.SWORD,
            t("descent.ui.interrupts"),
        )
        for hero in state.heroes
        if state.monsters and (hero.granted or (hero.order == "guard" and state.phase == "overlord"))
        if game.table.hosts or hero.id in game.table.seats
    ]
