"""The card game at a real table: quick fingers, players who leave, guests' phones and a display."""

import pytest

from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import Card
from companion.storage.shelves import RESULTS
from companion.table.access.phones import WATCHING
from companion.table.stats import wins
from companion.ui.platforms.lan.platform import LanPlatform
from tests.games.lcg.saved import saved
from tests.games.lcg.scene import ME, YOU, Scene
from tests.table.access.lan import Lan
from tests.ui.finishing import card_game
from tests.ui.games.lcg.test_screens import showing
from tests.ui.screen import Screen
from tests.ui.wandering import RandomGame


@pytest.fixture
def finger(monkeypatch):
    """Taps through the guard, each a given time after the last."""
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])

    def finger(screen, *taps):
        for seconds, id in taps:
            now[0] += seconds
            screen.buttons[id]()
            screen.draw()
        return screen

    return finger


def phone(library, open_match, seat):
    client = Lan(library).seat(open_match, seat)
    return Screen(
        library, f"/play/{open_match.id}", platform=LanPlatform(client, "http://127.0.0.1:8550"), client=client
    )


def ana_and_radu(library):
    return Screen(library, f"/play/{card_game(library).id}")


def test_tokens_tapped_a_tenth_of_a_second_apart_all_count(library, finger):
    taps = [(5, "token-0-0"), *[(0.1, "token-0-0")] * 3, *[(0.1, "less-0-0")] * 2]
    assert finger(showing(library, Scene(mode="light")), *taps).state.stories[0].tokens == (2, 0)


@pytest.mark.parametrize("way_in", [("token-0-0",), ("story-0-0", "tokens-0-more")])
def test_a_tap_just_after_the_fifth_token_does_not_decline_the_effect(library, finger, way_in):
    screen = finger(showing(library, Scene(mode="light").score(4)), *((5, id) for id in way_in))
    assert "option-decline" in finger(screen, (0.45, "option-decline")).buttons
    assert "option-decline" not in finger(screen, (0.6, "option-decline")).buttons


def test_a_second_tap_on_use_it_does_not_answer_the_effects_own_question(library, finger):
    screen = showing(library, Scene("The Other Path", mode="light").score(5))
    assert finger(screen, (5, "option-use"), (0.5, "option-s2")).state.stories[1].tokens == (0, 0)


def test_a_double_tap_takes_one_card_out_of_the_discard_pile(library, finger):
    screen = showing(library, Scene().discarded("Patsy", "Fixer")).tap("menu", "corrections", "decks")
    assert len(finger(screen, (5, "discarded-0-0"), (0.1, "discarded-0-0")).state.players[ME].discard) == 1


@pytest.mark.parametrize("switch", ["control", "fast"])
def test_a_double_tap_on_a_cards_switch_counts_once(library, finger, switch):
    screen = showing(library, Scene().mine("Patsy")).tap("piece-c4", "adjust")
    assert len(finger(screen, (5, switch), (0.1, switch)).state.pieces[0].adjustments) == 1


def test_the_other_paths_banner_goes_once_both_have_chosen(library):
    screen = showing(library, Scene("The Other Path", mode="light").score(5)).tap("option-use", "option-s2")
    assert "done-0" in screen.buttons
    assert not {"done-0", "done-1"} & set(screen.tap("option-none").buttons)


@pytest.mark.parametrize("seat", ["0", WATCHING])
def test_an_unnamed_conspiracy_shows_its_owner(library, seat):
    open_match = card_game(library)
    open_match.submit(c.AddConspiracy(side=YOU), open_match.match.revision)
    assert phone(library, open_match, seat).words.count("Conspir. | Radu") == 2


def test_giving_up_ends_the_game_counts_in_the_record_and_can_be_undone(library):
    screen = ana_and_radu(library).tap("menu-0", "give-up", "concede-0")
    assert "The other player gave up." in screen.words
    assert wins.by_player(wins.finished(library.listings(), library.shelf(RESULTS))["lcg"]) == [
        ("Radu", 1),
        ("Ana", 0),
    ]
    assert "token-0-0" in screen.tap("undo").buttons


