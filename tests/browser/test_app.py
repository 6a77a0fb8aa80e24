"""What needs a real browser around the games: files, the back button and the wake lock."""

from tests.browser.phone import COUNT_WAKE_LOCKS
from tests.games.reign.sample import played


def test_export_import_and_bad_files(server, phone_at, library, tmp_path):
    open_match, broken = played(library, 3), played(library, 0)
    broken.folder.head.write_text("{")
    phone = phone_at(server.url)
    phone.tap("saved")
    phone.sees("This game cannot be opened", "damaged or incomplete", "Ștefan, Doctor")
    phone.tap(f"more-{open_match.id}")
    with phone.page.expect_download() as download:
        phone.press("export")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    phone.tap("close")

    newer = tmp_path / "newer.json"
    newer.write_bytes(file.read_bytes().replace(b'"version":2', b'"version":3'))
    phone.import_file(newer)
    phone.sees("Nothing was imported", "newer version")
    phone.tap("ok")
    phone.import_file(file)
    phone.sees("Corrected: Ștefan has 3 sanity.")
    assert sorted(listing.steps for listing in library.listings()) == [0, 3, 3]
    assert broken.folder.head.read_text() == "{"


def test_the_screen_stays_awake_only_in_play_and_back_closes_a_sheet_first(server, phone_at, library):
    played(library, 0)
    phone = phone_at(server.url)
    phone.page.evaluate(COUNT_WAKE_LOCKS)
    phone.tap("resume")
    phone.page.wait_for_function("locks.some(lock => !lock.released)")
    phone.tap("menu", "settings", "keep_awake")
    phone.page.wait_for_function("locks.every(lock => lock.released)")
    phone.tap("keep_awake", "close")
    phone.page.wait_for_function("locks.some(lock => !lock.released)")

    phone.page.go_back()
    phone.sees("ON THE BOARD")
    phone.page.wait_for_url("**/play/*")
    phone.page.go_back()
    phone.sees("Games in progress")
    phone.page.wait_for_function("locks.every(lock => lock.released)")
