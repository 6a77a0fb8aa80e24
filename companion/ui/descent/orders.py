"""The automated overlord's orders for the monsters whose turn it is. They are drawn from the open table's view."""

from itertools import groupby

import flet as ft

from companion.engine.messages import message
from companion.games.descent import commands as c
from companion.games.descent import marching, names, roster
from companion.games.descent.automated import harm
from companion.games.descent.automated.briefing import Part, briefing
from companion.games.descent.automated.mind import Orders
from companion.games.descent.automated.strengths import MINDS
from companion.games.descent.state import Activation, Monster, Sighting, State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import effects_text
from companion.ui.descent.common import Game
from companion.ui.descent.dice import INKS
from companion.ui.descent.monster_sheets import monster_sheet
from companion.ui.descent.topics import ability_topics
from companion.ui.elements import el
from companion.ui.guidance import cited, explained, keywords, why
from companion.ui.parts import dotted, key

_SHAPES: dict[Part, w.Picture] = {
    "target": ft.Icons.PERSON_SEARCH,
    "move": ft.Icons.DIRECTIONS_RUN,
    "attack": look.SWORD,
    "card": ft.Icons.STYLE,
    "ability": ft.Icons.AUTO_AWESOME,
    "fallback": ft.Icons.ALT_ROUTE,
    "ties": ft.Icons.BALANCE,
}


def orders_of(game: Game, activation: Activation) -> Orders:
    state = game.state
    assert state.options.automated
    return MINDS[state.options.automated].orders(state, state.monster(activation.monster))


def _dice_line(game: Game, monster: Monster, named: bool) -> ft.Control:
    t, state = game.t, game.state
    by = harm.attacker(state, monster)
    parts: list[ft.Control] = (
        [w.text(f"{t(f'descent.rank.{monster.rank}')}:", theme.LABEL, theme.MUTED)] if named else []
    )
    for colour in harm.strike_of(state, by).dice:
        chip = el.Container(
            width=14, height=14, bgcolor=INKS[colour][0], border=el.Border.all(1, theme.OUTLINE), border_radius=4
        )
        parts.append(w.row([chip, w.text(t.text(names.colour(colour)), theme.LABEL, theme.MUTED)], 3, tight=True))
    parts.append(w.text(effects_text(t, by.stats.effects), theme.LABEL, theme.MUTED))
    return w.row(parts, 6, wrap=True, run_spacing=0)


def _marked(state: State, monster: Monster) -> names.Name:
    """Within its group, where the kind goes without saying."""
    key = "descent.name.master_number" if monster.rank == "master" else "descent.name.number"
    return message(key, number=monster.number) if monster.number else names.called(state, monster)


def order_card(game: Game, activation: Activation) -> ft.Control:
    t, state = game.t, game.state
    group = marching.acting_now(state)
    ranks = {monster.rank: monster for monster in group}
    kind = names.of(state.cards.monsters[group[0].card])
    title = t.text(names.times(kind, len(group)) if len(group) > 1 else names.called(state, group[0]))
    orders = orders_of(game, activation)
    lines = [(part, line) for part, line in briefing(state, activation, orders) if part != "card"]
    abilities = [topic for monster in ranks.values() for topic in ability_topics(state, monster)]
    topics = dict.fromkeys(("descent.monster_activation", *abilities, *cited(line for _, line in lines)))
    heading = [w.text(title, theme.TITLE + 2, bold=True)]
    area = t.text(names.area(group[0].area)) * (len(roster.by_area(state.monsters)) > 1)
    in_turn = t("descent.orders.in_turn", figures=tuple(_marked(state, monster) for monster in group))
    if subtitle := dotted([area, in_turn * (len(group) > 1)]):
        heading.append(w.text(subtitle, theme.LABEL, theme.MUTED))
    about = w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column(heading, 0, expand=True)], 0),
        game.shows(monster_sheet, activation.monster),
        "active",
        expand=1,
        border_radius=0,
    )
    rows: list[ft.Control] = [
        w.row([about, w.icon_button(ft.Icons.HELP_OUTLINE, t("app.rules.why"), why(game, *topics), "why")])
    ]
    for part, grouped in groupby(lines, key=lambda line: line[0]):
        same = [line for _, line in grouped]
        minor = part in ("fallback", "ties", "ability")
        texts: list[ft.Control] = [
            w.rich(
                t.spans(line),
                theme.LABEL if minor or index else theme.BODY,
                theme.MUTED if minor else theme.TEXT,
            )
            for index, line in enumerate(same)
        ]
        # In full mode the targets' own keys are numbered.
        if part == "target" and orders.targets and not state.full:
            ranked = (f"{n}. {t.text(names.who(state, hero))}" for n, hero in enumerate(orders.targets, start=1))
            texts.insert(1, w.row([w.text(hero, bold=True) for hero in ranked], 12, wrap=True, run_spacing=0))
        if part == "attack":
            texts[1:1] = (_dice_line(game, monster, len(ranks) > 1) for monster in ranks.values())
        lead = w.picture(_SHAPES[part], 20, look.PALETTE.accent)
        row = w.row([lead, w.column(texts, 2, expand=True)], vertical_alignment=ft.CrossAxisAlignment.START)
        # The dice line names the abilities too, so a tap there must not open something else alone.
        named = abilities if part == "attack" else []
        rows.append(explained(game, row, *cited(same), *named))
        rows += keywords(game, named)
    return w.card([w.column(rows, 6)], outline=look.PALETTE.accent)


def played_cards(game: Game, activation: Activation) -> list[ft.Control]:
    """Light mode. They go at the very top, where the smallest screen shows them."""
    lines = [line for part, line in briefing(game.state, activation, orders_of(game, activation)) if part == "card"]
    rows = (
        w.row([w.picture(_SHAPES["card"], 20, look.PALETTE.accent), w.rich(game.t.spans(line), expand=True)])
        for line in lines
    )
    return [w.card([explained(game, w.column(list(rows)), *cited(lines))], look.PALETTE.fill)] if lines else []


def nearly_key(game: Game) -> ft.Control:
    tap = game.sends(c.ReportReach(sighting=Sighting(at_double_speed=True)))
    return key(game.t("descent.ui.nearly"), tap, "nearly", ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT)


def advance_rows(game: Game) -> list[ft.Control]:
    """One order for the monsters that are too far off to matter: all that are left, or those of one area."""
    t, state = game.t, game.state
    left = marching.advancing(state) if state.phase == "overlord" else []
    areas = roster.by_area(left)

    def row(title: str, area: int | None, id: str) -> ft.Control:
        listed = t.text(tuple(names.called(state, monster) for monster in marching.advancing(state, area)))
        return w.list_row(title, listed, game.sends(c.AdvanceAll(area=area)), id, ft.Icons.FAST_FORWARD)

    rows = [row(t("descent.ui.all_only_advance"), None, "advance-rest")] if left else []
    for area in areas if len(areas) > 1 else ():
        rows.append(row(t("descent.ui.area_only_advances", area=names.area(area)), area, f"advance-area-{area}"))
    return [w.caption(t("descent.ui.no_target_even_so")), *rows] if rows else []