def test_a_player_can_give_up_in_the_middle_of_a_question(library):
    screen = showing(library, Scene().fight(["Forest Sister"], ["Ghost", "Patsy"])).tap("menu", "give-up", "concede-1")
    assert screen.session.router.access.match.game.outcome(screen.state).name == "player_1_by_concession"


def test_another_player_takes_over_in_mid_game(library):
    screen = ana_and_radu(library).tap("menu-0", "names", "takes-over").type("Player 2", "Zoë").tap("save")
    assert "Zoë takes over from Radu." in screen.words


def test_swapping_the_players_leaves_the_tokens_where_they_lie(library):
    state = ana_and_radu(library).tap("token-0-0", "menu-0", "names", "swap").state
    assert ([one.name for one in state.players], state.stories[0].tokens) == (["Radu", "Ana"], (1, 0))


def test_long_names_that_are_already_stored_still_serve(library):
    last = {"mode": "full", "players": [{"name": "n" * 500}, {"name": "Radu"}]}
    library.change_settings(last_setups={"lcg": last})
    screen = Screen(library)
    screen.session.client.keep_card("lcg", "own-1", {"id": "own-1", "title": "t" * 500, "type": "event"})
    state = screen.tap("new-lcg", "start").state
    assert (state.mode, state.players[YOU].name, state.own_cards[0].title) == ("full", "Radu", "t" * 500)


def test_an_own_card_is_deleted_only_when_confirmed(library):
    screen = showing(library, Scene().do(c.SetCard(card=Card(id="own-1", title="Zoë", type="event"))))
    screen.tap("menu", "corrections", "cards").type("Find by title", "zoe").draw().tap("card-own-1", "forget", "keep")
    assert len(screen.state.own_cards) == 1
    assert screen.tap("forget", "delete-for-good").state.own_cards == ()


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_display_shows_the_question_and_whom_the_game_waits_for(library, mode):
    screen = phone(library, saved(Scene(mode=mode).score(0, 5), library), WATCHING)
    assert "Waiting for: Player 2 | " in screen.words
    assert screen.session.t.text(screen.session.router.access.match.game.pending(screen.state).text) in screen.words


def test_a_guest_is_not_offered_the_undoing_of_anothers_step(library):
    open_match = card_game(library)
    guest = phone(library, open_match, "1")
    assert ["undo-1" in guest.buttons, "undo-1" in guest.tap("token-1-0").buttons] == [False, True]


def refused_within_reach(screen, depth, seen):
    """The buttons that this phone would be refused, on its screen and in every kind of sheet that it can open."""
    session, below = screen.session, list(screen.session.sheets)
    for id, run in list(screen.buttons.items()):
        tap = run.__self__
        if tap.waiting:
            yield id
        elif depth and tap.action == session.sheets.open and (tap.args[0], id) not in seen and "." not in id:
            seen.add((tap.args[0], id))
            tap.action(*tap.args)
            yield from refused_within_reach(screen.draw(), depth - 1, seen)
            session.sheets.close_all()
            for sheet in below:
                session.sheets.push(sheet.function, *sheet.draw.args)


@pytest.mark.parametrize("seat", ["0", "1", WATCHING])
@pytest.mark.parametrize("mode", ["light", "full"])
def test_no_phone_is_offered_what_it_would_be_refused(library, mode, seat):
    game = RandomGame(library, "lcg", 3, mode)
    screen, match, seen = phone(library, game.open_match, seat), game.match, set()
    while not game.over:
        game.play_as_in_a_simulation()
        if match.revision == 70:
            match.submit(c.Concede(side=0), match.revision)
        assert list(refused_within_reach(screen.draw(), 3, seen)) == []
