"""A client that follows the reconciler's updates shows what new Flet controls would, and is sent no more than that."""

from contextlib import closing
from dataclasses import fields
from random import Random

import flet as ft
import pytest
from bench.bare_phone import controls_in
from flet.controls.object_patch import ObjectPatch

from companion.games import GAME_IDS
from companion.ui import theme
from companion.ui.render.elements import Element, el
from tests.ui.render.client import Client, as_sent
from tests.ui.screen import Screen
from tests.ui.wandering import OUTSIDE_A_GAME, wander


@pytest.fixture
def client():
    with closing(Client()) as client:
        yield client


def made_afresh(value, light):
    if isinstance(value, Element):
        given = {name: made_afresh(part, light) for name, part in value.props.items() if part is not None}
        return value.kind.control(**given)
    if isinstance(value, list):
        return [made_afresh(item, light) for item in value]
    return theme.in_light(value) if light else value


def differences(kept, fresh, control):
    """Flet leaves out what the client assumes. Keys only tell controls apart, and a field's value is the player's."""
    defaults = {field.name: field.default for field in fields(control)}
    for name in (kept.keys() | fresh.keys()) - {"_i", "key", "value" if kept["_c"] == "TextField" else ""}:
        mine, theirs, part = kept.get(name), fresh.get(name), getattr(control, name)
        if isinstance(part, ft.BaseControl):
            yield from differences(mine, theirs, part)
        elif isinstance(part, list) and part and isinstance(part[0], ft.BaseControl):
            for each in zip(mine, theirs, part, strict=True):
                yield from differences(*each)
        elif mine != theirs and (theirs is not None or (mine and mine != as_sent(defaults[name]))):
            yield kept["_c"], name, mine, theirs


def wrongly_shown(client, element, light=False):
    control = made_afresh(element, light)
    ObjectPatch.from_diff(None, control, control_cls=ft.BaseControl)
    return list(differences(client.show(element, light).screen, as_sent(control), control))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_on_kept_controls_looks_as_on_new_ones(library, client, game_id):
    for screen in wander(library, game_id, 1, 30):
        assert wrongly_shown(client, screen.root.element) == []


def test_so_do_the_screens_outside_a_game_in_the_light_theme(library, client):
    for way in OUTSIDE_A_GAME:
        assert wrongly_shown(client, Screen(library).tap(*way).root.element, light=True) == []


def test_any_change_to_a_list_is_followed(client):
    random = Random(1)

    def any_row(depth):
        parts = [el.Text("a"), el.Text("b", key="k", max_lines=random.choice([None, 2])), el.Icon(ft.Icons.ADD)]
        parts += [el.Container(), el.Container(el.Text("c"), ink=True), *([any_row(depth - 1)] if depth else [])]
        return el.Row(random.choices(parts, k=random.randrange(7)))

    for _ in range(200):
        assert wrongly_shown(client, any_row(2)) == []


def test_only_what_changed_is_sent_and_in_one_message(client):
    def counters(first, second):
        return el.Row([el.Container(el.Text(first)), el.Text("same"), el.Column([el.Container(el.Text(second))])])

    (patch,) = client.show(counters("1", "1")).show(counters("2", "3")).patches
    assert [operation[2:] for operation in patch] == [["value", "2"], ["value", "3"]]


def test_the_same_screen_again_sends_nothing(library, client):
    screen = Screen(library)
    assert client.show(screen.root.element).show(screen.draw().root.element).patches == []


def test_flet_does_not_look_into_what_has_not_changed(client, monkeypatch):
    def screen(count):
        return el.Row([el.Text(count), el.Column([el.Icon(ft.Icons.ADD)])])

    looked_at = []
    client.show(screen("1"))
    monkeypatch.setattr(ft.Icon, "before_update", lambda icon: looked_at.append(icon))
    client.show(screen("2"))
    assert looked_at == []


def test_a_row_put_in_above_leaves_the_others_alone(client):
    def buttons(*names):
        return el.Column([el.Semantics(el.Text(name), identifier=name) for name in names])

    ((operation,),) = client.show(buttons("b", "c")).show(buttons("a", "b", "c")).patches
    assert (operation[2], operation[3]["identifier"]) == (0, "a")


def test_a_kept_button_does_what_the_latest_redraw_says(client):
    done = []
    client.show(el.Container(on_click=lambda: done.append(1)))
    assert client.show(el.Container(on_click=lambda: done.append(2))).patches == []
    client.fire(client.screen, "click")
    client.show(el.Container()).fire(client.screen, "click")
    assert done == [2]


def test_a_button_that_has_left_the_screen_hears_no_tap(client):
    done = []
    (button,) = client.show(el.Row([el.Container(on_click=lambda: done.append("tapped"))])).screen["controls"]
    client.fire(button, "click")
    client.show(el.Row([el.Text("gone")])).fire(button, "click")
    assert done == ["tapped"]


def test_a_late_redraw_does_not_take_back_what_was_typed(client):
    def form(value, key="first"):
        return el.TextField(value, key=key, on_change=lambda event: typed.append(event.control.value))

    typed = []
    client.show(form("")).type(client.screen, "Ana")
    assert (client.show(form("An")).patches, typed) == ([], ["Ana"])
    assert client.show(form("", "emptied")).screen.get("value", "") == ""


def test_a_column_goes_back_to_its_top_when_it_shows_something_else(client):
    client.show(el.Column([el.Text("a")], data="first")).show(el.Column([el.Text("b")], data="first"))
    assert client.calls == []
    (call,) = client.show(el.Column([el.Text("c")], data="second")).calls
    assert (call["control_id"], call["name"], call["args"]["offset"]) == (client.screen["_i"], "scroll_to", 0)


def test_a_field_that_has_gone_stays_known_to_flet_until_its_late_answer_has_come(client):
    def fields_on_the_client():
        return sum(control["_c"] == "TextField" for control in controls_in(client.tree))

    (focus,) = client.show(el.Row([el.TextField(autofocus=True)])).calls
    assert focus["name"] == "focus"
    client.show(el.Row([el.Text("closed")])).show(el.Row([el.Text("still closed")]))
    assert fields_on_the_client() == 1
    client.answer(focus)
    client.show(el.Row([]))
    assert fields_on_the_client() == 0


def test_after_a_screen_that_flet_refuses_the_next_is_drawn_whole(client):
    client.show(el.Row([el.Text("a"), el.Text("b")]))
    with pytest.raises(ValueError, match="opacity"):
        client.show(el.Row([el.Text("c"), el.Text("d", opacity=2)]))
    assert wrongly_shown(client, el.Row([el.Text("c"), el.Text("d")])) == []


def test_the_theme_reaches_every_colour(client):
    box = el.Container(border=theme.border(1, theme.faded(theme.TEXT, 0.5)))
    colours = [client.show(box, light).screen["border"]["top"]["color"] for light in (False, True)]
    assert colours == ["#80F2EEE5", "#80181E23"]
