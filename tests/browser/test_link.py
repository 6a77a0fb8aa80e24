"""A served page comes back by itself, to just what it was showing."""

from copy import copy

import pytest
from playwright.sync_api import expect

from companion.table.library import Library
from tests.browser.phone import PATIENCE_MS
from tests.browser.wifi import Wifi
from tests.games.reign.sample import played

DROPS = (Wifi.cut, Wifi.vanish, Wifi.forget_phone, Wifi.fall_silent)
WAKE_LOCKS_ONLY_IN_A_GESTURE = """
    Object.assign(window, { locks: [], refused: 0 });
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async kind => {
        if (window.event?.type !== "pointerup") throw new DOMException(++refused, "NotAllowedError");
        return locks[locks.push(await request(kind)) - 1];
    };
"""


@pytest.fixture
def game(library):
    return played(library, 0)


@pytest.fixture(params=[False, True], ids=["alone", "lan"])
def served(request, serve, game):
    server = serve(lan=request.param)
    wifi = Wifi(server.port, request.param)
    yield wifi, wifi.url + (server.host_path or "")
    wifi.close()


@pytest.fixture
def wifi(server):
    wifi = Wifi(server.port, lan=False)
    yield wifi
    wifi.close()


def is_cut_off(phone, words="No connection"):
    expect(phone.page.locator("#cover")).to_be_visible(timeout=PATIENCE_MS)
    expect(phone.page.locator("#cover")).to_contain_text(words)


def comes_back(phone, wifi):
    wifi.up = True
    expect(phone.page.locator("#cover")).to_be_hidden(timeout=PATIENCE_MS)


def first_name(library):
    saves = Library(library.games_dir.parent)
    newest = max(saves.listings(), key=lambda listing: listing.played)
    return saves.open(newest.id).match.state.players[0].name


def test_a_half_filled_form_outlasts_every_kind_of_drop_with_what_was_typed_meanwhile(library, served, phone_at):
    wifi, address = served
    phone = phone_at(address)
    phone.tap("new-reign")
    phone.type("Name 1", "Ana")
    for letter, drop in zip("bcde", DROPS, strict=True):
        drop(wifi)
        phone.page.keyboard.type(letter)
        is_cut_off(phone)
        comes_back(phone, wifi)
    phone.tap("mode-full")
    phone.reload()
    phone.tap("start")
    phone.control("menu").wait_for()
    assert first_name(library) == "Anabcde"


def test_an_open_sheet_outlasts_a_drop_and_a_reload(served, phone_at):
    wifi, address = served
    phone = phone_at(address)
    phone.tap("resume", "menu")
    wifi.cut()
    is_cut_off(phone)
    comes_back(phone, wifi)
    phone.tap("history")
    phone.reload()
    phone.tap("close")
    phone.control("history").wait_for()


def test_a_file_that_was_chosen_while_the_link_was_down_arrives(library, game, wifi, phone_at, tmp_path):
    """A phone may put the page to sleep behind its file picker."""
    file = tmp_path / "game.json"
    file.write_bytes(library.export(game.id).content)
    phone = phone_at(wifi.url)
    phone.tap("saved")
    chooser = phone.choose_file()
    wifi.cut()
    is_cut_off(phone)
    chooser.set_files(file)
    comes_back(phone, wifi)
    phone.control("menu").wait_for()


def test_a_restarted_server_finds_the_page_where_it_had_got_to(game, server, serve, phone_at):
    phone = phone_at(server.url)
    phone.tap("resume", "menu")
    server.stop()
    is_cut_off(phone)
    serve(port=server.port)
    expect(phone.page.locator("#cover")).to_be_hidden(timeout=PATIENCE_MS)
    phone.tap("menu", "history")
    phone.control("step-0").wait_for()


def test_a_wake_lock_that_needs_a_gesture_is_taken_at_the_next_tap_and_let_go_at_home(game, server, phone_at):
    phone = phone_at(f"{server.url}/play/{game.id}", script=WAKE_LOCKS_ONLY_IN_A_GESTURE)
    phone.page.wait_for_function("refused > 0")
    phone.tap("menu")
    phone.page.wait_for_function("locks.some(lock => !lock.released)")
    phone.tap("close", "back")
    phone.page.wait_for_function("locks.every(lock => lock.released)")


def test_a_duplicated_tab_goes_its_own_way(game, server, phone_at):
    first = phone_at(server.url)
    first.tap("resume", "menu")
    second = copy(first)
    with first.page.expect_popup() as opened:
        first.page.evaluate("void open(location.href)")
    second.page = opened.value
    second.wake()
    second.control("menu").wait_for()
    second.lacks("history")
    first.tap("history")
    first.control("step-0").wait_for()
    second.lacks("step-0")


def test_the_page_keeps_clear_of_the_notch_and_the_home_bar(game, server, phone_at):
    phone = phone_at(f"{server.url}/play/{game.id}")
    browser = phone.context.new_cdp_session(phone.page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    phone.page.wait_for_function(
        """() => [...document.querySelectorAll("[flt-semantics-identifier=menu], [flt-semantics-identifier=main]")]
            .map(button => button.getBoundingClientRect())
            .filter(box => box.top >= 47 && box.bottom <= innerHeight - 34).length === 2"""
    )


def test_a_lost_connection_is_explained_in_the_apps_language(wifi, phone_at):
    phone = phone_at(wifi.url, "en-GB")
    phone.tap("settings", "language-it")
    wifi.cut()
    is_cut_off(phone, "Nessuna connessione")
