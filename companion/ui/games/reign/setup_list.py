"""The placement list that opens a game."""

import flet as ft

from companion.engine.messages import Message, message
from companion.games.reign.instructions.narration import Role, arranged, named
from companion.games.reign.model import names
from companion.games.reign.model.board import PLACES, town_of
from companion.games.reign.model.data import MOST_CULTISTS
from companion.i18n import Translator
from companion.reference import topics_of
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.common import Controller
from companion.ui.play.rule_links import why
from companion.ui.reference.entry import page_of
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w


def placement_list(controller: Controller) -> list[Element]:
    """The set-up on one screen: the figures, then the cards."""
    t, report = controller.t, arranged(controller.state.report)
    figures = [_opening_row(t, line) for line in report if line.role in (Role.CULTISTS, Role.SHOGGOTH)]
    topics = topics_of("reign")
    steps = [
        w.note(
            ft.Icons.CHECK_CIRCLE_OUTLINE,
            t.spans(line),
            appearance.PALETTE.accent,
            why(controller, *line.rules),
            f"setup-{line.name}",
            page_of(t, topics[line.rules[0]]),
        )
        for line in report
        if line.role == Role.SETUP and line.rules and line.rules[0] in topics
    ]
    steps += (
        w.note(appearance.DECK, t.spans(line), appearance.PALETTE.accent)
        for line in report
        if line.role == Role.REAL_CARDS
    )
    boxed = [
        names.source(source)
        for source in ("summoning", "old_ones", "die")
        if source not in controller.state.options.by_table
    ]
    if boxed:
        steps.append(
            w.note(ft.Icons.INVENTORY_2, t.spans(message("reign.ui.stay_in_box", things=tuple(boxed))), theme.MUTED)
        )
    board = [w.caption(t("reign.ui.on_board")), w.card(figures)] if figures else []
    return [*board, w.caption(t("reign.ui.then_cards")), w.column(steps, 0)]


def _opening_row(t: Translator, line: Message) -> Element:
    place, count = named(line, "where"), line.args.get("count")
    town = town_of(place) if place in PLACES else "arkham"
    if isinstance(count, int):
        figures, what = (
            [w.picture(appearance.CULTIST, 22) for _ in range(min(count, MOST_CULTISTS))],
            t("reign.ui.cultists", count=count),
        )
    else:
        figures, what = [w.picture(appearance.SHOGGOTH, 24, theme.DANGER)], t("reign.ui.shoggoths", count=1)
    parts = [
        el.Semantics(w.row(figures, 0, width=68), label=what),
        w.text(t.text(names.place(place)), theme.ORDER, bold=True, expand=True),
        w.text(t.text(names.town(town)), theme.LABEL, appearance.TOWN_COLOURS[town]),
    ]
    return w.row(parts)
