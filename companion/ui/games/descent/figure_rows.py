"""A hero or a monster at a glance."""

from collections.abc import Callable, Iterable

import flet as ft

from companion.games.descent.model import names, stats
from companion.games.descent.model.data import TOKENS
from companion.games.descent.model.state import Hero, Monster
from companion.games.descent.overlord import roster
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import effects_text
from companion.ui.games.descent.common import Controller, figure
from companion.ui.games.descent.topics import ability_topics, condition_topics
from companion.ui.play.controls import dotted
from companion.ui.play.rule_links import why_button
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap


def conditions(controller: Controller, who: Hero | Monster) -> str:
    t = controller.t
    tokens = [f"{t.text(names.token(token))} {getattr(who, token)}" for token in TOKENS if getattr(who, token)]
    if isinstance(who, Monster):
        return dotted(tokens)
    return dotted(
        [
            t.text(names.order(who.order)) if who.order else "",
            *tokens,
            t("descent.flag.in_town") * who.in_town,
            t("descent.action.monkey") * bool(who.monkey_turns),
            t("descent.ui.grappled") * bool(who.grappled_by),
            "Pico" * who.has_pico,
        ]
    )


def numbers(controller: Controller, who: Hero | Monster, brief: bool = False) -> Element:
    state = controller.state
    parts = [
        figure(appearance.WOUND, f"{stats.wounds_left(state, who)}/{stats.most_wounds(state, who)}", theme.DANGER),
        figure(appearance.ARMOR, stats.armor_of(state, who)),
    ]
    if isinstance(who, Hero) and not brief:
        fatigue = f"{stats.fatigue_left(state, who)}/{stats.most_fatigue(state, who)}"
        parts += (figure(appearance.FATIGUE, fatigue, appearance.PALETTE.accent), figure(appearance.COINS, who.coins))
    return w.row(parts, 10, wrap=True, run_spacing=2)


def figure_row(
    controller: Controller,
    who: Hero | Monster,
    tap: Tap | None,
    id: str,
    details: Tap | None = None,
    shape: w.Picture | None = None,
    dimmed: bool = False,
) -> Element:
    t, state = controller.t, controller.state
    name = names.called(state, who)
    lines = [
        w.line(t.text(name), colour=theme.MUTED if dimmed else theme.TEXT, bold=True),
        numbers(controller, who, controller.session.metrics.narrow and shape == appearance.SWORD),
    ]
    topics = condition_topics(who)
    if status := conditions(controller, who):
        lines.append(w.text(status, theme.LABEL, appearance.PALETTE.accent))
    if (
        isinstance(who, Monster)
        and not controller.session.metrics.short
        and (abilities := effects_text(t, stats.effects_of(state, who)))
    ):
        lines.append(w.text(abilities, theme.CAPTION + 1, theme.MUTED))
        topics += ability_topics(state, who)
    lead = [w.picture(shape, 24, theme.MUTED if dimmed else appearance.PALETTE.accent)] if shape else []
    content = w.row([*lead, w.column(lines, 2, expand=True)], 10)
    padding = ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=theme.GAP)
    row = w.pressable(
        content, tap, id, fill=theme.CARD if dimmed or not tap else theme.BUTTON, padding=padding, expand=1
    )
    more = (
        [w.icon_button(ft.Icons.MORE_VERT, t("descent.ui.details", who=name), details, f"about-{id}")]
        if details
        else []
    )
    return w.row([row, *why_button(controller, f"why-{id}", *topics), *more], 0)


def area_by_area(
    controller: Controller, monsters: Iterable[Monster], row: Callable[[Monster], Element]
) -> list[Element]:
    """Under a heading for each area, once the monsters are in more than one."""
    areas, rows = roster.by_area(monsters), []
    several = any(monster.area != controller.state.monsters[0].area for monster in controller.state.monsters)
    for area, there in areas.items():
        rows += [w.caption(controller.t.text(names.area(area)))] if several else []
        rows += map(row, there)
    return rows
