import pytest

from companion.engine.messages import message, term
from companion.i18n import best_language, translator


@pytest.mark.parametrize(
    ("count", "text"),
    [(0, "0 acțiuni"), (1, "1 acțiune"), (19, "19 acțiuni"), (20, "20 de acțiuni"), (101, "101 acțiuni")],
)
def test_romanian_has_three_plural_forms(count, text):
    assert translator("ro")("reign.ui.actions", count=count) == text


@pytest.mark.parametrize("name", ["**Ana**", "{card}", "%s {0}", "reign.town.arkham", "\\1"])
def test_a_players_name_stays_text(name):
    line = message("reign.say.draw", player=name, card=term("reign.town.dunwich"))
    assert list(translator("en").spans(line)) == [(f"{name} draws ", False), ("Dunwich", True), (".", False)]


@pytest.mark.parametrize("key", ["reign.say.from_the_future", "chess.check", "../../x.y", ""])
def test_a_key_from_another_version_is_shown_as_it_is(key):
    assert translator("it").text(message(key, count=2)) == key


@pytest.mark.parametrize(
    ("preferred", "language"), [(["ro-MD"], "ro"), (["de", "IT_ch.UTF-8", "en"], "it"), (["fr"], "en"), ([], "en")]
)
def test_the_language_is_the_devices_first_that_the_app_speaks(preferred, language):
    assert best_language(preferred) == language
