"""Stories, domains and cards in play, each as something to tap."""

from collections import Counter

import flet as ft

from companion.games.lcg.model import names, stats
from companion.games.lcg.model.data import SIDES, STORIES_TO_WIN, STRUGGLES, TOKENS_TO_WIN
from companion.games.lcg.model.state import Domain, Piece, Story
from companion.games.lcg.turn import paying
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller, player
from companion.ui.play.controls import dotted
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets import props
from companion.ui.widgets.taps import Tap

CUT: props.Cutting = {"max_lines": 2, "overflow": ft.TextOverflow.ELLIPSIS}


def _framed(chosen: bool | None, fill: str = theme.CARD) -> props.Appearance:
    return (
        {"fill": PALETTE.fill, "outline": PALETTE.accent, "selected": True}
        if chosen
        else {"fill": fill, "selected": chosen}
    )


def story_title(controller: Controller, story: Story, size: int, colour: str, bold: bool = False) -> Element:
    """A conspiracy with no name is known by its owner, who has a line of their own so as not to be cut off."""
    if story.played_by is None or story.card:
        return w.centred(controller.t.text(names.story(controller.state, story)), size, colour, bold, **CUT)
    owner = controller.state.players[story.played_by].name.strip()
    words = (
        controller.t("lcg.ui.conspiracy_short"),
        owner or controller.t("lcg.name.player_short", number=story.played_by + 1),
    )
    return w.stacked([w.line(line, size, colour, bold, text_align=ft.TextAlign.CENTER) for line in words])


def story_tile(
    controller: Controller, story: Story, tap: Tap | None, id: str, chosen: bool | None = None, note: str = ""
) -> Element:
    close, initials = max(story.tokens) >= TOKENS_TO_WIN - 1, [player(controller, side).strip()[0] for side in SIDES]
    marks = initials if len(set(initials)) > 1 else [f"{initials[0]}{side + 1}" for side in SIDES]
    first, second = (w.text(mark, theme.CAPTION, theme.MUTED) for mark in marks)
    tokens = w.text("–".join(map(str, story.tokens)), theme.TITLE, PALETTE.accent if close else theme.TEXT, bold=True)
    parts = [
        story_title(controller, story, theme.CAPTION + 1, theme.MUTED),
        w.row([first, tokens, second], 4, alignment=w.CENTER),
        *([w.line(note, theme.CAPTION, PALETTE.accent)] if note else []),
    ]
    return w.pressable(
        w.stacked(parts), tap, id, padding=ft.Padding.symmetric(horizontal=2, vertical=6), **_framed(chosen)
    )


def story_rows(controller: Controller, tiles: list[Element]) -> Element:
    """A short screen has no counters above, so a line gives the score."""
    won = (f"{player(controller, side)} {len(controller.state.players[side].won)}/{STORIES_TO_WIN}" for side in SIDES)
    line = w.line(" – ".join(won), theme.LABEL, theme.MUTED, text_align=ft.TextAlign.CENTER)
    score = [line] if controller.session.metrics.folds_gauges else []
    return w.column([*score, w.grid(tiles, len(tiles) if len(tiles) <= 4 else 3)], 2)


def domain_tile(t: Translator, domain: Domain, tap: Tap | None, id: str, chosen: bool | None = None) -> Element:
    colour, kinds = theme.MUTED if domain.drained else theme.TEXT, Counter(domain.resources)
    held = [t.text(names.resource(resource)) for resource in kinds] if len(kinds) < 2 else []
    lines = held or [t.text(line) for line in names.resources(domain.resources)]
    head: list[Element] = [w.text(str(paying.worth(domain.resources)), theme.TITLE, colour, bold=True)]
    if domain.drained:
        head.append(w.line(t("lcg.ui.drained"), theme.CAPTION, colour))
    parts = [
        w.row(head, 4, alignment=w.CENTER),
        *(w.centred(line, theme.CAPTION, theme.MUTED, **CUT) for line in lines),
    ]
    look_: props.Appearance = {"outline": theme.DIVIDER} if domain.drained else _framed(chosen, theme.BUTTON)
    return w.pressable(w.stacked(parts), tap, id, padding=ft.Padding.symmetric(horizontal=2, vertical=6), **look_)


def _figures(controller: Controller, piece: Piece) -> Element:
    t, state = controller.t, controller.state
    values = {icon: value for icon in STRUGGLES if (value := stats.value(state, piece, icon))}
    skill = stats.value(state, piece, "skill")
    parts: list[Element] = [w.text(t("lcg.ui.skill", skill=skill), theme.LABEL, bold=True)]
    for icon, value in values.items():
        parts.append(
            w.row(
                [w.picture(appearance.ICONS[icon], 15, PALETTE.accent), w.text(str(value), theme.LABEL)], 1, tight=True
            )
        )
    spoken = dotted([t("lcg.ui.skill", skill=skill), *(f"{t.text(names.aspect(i))} {n}" for i, n in values.items())])
    return w.row([parts[0].having(semantics_label=spoken), *map(w.unspoken, parts[1:])], 5, wrap=True, run_spacing=0)


def piece_tile(
    controller: Controller,
    piece: Piece,
    tap: Tap | None,
    id: str,
    *,
    chosen: bool | None = None,
    note: str | None = None,
    dimmed: bool | None = None,
) -> Element:
    """A note takes the place of the card's status."""
    t, state = controller.t, controller.state
    colour = theme.MUTED if (not stats.is_ready(piece) if dimmed is None else dimmed) else theme.TEXT
    mark = appearance.INSANE if piece.insane else appearance.EXHAUSTED if piece.exhausted else None
    if chosen is not None:
        mark = ft.Icons.CHECK_CIRCLE if chosen else mark or ft.Icons.CIRCLE_OUTLINED
    title = w.text(t.text(names.piece(state, piece)), theme.LABEL + 1, colour, bold=True, expand=True, **CUT)
    parts: list[Element] = [w.row([title, *([w.picture(mark, 18, PALETTE.accent)] if mark else [])], 2)]
    if not piece.insane and (stats.is_character(state, piece) or piece.story):
        parts.append(_figures(controller, piece))
    elif not piece.insane:
        parts.append(w.text(t.text(names.card_type(state.card(piece.card).type)), theme.LABEL, theme.MUTED))
    words = dotted(
        [*card_text.present_keywords(t, state, piece).values(), t("lcg.ui.adjusted") * bool(piece.adjustments)]
    )
    if words:
        parts.append(w.text(words, theme.CAPTION, theme.MUTED))
    if status := card_text.status(t, state, piece) if note is None else note:
        show = w.text if chosen is None else w.line
        parts.append(show(status, theme.CAPTION, theme.DANGER if piece.insane or piece.wounds else PALETTE.accent))
    return w.pressable(w.column(parts, 1), tap, id, padding=theme.GAP, **_framed(chosen, theme.BUTTON))
