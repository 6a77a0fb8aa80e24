"""A tap that is late or refused, in any game's frame."""

from tests.games.reign.sample import played
from tests.games.reign.scene import Scene
from tests.ui.screen import Screen, showing


def test_a_tap_on_a_screen_that_another_phone_has_moved_past_is_dropped_and_explained(library):
    open_match = played(library, 0)
    first, second = Screen(library, f"/play/{open_match.id}"), Screen(library, f"/play/{open_match.id}")
    first.tap("main")
    assert "Another screen tapped just before you" in second.tap("main").notice
    assert open_match.match.history.cursor == 1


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
