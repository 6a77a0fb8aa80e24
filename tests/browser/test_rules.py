"""The rules search in Chromium."""

from playwright.sync_api import expect

from companion.games.reign.model.data import BOARD
from tests.browser.phone import Phone, phone_context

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


def test_a_small_screen_shows_the_whole_map_above_a_verdict_and_an_entrys_page(server, browser):
    with phone_context(browser, "it-IT", (320, 640)) as context:
        phone = Phone(context, server.url)
        phone.tap("rulings")
        for tool in ("summoning_calculator", "shoggoth_calculator"):
            phone.tap(tool, "place-woods")
            tile, verdict = (phone.control(id).bounding_box() for id in (f"place-{BOARD.grid[-1][0]}", "verdict"))
            assert tile["height"] >= 48 and tile["y"] + tile["height"] <= verdict["y"]
            phone.tap("close")
        phone.tap("shoggoth_calculator", "verdict")
        expect(phone.page.get_by_text("regolamento italiano").first).to_be_in_viewport()


def test_a_question_is_typed_on_a_slow_link_and_its_entry_read(server, browser):
    with phone_context(browser) as context:
        context.add_init_script(SLOW_LINK)
        phone = Phone(context, server.url)
        assert phone.page.evaluate("globalThis.slowed")
        field, keyboard = phone.page.get_by_role("textbox"), phone.page.keyboard
        phone.tap("search")
        expect(field).to_be_focused(timeout=10_000)
        keyboard.type(QUESTION.removeprefix("how many "), delay=70)
        keyboard.press("Home")
        # What is left of the screen above a phone's keyboard.
        phone.page.set_viewport_size({"width": 390, "height": 420})
        keyboard.type("how many ", delay=150)
        phone.page.wait_for_timeout(1500)
        expect(field).to_have_value(QUESTION)
        expect(field).to_be_focused()
        expect(phone.control("result-reign.seal_gate")).to_be_in_viewport(ratio=0.9)

        phone.page.set_viewport_size({"width": 390, "height": 844})
        phone.page.wait_for_timeout(1000)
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
