"""Keeping unchanged controls gives the same screen as making them all anew."""

from dataclasses import fields, is_dataclass
from functools import partial
from types import SimpleNamespace

import flet as ft
import pytest

from companion.games import GAME_IDS
from companion.ui import app, theme
from companion.ui.elements import el
from companion.ui.painter import Painter
from tests.ui.wandering import wander


def appearance(made):
    if isinstance(made, list):
        return list(map(appearance, made))
    if not is_dataclass(made):
        return "handler" if callable(made) and not isinstance(made, type) else made
    lists = {field.name: getattr(made, field.name) for field in fields(made) if field.default_factory is list}
    return type(made), {name: appearance(value) for name, value in (getattr(made, "_values", {}) | lists).items()}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_screen_painted_over_others_equals_one_painted_afresh(library, game_id):
    for screen in wander(library, game_id, 1, 25):
        kept, screen.session.painter = screen.session.painter, Painter()
        assert appearance(screen.root) == appearance(app.painted(screen.session))
        screen.session.painter = kept


def test_only_what_changed_and_its_ancestors_are_made_again():
    painter = Painter()
    first, second = (painter.paint(el.Row([el.Text("same"), el.Text(word)])) for word in ("one", "two"))
    assert (second is first, second.controls[0] is first.controls[0]) == (False, True)
    assert painter.paint(el.Row([el.Text("same"), el.Text("two")])) is second


def test_a_keyed_control_is_kept_wherever_it_moves_and_is_never_taken_for_another():
    painter = Painter()
    first = painter.paint(el.Row([el.Text("a", key="k"), el.Text("a")]))
    second = painter.paint(el.Row([el.Text("a"), el.Text("a", key="k"), el.Text("a", key="new")]))
    assert [control is old for control, old in zip(second.controls, first.controls[::-1], strict=False)] == [True, True]
    assert not any(second.controls[2] is old for old in first.controls)


def test_a_kept_button_does_what_the_latest_redraw_says():
    painter, done = Painter(), []
    first, second = (painter.paint(el.Container(on_click=partial(done.append, n))) for n in (1, 2))
    assert first is second
    painter.paint(el.Container(on_click=lambda: done.append(3)))
    first.on_click(SimpleNamespace())
    assert done == [3]


def test_a_late_redraw_does_not_take_back_what_was_typed():
    painter = Painter()
    painter.paint(el.TextField("", label="Name")).value = "Ana"
    assert painter.paint(el.TextField("An", label="Nume")).value == "Ana"
    assert painter.paint(el.TextField("", label="Nume", key="emptied")).value == ""


def test_a_change_of_theme_reaches_every_colour():
    painter, box = Painter(), el.Container(border=el.Border.all(1, theme.faded(theme.TEXT, 0.5)))
    assert [painter.paint(box, light).border.top.color for light in (False, True)] == ["#80F2EEE5", "#80181E23"]
    assert isinstance(painter.paint(box), ft.Container)
