"""A hero or a group of monsters at a glance."""

from collections.abc import Sequence

import flet as ft

from companion.games.descent import figures, names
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
    group: Sequence[Hero | Monster],
    tap: Tap | None,
    id: str,
    details: Tap | None = None,
    shape: w.Picture | None = None,
    dimmed: bool = False,
) -> ft.Control:
    t, state, first = game.t, game.state, group[0]
    name = names.called(state, first)
    title = t.text(names.times(name, len(group)) if len(group) > 1 else name)
    lines = [
        w.line(title, colour=theme.MUTED if dimmed else theme.TEXT, bold=True),
        numbers(game, first, game.session.narrow and shape == look.SWORD),
    ]
    topics = condition_topics(first)
    if status := conditions(game, first):
        lines.append(w.text(status, theme.LABEL, look.PALETTE.accent))
    if (
        isinstance(first, Monster)
        and not game.session.short
        and (abilities := effects_text(t, figures.effects_of(state, first)))
    ):
        lines.append(w.text(abilities, theme.CAPTION + 1, theme.MUTED))
        topics += ability_topics(state, first)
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
