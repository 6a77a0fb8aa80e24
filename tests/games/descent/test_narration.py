from companion.games.descent.model import commands as c
from companion.games.descent.narration import ROLES, Role, is_about_card, role_of
from companion.i18n import translator
from tests.games.descent.scene import Scene


def test_every_line_that_has_a_role_exists():
    assert [key for key in ROLES if translator("en")(key, count=1) == key] == []


def test_a_death_is_lost_conquest_then_a_revival_and_here_the_end():
    lines = Scene(conquest=2).do(c.HeroDies(hero="h0")).narration
    assert list(map(role_of, lines)) == [Role.CONQUEST_LOST, Role.REVIVAL, Role.ENDING]


def test_the_lines_about_a_card_are_its_play_and_its_text():
    lines = Scene(mode="light").overlords_turn().play("rage").narration
    assert [is_about_card(line, "rage", "Rage") for line in lines] == [True, True, False]
    assert not any(is_about_card(line, "charge", "Charge") for line in lines)
