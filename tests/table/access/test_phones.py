"""Codes, keys and taking them back."""

import pytest

from companion.storage.format import SaveError
from companion.storage.keys import KeyFile
from companion.table.access.phones import WATCHING, PhoneRegistry, UsedCodeError, WrongCodeError
from companion.table.library import Library
from tests.games.reign.sample import SETUP
from tests.storage.faults import full_disk
from tests.table.access.lan import Lan


@pytest.fixture
def lan(library):
    return Lan(library)


@pytest.fixture
def open_match(library):
    return library.start("reign", SETUP)


def test_a_seats_code_works_for_one_phone_and_the_displays_for_many(lan, open_match):
    code = lan.host.code_for(open_match.id, "0")
    first = lan.enter(code)
    assert lan.enter(code, first).phone == first.phone
    with pytest.raises(UsedCodeError):
        lan.enter(code)
    displays = [lan.seat(open_match, WATCHING) for _ in range(3)]
    assert lan.registry.holders(open_match.id, WATCHING) == [display.phone for display in displays]


@pytest.mark.parametrize("code", ["", "x", "ș\ud800", "A" * 22])
def test_a_wrong_code_lets_nobody_in(lan, code):
    with pytest.raises(WrongCodeError):
        lan.enter(code)


def test_a_key_that_a_phone_makes_up_is_not_adopted(lan, open_match):
    assert lan.registry.join(lan.host.code_for(open_match.id, "0"), "my-own").key != "my-own"
    assert lan.registry.phone_with("my-own") is None


def test_one_phone_can_hold_two_seats_and_loses_only_the_one_taken_back(lan, open_match):
    phone = lan.enter(lan.host.code_for(open_match.id, "1"), lan.seat(open_match, "0"))
    access = phone.open(open_match.id)
    assert access.seats == ("0", "1")
    lan.host.revoke(open_match.id, "0")
    assert access.seats == ("1",)


def test_revoking_kills_the_code_and_the_key_for_good(lan, open_match, library):
    code = lan.host.code_for(open_match.id, "0")
    guest = lan.enter(code)
    lan.host.revoke(open_match.id, "0")
    for registry in (lan.registry, PhoneRegistry(KeyFile(library.games_dir.parent))):
        assert registry.phone_with(lan.keys[guest.phone]) is None
        with pytest.raises(WrongCodeError):
            registry.join(code, None)
    with pytest.raises(SaveError):
        guest.open(open_match.id)
    assert lan.host.code_for(open_match.id, "0") != code


def test_a_new_host_code_turns_out_the_other_hosts_but_leaves_their_seats(lan, open_match):
    old = lan.registry.host_code
    idle, playing = lan.enter(old), lan.enter(old)
    playing.take(open_match.id, "1")
    lan.host.revoke_other_hosts()
    assert (lan.host.hosts, playing.hosts, lan.registry.admits(idle.phone)) == (True, False, False)
    assert playing.open(open_match.id).seats == ("1",)
    with pytest.raises(WrongCodeError):
        lan.enter(old)


def test_seats_and_languages_outlast_a_restart_and_the_file_holds_no_phones_key(lan, open_match, library):
    guest = lan.seat(open_match, "1")
    guest.change_settings(language="it")
    again = Lan(Library(library.games_dir.parent))
    assert again.registry.host_code == lan.registry.host_code
    phone = again.registry.phone(again.registry.phone_with(lan.keys[guest.phone]))
    assert (phone.seats, phone.settings) == ({open_match.id: ("1",)}, {"language": "it"})
    path = KeyFile(library.games_dir.parent).path
    assert lan.keys[guest.phone] not in path.read_text()
    assert path.parent.stat().st_mode & 0o077 == 0


def test_an_unreadable_key_file_is_kept_and_everyone_joins_again(lan, library):
    path = KeyFile(library.games_dir.parent).path
    path.write_text("{broken")
    file = KeyFile(library.games_dir.parent)
    assert (file.was_unreadable, file.keys.phones) == (True, {})
    assert [kept.read_text() for kept in path.parent.glob("*.unreadable-*")] == ["{broken"]


def test_joining_writes_to_no_game(lan, open_match):
    before = {path: path.read_bytes() for path in open_match.folder.path.iterdir()}
    lan.seat(open_match, "0").open(open_match.id)
    assert {path: path.read_bytes() for path in open_match.folder.path.iterdir()} == before


def test_a_guest_reaches_no_other_game_no_deck_list_and_no_code(lan, open_match, library):
    other = library.start("reign", SETUP)
    guest = lan.seat(open_match, "0")
    assert [listing.id for listing in guest.listings()] == [open_match.id]
    for trespass in (
        lambda: guest.open(other.id),
        lambda: guest.export(other.id),
        lambda: guest.library,
        lambda: guest.host_code,
        lambda: guest.code_for(open_match.id, "1"),
        lambda: guest.take(open_match.id, "1"),
        lambda: guest.revoke(open_match.id, "1"),
        guest.revoke_other_hosts,
    ):
        with pytest.raises(SaveError):
            trespass()


def test_each_phone_has_its_own_language_and_only_a_host_changes_what_is_shared(lan, open_match, library):
    guest = lan.seat(open_match, "0")
    guest.change_settings(language="ro", last_setups={"reign": {}})
    lan.host.change_settings(language="it", last_setups={"lcg": {}})
    assert (guest.settings.language, lan.host.settings.language) == ("ro", "it")
    assert (library.settings.current.language, library.settings.current.last_setups) == (None, {"lcg": {}})


def test_a_deleted_game_keeps_its_seats_until_it_is_erased(lan, open_match, library):
    guest = lan.seat(open_match, "0")
    library.delete(open_match.id)
    assert guest.listings() == []
    library.restore(open_match.id)
    assert guest.open(open_match.id).seats == ("0",)
    library.delete(open_match.id)
    library.erase(open_match.id)
    assert not lan.registry.admits(guest.phone)


def test_a_guests_card_is_not_kept_for_the_hosts_later_games(lan, open_match):
    lan.seat(open_match, "0").keep_card("lcg", "own-1", {"title": "Mine"})
    lan.host.keep_card("lcg", "own-2", {"title": "Ours"})
    assert list(lan.host.own_cards("lcg")) == ["own-2"]


def test_a_key_revoked_while_the_disk_is_full_does_not_come_back_after_a_restart(lan, open_match, library, monkeypatch):
    guest = lan.seat(open_match, "0")
    with full_disk(monkeypatch):
        lan.host.revoke(open_match.id, "0")
    assert lan.host.save_problem.name == "failed"
    assert not PhoneRegistry(KeyFile(library.data_dir)).admits(guest.phone)
    library.pending.retry()
    again = PhoneRegistry(KeyFile(library.data_dir))
    assert (again.admits(guest.phone), again.admits(lan.host.phone)) == (False, True)
