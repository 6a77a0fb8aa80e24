"""With `--lan`, nothing is served without a key."""

import pytest

from companion.i18n import translator
from companion.ui.platforms.lan import gate
from tests.browser.test_server import HANDSHAKE, get


def joined(server):
    answer = get(server, server.host_path)
    assert (answer.status, answer.getheader("Location")) == (303, "/")
    return answer.getheader("Set-Cookie")


def test_only_a_key_opens_the_page_its_files_and_its_socket(lan_server):
    cookie = joined(lan_server)
    assert "HttpOnly" in cookie
    assert lan_server.host_path.removeprefix("/join/") not in cookie
    key, wrong = cookie.partition(";")[0], f"companion-{lan_server.port}=guess"
    for path, headers, welcome in (
        ("/", {}, 200),
        ("/main.dart.js", {}, 200),
        ("/ws", {**HANDSHAKE, "Origin": lan_server.url}, 101),
    ):
        tried = ({}, {"Cookie": wrong}, {"Cookie": key})
        assert [get(lan_server, path, **headers, **shown).status for shown in tried] == [403, 403, welcome]


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_origin_cannot_use_the_phones_key(lan_server, origin):
    key = joined(lan_server).partition(";")[0]
    assert get(lan_server, "/ws", **HANDSHAKE, Cookie=key, Origin=origin).status == 403
    assert get(lan_server, "/", Cookie=key, Origin=origin).status == 403


def test_guessing_is_cut_short_and_those_who_have_joined_play_on(lan_server):
    key = joined(lan_server).partition(";")[0]
    assert get(lan_server, "/", Cookie=key).status == 200
    guesses = [get(lan_server, f"/join/guess-{number}").status for number in range(12)]
    assert guesses == [403] * 10 + [429] * 2
    assert get(lan_server, lan_server.host_path).status == 429
    assert get(lan_server, "/", Cookie=key).status == 200


def test_a_phone_without_a_key_is_told_so_in_the_language_that_it_chose_in_the_app(lan_server, phone_at):
    phone = phone_at(lan_server.url + lan_server.host_path, "en-GB")
    phone.tap("settings", "language-ro")
    phone.context.clear_cookies(name=f"companion-{lan_server.port}")
    phone.page.reload()
    assert phone.page.inner_text("p") == translator("ro")("seats.gate.no_key")


def test_wrong_keys_are_counted_by_address_and_forgotten_after_a_minute(monkeypatch):
    wrong, now = gate.WrongKeys(), [0]
    monkeypatch.setattr(gate, "monotonic", lambda: now[0])
    for number in range(10):
        wrong.note("guesser", str(number))
        wrong.note("old phone", "the same key")
    assert [wrong.too_many(address) for address in ("guesser", "old phone", "other")] == [True, False, False]
    now[0] = 61
    assert not wrong.too_many("guesser")
