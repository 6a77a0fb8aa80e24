"""The summary and the record in Chromium."""

from tests.ui.finishing import card_game, won_on_tokens


def test_the_last_token_brings_the_summary_and_enters_the_record(library, server, phone_at):
    open_match = won_on_tokens(library)
    open_match.undo(open_match.match.revision)
    phone = phone_at(server.url)
    phone.tap("resume", "token-0-0")
    phone.sees("Ana wins", "Three stories won.", "Ana: from 0 to 15, lowest 0, highest 15.", "min of play")
    phone.tap("main")
    phone.sees("OUR RECORD", "1 game Ana: 1 Radu: 0")


def test_in_large_text_the_game_in_progress_leaves_the_record_within_reach(library, chatty_server, phone_at):
    won_on_tokens(library)
    card_game(library)
    phone = phone_at(chatty_server.url)
    phone.scale_text(200)
    phone.catch_up()
    phone.page.mouse.move(150, 400)
    phone.page.mouse.wheel(0, 5000)
    phone.tap("finished")
    phone.sees("1 game Ana: 1 Radu: 0")
