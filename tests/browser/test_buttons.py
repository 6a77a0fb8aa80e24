"""What a button does by itself on the client, and how it is announced."""

import time
from io import BytesIO

import pytest
from bench.busy_screens import SCREENS
from PIL import Image
from playwright.sync_api import expect

from tests.browser.phone import Phone, launch, phone_context

REIGN_FULL = SCREENS[1]


@pytest.fixture
def painted(playwright):
    with launch(playwright) as browser:
        yield phone_context(browser)


def is_the_tapped_node(control):
    return control.get_attribute("flt-tappable") is not None and control.locator("flt-semantics").count() == 0


def test_a_button_answers_a_press_before_the_server_has_heard_of_it(server, painted):
    phone = Phone(painted, server.url, guarded=False)
    box = phone.control("new-reign").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 6

    def colour():
        spot = phone.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
        return Image.open(BytesIO(spot)).getpixel((0, 0))

    # A finger, since a mouse would light the button by hovering over it.
    touch, before = phone.context.new_cdp_session(phone.page), colour()
    # It stays down, and only its release would be sent.
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    deadline = time.monotonic() + 20
    while colour() == before:
        assert time.monotonic() < deadline, "the button looks as it did"


def test_a_setting_is_announced_as_a_checkbox_with_its_state(server, phone_at):
    phone = phone_at(server.url)
    phone.tap("settings")
    odds = phone.page.get_by_role("checkbox", name="Show the odds")
    expect(odds).to_be_checked()
    phone.tap(odds.get_attribute("flt-semantics-identifier"))
    expect(odds).not_to_be_checked()


def test_undo_is_announced_as_disabled_until_there_is_a_step_and_a_tile_by_its_name(library, server, phone_at):
    phone = phone_at(f"{server.url}/play/{REIGN_FULL.prepare(library).id}")
    expect(phone.control("undo")).to_be_disabled()
    assert is_the_tapped_node(phone.page.get_by_role("button", name="University"))
    phone.tap("place-university")
    expect(phone.control("undo")).to_be_enabled()


def test_a_space_of_the_sight_board_has_its_name_on_what_is_tapped(server, phone_at):
    phone = phone_at(server.url)
    phone.tap("rulings", "sight_board")
    assert is_the_tapped_node(phone.page.get_by_role("button", name="A1", exact=True))
