"""The card game's screens, without a browser."""

import json
import re

import pytest

from companion.games.lcg.model import stats
from companion.games.lcg.model.options import Entrant, Setup
from tests.games.lcg.saved import saved
from tests.games.lcg.scene import ME, YOU, Scene, card
from tests.ui.screen import Screen


def showing(library, scene):
    return Screen(library, f"/play/{saved(scene, library).id}")


def typed(screen, label, value):
    screen.type(label, value).draw()
    return screen


def listed(screen):
    return [screen.state.card(id.removeprefix("card-")).title for id in screen.buttons if id.startswith("card-")]


def test_a_card_with_one_way_to_pay_is_played_by_its_cost_and_title(library):
    screen = showing(library, Scene().domains("agency", "agency agency agency")).tap("play-3", "card-core-002")
    assert [domain.drained for domain in screen.state.players[ME].domains] == [False, True, False]
    assert "Drain domain 2 to pay 3" in screen.words


def test_a_refused_card_shows_this_games_numbers_and_can_be_allowed(library):
    screen = showing(library, Scene().domains("agency syndicate syndicate syndicate syndicate"))
    screen.tap("play-4+", f"card-{card('T-Men')}", "pay-0")
    assert "Agency on all domains | 1 of 2" in screen.words
    assert len(screen.tap("allow").state.pieces) == 1


def test_a_card_effect_can_lower_the_cost(library):
    screen = showing(library, Scene().domains("agency agency")).tap("play-3", "details", "card-core-002")
    assert "No domain can pay 3" in screen.words
    assert len(screen.tap("cost-less", "pay-0").state.pieces) == 1


def test_an_own_deck_is_listed_by_the_resources_in_view_and_the_packs_owned(library):
    open_match = library.start("lcg", Setup(mode="full", first=0, players=(Entrant(), Entrant())))
    screen = Screen(library, f"/play/{open_match.id}").tap(*["resource-hastur"] * 6, "main", "main", "play-2")
    cards = [screen.state.card(id.removeprefix("card-")) for id in screen.buttons if id.startswith("card-")]
    assert {(found.faction, found.pack, found.cost) for found in cards} == {
        ("hastur", "Core Set", 2),
        ("neutral", "Core Set", 2),
    }
    before = set(listed(screen))
    screen.tap("close", "menu", "options", "packs", "every-pack").session.sheets.close_all()
    screen.draw()
    assert set(listed(screen.tap("play-2"))) - before


def test_a_saved_deck_gives_a_game_its_size_and_none_of_its_cards(library):
    screen = Screen(library).tap("deck_shelf", "deck-paste")
    screen.type("Card list", "Deck: Secret\n3x Patsy\n20x Ghost").tap("deck-save").session.sheets.close_all()
    screen.draw()
    screen.tap("new-lcg", "deck-0", "saved-0", "start")
    assert screen.state.players[ME].deck == 23 - 8
    assert not re.search(
        f"Patsy|Secret|{card('Patsy')}", json.dumps(json.loads(library.export(screen.session.router.access.id).content))
    )


def test_the_cards_chosen_last_come_first(library):
    screen = showing(library, Scene().domains("agency agency agency")).tap("play-3")
    assert listed(screen).index("Kirby O'Donnell") > 0
    assert listed(screen.tap("card-core-002", "play-3"))[0] == "Kirby O'Donnell"


def test_a_missing_card_is_typed_in_played_and_known_to_the_next_game(library):
    screen = typed(showing(library, Scene()).tap("play-by-name"), "Find by title", "**Zoë** {0}")
    screen.tap("type-in", "skill-more", "save")
    screen.tap(next(id for id in screen.buttons if id.startswith("card-own-")))
    assert "plays **Zoë** {0}" in screen.words
    later = Screen(library).tap("new-lcg", "start")
    assert [(own.title, own.skill) for own in later.state.own_cards] == [("**Zoë** {0}", 1)]


def test_a_disputed_value_is_marked_until_the_table_has_checked_it(library):
    screen = showing(library, Scene().mine("ancient-relics-089")).tap("piece-c4")
    assert "Unconfirmed: icons" in screen.words
    assert "Unconfirmed" not in screen.tap("edit-card", "save").words


def test_supposed_defenders_change_the_preview_and_are_not_committed(library):
    screen = showing(library, Scene().mine("Kirby O'Donnell").yours("Young Deep One").next_phase())
    assert "+3, to 3 of 5" in screen.tap("send-c4").words
    assert "Kirby O'Donnell is destroyed" in screen.tap("send-c5").words
    assert [piece.story for piece in screen.tap("main").state.pieces] == ["s1", None]


def test_undo_first_drops_characters_that_are_chosen_but_not_committed(library):
    screen = showing(library, Scene().mine("Patsy")).tap("main", "send-c4", "undo")
    assert (screen.state.phase, "No attack" in screen.words) == ("attack", True)
    assert screen.tap("undo").state.phase == "operations"


@pytest.mark.parametrize("way", [("send-c4", "main"), ("main", "undo", "send-c4", "redo")])
def test_an_undo_back_to_the_attack_brings_no_chosen_character_with_it(library, way):
    screen = showing(library, Scene().mine("Patsy").next_phase()).tap(*way, "undo")
    assert (screen.state.phase, "No attack" in screen.words) == ("attack", True)


