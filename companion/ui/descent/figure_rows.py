"""A hero or a monster at a glance."""

from collections.abc import Callable, Iterable

import flet as ft

from companion.games.descent import figures, names, roster
from companion.games.descent.data import TOKENS
from companion.games.descent.state import Hero, Monster
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import effects_text
from companion.ui.descent.common import Game, figure
from companion.ui.descent.topics import ability_topics, condition_topics
from companion.ui.guidance import why_button
from companion.ui.parts import dotted
from companion.ui.taps import Tap


def conditions(game: Game, who: Hero | Monster) -> str:
    t = game.t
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


def numbers(game: Game, who: Hero | Monster, brief: bool = False) -> ft.Control:
    state = game.state
    parts = [
        figure(look.WOUND, f"{figures.wounds_left(state, who)}/{figures.most_wounds(state, who)}", theme.DANGER),
        figure(look.ARMOR, figures.armor_of(state, who)),
    ]
    if isinstance(who, Hero) and not brief:
        fatigue = f"{figures.fatigue_left(state, who)}/{figures.most_fatigue(state, who)}"
        parts += (figure(look.FATIGUE, fatigue, look.PALETTE.accent), figure(look.COINS, who.coins))
    return w.row(parts, 10, wrap=True, run_spacing=2)


def figure_row(
    game: Game,
    who: Hero | Monster,
    tap: Tap | None,
    id: str,
    details: Tap | None = None,
    shape: w.Picture | None = None,
    dimmed: bool = False,
) -> ft.Control:
    t, state = game.t, game.state
    name = names.called(state, who)
    lines = [
        w.line(t.text(name), colour=theme.MUTED if dimmed else theme.TEXT, bold=True),
        numbers(game, who, game.session.narrow and shape == look.SWORD),
    ]
    topics = condition_topics(who)
    if status := conditions(game, who):
        lines.append(w.text(status, theme.LABEL, look.PALETTE.accent))
    if (
        isinstance(who, Monster)
        and not game.session.short
        and (abilities := effects_text(t, figures.effects_of(state, who)))
    ):
        lines.append(w.text(abilities, theme.CAPTION + 1, theme.MUTED))
        topics += ability_topics(state, who)
    lead = [w.picture(shape, 24, theme.MUTED if dimmed else look.PALETTE.accent)] if shape else []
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
    return w.row([row, *why_button(game, f"why-{id}", *topics), *more], 0)


def area_by_area(game: Game, monsters: Iterable[Monster], row: Callable[[Monster], ft.Control]) -> list[ft.Control]:
    """Under a heading for each area, once the monsters are in more than one."""
    areas, rows = roster.by_area(monsters), []
    several = any(monster.area != game.state.monsters[0].area for monster in game.state.monsters)
    for area, there in areas.items():
        rows += [w.caption(game.t.text(names.area(area)))] if several else []
        rows += map(row, there)
    return rows
