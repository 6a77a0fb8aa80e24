"""Text fields in Chromium, through the tree that a screen reader uses."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PATIENCE_MS

IPHONE = """
Object.defineProperty(navigator, "platform", { get: () => "iPhone" });
Object.defineProperty(navigator, "maxTouchPoints", { get: () => 5 });
"""
CLICK_THE_MIDDLE = """node => {
    const box = node.getBoundingClientRect();
    const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
    node.dispatchEvent(new MouseEvent("click", { bubbles: true, ...middle }));
}"""


def first_field(phone):
    """A field's text is in the tree only while it has the focus."""
    field = phone.page.get_by_role("textbox").first
    phone.focus(field)
    return field


def stored_name(phone, library):
    phone.tap("start")
    phone.control("menu").wait_for()
    return library.open(library.listings()[0].id).match.setup["players"][0]["name"]


@pytest.mark.parametrize(("game", "next_button"), [("reign", "investigator-0"), ("lcg", "deck-0")])
def test_a_name_is_kept_as_typed_when_a_screen_reader_opens_the_next_sheet(
    server, phone_at, library, game, next_button
):
    phone = phone_at(server.url)
    phone.tap(f"new-{game}")
    first_field(phone)
    phone.page.keyboard.type("Ștefan cel Mare și Sfânt", delay=20)
    phone.control(next_button).dispatch_event("click")
    phone.tap("close")
    assert stored_name(phone, library) == "Ștefan cel Mare și Sfânt"


def test_emoji_and_chinese_are_explained_as_they_are_typed_and_ask_for_no_font(server, phone_at, library):
    phone, name = phone_at(server.url), "Li 李 😀 👨‍👩‍👧 ❤️ Ana"
    phone.tap("new-reign")
    field, fonts = first_field(phone), []
    phone.page.on("request", lambda request: fonts.append(request.url) if "font" in request.url else None)
    phone.page.keyboard.type(name, delay=60)
    phone.sees("show only as a placeholder")
    expect(field).to_be_focused()
    assert (stored_name(phone, library), fonts) == (name, [])


def test_a_pasted_name_that_is_too_long_is_told_the_limit(server, phone_at, library):
    phone = phone_at(server.url)
    phone.tap("new-reign")
    first_field(phone)
    phone.page.keyboard.insert_text("n" * 10_000)
    phone.sees("At most 100 characters")
    assert stored_name(phone, library) == "n" * 100


def test_in_a_browser_that_says_it_is_an_iphone_the_search_takes_the_focus_from_a_tap_on_it(chatty_server, phone_at):
    phone = phone_at(chatty_server.url, script=IPHONE, wait=False)
    # On a phone, Flutter takes only a click in the very middle for a screen reader's.
    phone.page.locator("flt-semantics-placeholder").evaluate(CLICK_THE_MIDDLE, timeout=3 * PATIENCE_MS)
    phone.tap("search")
    field = phone.page.get_by_role("textbox", name="Tap here to search")
    field.wait_for()
    phone.catch_up()
    expect(field).not_to_be_focused()
    first_field(phone)
    phone.page.keyboard.type("seal a gate", delay=40)
    phone.control("result-reign.seal_gate").wait_for()
