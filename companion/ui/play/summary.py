"""The summary of a game: who won, how long it took, and a chart of how it went."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import flet as ft

from companion.i18n import Translator
from companion.table.stats.curves import Point, curves_of
from companion.table.stats.timeline import Timeline
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.play.rule_links import explained
from companion.ui.play.timelines import cached_timeline
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


class Plot(NamedTuple):
    """A game's chart, with a name and a colour for each of its series' two values."""

    unit: Literal["turn", "round", "step"]
    names: tuple[str, str]
    colours: tuple[str, str]
    note: str = ""


def verdict(
    controller: GameController[Any], shape: w.Picture, title: str, reason: Element, won: bool, topic: str
) -> Element:
    colour, fill = (controller.palette.accent, controller.palette.fill) if won else (theme.DANGER, theme.DANGER_FILL)
    size = theme.TITLE if controller.session.metrics.narrow else theme.COUNTER
    heading = w.text(title, size, colour, bold=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS)
    parts = [
        w.picture(shape, 36 if controller.session.metrics.narrow else 52, colour),
        w.column([heading, reason], 2, expand=True),
    ]
    return w.card([explained(controller, w.row(parts, theme.MARGIN), topic)], fill)


def timeline_of(controller: GameController[Any]) -> Timeline:
    return cached_timeline(controller.session, controller.access).timeline


def timeline_card(controller: GameController[Any], plot: Plot) -> Element:
    return w.card(_timeline_parts(controller, plot, controller.session.metrics.width - 4 * theme.MARGIN))


def timeline_sheet(controller: GameController[Any], plot_of: Callable[[Any], Plot]) -> Sheet:
    body = _timeline_parts(controller, plot_of(controller), controller.session.metrics.width - 2 * theme.MARGIN)
    return Sheet(controller.t("recap.so_far"), body, shape=ft.Icons.SHOW_CHART, colour=controller.palette.accent)


def _timeline_parts(controller: GameController[Any], plot: Plot, width: float) -> list[Element]:
    t, match, cached = controller.t, controller.access.match, cached_timeline(controller.session, controller.access)
    timeline, height = cached.timeline, 132 if controller.session.metrics.short else 176
    if not timeline.done:
        waiting = w.centred(t("recap.reading"), theme.LABEL, theme.MUTED)
        return [el.Container(waiting, height=height, alignment=ft.Alignment.CENTER)]
    readings = timeline.readings
    count = readings[-1].turn if readings and plot.unit != "step" else match.history.cursor
    length = t(f"recap.length.{plot.unit}", count=count)
    time = _duration(t, timeline.seconds)
    facts = w.text(f"{length} · {time if timeline.whole else t('recap.time.at_least', time=time)}", bold=True)
    damage = [] if timeline.whole else [w.note(ft.Icons.WARNING, [(t("recap.damaged"), False)], theme.DANGER)]
    if len(readings) < 2:
        return [facts, *(damage or [w.text(t("recap.too_early"), theme.LABEL, theme.MUTED)])]
    cached.curves = cached.curves or curves_of(readings, plot.unit != "step", match.history.cursor + 1 - len(readings))
    told = (_described(t, name, line) for name, line in zip(plot.names, cached.curves.lines, strict=True))
    axis = w.centred(t(f"recap.axis.{plot.unit}"), theme.CAPTION, theme.MUTED)
    # Here, because Flet's canvas is slow to import and a game needs it only at its end.
    from companion.ui.widgets.chart import chart, sample

    drawing = el.Semantics(
        w.column([_key(plot, sample), chart(cached.curves, plot.colours, width, height), axis], 2),
        label=theme.drawable(" ".join([t("recap.chart", length=length), *told])),
        image=True,
        container=True,
        exclude_semantics=True,
    )
    note = [w.text(plot.note, theme.LABEL, theme.MUTED)] if plot.note else []
    return [facts, drawing, *note, *damage]


def _key(plot: Plot, sample: Callable[[int, str], Element]) -> Element:
    entries = []
    for index, (name, colour) in enumerate(zip(plot.names, plot.colours, strict=True)):
        words = w.text(name, theme.LABEL, colour, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        entries.append(
            w.row([sample(index, colour), el.Container(words, expand=True, expand_loose=True)], 6, tight=True)
        )
    return w.row(entries, 16, wrap=True, run_spacing=2)


def _described(t: Translator, name: str, line: tuple[Point, ...]) -> str:
    values = [value for _, value in line]
    return t("recap.line", name=name, first=values[0], last=values[-1], lowest=min(values), highest=max(values))


def _duration(t: Translator, seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return t("recap.time.hours", hours=hours, minutes=minutes) if hours else t("recap.time.minutes", minutes=minutes)
