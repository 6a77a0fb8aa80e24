"""The summary and the record in Chromium."""

from tests.ui.finishing import won_on_tokens


def test_the_last_token_brings_the_summary_and_enters_the_record(library, server, phone_at):
    table = won_on_tokens(library)
    table.undo(table.match.revision)
    phone = phone_at(server.url)
    phone.tap("resume", "token-0-0")
    phone.sees("Ana wins with three stories", "Ana: from 0 to 15, lowest 0, highest 15.", "min of play")
    phone.tap("main")
    phone.sees("OUR RECORD", "1 game Ana 1 Radu 0")
