"""Names for a screen reader, and words and targets that fit, wherever a wandering player gets to."""

import pytest
from bench.busy_screens import SCREENS

from companion.games import GAME_IDS
from companion.ui.render.elements import el
from companion.ui.render.text_fit import fitted
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap
from tests.ui.screen import Screen, Shown
from tests.ui.wandering import OUTSIDE_A_GAME, wander
from tests.ui.widths import BOARD_SQUARES, faults, low_buttons

LOOKS = {
    "ordinary": {"size": (390, 844), "language": "ro"},
    "small": {"size": (320, 640), "language": "it"},
    "small, large text": {"size": (320, 640), "language": "ro", "text_scale": 2},
    "large text": {"size": (390, 844), "language": "it", "text_scale": 2},
    "on its side": {"size": (640, 320), "language": "ro"},
    "on its side, large text": {"size": (844, 390), "language": "en", "text_scale": 2},
    "tablet": {"size": (1180, 820), "language": "it"},
}
TAP = Tap(print, print, ())


def spoken(control):
    if control.kind == "Text":
        if control.semantics_label is not None:
            return control.semantics_label
        return control.value + "".join(span.text for span in control.spans or ())
    inside = () if control.exclude_semantics else filter(None, [control.content, *(control.controls or ())])
    return (control.label or "") + "".join(spoken(child) for child in inside if not child.button)


def nameless(control, parent=None):
    """A sign such as + or … is not a name."""
    if control.on_click and not (parent.button and any(map(str.isalnum, spoken(parent)))):
        yield "nameless", parent.identifier
    if control.kind == "TextField" and not (control.label or control.hint_text):
        yield "nameless field", control.value
    for child in filter(None, [control.content, *(control.controls or ())]):
        yield from nameless(child, control)


def misspoken(control, button=None):
    """Flutter parts a button from its name at a `Semantics` inside it, and a disabled control disables all it holds."""
    if control.kind == "Semantics" and not control.identifier and button and button.content.on_click:
        yield "parted", button.identifier
    if control.on_click and button and button.disabled:
        yield "disabled", button.identifier
    if control.button and not (control.disabled or any(map(works, control.inside()))):
        yield "idle", control.identifier
    for child in filter(None, [control.content, *(control.controls or ())]):
        yield from misspoken(child, control if control.identifier else button)


def works(control):
    return control.on_click or control.on_long_press or control.action


def audit(screen):
    root, scale = screen.root, screen.session.metrics.text_scale
    return {
        *nameless(root),
        *misspoken(root),
        *faults(root, screen.session.page.width, scale),
        *low_buttons(root, scale),
    }


def test_the_audit_finds_each_kind_of_fault():
    assert list(nameless(Shown(w.pressable(w.text("+"), TAP, "plus")))) == [("nameless", "plus")]
    assert list(nameless(Shown(w.column([el.Container(w.text("Go"), on_click=print)])))) == [("nameless", None)]
    hidden = el.Semantics(w.text("Go"), exclude_semantics=True)
    assert list(misspoken(Shown(w.pressable(hidden, TAP, "go", label="Go")))) == [("parted", "go")]
    assert list(misspoken(Shown(w.button("Go", TAP, "go").having(disabled=True)))) == [("disabled", "go")]
    assert list(misspoken(Shown(w.button("Go", None, "go").having(disabled=False)))) == [("idle", "go")]
    assert list(low_buttons(Shown(w.pressable(w.text("Go"), TAP, "go")), 1)) == [("low", "go")]
    keys = w.even_row([w.button(word, TAP, word) for word in ("Anulează", "a", "b", "c")])
    assert ("broken", "Anulează", "Anulează") in faults(Shown(keys), 296, 2)
    assert ("narrow", "a") in faults(Shown(keys), 180, 1)
    assert ("overflowing", "", "Amenințare") in faults(Shown(w.row([w.text("Amenințare")] * 3)), 296, 2)


def test_a_row_takes_fewer_columns_rather_than_break_a_word():
    keys = Shown(fitted(w.even_row([w.button("Anulează", TAP, str(n)) for n in range(4)]), 360, 2, 2))
    assert [[key.identifier for key in line.controls] for line in keys.controls] == [["0", "1"], ["2", "3"]]
    assert list(faults(keys, 360, 2)) == []


def test_a_keyboard_does_not_rearrange_a_tablet_but_turning_it_does(library):
    screen = Screen(library, size=(820, 1180))
    page = screen.session.page
    page.height = 600
    assert not screen.session.metrics.panes.side
    page.width, page.height = 1180, 820
    assert screen.session.metrics.panes.side


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_in_a_game(library, game_id, look):
    first = 2 * list(LOOKS).index(look)
    screens = (screen for seed in (first, first + 1) for screen in wander(library, game_id, seed, 30, **LOOKS[look]))
    assert {fault for screen in screens for fault in audit(screen)} == set()


@pytest.mark.parametrize("look", LOOKS)
def test_on_the_fullest_screens(library, look):
    for busy in SCREENS:
        screen = Screen(library, f"/play/{busy.prepare(library).id}", **LOOKS[look] | {"language": "it"})
        assert audit(screen) | audit(screen.tap(busy.tap)) == set()


@pytest.mark.parametrize("way", OUTSIDE_A_GAME[1:])
def test_no_button_is_lost_by_turning_the_phone_or_enlarging_the_text(library, way):
    looks = (LOOKS[name] for name in ("ordinary", "on its side", "small, large text"))
    upright, *others = (
        {id for id in Screen(library, **look).tap(*way).buttons if not id.startswith(BOARD_SQUARES)} for look in looks
    )
    assert others == [upright, upright]


@pytest.mark.parametrize("look", LOOKS)
def test_outside_a_game(library, look):
    assert {fault for way in OUTSIDE_A_GAME for fault in audit(Screen(library, **LOOKS[look]).tap(*way))} == set()
