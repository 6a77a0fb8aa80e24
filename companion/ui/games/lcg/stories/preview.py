"""What a story would come to."""

from collections.abc import Mapping

import flet as ft

from companion.engine.messages import Message, message
from companion.games.lcg.model import names
from companion.games.lcg.model.data import other
from companion.games.lcg.model.state import State, Story
from companion.games.lcg.stories import forecast
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.common import Controller, lines_card
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def _summary(state: State, story: Story, result: forecast.Forecast) -> list[Message]:
    return [
        message(
            "lcg.ui.would_win" if result.won_by == side else "lcg.ui.would_gain",
            player=names.player(state, side),
            gain=result.tokens[side] - story.tokens[side],
            total=result.tokens[side],
        )
        for side in (state.active, other(state.active))
        if side == state.active or result.tokens[side] != story.tokens[side]
    ]


def _casualties(state: State, result: forecast.Forecast) -> list[Message]:
    hurt = ((state.piece(piece), fate) for piece, fate in result.fates.items() if fate != "unharmed")
    lines = [message(f"lcg.fate.{fate}", card=names.piece(state, piece)) for piece, fate in hurt]
    return lines + [message("lcg.ui.depends")] * result.depends_on_choices


def preview_card(controller: Controller, story: Story, joining: Mapping[str, str], id: str = "preview") -> Element:
    t, state = controller.t, controller.state
    result = forecast.with_best_choices(state, story.id, joining)
    title = t("lcg.ui.preview") if state.one_story else t("lcg.ui.preview_of", story=names.story(state, story))
    lines = [w.rich(t.spans(line), theme.LABEL + 1) for line in _summary(state, story, result)]
    if casualties := " ".join(map(t.text, _casualties(state, result))):
        most = 1 if controller.session.metrics.short else 3
        lines.append(w.text(casualties, theme.LABEL, theme.MUTED, max_lines=most, overflow=ft.TextOverflow.ELLIPSIS))
    words = w.column([w.line(title, theme.CAPTION + 1, PALETTE.accent), *lines], 1, expand=True)
    content = w.row([words, w.picture(ft.Icons.CHEVRON_RIGHT, 22, PALETTE.accent)], 4)
    steps = controller.opens(_steps_sheet, title, result)
    return w.pressable(
        content, steps, id, outline=PALETTE.accent, padding=ft.Padding.symmetric(horizontal=12, vertical=8)
    )


def _steps_sheet(controller: Controller, title: str, result: forecast.Forecast) -> Sheet:
    note = w.text(controller.t("lcg.ui.preview_note"), theme.LABEL, theme.MUTED)
    return Sheet(
        title,
        [note, *lines_card(controller, result.narration, "steps")],
        shape=appearance.CALCULATOR,
        colour=PALETTE.accent,
    )
