"""Several phones' screens on one game."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from companion.engine.prompts import Chance
from companion.games import GAME_IDS
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.options import Setup
from companion.games.lcg.model.commands import NextPhase
from companion.games.reign.model.options import Options as ReignOptions
from companion.table.access.phones import WATCHING
from companion.ui.platforms.lan.platform import LanPlatform
from tests.games.descent.scene import Scene as Quest
from tests.games.lcg.scene import Scene as Duel
from tests.games.reign.sample import SETUP
from tests.games.reign.scene import Scene as Reign
from tests.table.access.lan import Lan
from tests.table.access.test_seats import hero_ids, staged
from tests.ui.screen import Screen
from tests.ui.wandering import RARELY_AWAY, RandomGame, random_taps

ASKED = "Host asks to export this game"


@pytest.fixture
def lan(library):
    return Lan(library)


@pytest.fixture
def quest(library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
    open_match.submit(c.Begin(), 0)
    return open_match


def phone(lan, open_match, seat=None, route=None):
    client = lan.seat(open_match, seat) if seat else lan.host
    host = LanPlatform(client, "http://127.0.0.1:8550")
    screen = Screen(lan.library, route or f"/play/{open_match.id}", platform=host, client=client)
    screen.files = []
    screen.session.device.offer_file = lambda name, content: screen.files.append(content)
    return screen


def cards_in_hand(screen):
    return [screen.session.t.text(names.card(screen.state, copy)) for copy in screen.state.overlord.hand]


def test_the_host_shows_a_seats_code_then_sees_it_taken_and_takes_it_back(lan, quest):
    host = phone(lan, quest).tap("menu", "invite", "seat-overlord")
    assert f"http://127.0.0.1:8550/join/{lan.host.code_for(quest.id, 'overlord')}" in host.words
    overlord = phone(lan, quest, "overlord")
    assert "On their own phone" in host.draw().words
    assert "/join/" not in host.words
    host.tap("revoke")
    assert "no seat here" in overlord.draw().words
    assert set(overlord.buttons) == {"search", "settings"}


def test_the_hand_lies_open_on_the_overlords_phone_and_is_on_no_other(lan, quest):
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest)
    assert all(card in overlord.words for card in cards_in_hand(overlord))
    assert "hand" not in host.buttons
    assert "overlord-cards" not in host.tap("menu", "corrections").buttons


def test_a_hero_waits_for_the_overlord_by_name(lan, quest):
    hero = phone(lan, quest, hero_ids(quest)[0])
    assert ("Waiting for: Overlord" in hero.words, "main" in hero.buttons) == (True, False)
    assert "surges" not in hero.buttons


def test_a_tap_made_before_anothers_step_has_shown_is_dropped_and_the_phone_told(lan, quest):
    first, second = (phone(lan, quest, seat) for seat in hero_ids(quest))
    first.tap("glyph")
    second.draw(arrives=False)
    assert second.tap("glyph").notice == "Mordrog tapped just before you, so your tap did not count."
    assert quest.match.history.cursor == 2
    assert (second.tap("glyph").notice, quest.match.history.cursor) == ("", 3)


def test_a_late_tap_on_a_button_that_has_changed_meaning_does_nothing(lan, quest, monkeypatch):
    monkeypatch.setattr("companion.ui.widgets.taps.SETTLE_SECONDS", 0)
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest)
    overlord.tap("main")
    host.draw(arrives=False).buttons["main"]()
    assert (host.notice.startswith("Overlord tapped"), quest.match.state.phase) == (True, "overlord")


def test_undo_says_who_undid_what(lan, quest):
    first, second = (phone(lan, quest, seat) for seat in hero_ids(quest))
    step = first.tap("glyph").session.t.text(next(quest.entries()).narration[0])
    second.draw()
    assert first.tap("undo").notice == ""
    assert second.draw().notice == f"Mordrog undid: {step}"


def test_a_sheet_stays_open_through_anothers_step(lan, quest):
    reader = phone(lan, quest, hero_ids(quest)[0]).tap("last-step")
    phone(lan, quest, "overlord").tap("main")
    assert "step-2" in reader.draw().buttons


def test_an_export_is_put_to_the_overlord_and_closing_the_question_refuses(lan, quest):
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest)
    host.tap("menu", "export")
    assert "Host asks to export" in overlord.draw().words
    overlord.tap("close")
    assert "Overlord has refused" in host.draw().words
    host.tap("ok", "export")
    overlord.draw().tap("allow")
    assert (host.files, len(overlord.session.sheets)) == ([], 0)
    assert host.draw().tap("export").files == [lan.library.export(quest.id).content]


def test_a_consent_is_not_kept_for_later(lan, quest):
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest).tap("menu", "export")
    overlord.draw().tap("allow")
    host.draw().tap("close", "export")
    assert (host.files, ASKED in overlord.draw().words) == ([], True)


def test_a_second_tab_on_the_asking_phone_leaves_its_request_alone(lan, quest):
    overlord, host, other_tab = phone(lan, quest, "overlord"), phone(lan, quest), phone(lan, quest)
    host.tap("menu", "export")
    other_tab.draw()
    overlord.draw().tap("allow")
    assert ("export" in other_tab.draw().buttons, len(host.draw().tap("export").files)) == (False, 1)


def test_the_overlord_is_asked_on_any_screen(lan, quest):
    overlord = phone(lan, quest, "overlord", route="/")
    phone(lan, quest).tap("menu", "export")
    assert f"{ASKED}: Descent" in overlord.draw().words


@pytest.mark.parametrize("leave", [lambda host: host.tap("ok"), lambda host: host.session.leave()])
def test_a_request_from_the_saved_list_is_withdrawn_when_it_is_closed(lan, quest, leave):
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest, route="/saved")
    host.tap(f"more-{quest.id}", "export")
    assert ASKED in overlord.draw().words
    leave(host)
    assert ASKED not in overlord.draw().words


def test_a_host_who_takes_the_seat_back_while_waiting_needs_no_yes(lan, quest):
    phone(lan, quest, "overlord")
    host = phone(lan, quest).tap("menu", "export")
    lan.host.revoke(quest.id, "overlord")
    assert len(host.draw().tap("export").files) == 1


def test_a_yes_releases_the_hand_as_it_was_and_no_newer_one(lan, quest):
    overlord, host = phone(lan, quest, "overlord"), phone(lan, quest).tap("menu", "export")
    overlord.draw().tap("allow")
    agreed = lan.library.export(quest.id).content
    overlord.tap("main")
    assert host.draw().tap("export").files == [agreed] != [lan.library.export(quest.id).content]


def test_a_backup_leaves_out_a_hand_that_another_phone_holds_and_says_so(lan, quest):
    phone(lan, quest, "overlord")
    host = phone(lan, quest, route="/").tap("backup", "make-backup")
    assert "hand is on another phone: 1" in host.words
    assert ZipFile(BytesIO(host.tap("save-backup").files[0])).namelist() == ["contents.json"]


@pytest.mark.parametrize("route", ["/", "/deleted", "/saved", "/finished", "/new/reign"])
def test_a_guests_every_other_address_is_the_list_of_their_own_games(lan, quest, route):
    assert set(phone(lan, quest, "overlord", route).buttons) == {f"open-{quest.id}", "search", "settings"}


def test_a_card_player_has_only_their_own_half(lan, library):
    open_match = staged(library, "lcg", Duel(mode="light"))
    second = phone(lan, open_match, "1").tap("token-1-0")
    assert not any(id.startswith("token-0") for id in second.buttons)
    assert open_match.match.state.stories[0].tokens == (0, 1)
    assert set(phone(lan, open_match, WATCHING).buttons) == {"back", "menu", "last-step-0"}


def test_a_card_player_can_play_an_event_of_their_own_in_the_others_turn(lan, library):
    open_match = staged(library, "lcg", Duel())
    assert (open_match.match.state.phase, open_match.match.state.active) == ("operations", 0)
    assert "Player 2 plays" in phone(lan, open_match, "1").tap("event").words


def test_with_nobody_to_commit_the_main_action_passes_the_turn(lan, library):
    screens = [phone(lan, staged(library, "lcg", scene)) for scene in (Duel(), Duel().mine("core-002"))]
    assert ["story-phase" in screen.buttons for screen in screens] == [True, False]
    assert [screen.tap("main").state.active for screen in screens] == [1, 0]


def test_only_the_player_who_commits_can_pick_characters(lan, library):
    open_match = staged(library, "lcg", Duel().mine("core-002").do(NextPhase()))
    assert [any(id.startswith("send-") for id in phone(lan, open_match, seat).buttons) for seat in "01"] == [
        True,
        False,
    ]


def test_an_investigators_relic_is_their_own_on_anothers_turn(lan, library):
    open_match = staged(library, "reign", Reign("detective", "doctor", mode="light"))
    assert [one.identifier for one in phone(lan, open_match, "1").tap("relic").controls if one.selected] == ["holder-1"]


def test_the_overlord_waits_for_the_heroes_to_choose_who_goes_next(lan, library):
    open_match = staged(library, "descent", Quest("mordrog", "lyssa"))
    assert "Waiting for: Mordrog, Lyssa" in phone(lan, open_match, "overlord").words


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("seed", range(3))
def test_phones_that_tap_at_random_break_no_screen_and_act_only_for_their_seats(lan, library, game_id, seed):
    game = RandomGame(library, game_id, seed)
    match, before_tap = game.match, {}
    phones = {seat: phone(lan, game.open_match, seat) for seat in lan.host.open(game.open_match.id).seat_names()}

    def any_phone():
        game.make_an_offered_move()
        seat, screen = game.random.choice(list(phones.items()))
        if not screen.session.router.access:
            screen.session.router.arrive(game.route)
        before_tap.update(seat=seat, revision=match.revision)
        return screen.draw()

    for _ in random_taps(game.random, 90, any_phone, RARELY_AWAY):
        if match.revision != before_tap["revision"] and game.open_match.latest.kind == "step":
            assert match.history[match.history.cursor - 1].by == (before_tap["seat"],)


def test_a_table_display_shows_the_open_question_and_whom_it_is_for(lan, library):
    options = ReignOptions(by_table=("player_deck",))
    open_match = library.start("reign", SETUP.model_copy(update={"mode": "full", "options": options}), 1)
    while not isinstance(prompt := open_match.match.game.pending(open_match.match.state), Chance):
        open_match.submit(open_match.match.game.legal(open_match.match.state)[-1], open_match.match.revision)
    display = phone(lan, open_match, WATCHING)
    assert f"Waiting for: Ștefan | {display.session.t.text(prompt.text)}" in display.words


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_table_display_offers_nothing_that_is_then_refused(lan, library, game_id, seed):
    game = RandomGame(library, game_id, seed)
    display = phone(lan, game.open_match, WATCHING)
    while not game.over and game.match.history.cursor < 60:
        assert [screen.notice for screen in game.bursts_of_taps(1, [display], {"back rules settings": 0})] == [""] * 3


def test_a_guest_is_offered_undo_only_for_a_step_of_their_own(lan, quest):
    first, second = (phone(lan, quest, seat) for seat in hero_ids(quest))
    first.tap("glyph")
    assert ["undo" in screen.draw().buttons for screen in (first, second)] == [True, False]
