import pytest

from companion.games.reign.model.commands import FlagRitual, Rename
from companion.games.reign.model.state import Player
from companion.i18n import translator
from companion.ui.games.reign.common import initials
from tests.games.reign.sample import played
from tests.games.reign.scene import Scene
from tests.ui.screen import Screen, showing


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])
    return now


def test_the_main_action_ignores_a_second_tap_for_a_second(library, clock):
    screen = Screen(library, f"/play/{played(library, 0).id}")
    steps = []
    for wait in (5, 0.5, 0.6):
        clock[0] += wait
        screen.buttons["main"]()
        screen.draw()
        steps.append(screen.session.router.access.match.history.cursor)
    assert steps == [1, 1, 2]


def test_a_tap_just_after_the_buttons_changed_is_ignored(library, clock):
    screen = Screen(library).tap("settings")
    for wait, keep_awake in ((0.1, True), (0.5, False)):
        clock[0] += wait
        screen.buttons["keep_awake"]()
        assert library.settings.current.keep_awake is keep_awake


def test_a_tap_on_a_screen_that_another_phone_has_moved_past_is_dropped_and_explained(library):
    open_match = played(library, 0)
    first, second = Screen(library, f"/play/{open_match.id}"), Screen(library, f"/play/{open_match.id}")
    first.tap("main")
    assert "Another screen tapped just before you" in second.tap("main").notice
    assert open_match.match.history.cursor == 1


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


def test_a_refusal_gives_the_numbers_the_page_and_a_way_to_allow_it(library):
    screen = showing(library, Scene().at("park").holding("arkham", "arkham")).tap("more")
    assert "Doctor lacks the clues to seal Arkham. | p. 7" in screen.words
    assert "Arkham clues | 2 of 5 | Sealing a gate | p. 7" in screen.tap("seal_gate").words
    assert screen.tap("allow").state.sealed == ("arkham",)
    assert "Allowed by the table" in screen.tap("last-step").words


def test_what_is_impossible_offers_a_correction_and_no_overruling(library):
    screen = showing(library, Scene()).tap("defeat_cultist")
    assert ("has no cultist for that." in screen.words, "allow" in screen.buttons) == (True, False)
    screen.tap(
        "correct", "cultists_sheet", "place-train_station", "cultists-more", "close", "close", "close", "defeat_cultist"
    )
    assert screen.state.turn.actions_left == 4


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


def test_a_won_game_moves_to_the_finished_list(library):
    screen = showing(library, Scene(mode="light").sealed("arkham", "dunwich", "innsmouth"))
    assert "Victory" in screen.tap("seal", "seal-kingsport").words
    assert "resume" not in screen.tap("main").buttons
    assert "All four gates are sealed." in screen.tap("finished").words


def test_a_game_is_deleted_only_after_a_second_question(library):
    open_match = played(library, 1)
    screen = Screen(library, "/saved").tap(f"more-{open_match.id}", "delete", "keep")
    assert len(library.listings()) == 1
    screen.tap(f"more-{open_match.id}", "delete", "confirm-delete")
    assert library.listings() == []


def test_a_failed_save_is_shown_and_play_goes_on(library):
    library.games_dir.parent.mkdir()
    library.games_dir.write_text("in the way")
    screen = Screen(library).tap("new-reign", "start", "main")
    assert "Not saved" in screen.words
    assert screen.state.turn.phase == "actions"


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
