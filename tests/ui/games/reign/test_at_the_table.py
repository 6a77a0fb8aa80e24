"""Reign's screens at a real table: late rituals, quick fingers, guests, and players who come and go."""

import pytest

from companion.games.reign.model import commands as c
from companion.table.access.phones import WATCHING
from companion.ui import theme
from tests.games.reign.scene import Scene
from tests.table.access.lan import Lan
from tests.table.access.test_seats import staged
from tests.ui.platforms.lan.test_phones import phone
from tests.ui.screen import Screen, showing
from tests.ui.wandering import RandomGame, random_taps

TALL = (390, 2000)


def light(*names, **options):
    return Scene(*names, mode="light", **options)


def test_after_a_flag_on_dagons_park_his_other_placements_are_drawn_dim(library):
    screen = showing(library, light().wake("dagon"), TALL).tap("ritual-dagon:park:0-3", "tell-yig")
    hospital = [text.color for text in screen.controls for span in text.spans or () if span.text == "Hospital"]
    assert (hospital, "| Hospital |" in screen.words) == ([str(theme.MUTED)], False)


def test_playing_on_after_a_stale_third_shoggoth_asks_which_is_gone_and_places_the_new_one(library):
    scene = light().shoggoths("cafe", "diner", "market").do(c.ReportEvilStirs()).tell("blank", "yig", "woods")
    state = showing(library, scene).tap("play-on", "gone-cafe").state
    assert (state.ending, state.shoggoths) == (None, ("diner", "market", "woods"))


def test_playing_on_with_no_cultist_in_the_supply_offers_to_correct_them_first(library):
    screen = showing(library, Scene().supply_down_to(1).do(c.ReportRoll(seat=0, face="paranoia"))).tap("play-on")
    assert ("cultists" in screen.buttons, screen.state.ending) == (True, "no_cultists")
    assert screen.tap("play-on-anyway").state.ending is None


def test_a_shoggoth_to_take_back_is_shown_above_the_new_one(library):
    scene = light().do(c.ReportEvilStirs()).tell("paranoia", "yig", "woods")
    scene.do(c.FlagRitual(placement="sanity_die:0:0", standing=2)).tell(
        "shub_niggurath", "cafe", "diner", "park", "swamp"
    )
    words = showing(library, scene).words
    assert words.index("First take back | Take a Shoggoth back to the supply: Woods.") < words.index("| Swamp |")


def test_an_answer_that_brings_nothing_new_does_not_brighten_what_is_done(library):
    scene = light(reveal_singly=True).summon("cafe")
    screen = showing(library, scene, TALL)
    assert ("| Cafe | Dunwich" in screen.words, "+1 cultist: Cafe." in screen.tap("main").words) == (True, True)


@pytest.mark.parametrize(
    ("answer", "flagged"), [("rival-summoning:park:0", "summoning:park:0"), ("no-rival", "dagon:park:0")]
)
def test_a_late_cultist_that_finds_no_room_asks_whether_a_later_one_filled_the_location(library, answer, flagged):
    screen = showing(library, light().summon("cafe", "park"), TALL).tap("ritual-summoning:cafe:0-3", "tell-dagon")
    assert list(screen.tap("ritual-dagon:park:0-3", answer).state.recap.flagged)[-1] == flagged


def test_the_app_draws_for_a_real_deck_and_says_which_card_to_fetch(library):
    screen = showing(library, light().summoning_deck(["cafe"], ["park"]).summon()).tap("app-draws")
    assert screen.words.index("Discard the top summoning card: Cafe.") < screen.words.index("Which summoning card")


def test_the_insane_driver_is_asked_before_spending_two_actions_on_the_next_location(library):
    screen = showing(library, Scene("driver").sanity(0).at("church")).tap("place-old_mill")
    assert (screen.state.turn.actions_left, "exactly 2" in screen.words, "2 actions" in screen.words) == (3, True, True)
    assert screen.tap("way-walk-2").state.active.place == "old_mill"


@pytest.mark.parametrize(("shoggoths", "ends_on"), [((), "university"), (("police_station",), "park")])
def test_a_way_round_in_one_action_is_asked_about_only_if_it_costs_a_roll(library, shoggoths, ends_on):
    scene = Scene("driver").sanity(0).at("park").shoggoths(*shoggoths).do(c.SetTurn(seat=0, actions_left=1))
    assert showing(library, scene).tap("place-university").state.active.place == ends_on


def test_giving_up_asks_first_ends_in_a_defeat_and_can_be_undone(library):
    screen = showing(library, Scene()).tap("menu", "give-up")
    assert screen.state.ending is None
    assert "Defeat | The investigators gave up." in screen.tap("end-as-lost").words
    assert screen.tap("undo").state.ending is None


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_player_joins_changes_investigator_and_another_leaves(library, mode):
    screen = showing(library, Scene(mode=mode)).tap("menu", "roster", "add-player").type("Name", "Ana de la Țară")
    assert "Ana de la Țară joins" in screen.tap("after-0", "pick-hunter").words
    screen.tap("menu", "roster", "swap-1", "pick-reporter", "menu", "roster", "leave-0", "heir-none")
    assert [(one.name, one.investigator) for one in screen.state.players] == [
        ("Ana de la Țară", "reporter"),
        ("", "driver"),
    ]


