"""A client that applies the painter's patches shows what Flet's own controls would have shown."""

import gc
import weakref
from functools import partial
from random import Random
from types import SimpleNamespace

import flet as ft
import msgpack
import pytest
from flet.controls.object_patch import ObjectPatch
from flet.messaging.protocol import configure_encode_object_for_msgpack

from companion.games import GAME_IDS
from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.render.painter import Painter
from tests.ui.wandering import wander


def sent(value):
    return msgpack.unpackb(msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl)))


def apply(patch, tree):
    for operation in patch:
        *way, last = operation["path"]
        target = tree
        for step in way:
            target = target[step]
        if operation["op"] == "remove":
            del target[last]
        elif operation["op"] == "add":
            target.insert(last, sent(operation["value"]))
        else:
            target[last] = sent(operation["value"])


def by_flet(value):
    if isinstance(value, Element):
        return value.kind.make(**{name: by_flet(part) for name, part in value.props.items() if name != "ref"})
    return list(map(by_flet, value)) if isinstance(value, list) else value


def differences(ours, flets, element):
    """Flet leaves out the values that the client assumes, and a field's value is the player's."""
    fields = element.kind.make.__dataclass_fields__
    for name in (ours.keys() | flets.keys()) - {"_i", "value" if ours["_c"] == "TextField" else ""}:
        mine, theirs, part = ours.get(name), flets.get(name), element.props.get(name)
        if isinstance(theirs, dict) and "_c" in theirs:
            yield from differences(mine, theirs, part)
        elif isinstance(theirs, list) and theirs and "_c" in theirs[0]:
            for each in zip(mine, theirs, part, strict=True):
                yield from differences(*each)
        elif mine != theirs and not (theirs is None and part in ([], fields[name].default)):
            yield ours["_c"], name, mine, theirs


def painter(root):
    return Painter(root, False, lambda control: None)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_patched_screen_equals_the_one_that_flet_would_send(library, game_id):
    kept = None
    for screen in wander(library, game_id, 1, 30):
        element = screen.painter.root.element
        if kept is None:
            kept = painter(element)
            client = sent(kept.root)
        apply(kept.paint(element), client)
        assert client == sent(kept.root)
        control = by_flet(element)
        ObjectPatch.from_diff(None, control, control_cls=ft.BaseControl)
        assert list(differences(client, sent(control), element)) == []


def test_any_change_to_a_list_is_patched_right():
    random = Random(1)

    def any_row():
        parts = [el.Text("a"), el.Text("b", key="k"), el.Icon(ft.Icons.ADD), el.Row([el.Text("c")]), el.Row([])]
        return el.Row(random.choices(parts, k=random.randrange(7)))

    kept = painter(any_row())
    client = sent(kept.root)
    for row in (any_row() for _ in range(500)):
        apply(kept.paint(row), client)
        assert list(differences(client, sent(by_flet(row)), row)) == []


def test_only_what_changed_is_sent():
    kept = painter(el.Row([el.Text("same"), el.Text("one")]))
    assert kept.paint(el.Row([el.Text("same"), el.Text("two")])) == [
        {"op": "replace", "path": ["controls", 1, "value"], "value": "two"}
    ]
    assert kept.paint(el.Row([el.Text("same"), el.Text("two")])) == []


def test_a_row_put_in_above_leaves_the_others_alone():
    def buttons(*names):
        return el.Column([el.Semantics(content=el.Text(name), identifier=name) for name in names])

    patch = painter(buttons("b", "c")).paint(buttons("a", "b", "c"))
    assert [(operation["op"], operation["path"]) for operation in patch] == [("add", ["controls", 0])]


def test_a_kept_button_does_what_the_latest_redraw_says():
    done = []
    kept = painter(el.Container(on_click=partial(done.append, 1)))
    assert kept.paint(el.Container(on_click=lambda: done.append(2))) == []
    kept.root.control.on_click(SimpleNamespace())
    kept.paint(el.Container())
    kept.root.control.on_click(SimpleNamespace())
    assert done == [2]


def test_a_button_that_has_left_the_screen_hears_no_tap():
    index = weakref.WeakSet()
    kept = Painter(el.Row([el.Container(on_click=print)]), False, index.add)
    gc.disable()
    try:
        listening = len(index)
        kept.paint(el.Row([el.Text("gone")]))
        assert (listening, len(index)) == (1, 0)
    finally:
        gc.enable()


def test_a_late_redraw_does_not_take_back_what_was_typed():
    def form(value, **more):
        return el.Container(el.TextField(value, on_change=lambda: None, **more))

    kept = painter(form(""))
    kept.root["content"].control.on_change(SimpleNamespace(control=SimpleNamespace(value="Ana")))
    assert (kept.paint(form("An")), kept.root["content"]["value"]) == ([], "Ana")
    assert [operation["value"]["value"] for operation in kept.paint(form("", key="emptied"))] == [""]


def test_a_column_goes_back_to_its_top_when_it_shows_something_else():
    kept = painter(el.Column([el.Text("a")], data="first"))
    kept.paint(el.Column([el.Text("b")], data="first"))
    assert kept.rewound == []
    kept.paint(el.Column([el.Text("c")], data="second"))
    assert [column._i for column in kept.rewound] == [kept.root["_i"]]


def test_the_theme_reaches_every_colour():
    box = el.Container(border=el.Border.all(1, theme.faded(theme.TEXT, 0.5)))
    colours = [Painter(box, light, print).root["border"].top.color for light in (False, True)]
    assert colours == ["#80F2EEE5", "#80181E23"]
