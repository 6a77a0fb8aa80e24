"""Light mode against the automated overlord. The buttons are the same whatever it holds."""

import flet as ft

from companion.engine.messages import Message
from companion.games.descent import commands as c
from companion.games.descent import figures, names
from companion.games.descent.data import GLYPH_CONQUEST
from companion.games.descent.state import Activation
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, figure
from companion.ui.descent.light_screen import conquest_sheet, deaths_row, round_action, surges_key
from companion.ui.descent.monster_sheets import area_sheet, monster_sheet, roster_sheet
from companion.ui.descent.orders import nearly_key, order_card, still_to_come
from companion.ui.descent.report import is_routine, report_card, setup_card, standing_notes
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.guidance import explained
from companion.ui.parts import key
from companion.ui.sheets import Sheet

CHEST_CONQUEST = range(5)
SHORT_REPLY = 5


def _roster_rows(game: Game, fighting: bool = True) -> list[ft.Control]:
    t, state, rows = game.t, game.state, []
    for group in figures.groups(state):
        monster, name = group[-1], names.called(state, group[-1])
        title = t.text(names.times(name, len(group)) if len(group) > 1 else name)
        numbers = [
            figure(look.WOUND, figures.most_wounds(state, monster), theme.DANGER),
            figure(look.ARMOR, figures.armor_of(state, monster)),
        ]
        about = w.column([w.text(title, bold=True), w.row(numbers, 10)], 0, alignment=w.CENTER)
        parts = [
            w.pressable(
                about,
                game.opens(monster_sheet, monster.id),
                f"about-{monster.id}",
                padding=ft.Padding.only(left=4),
                expand=2,
            )
        ]
        kind = (
            f"{monster.card}-{monster.rank}"
            if len(group) > 1 or not (monster.named or monster.is_chest)
            else monster.id
        )
        parts += (
            w.button(t(label), game.sends(c.ReportHit(monster=monster.id, kills=kills)), f"{id}-{kind}")
            for id, label, kills in (("hit", "descent.ui.hit", False), ("kill", "descent.ui.kill", True))
            if fighting
        )
        rows.append(w.even_row(parts, 6))
    return list(rows)


def first_area_face(game: Game) -> Face:
    t = game.t
    first_area = w.button(t("descent.ui.first_area"), game.opens(area_sheet), "area", ft.Icons.MAP)
    begin = MainAction(t("descent.ui.begin"), "", game.sends(c.Begin()))
    return Face([*setup_card(game), *_roster_rows(game, fighting=False)], [first_area], begin, "setup")


def _chest(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    if not state.progress.open_chests:
        return []
    curse = w.button(t("descent.ui.curse"), game.sends(c.Curse()), "curse", look.THREAT, upright=True)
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
        key(t("descent.ui.moved"), game.sends(c.Move()), "moved", ft.Icons.DIRECTIONS_WALK),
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
    rows = _roster_rows(game)
    keys: list[ft.Control] = [w.even_row(conquest, 6), *([w.even_row(reports, 6)] if state.phase == "heroes" else [])]
    reply, layout = [*report_card(game), *_chest(game)], ("reporting", state.phase, len(rows))
    # Above the keys the reply moves no button, but only a short one has room there.
    if not game.session.short and len(state.report) <= SHORT_REPLY:
        return Face([*rows, *standing_notes(game), *hint], [*reply, *keys], round_action(game), layout)
    return Face([*reply, *rows, *standing_notes(game), *hint], keys, round_action(game), (layout, len(state.report)))


def _guard_sheet(game: Game) -> Sheet:
    recount = w.button(game.t("descent.ui.recount"), game.opens(roster_sheet), "recount", ft.Icons.EDIT, quiet=True)
    return Sheet(game.t("descent.ui.guard_strikes"), _roster_rows(game), [recount], look.SWORD, look.PALETTE.accent)


def _obeying(game: Game, activation: Activation) -> Face:
    t, state, coming = game.t, game.state, still_to_come(game)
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
    then = t("descent.ui.then", monsters=coming[:1]) if coming else t("descent.ui.heroes_next")
    main = MainAction(t("descent.ui.done"), then, game.sends(c.EndActivation()), ft.Icons.CHECK)
    cards = {paid.card: names.card(state, paid.card) for paid in activation.cards}

    def is_shown_elsewhere(line: Message) -> bool:
        return is_routine(line) or line.name in cards or (line.name == "plays" and line.args["card"] in cards.values())

    news = report_card(game, is_shown_elsewhere)
    middle = [*news, order_card(game, activation), *refunds, *standing_notes(game)]
    return Face(middle, [w.even_row(keys, 6)], main, ("obeying", activation.monster))
