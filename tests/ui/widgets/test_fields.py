"""What a text field keeps, and what it says while the player types."""

import flet as ft
import pytest

from companion.ui.widgets import fields
from tests.ui.screen import Screen, Shown

FAMILY = "\N{MAN}\N{ZERO WIDTH JOINER}\N{WOMAN}\N{ZERO WIDTH JOINER}\N{GIRL}"


class Form:
    """One field, which is drawn again only when it asks."""

    def __init__(self, library, value="", language="en", **more):
        self.session, self.value, self.more = Screen(library, language=language).session, value, more
        self.session.redraw = self.draw
        self.draw()

    def draw(self):
        with fields.drawn_for(self.session):
            element = fields.text_field("Name", self.value, lambda text: setattr(self, "value", text), **self.more)
        self.field = Shown(element)

    def type(self, text):
        self.field.type(text)
        return self


def test_neither_flet_nor_the_keyboard_is_asked_to_rewrite_the_text(library):
    field = Form(library).field
    rewriting = field.capitalization, field.autocorrect, field.smart_quotes_type, field.smart_dashes_type
    assert rewriting == (None, False, False, False)


@pytest.mark.parametrize("name", ["Ștefan cel Mare și Sfânt", "S\u0326tefan", "Niccolò Жук", "n" * 99, "3\tDog\r\n"])
def test_an_ordinary_text_is_kept_with_no_remark(library, name):
    form = Form(library).type(name)
    assert (form.value, form.field.helper) == (name, None)


@pytest.mark.parametrize(("more", "limit"), [({}, 100), ({"multiline": True}, 100_000), ({"max_length": 60}, 60)])
def test_a_full_field_states_its_limit(library, more, limit):
    form = Form(library, **more).type("n" * 200_000)
    assert (len(form.value), form.field.max_length, form.field.helper) == (limit, limit, f"At most {limit} characters.")


def test_the_limit_counts_as_the_games_do_and_not_as_flutter_does(library):
    assert len(Form(library).type(FAMILY * 30).value) == 100


def test_a_longer_name_from_an_earlier_release_loses_only_what_the_player_deletes(library):
    form = Form(library, "n" * 150)
    assert (form.field.max_length, form.type("n" * 149).value) == (150, "n" * 149)


@pytest.mark.parametrize("name", ["李", f"Ana {FAMILY}"])
def test_a_character_that_cannot_be_shown_is_kept_and_explained_until_it_is_deleted(library, name):
    form = Form(library, language="ro").type(name)
    assert (form.value, "se păstrează" in form.field.helper) == (name, True)
    assert form.type("Ana").field.helper is None


def test_a_browser_on_ios_gets_no_cursor_without_a_keyboard(library):
    form = Form(library, autofocus=True)
    before = form.field.autofocus
    form.session.page.web, form.session.page.platform = True, ft.PagePlatform.IOS
    form.draw()
    assert (before, form.field.autofocus) == (True, None)
