"""Three browsers at one table."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.options import Setup
from companion.i18n import LANGUAGES, translator
from companion.table.library import Library
from tests.browser.phone import PATIENCE_MS, Server, phone_context
from tests.browser.wifi import Wifi
from tests.table.access.test_seats import hero_ids


@pytest.fixture
def quest(library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
    open_match.submit(c.Begin(), 0)
    return open_match


@pytest.fixture
def host(quest, lan_server, phone_at):
    host = phone_at(lan_server.url + lan_server.host_path)
    host.tap("resume")
    return host


@pytest.fixture
def wifi(lan_server):
    wifi = Wifi(lan_server.port)
    yield wifi
    wifi.close()


def invitation(host, seat):
    """The address under the seat's QR code, less the server's."""
    host.tap("menu", "invite", f"seat-{seat}")
    path = re.search(r"/join/[\w-]+", host.words())[0]
    host.tap("close", "close", "close")
    return path


def overhear(phone):
    frames = []

    def note(frame):
        frames.append(frame.encode() if isinstance(frame, str) else frame)

    phone.page.on("websocket", lambda socket: socket.on("framereceived", note))
    return frames


def saved(quest, library):
    return Library(library.games_dir.parent).open(quest.id).match


def test_three_phones_join_and_play_and_a_heros_phone_is_sent_no_card_of_the_hand(
    library, quest, lan_server, host, phone_at
):
    overlord = phone_at(lan_server.url + invitation(host, "overlord"), "it-IT")
    hero, heard = phone_at("about:blank", "ro-RO", wait=False), {}
    for phone in (hero, overlord):
        heard[phone] = overhear(phone)
    overlord.reload()
    hero.page.goto(lan_server.url + invitation(host, hero_ids(quest)[0]))
    hero.wake()
    hero.sees("Tura eroilor", "Mordrog")
    overlord.sees("Turno degli eroi")
    host.lacks("hand")

    hero.tap("glyph")
    overlord.sees(f"{quest.match.state.conquest + 3} Conquista")
    overlord.tap("main")
    host.sees("Overlord’s turn")
    hero.sees("Tura Overlordului")
    hero.tap("last-step", "close", "menu", "corrections")
    hero.lacks("overlord-cards")
    overlord.tap("undo")
    host.sees("Overlord undid")
    overlord.tap("redo")
    hero.reload()

    state = saved(quest, library).state
    assert (state.phase, state.conquest, len(state.overlord.hand)) == ("overlord", quest.match.state.conquest + 3, 5)
    cards = [names.card(state, copy) for copy in state.overlord.hand]
    assert all(translator("it").text(card).encode() in b"".join(heard[overlord]) for card in cards)
    words = {translator(language).text(card) for card in cards for language in LANGUAGES}
    traffic = b"".join(heard[hero])
    assert b"Mordrog" in traffic
    assert [word for word in (*words, *state.overlord.hand) if word.encode() in traffic] == []


class TestWithTheGuardAgainstLateTaps:
    @pytest.fixture
    def lan_server(self, serve):
        return serve(Server, lan=True)

    @pytest.fixture
    def phone_at(self, phone_at):
        return partial(phone_at, guarded=True)

    def test_two_taps_at_once_count_once_and_the_slower_phone_is_told(
        self, library, quest, lan_server, host, wifi, phone_at
    ):
        quick = phone_at(lan_server.url + invitation(host, hero_ids(quest)[0]))
        slow = phone_at(wifi.url + invitation(host, hero_ids(quest)[1]))
        slow.sees("Lyssa")
        slow.ready_for("glyph")
        wifi.flowing.clear()
        slow.control("glyph").click()
        quick.tap("glyph")
        wifi.flowing.set()
        slow.sees("Mordrog tapped just before you")
        conquest = quest.match.state.conquest + 3
        assert saved(quest, library).state.conquest == conquest
        host.sees(f"{conquest} Conquest")


def test_phones_come_back_after_sleep_and_after_a_restart(library, quest, lan_server, serve, host, wifi, phone_at):
    overlord = phone_at(lan_server.url + invitation(host, "overlord"))
    hero = phone_at(wifi.url + invitation(host, hero_ids(quest)[0]))
    conquest = quest.match.state.conquest
    hero.sees(f"{conquest} Conquest")
    wifi.vanish()
    host.tap("glyph")
    overlord.sees(f"{conquest + 3} Conquest")
    expect(hero.page.locator("#cover")).to_contain_text("No connection")
    wifi.up = True
    hero.sees(f"{conquest + 3} Conquest", "Waiting for: Overlord")

    expect(hero.page.locator("#cover")).to_be_hidden()

    lan_server.stop()
    serve(port=lan_server.port, lan=True)
    host.reload()
    host.tap("glyph")
    hero.sees(f"{conquest + 6} Conquest", "Waiting for: Overlord")
    overlord.sees(f"{conquest + 6} Conquest", "YOUR HAND")
    overlord.tap("main")
    hero.sees("Overlord’s turn")
    assert saved(quest, library).state.phase == "overlord"


def test_a_phone_whose_seat_was_taken_back_while_it_slept_is_told_when_it_wakes(host, wifi, phone_at):
    overlord = phone_at(wifi.url + invitation(host, "overlord"))
    wifi.vanish()
    host.tap("menu", "invite", "seat-overlord", "revoke")
    wifi.up = True
    expect(overlord.page.get_by_text("scan the code")).to_be_visible(timeout=PATIENCE_MS)


def test_a_wrong_key_shows_nothing_and_a_revoked_one_stops_at_once(quest, lan_server, host, browser, phone_at):
    path = invitation(host, "overlord")
    overlord, stranger = phone_at(lan_server.url + path), phone_context(browser, "it-IT").new_page()
    overlord.sees("YOUR HAND")
    italian = translator("it")
    for tried, answer in (("/join/guess", "wrong"), (path, "used"), (f"/play/{quest.id}", "no_key")):
        assert stranger.goto(lan_server.url + tried).status == 403
        assert stranger.inner_text("p") == italian(f"seats.gate.{answer}")

    host.tap("menu", "invite", "seat-overlord", "revoke")
    overlord.sees("This phone has no seat here")
    assert "YOUR HAND" not in overlord.words()
    assert overlord.page.reload().status == 403
    assert overlord.page.goto(lan_server.url + path).status == 403
    assert path not in host.words()
    stranger.context.close()
