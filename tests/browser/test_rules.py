"""The rules search in Chromium."""

from playwright.sync_api import expect

from companion.games.reign.model.data import BOARD

QUESTION = "how many clues to seal a gate"
# The server's answers arrive late but in order, as over a poor link.
SLOW_LINK = """
const own = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) {
        globalThis.slowed = true;
        own.set.call(this, handler && (event => setTimeout(() => handler(event), 400)));
    },
});
"""


def hear_every_answer(phone):
    phone.catch_up()
    # This takes the same slow way, behind them all.
    phone.page.evaluate("new Promise(arrive => setTimeout(arrive, 400))")
    phone.settle()


def test_a_small_screen_shows_the_whole_map_above_a_verdict_and_an_entrys_page(server, phone_at):
    phone = phone_at(server.url, "it-IT", (320, 640))
    phone.tap("rulings")
    for tool in ("summoning_calculator", "shoggoth_calculator"):
        phone.tap(tool, "place-woods")
        tile, verdict = (phone.control(id).bounding_box() for id in (f"place-{BOARD.grid[-1][0]}", "verdict"))
        assert tile["height"] >= 48 and tile["y"] + tile["height"] <= verdict["y"]
        phone.tap("close")
    phone.tap("shoggoth_calculator", "verdict")
    expect(phone.page.get_by_text("regolamento italiano").first).to_be_in_viewport()


def test_a_question_is_typed_on_a_slow_link_and_its_entry_read(chatty_server, phone_at):
    phone = phone_at(chatty_server.url, script=SLOW_LINK)
    assert phone.page.evaluate("globalThis.slowed")
    field, keyboard = phone.page.get_by_role("textbox"), phone.page.keyboard
    phone.tap("search")
    expect(field).to_be_focused(timeout=10_000)
    keyboard.type(QUESTION.removeprefix("how many "), delay=70)
    keyboard.press("Home")
    # What is left of the screen above a phone's keyboard.
    with phone.resizing(390, 420):
        keyboard.type("how many ", delay=150)
    hear_every_answer(phone)
    expect(field).to_have_value(QUESTION)
    expect(field).to_be_focused()
    expect(phone.control("result-reign.seal_gate")).to_be_in_viewport(ratio=0.9)

    phone.resize(390, 844)
    hear_every_answer(phone)
    phone.tap("result-reign.seal_gate")
    phone.sees("EXCEPTIONS AND DETAILS", "Italian booklet")
    phone.tap("related-reign.yig", "close", "close")
    phone.control("result-reign.seal_gate").wait_for()
    field.click()
    expect(field).to_have_value(QUESTION)

    phone.tap("erase")
    phone.sees("INDEX")
    expect(field).to_be_focused(timeout=10_000)
    keyboard.type("qqqzzz", delay=70)
    phone.sees("No rule matches")
    expect(field).to_have_value("qqqzzz")
