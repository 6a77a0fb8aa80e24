"""The screens of Reign of Cthulhu, without a browser."""

from companion.games.reign.model.commands import FlagRitual, Rename
from companion.games.reign.model.state import Player
from companion.i18n import translator
from companion.ui.games.reign.common import initials
from tests.games.reign.scene import Scene
from tests.ui.screen import Screen, showing


def test_a_new_game_starts_from_the_last_groups_set_up(library):
    Screen(library).tap("new-reign", "players-3", "difficulty-expert", "investigator-0", "pick-driver", "start")
    state = Screen(library).tap("new-reign", "start").state
    assert (state.difficulty, [player.investigator for player in state.players]) == (
        "expert",
        ["driver", "doctor", "detective"],
    )


def test_dealing_investigators_replaces_only_the_one_that_was_picked(library):
    screen = Screen(library).tap("new-reign", "deal")
    taken, left = (id for id in screen.buttons if id.startswith("pick-"))
    offered = [id for id in screen.tap(taken).buttons if id.startswith("pick-")]
    assert (left in offered, taken in offered, len(offered)) == (True, False, 2)
    assert [f"pick-{player.investigator}" for player in screen.tap(left, "start").state.players] == [taken, left]


def test_the_odds_can_be_switched_off(library):
    for mode in ("light", "full"):
        library.settings.change(show_odds=True)
        screen = showing(library, Scene(mode=mode))
        assert "%" in screen.words
        assert "%" not in screen.tap("menu", "settings", "show_odds", "close", "close").words


def test_the_insane_occultist_moves_two_cultists_through_the_map(library):
    screen = showing(library, Scene("occultist").sanity(0).cultists(cafe=2))
    screen.tap("move_cultists", "place-cafe", "place-church", "place-cafe", "place-train_station")
    assert {place: count for place, count in screen.state.cultists.items() if count} == {
        "train_station": 1,
        "church": 1,
    }


def test_after_a_late_ritual_only_what_is_new_is_drawn_in_full(library):
    scene = Scene(mode="light").summon("cafe", "church").do(FlagRitual(placement="summoning:cafe:0")).tell("yig")
    words = showing(library, scene).words
    assert "Cafe | Dunwich · already 3: ritual" in words
    assert "+1 cultist: Church. | Already 3? | Ritual" in words


def test_a_report_too_long_for_the_screen_says_so_and_folds_what_was_shown_before(library):
    scene = Scene(mode="light").summon("cafe", "church")
    assert "A long list" not in showing(library, scene).words
    scene.do(FlagRitual(placement="summoning:church:0")).tell("shub_niggurath", "park", "diner", "wharf", "market")
    screen = showing(library, scene)
    assert ["A long list" in screen.words, "Shown before (1)" in screen.words, "Cafe" in screen.words] == [
        True,
        True,
        False,
    ]
    assert "ritual-summoning:cafe:0-3" in screen.tap("earlier").buttons


def test_a_name_is_stored_whole_and_shown_with_what_the_font_has(library):
    screen = showing(library, Scene(mode="light").do(Rename(seat=0, name="Niccolò Жук 李😀")))
    assert ("Niccolò Жук \ufffd\ufffd" in screen.words, screen.state.active.name) == (True, "Niccolò Жук 李😀")


def test_pawns_with_the_same_first_letter_are_told_apart():
    players = tuple(Player("doctor", name, 4, "park") for name in ("Marco", "Maria", "Giulia", "Marco"))
    assert initials(translator("en"), players) == ["M1", "Mi", "G", "M4"]
