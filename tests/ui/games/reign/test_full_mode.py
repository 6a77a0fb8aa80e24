"""Each action and relic choice of full mode, through its buttons."""

from companion.games.reign.model import commands as c
from tests.games.reign.sample import SETUP
from tests.games.reign.scene import Scene
from tests.ui.screen import Screen, showing


def test_a_tap_on_the_map_walks_or_asks_or_explains(library):
    screen = showing(library, Scene("detective").at("park").shoggoths("university"))
    assert screen.tap("place-diner").state.active.place == "diner"
    assert "Actions left | 2 of 5" in screen.tap("place-boardwalk", "again", "place-cafe").words
    screen.tap("again", "undo", "place-hospital")
    assert [id for id in screen.buttons if id.startswith("way-")] == ["way-gate"]
    assert screen.tap("way-gate", "face-delirium").state.active.place == "hospital"


def test_the_bus_asks_for_a_card_only_when_there_is_a_choice(library):
    screen = showing(library, Scene("detective").holding("arkham", "dunwich"))
    assert "Historic Inn: which way?" in screen.tap("take_bus", "place-historic_inn").words
    screen.tap("way-bus-arkham", "take_bus", "place-wharf")
    assert (screen.state.active.place, screen.state.active.hand) == ("wharf", ())


def test_the_reporter_is_not_offered_a_fare_for_a_free_ride(library):
    screen = showing(library, Scene("reporter").holding("arkham")).tap("place-market")
    assert [id for id in screen.buttons if id.startswith("way-")] == ["way-bus-None"]
    assert "which way" not in screen.words


def test_gates_and_walks_are_in_the_list_of_actions_too(library):
    screen = showing(library, Scene().at("park").sealed("dunwich")).tap("use_gate")
    assert "Old Mill has no open gate." in screen.words
    screen.tap("gate-graveyard", "face-blank", "more", "walk", "place-wharf")
    assert (screen.state.active.place, screen.state.turn.actions_left) == ("wharf", 3)


def test_a_seal_with_two_ways_to_pay_asks_which(library):
    scene = Scene("detective").awake("yig").at("park").holding(*["arkham"] * 4, "dunwich", "innsmouth")
    assert showing(library, scene).tap("seal_gate", "pay-innsmouth").state.active.hand == ("dunwich",)


def test_a_forbidden_trade_is_one_tap_further_and_can_be_allowed(library):
    screen = showing(library, Scene().holding("arkham", "dunwich")).tap("trade")
    assert "trade-0-1-dunwich" not in screen.buttons
    assert screen.tap("other-trades", "trade-0-1-dunwich", "allow").state.players[1].hand == ("dunwich",)


def test_the_occultist_pushes_a_shoggoth_and_the_insane_reporter_recovers_a_clue(library):
    screen = showing(library, Scene("occultist").at("park").shoggoths("woods"))
    assert screen.tap("more", "move_shoggoth", "push-woods-docks").state.shoggoths == ("docks",)
    screen = showing(library, Scene("reporter").sanity(0).discarded("arkham"))
    assert screen.tap("recover_clue").state.active.hand == ("arkham",)


def test_relics_that_need_a_location_ask_on_the_map(library):
    scene = (
        Scene()
        .holding("silver_key", "alhazreds_flame")
        .cultists(**dict.fromkeys(["cafe", "park", "diner", "woods", "docks", "swamp"], 1))
    )
    screen = showing(library, scene.shoggoths("market")).tap("relic", "play-silver_key", "place-wharf", "face-blank")
    screen.tap("relic", "play-alhazreds_flame")
    assert ("option-shoggoth:market" in screen.buttons, "place-church" in screen.buttons) == (True, False)
    screen.tap("place-cafe", "place-park", "option-done", "face-blank")
    assert (screen.state.active.place, screen.state.cultist_supply) == ("wharf", 22)


def test_the_pad_opens_after_the_last_action_while_a_relic_can_still_be_played(library):
    screen = showing(library, Scene().holding("alien_carving").do(c.SetTurn(seat=0, actions_left=1)))
    assert "card-arkham" not in screen.buttons
    assert "card-arkham" in screen.tap("place-cafe").buttons
    assert "3 actions" in screen.tap("relic", "play-alien_carving", "face-blank").words
    screen.tap("main", "card-relic", "tell-elder_sign", "card-dunwich")
    assert (screen.state.active.hand, "Summon 2 cards" in screen.words) == (("dunwich", "elder_sign"), True)


def test_evil_stirs_is_not_offered_for_a_starting_hand(library):
    open_match = library.start("reign", SETUP.replace(mode="full"))
    keys = {id for id in Screen(library, f"/play/{open_match.id}").tap("main").buttons if id.startswith("card-")}
    assert keys == {"card-arkham", "card-dunwich", "card-innsmouth", "card-kingsport", "card-relic"}
    assert "card-evil_stirs" in showing(library, Scene().do(c.EndActions())).buttons


def test_handing_the_summoning_deck_to_the_table_shows_how_to_stack_it(library):
    screen = showing(library, Scene().summoning_deck(["cafe"], ["park", "woods"]))
    screen.tap("menu", "options", "summoning-app", "ok", "summoning-table")
    assert "(2), to begin the deck. | Shuffle these and put them on top of it: Cafe." in screen.words


def test_the_counters_fold_away_when_an_alert_leaves_the_map_too_little_room(library):
    scene = Scene("magician").holding("silver_key")
    assert "gauge-level" in showing(library, scene, size=(390, 800)).buttons
    assert "gauge-level" not in showing(library, scene.sanity(0), size=(390, 800)).buttons
