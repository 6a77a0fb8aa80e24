"""Codes, keys and taking them back."""

import pytest

from companion.storage.format import SaveError
from companion.storage.keys import KeyFile
from companion.table.library import Library
from companion.table.party import WATCHING, Party, UsedCodeError, WrongCodeError
from tests.games.reign.sample import SETUP
from tests.storage.faults import full_disk
from tests.table.room import Room


@pytest.fixture
def room(library):
    return Room(library)


@pytest.fixture
def table(library):
    return library.start("reign", SETUP)


def test_a_seats_code_works_for_one_phone_and_the_displays_for_many(room, table):
    code = room.host.code_for(table.id, "0")
    first = room.enter(code)
    assert room.enter(code, first).phone == first.phone
    with pytest.raises(UsedCodeError):
        room.enter(code)
    displays = [room.seat(table, WATCHING) for _ in range(3)]
    assert room.party.holders(table.id, WATCHING) == [display.phone for display in displays]


@pytest.mark.parametrize("code", ["", "x", "ș\ud800", "A" * 22])
def test_a_wrong_code_lets_nobody_in(room, code):
    with pytest.raises(WrongCodeError):
        room.enter(code)


def test_a_key_that_a_phone_makes_up_is_not_adopted(room, table):
    assert room.party.join(room.host.code_for(table.id, "0"), "my-own").key != "my-own"
    assert room.party.phone_with("my-own") is None


def test_one_phone_can_hold_two_seats_and_loses_only_the_one_taken_back(room, table):
    phone = room.enter(room.host.code_for(table.id, "1"), room.seat(table, "0"))
    chair = phone.sit(table.id)
    assert chair.seats == ("0", "1")
    room.host.revoke(table.id, "0")
    assert chair.seats == ("1",)


def test_revoking_kills_the_code_and_the_key_for_good(room, table, library):
    code = room.host.code_for(table.id, "0")
    guest = room.enter(code)
    room.host.revoke(table.id, "0")
    for party in (room.party, Party(KeyFile(library.games_dir.parent))):
        assert party.phone_with(room.keys[guest.phone]) is None
        with pytest.raises(WrongCodeError):
            party.join(code, None)
    with pytest.raises(SaveError):
        guest.sit(table.id)
    assert room.host.code_for(table.id, "0") != code


def test_a_new_host_code_turns_out_the_other_hosts_but_leaves_their_seats(room, table):
    old = room.party.host_code
    idle, playing = room.enter(old), room.enter(old)
    playing.take(table.id, "1")
    room.host.revoke_other_hosts()
    assert (room.host.hosts, playing.hosts, room.party.admits(idle.phone)) == (True, False, False)
    assert playing.sit(table.id).seats == ("1",)
    with pytest.raises(WrongCodeError):
        room.enter(old)


def test_seats_and_languages_outlast_a_restart_and_the_file_holds_no_phones_key(room, table, library):
    guest = room.seat(table, "1")
    guest.change_settings(language="it")
    again = Room(Library(library.games_dir.parent))
    assert again.party.host_code == room.party.host_code
    phone = again.party.phone(again.party.phone_with(room.keys[guest.phone]))
    assert (phone.seats, phone.settings) == ({table.id: ("1",)}, {"language": "it"})
    path = KeyFile(library.games_dir.parent).path
    assert room.keys[guest.phone] not in path.read_text()
    assert path.parent.stat().st_mode & 0o077 == 0


def test_an_unreadable_key_file_is_kept_and_everyone_joins_again(room, library):
    path = KeyFile(library.games_dir.parent).path
    path.write_text("{broken")
    file = KeyFile(library.games_dir.parent)
    assert (file.was_unreadable, file.keys.phones) == (True, {})
    assert [kept.read_text() for kept in path.parent.glob("*.unreadable-*")] == ["{broken"]


def test_joining_writes_to_no_game(room, table):
    before = {path: path.read_bytes() for path in table.folder.path.iterdir()}
    room.seat(table, "0").sit(table.id)
    assert {path: path.read_bytes() for path in table.folder.path.iterdir()} == before


def test_a_guest_reaches_no_other_game_no_deck_list_and_no_code(room, table, library):
    other = library.start("reign", SETUP)
    guest = room.seat(table, "0")
    assert [listing.id for listing in guest.listings()] == [table.id]
    for trespass in (
        lambda: guest.sit(other.id),
        lambda: guest.export(other.id),
        lambda: guest.library,
        lambda: guest.host_code,
        lambda: guest.code_for(table.id, "1"),
        lambda: guest.take(table.id, "1"),
        lambda: guest.revoke(table.id, "1"),
        guest.revoke_other_hosts,
    ):
        with pytest.raises(SaveError):
            trespass()


def test_each_phone_has_its_own_language_and_only_a_host_changes_what_is_shared(room, table, library):
    guest = room.seat(table, "0")
    guest.change_settings(language="ro", last_setups={"reign": {}})
    room.host.change_settings(language="it", last_setups={"lcg": {}})
    assert (guest.settings.language, room.host.settings.language) == ("ro", "it")
    assert (library.settings.current.language, library.settings.current.last_setups) == (None, {"lcg": {}})


def test_a_deleted_game_keeps_its_seats_until_it_is_erased(room, table, library):
    guest = room.seat(table, "0")
    library.delete(table.id)
    assert guest.listings() == []
    library.restore(table.id)
    assert guest.sit(table.id).seats == ("0",)
    library.delete(table.id)
    library.erase(table.id)
    assert not room.party.admits(guest.phone)


def test_a_guests_card_is_not_kept_for_the_hosts_later_games(room, table):
    room.seat(table, "0").keep_card("lcg", "own-1", {"title": "Mine"})
    room.host.keep_card("lcg", "own-2", {"title": "Ours"})
    assert list(room.host.own_cards("lcg")) == ["own-2"]


def test_a_key_revoked_while_the_disk_is_full_does_not_come_back_after_a_restart(room, table, library, monkeypatch):
    guest = room.seat(table, "0")
    with full_disk(monkeypatch):
        room.host.revoke(table.id, "0")
    assert room.host.save_problem.name == "failed"
    assert not Party(KeyFile(library.data_dir)).admits(guest.phone)
    library.pending.retry()
    again = Party(KeyFile(library.data_dir))
    assert (again.admits(guest.phone), again.admits(room.host.phone)) == (False, True)