@pytest.mark.parametrize("mode", ["light", "full"])
def test_the_difficulty_is_in_view_during_play_and_in_the_menu(library, mode):
    screen = showing(library, Scene(mode=mode))
    assert ("Introductory" in screen.words, "Introductory" in screen.tap("menu").words) == (True, True)


@pytest.fixture
def finger(monkeypatch):
    """Taps through the guard, each so many seconds after the last."""
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])

    def tap(screen, id, wait):
        now[0] += wait
        screen.buttons[id]()
        screen.draw()

    return tap


@pytest.mark.parametrize(
    ("path", "first", "second"),
    [
        ((), "defeat_cultist", "defeat_cultist"),
        (("gauge-old_ones",), "wake-azathoth", "wake-dagon"),
        (("gauge-old_ones",), "cancel-yig", "cancel-yig"),
        (("menu", "corrections", "relic_effects_sheet"), "mi_go_eye", "mi_go_eye"),
        (("menu", "corrections", "icons_sheet"), "place-cafe", "place-cafe"),
        (("menu", "corrections", "turn_sheet"), "drawn", "drawn"),
        (("menu", "options"), "reveal_singly", "reveal_singly"),
        (("main",), "card-arkham", "card-arkham"),
    ],
)
def test_a_double_tap_counts_once(library, finger, path, first, second):
    screen = showing(library, Scene().awake("yig").cultists(train_station=3)).tap(*path)
    history = screen.session.router.access.match.history
    before = history.cursor
    finger(screen, first, 5)
    finger(screen, second, 0.1)
    assert history.cursor == before + 1


def test_a_double_tap_picks_an_investigator_for_one_player_only(library, finger):
    screen = Screen(library).tap("new-reign", "deal")
    for wait in (5, 0.1):
        finger(screen, next(id for id in screen.buttons if id.startswith("pick-")), wait)
    assert len(screen.session.sheets) == 1


@pytest.mark.parametrize(
    ("path", "key"),
    [
        (("team", "player-0"), "sanity-less"),
        (("place-train_station",), "cultists-more"),
        (("gauge-deck",), "evil-left-less"),
    ],
)
def test_quick_taps_on_a_counter_all_count(library, finger, path, key):
    screen = showing(library, Scene()).tap(*path)
    for wait in (5, 0.1, 0.1):
        finger(screen, key, wait)
    assert screen.session.router.access.match.history.cursor == 3


def test_shudde_mells_toll_takes_quick_taps_and_one_too_many_does_not_answer_what_follows(library, finger):
    screen = showing(library, light().summon("cafe").do(c.FlagRitual(placement="summoning:cafe:0")).tell("shudde_mell"))
    for wait in (5, 0.1, 0.1):
        finger(screen, "option-0", wait)
    finger(screen, "place-church", 0.5)
    assert (screen.state.active.sanity, screen.state.summoning.discard) == (1, ("cafe",))


ONLY_THE_GAME = {
    "back* rules* undo* redo* export* settings* why* entry-* related-* step-* about-*": 0,
    "place-* no-cultists*": 0.1,
}


@pytest.mark.parametrize("seed", range(8))
def test_a_guest_is_offered_nothing_that_is_then_refused_as_another_phones(library, seed):
    game = RandomGame(library, "reign", seed)
    guest = phone(Lan(library), game.open_match, WATCHING if seed == 0 else "1")
    walk = random_taps(game.random, 120, lambda: game.keeping_up(guest, game.make_an_offered_move), ONLY_THE_GAME)
    assert ["another phone" in screen.notice for screen in walk] == [False] * 120


def test_a_guests_menu_has_nothing_that_is_the_hosts(library):
    screen = phone(Lan(library), staged(library, "reign", Scene()), "0").tap("menu")
    assert {"options", "drop-to-light", "roster", "give-up"} & set(screen.buttons) == set()
    assert {"turn_sheet", "levels_sheet", "icons_sheet"} & set(screen.tap("corrections").buttons) == set()


def test_a_phone_shows_its_own_investigator_after_an_earlier_seat_has_left(library):
    open_match = staged(library, "reign", Scene("detective", "doctor", "hunter"))
    lan = Lan(library)
    doctor, hunter = phone(lan, open_match, "1"), phone(lan, open_match, "2")
    open_match.submit(c.DropPlayer(seat=1), open_match.match.revision)
    own = [[id for id in screen.draw().buttons if id.startswith("own-")] for screen in (doctor, hunter)]
    assert own == [[], ["own-1"]]
