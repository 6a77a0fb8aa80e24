"""The sight board in Chromium."""


def test_a_dispute_is_sketched_and_settled_in_eight_taps(server, phone_at):
    phone = phone_at(server.url)
    phone.tap("rulings", "sight_board", "space-A1", "tool-monster", "space-E3", "tool-rubble", "space-C2", "mode-sight")
    phone.sees("No line of sight", "The rubble at C2 is in the way.")
    phone.tap("sight-undo", "close", "sight_board")
    phone.sees("In sight, range 4")
