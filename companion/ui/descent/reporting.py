"""Light mode against the automated overlord. The buttons are the same whatever it holds."""

import flet as ft

from companion.engine.messages import Message
from companion.games.descent import commands as c
from companion.games.descent import marching, names, treasure
from companion.games.descent.data import GLYPH_CONQUEST
from companion.games.descent.state import Activation, Monster
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, in_series
from companion.ui.descent.figure_rows import area_by_area
from companion.ui.descent.light_screen import conquest_sheet, deaths_row, round_action, surges_key
from companion.ui.descent.monster_sheets import area_sheet, roster_sheet
from companion.ui.descent.orders import advance_rows, nearly_key, order_card, played_cards
from companion.ui.descent.report import is_routine, is_shopping, report_card, report_length, setup_card, standing_notes
from companion.ui.descent.wound_tiles import hero_counters, hero_tiles, monster_label, wound_tile
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.guidance import explained
from companion.ui.parts import key
from companion.ui.sheets import Sheet

CHEST_CONQUEST = range(5)
SHORT_REPLY = 5


def _roster_rows(game: Game, fighting: bool = True) -> list[ft.Control]:
    t, state = game.t, game.state

    def row(monster: Monster) -> ft.Control:
        reports = (
            key(t(label), game.sends(c.ReportHit(monster=monster.id, kills=kills)), f"{id}-{monster.id}")
            for id, label, kills in (("hit", "descent.ui.hit", False), ("kill", "descent.ui.kill", True))
        )
        keys = [*reports, *([wound_tile(game, monster)] if state.has_counters else [])]
        return w.even_row([monster_label(game, monster), *(keys if fighting else [])], 6)

    return area_by_area(game, state.monsters, row)


def first_area_face(game: Game) -> Face:
    t = game.t
    first_area = w.button(t("descent.ui.first_area"), game.opens(area_sheet), "area", ft.Icons.MAP)
    begin = MainAction(t("descent.ui.begin"), "", game.sends(c.Begin()))
    return Face(
        [*report_card(game, is_shopping), *setup_card(game), *_roster_rows(game, fighting=False)],
        [first_area],
        begin,
        "setup",
    )


def _chest(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    if not treasure.may_be_cursed(state):
        return []
    curse = w.button(t("descent.ui.curse"), game.sends(c.Curse()), "curse", look.THREAT, upright=True)
    if not state.progress.open_chests:
        return [curse]
    takes = [w.button(f"+{n}", game.sends(c.TakeContents(conquest=n)), f"chest-{n}") for n in CHEST_CONQUEST]
    hint = explained(game, w.text(t("descent.hint.chest_light"), theme.LABEL), "descent.chests", expand=3)
    ask = w.row([hint, el.Container(curse, expand=2)])
    return [w.card([ask, w.even_row(takes, 4)], outline=look.PALETTE.accent)]


def _death_key(game: Game) -> ft.Control:
    return key(game.t("descent.ui.hero_killed"), game.opens(_death_sheet), "dies", look.SKULL)


def _death_sheet(game: Game) -> Sheet:
    return Sheet(game.t("descent.ui.hero_killed"), [deaths_row(game)])


def reporting_face(game: Game) -> Face:
    t, state = game.t, game.state
    if state.activation:
        return _obeying(game, state.activation)
    reports = [
        key(t("descent.ui.moved"), in_series(game, c.Move()), "moved", ft.Icons.DIRECTIONS_WALK),
        key(t("descent.ui.door"), game.sends(c.UseDoor()), "door", ft.Icons.DOOR_FRONT_DOOR),
        key(t("descent.ui.chest"), game.sends(c.OpenChest()), "chest", ft.Icons.INVENTORY_2),
        key(t("descent.ui.new_area"), game.opens(area_sheet), "area", ft.Icons.MAP),
    ]
    conquest = [
        key(t("descent.ui.glyph"), game.sends(c.ActivateGlyph()), "glyph", None, f"+{GLYPH_CONQUEST}"),
        _death_key(game),
        surges_key(game),
        key(t("descent.ui.other"), game.opens(conquest_sheet), "other", ft.Icons.MORE_HORIZ),
    ]
    hint = [w.text(t("descent.hint.reports"), theme.LABEL, theme.MUTED)] if state.round == 1 else []
    rows = [*_roster_rows(game), *hero_counters(game)]
    keys: list[ft.Control] = [w.even_row(conquest, 6), *([w.even_row(reports, 6)] if state.phase == "heroes" else [])]
    reply, layout = (
        [*report_card(game), *_chest(game)],
        ("reporting", state.phase, len(rows), state.progress.open_chests),
    )
    # Above the keys the reply moves no button, but only a short one has room there.
    if not game.session.short and report_length(game) <= SHORT_REPLY:
        return Face([*rows, *standing_notes(game), *hint], [*reply, *keys], round_action(game), layout)
    return Face([*reply, *rows, *standing_notes(game), *hint], keys, round_action(game), (layout, report_length(game)))


def _guard_sheet(game: Game) -> Sheet:
    recount = w.button(game.t("descent.ui.recount"), game.opens(roster_sheet), "recount", ft.Icons.EDIT, quiet=True)
    title, rows = game.t("descent.ui.guard_strikes"), _roster_rows(game)
    return Sheet(title, rows, [recount], look.SWORD, look.PALETTE.accent, layout=len(rows))


def _obeying(game: Game, activation: Activation) -> Face:
    t, state, coming = game.t, game.state, marching.still_to_act(game.state)
    refunds = [
        w.button(
            t("descent.ui.unused", card=names.card(state, card)),
            game.sends(c.Refund(card=card)),
            f"refund-{card}",
            quiet=True,
        )
        for card in dict.fromkeys(paid.card for paid in activation.cards)
    ]
    keys = [
        surges_key(game),
        _death_key(game),
        nearly_key(game),
        key(t("descent.order.guard"), game.opens(_guard_sheet), "guard", look.SWORD),
    ]
    cards = {paid.card: names.card(state, paid.card) for paid in activation.cards}
    next_kind = names.of(state.cards.monsters[coming[0].card]) if coming else ""
    then = t("descent.ui.then", monsters=next_kind) if coming else t("descent.ui.heroes_next")
    done = t("descent.ui.done_with", cards=tuple(cards.values())) if cards else t("descent.ui.done")
    main = MainAction(done, then, game.sends(c.EndActivation()), ft.Icons.CHECK)

    def is_shown_elsewhere(line: Message) -> bool:
        return is_routine(line) or line.name in cards or (line.name == "plays" and line.args["card"] in cards.values())

    news = report_card(game, is_shown_elsewhere)
    middle = [*played_cards(game, activation), *news, order_card(game, activation), *refunds]
    middle += [*(advance_rows(game) if coming else []), *standing_notes(game)]
    layout = ("obeying", activation.monster, activation.cards, report_length(game))
    return Face(middle, [*hero_tiles(game), w.even_row(keys, 6)], main, layout)
