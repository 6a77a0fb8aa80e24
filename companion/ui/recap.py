"""The summary of a game: who won, how long it took, and a chart of how it went."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import flet as ft

from companion.engine.meter import Meter
from companion.i18n import Translator
from companion.table.course import Course
from companion.table.curves import Curves, Point, curves_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.chart import chart, sample
from companion.ui.elements import el
from companion.ui.guidance import explained
from companion.ui.sheets import Sheet
from companion.ui.sitting import Sitting

STEPS_AT_ONCE, STEPS_PER_SLICE, REST_SECONDS = 360, 120, 0.005
"""A history longer than the first is read in slices, with a rest after each in which taps get through."""


class Plot(NamedTuple):
    """A game's chart, with a name and a colour for each of its meter's two values."""

    meter: Meter
    unit: Literal["turn", "round", "step"]
    names: tuple[str, str]
    colours: tuple[str, str]
    note: str = ""


@dataclass
class _Worked:
    save_id: str
    course: Course
    curves: Curves | None = None


def verdict(game: Sitting[Any], shape: w.Picture, title: str, reason: ft.Control, won: bool, topic: str) -> ft.Control:
    colour, fill = (game.palette.accent, game.palette.fill) if won else (theme.DANGER, theme.DANGER_FILL)
    size = theme.TITLE if game.session.narrow else theme.COUNTER
    heading = w.text(title, size, colour, bold=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS)
    parts = [w.picture(shape, 36 if game.session.narrow else 52, colour), w.column([heading, reason], 2, expand=True)]
    return w.card([explained(game, w.row(parts, theme.MARGIN), topic)], fill)


def course_of(game: Sitting[Any], plot: Plot) -> Course:
    return _worked(game, plot).course


def course_card(game: Sitting[Any], plot: Plot) -> ft.Control:
    return w.card(_course_parts(game, plot, game.session.width - 4 * theme.MARGIN))


def course_sheet(game: Sitting[Any], plot_of: Callable[[Any], Plot]) -> Sheet:
    body = _course_parts(game, plot_of(game), game.session.width - 2 * theme.MARGIN)
    return Sheet(game.t("recap.so_far"), body, shape=ft.Icons.SHOW_CHART, colour=game.palette.accent)


def _worked(game: Sitting[Any], plot: Plot) -> _Worked:
    session, table = game.session, game.table
    known: _Worked | None = session.tools.get("recap")
    if known and (known.save_id, known.course.revision) == (table.id, table.match.revision):
        return known
    worked = session.tools["recap"] = _Worked(table.id, Course(table.match, plot.meter))
    worked.course.read(STEPS_AT_ONCE)
    if not worked.course.done:
        session.page.run_task(_read_on, game, worked)
    return worked


async def _read_on(game: Sitting[Any], worked: _Worked) -> None:
    session, course = game.session, worked.course
    while not course.done:
        await asyncio.sleep(REST_SECONDS)
        if session.tools.get("recap") is not worked or game.table.match.revision != course.revision:
            return
        course.read(STEPS_PER_SLICE)
    if session.table and session.table.id == worked.save_id:
        session.redraw()


def _course_parts(game: Sitting[Any], plot: Plot, width: float) -> list[ft.Control]:
    t, match, worked = game.t, game.table.match, _worked(game, plot)
    course, height = worked.course, 132 if game.session.short else 176
    if not course.done:
        waiting = w.centred(t("recap.reading"), theme.LABEL, theme.MUTED)
        return [el.Container(waiting, height=height, alignment=ft.Alignment.CENTER)]
    readings = course.readings
    count = readings[-1].turn if readings and plot.unit != "step" else match.history.cursor
    length = t(f"recap.length.{plot.unit}", count=count)
    time = _duration(t, course.seconds)
    facts = w.text(f"{length} · {time if course.whole else t('recap.time.at_least', time=time)}", bold=True)
    damage = [] if course.whole else [w.note(ft.Icons.WARNING, [(t("recap.damaged"), False)], theme.DANGER)]
    if len(readings) < 2:
        return [facts, *(damage or [w.text(t("recap.too_early"), theme.LABEL, theme.MUTED)])]
    worked.curves = worked.curves or curves_of(readings, plot.unit != "step", match.history.cursor + 1 - len(readings))
    told = (_described(t, name, line) for name, line in zip(plot.names, worked.curves.lines, strict=True))
    axis = w.centred(t(f"recap.axis.{plot.unit}"), theme.CAPTION, theme.MUTED)
    drawing = el.Semantics(
        content=w.column([_key(plot), chart(worked.curves, plot.colours, width, height), axis], 2),
        label=theme.drawable(" ".join([t("recap.chart", length=length), *told])),
        image=True,
        container=True,
        exclude_semantics=True,
    )
    note = [w.text(plot.note, theme.LABEL, theme.MUTED)] if plot.note else []
    return [facts, drawing, *note, *damage]


def _key(plot: Plot) -> ft.Control:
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