def test_the_heading_names_the_player_who_has_to_choose(library):
    screen = showing(library, Scene().fight(["Forest Sister"], ["Ghost", "Patsy"]))
    assert screen.words.startswith("Player 2 · turn 3")


def test_timing_says_what_may_be_played_during_the_stories(library):
    screen = showing(library, Scene().fight(["Forest Sister"], ["Ghost", "Patsy"])).tap("timing")
    assert re.findall(r"\| ([\w ]+): (yes|not now)", screen.words) == [
        ("Action", "not now"),
        ("Response", "not now"),
        ("Forced Response", "yes"),
        ("Disrupt", "yes"),
    ]


def test_a_light_question_stands_in_the_half_of_the_player_who_answers(library):
    screen = showing(library, Scene(mode="light").score(0, 4)).tap("token-1-0")
    assert "token-0-1" in screen.buttons
    assert "token-1-1" not in screen.buttons
    assert len(screen.tap("token-0-1", "option-decline").state.players[YOU].won) == 1
    assert screen.state.stories[1].tokens == (1, 0)


def test_sheets_face_whoever_opened_them(library):
    screen = showing(library, Scene(mode="light"))
    assert screen.tap("menu-1", "history").session.sheets.facing_away
    assert not screen.tap("close", "close", "menu-0").session.sheets.facing_away
    assert screen.tap("close", "rules-1").session.sheets.facing_away


def test_the_calculator_resolves_one_story_and_goes_back_to_its_line_up(library):
    screen = Screen(library).tap("rulings", "story_calculator")
    for side, title in enumerate(("Kirby O'Donnell", "Patsy")):
        typed(screen.tap(f"add-{side}"), "Find by title", title).tap(f"card-{card(title)}")
    assert "Attacker: +3, to 3 of 5" in screen.words
    assert "Patsy is destroyed" in screen.tap("calculator-main").words
    assert "+3, to 3 of 5" in screen.tap("calculator-main").words
    assert library.listings() == []


def test_the_payment_ruling_follows_the_domains_as_they_are_filled(library):
    screen = Screen(library).tap("rulings", "pay_calculator", "which-card")
    typed(screen, "Find by title", "bag man").tap(f"card-{card('Bag Man')}")
    assert "cannot" not in screen.words
    assert [id for id in screen.buttons if id.endswith("-more")] == ["domains-more"]
    assert "Domain 1 cannot pay. That domain has no Syndicate" in screen.tap(*["add-agency"] * 3).words
    assert "Domain 2 cannot" not in screen.words
    assert "Yes, it can be paid" in screen.tap("add-syndicate").words
    assert "No, it cannot be paid" in screen.tap("syndicate-less").words
    assert "Domain 2 can pay" in screen.tap("domain-1", "transient", "add-syndicate", "add-syndicate").words


def test_a_domains_sheet_lists_only_the_resources_that_are_there(library):
    screen = showing(library, Scene().domains("agency agency")).tap(f"domain-{ME}-0")
    assert [id for id in screen.buttons if id.endswith("-more")] == ["agency-more"]
    screen.tap("agency-less", "add-hastur", "transient", "add-neutral")
    held = [(resource.faction, resource.transient) for resource in screen.state.players[ME].domains[0].resources]
    assert held == [("agency", False), ("hastur", False), ("neutral", True)]


@pytest.mark.parametrize("side", [0, 1])
def test_light_modes_last_step_opens_its_rules_towards_whoever_asked(library, side):
    screen = showing(library, Scene(mode="light"))
    screen.tap("token-0-0", f"last-step-{side}")
    assert screen.words.startswith("Winning the game")
    assert screen.session.sheets.facing_away == bool(side)


def test_an_attachments_bonus_goes_to_its_carrier_and_ends_with_it(library):
    scene = Scene().mine("Patsy", "Shotgun").choose("Patsy")
    screen = showing(library, scene).tap("piece-c5", "gives", "combat-more", "done")
    assert stats.value(screen.state, screen.state.pieces[0], "combat") == scene.value("Patsy", "combat") + 1
    assert screen.tap("piece-c5", "destroy").state.pieces[0].adjustments == ()


def test_resolving_with_pauses_leaves_room_for_a_disrupt_before_the_only_casualty(library):
    screen = showing(library, Scene().face(["Forest Sister"], ["Patsy"])).tap("with-pauses", "main")
    assert "Who goes insane?" in screen.words
    screen.tap("piece-c5", "adjust", "willpower", "done")
    assert not screen.state.piece("c5").insane


def test_a_storys_outcome_comes_before_its_reasoning(library):
    words = showing(library, Scene().fight(["Patsy"])).words
    assert words.index("for success") < words.index("STEP BY STEP") < words.index("Terror: Player 1 (0), Player 2 (0)")


def test_each_half_shows_a_used_effect_until_its_player_is_done(library):
    screen = showing(library, Scene("Rotting Away", mode="light").score(5).choose("use"))
    assert screen.words.count("sacrifices their characters") == 2
    assert screen.tap("done-1").words.count("sacrifices their characters") == 1


def test_a_card_typed_in_from_a_cost_starts_with_it_and_is_then_listed(library):
    screen = showing(library, Scene()).tap("play-2", "type-in").type("Title", "Zoë").tap("type-event", "save")
    assert (listed(screen)[0], screen.state.own_cards[0].cost) == ("Zoë", 2)
