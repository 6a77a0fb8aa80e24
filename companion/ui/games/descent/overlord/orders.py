"""The automated overlord's orders for the monsters whose turn it is. They are drawn from the open table's view."""

from itertools import groupby

import flet as ft

from companion.engine.messages import message
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.state import Activation, Monster, Sighting, State
from companion.games.descent.overlord import monster_order, roster
from companion.games.descent.overlord.automated import combat_worth
from companion.games.descent.overlord.automated.order_text import Part, order_lines
from companion.games.descent.overlord.automated.strategy import Orders
from companion.games.descent.overlord.automated.strengths import STRATEGIES
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.dice import INKS
from companion.ui.games.descent.cards.text import effects_text
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.overlord.monster_sheets import monster_sheet
from companion.ui.games.descent.topics import ability_topics
from companion.ui.play.controls import dotted, key
from companion.ui.play.rule_links import cited, explained, keywords, why
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w

_SHAPES: dict[Part, w.Picture] = {
    "target": ft.Icons.PERSON_SEARCH,
    "move": ft.Icons.DIRECTIONS_RUN,
    "attack": appearance.SWORD,
    "card": ft.Icons.STYLE,
    "ability": ft.Icons.AUTO_AWESOME,
    "fallback": ft.Icons.ALT_ROUTE,
    "ties": ft.Icons.BALANCE,
}


def orders_of(controller: Controller, activation: Activation) -> Orders:
    state = controller.state
    assert state.options.automated
    return STRATEGIES[state.options.automated].orders(state, state.monster(activation.monster))


def _dice_line(controller: Controller, monster: Monster, named: bool) -> Element:
    t, state = controller.t, controller.state
    by = combat_worth.attacker(state, monster)
    parts: list[Element] = [w.text(f"{t(f'descent.rank.{monster.rank}')}:", theme.LABEL, theme.MUTED)] if named else []
    for colour in combat_worth.attack_spec(state, by).dice:
        chip = el.Container(
            width=14, height=14, bgcolor=INKS[colour][0], border=theme.border(1, theme.OUTLINE), border_radius=4
        )
        parts.append(w.row([chip, w.text(t.text(names.colour(colour)), theme.LABEL, theme.MUTED)], 3, tight=True))
    parts.append(w.text(effects_text(t, by.stats.effects), theme.LABEL, theme.MUTED))
    return w.row(parts, 6, wrap=True, run_spacing=0)


def _marked(state: State, monster: Monster) -> names.Name:
    """Within its group, where the kind goes without saying."""
    key = "descent.name.master_number" if monster.rank == "master" else "descent.name.number"
    return message(key, number=monster.number) if monster.number else names.called(state, monster)


def order_card(controller: Controller, activation: Activation) -> Element:
    t, state = controller.t, controller.state
    group = monster_order.acting_now(state)
    ranks = {monster.rank: monster for monster in group}
    kind = names.of(state.cards.monsters[group[0].card])
    title = t.text(names.times(kind, len(group)) if len(group) > 1 else names.called(state, group[0]))
    orders = orders_of(controller, activation)
    lines = [(part, line) for part, line in order_lines(state, activation, orders) if part != "card"]
    abilities = [topic for monster in ranks.values() for topic in ability_topics(state, monster)]
    topics = dict.fromkeys(("descent.monster_activation", *abilities, *cited(line for _, line in lines)))
    heading = [w.text(title, theme.TITLE + 2, bold=True)]
    area = t.text(names.area(group[0].area)) * (len(roster.by_area(state.monsters)) > 1)
    in_turn = t("descent.orders.in_turn", figures=tuple(_marked(state, monster) for monster in group))
    if subtitle := dotted([area, in_turn * (len(group) > 1)]):
        heading.append(w.text(subtitle, theme.LABEL, theme.MUTED))
    about = w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column(heading, 0, expand=True)], 0),
        controller.shows(monster_sheet, activation.monster),
        "active",
        expand=1,
        border_radius=0,
    )
    rows: list[Element] = [
        w.row([about, w.icon_button(ft.Icons.HELP_OUTLINE, t("app.rules.why"), why(controller, *topics), "why")])
    ]
    for part, grouped in groupby(lines, key=lambda line: line[0]):
        same = [line for _, line in grouped]
        minor = part in ("fallback", "ties", "ability")
        texts: list[Element] = [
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
            texts[1:1] = (_dice_line(controller, monster, len(ranks) > 1) for monster in ranks.values())
        lead = w.picture(_SHAPES[part], 20, appearance.PALETTE.accent)
        row = w.row([lead, w.column(texts, 2, expand=True)], vertical_alignment=ft.CrossAxisAlignment.START)
        # The dice line names the abilities too, so a tap there must not open something else alone.
        named = abilities if part == "attack" else []
        rows.append(explained(controller, row, *cited(same), *named))
        rows += keywords(controller, named)
    return w.card([w.column(rows, 6)], outline=appearance.PALETTE.accent)


def played_cards(controller: Controller, activation: Activation) -> list[Element]:
    """Light mode. They go at the very top, where the smallest screen shows them."""
    lines = [
        line
        for part, line in order_lines(controller.state, activation, orders_of(controller, activation))
        if part == "card"
    ]
    rows = (
        w.row(
            [w.picture(_SHAPES["card"], 20, appearance.PALETTE.accent), w.rich(controller.t.spans(line), expand=True)]
        )
        for line in lines
    )
    return (
        [w.card([explained(controller, w.column(list(rows)), *cited(lines))], appearance.PALETTE.fill)] if lines else []
    )


def nearly_key(controller: Controller) -> Element:
    tap = controller.sends(c.ReportReach(sighting=Sighting(at_double_speed=True)))
    return key(controller.t("descent.ui.nearly"), tap, "nearly", ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT)


def advance_rows(controller: Controller) -> list[Element]:
    """One order for the monsters that are too far off to matter: all that are left, or those of one area."""
    t, state = controller.t, controller.state
    left = monster_order.advancing(state) if state.phase == "overlord" else []
    areas = roster.by_area(left)

    def row(title: str, area: int | None, id: str) -> Element:
        listed = t.text(tuple(names.called(state, monster) for monster in monster_order.advancing(state, area)))
        return w.list_row(title, listed, controller.sends(c.AdvanceAll(area=area)), id, ft.Icons.FAST_FORWARD)

    rows = [row(t("descent.ui.all_only_advance"), None, "advance-rest")] if left else []
    for area in areas if len(areas) > 1 else ():
        rows.append(row(t("descent.ui.area_only_advances", area=names.area(area)), area, f"advance-area-{area}"))
    return [w.caption(t("descent.ui.no_target_even_so")), *rows] if rows else []
