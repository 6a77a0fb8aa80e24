"""The deck shelf in Chromium."""

from tests.games.lcg.decks.samples import filler


def test_a_list_is_opened_put_right_exported_and_opened_again(server, phone_at, tmp_path):
    typed = tmp_path / "Night shift.txt"
    typed.write_bytes((filler(48) + "2x Glasser\n").replace("\n", "\r\n").encode("utf-16"))
    phone = phone_at(server.url)
    phone.tap("deck_shelf")
    phone.import_file(typed, "deck-file")
    phone.sees("Night shift", "Not legal", "which card is this?")
    phone.tap("suggestion-0-0", "deck-export")
    with phone.page.expect_download() as download:
        phone.press("deck-o8d")
    download.value.save_as(tmp_path / "again.o8d")
    phone.tap("close")
    phone.import_file(tmp_path / "again.o8d", "deck-file")
    phone.sees("Night shift (2)", "Legal 50 cards")
