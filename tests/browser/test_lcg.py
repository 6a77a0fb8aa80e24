"""The card game in Chromium at 390 x 844, within the design's tap budgets."""

import pytest

from tests.browser.test_reign import saved_state
from tests.games.lcg.saved import saved
from tests.games.lcg.scene import ME, YOU, Scene, card


def resumed(scene, library, server, phone_at, locale="en-GB"):
    saved(scene, library)
    phone = phone_at(server.url, locale)
    phone.tap("resume")
    phone.taps = 0
    return phone


def test_light_mode_sets_up_within_four_taps_and_turns_one_half_and_its_sheets_round(server, phone_at):
    phone = phone_at(server.url, "it-IT")
    phone.tap("new-lcg", "start", "main")
    assert phone.taps <= 4

    def box(id):
        return phone.control(id).bounding_box()

    for story in range(3):
        near, far = box(f"token-0-{story}"), box(f"token-1-{story}")
        assert abs(near["x"] - far["x"]) < 2
        assert far["y"] + far["height"] < 422 < near["y"]
    assert box("undo-1")["x"] > 195 > box("undo-0")["x"]
    phone.tap("conspiracy-1")
    assert box("add")["y"] < 100
    phone.tap("add", "conspiracy-0")
    assert box("add")["y"] > 700


def test_two_tokens_and_then_a_fifth_with_its_effect_declined_take_four_taps(server, phone_at, library):
    phone = resumed(Scene(mode="light").score(4, 2, at=2), library, server, phone_at, "ro-RO")
    phone.tap("token-0-0", "token-0-0", "token-0-2")
    phone.tap("option-decline")
    assert phone.taps <= 4
    state = saved_state(library)
    assert [story.tokens for story in state.stories] == [(2, 0), (0, 0), (0, 0)]
    assert state.players[ME].won == (card("Nowhere to Hide"),)
    phone.sees(state.card(state.stories[2].card).title, "1/3")


@pytest.mark.parametrize(("side", "size"), [(0, (390, 844)), (1, (320, 568))])
def test_no_answer_lies_where_the_fifth_token_was_tapped(chatty_server, phone_at, library, side, size):
    phone = resumed(Scene(mode="light").score(4, 4), library, chatty_server, phone_at)
    phone.resize(*size)
    phone.catch_up()
    phone.tap(f"token-{side}-1")
    token = phone.control(f"token-{side}-0").bounding_box()
    phone.tap(f"token-{side}-0")
    for answer in (phone.control(id).bounding_box() for id in ("option-use", "option-decline")):
        assert answer["y"] >= token["y"] + token["height"] or answer["y"] + answer["height"] <= token["y"]


def test_full_mode_sets_up_within_fifteen_taps(server, phone_at, library):
    phone = phone_at(server.url, "ro-RO")
    phone.tap("new-lcg", "mode-full", "deck-0", "pair-agency-syndicate", "deck-1", "pair-cthulhu-yog-sothoth", "start")
    phone.tap(*["resource-neutral"] * 6, "main")
    assert phone.taps <= 15
    state = saved_state(library)
    assert (state.turn, state.phase, state.players[YOU].factions) == (1, "resource", ("cthulhu", "yog-sothoth"))


def test_a_full_turn_with_a_card_played_and_a_story_defended_takes_at_most_twenty_taps(server, phone_at, library):
    scene = Scene(first=YOU).domains("agency agency", "agency agency agency", "agency").yours("Young Deep One")
    phone = resumed(scene.next_phase().next_phase(), library, server, phone_at)
    phone.tap("main")
    phone.sees("Draw 2 cards")
    phone.tap("domain-0-0", "resource-miskatonic", "play-3", "card-core-002", "pay-1")
    kirby, defender = saved_state(library).controlled(ME)[0].id, saved_state(library).controlled(YOU)[0].id
    phone.tap("main", "story-1", f"send-{kirby}")
    phone.sees("+3, to 3 of 5")
    phone.tap("main", f"send-{defender}", "main", "main")
    phone.sees("Combat: Player 1 (1), Player 2 (2)", "Kirby O'Donnell is destroyed")
    phone.tap(f"option-{defender}")
    assert phone.taps <= 20
    state = saved_state(library)
    assert (state.phase, state.stories[1].tokens, state.controlled(ME)) == ("respond", (0, 0), [])


def test_a_few_letters_find_a_card_of_any_pack(server, phone_at, library):
    phone = resumed(Scene().domains("neutral neutral neutral"), library, server, phone_at)
    phone.tap("play-by-name")
    phone.type("Find by title", "sledge d")
    phone.tap(f"card-{card('Alaskan Sledge Dog')}")
    phone.sees("plays Alaskan Sledge Dog")
