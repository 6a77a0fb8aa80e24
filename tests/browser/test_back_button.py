"""The browser's own Back button. Chromium may skip a page's entries for it, as it never does for `history.back()`."""

import os
import shutil
import subprocess

import pytest

from tests.browser.phone import QUIET, UNPAINTED, Phone, chromium_path, phone_context
from tests.games.reign.sample import played
from tests.waiting import eventually

pytestmark = pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool"))), reason="needs Xvfb and xdotool")
BACK_BUTTON = "8"


def shows(id):
    return f"!!document.querySelector('[flt-semantics-identifier={id}]')"


@pytest.fixture
def on_screen():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            yield {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}"}
        finally:
            screen.terminate()


def test_back_closes_each_sheet_then_goes_home_and_only_then_leaves(library, server, playwright, on_screen):
    played(library, 0)
    with playwright.chromium.launch(
        executable_path=chromium_path(playwright), args=QUIET + UNPAINTED, headless=False, env=on_screen
    ) as browser:
        phone = Phone(phone_context(browser, reduced_motion="reduce"), server.url, guarded=False)
        phone.tap("resume", "menu", "history")
        phone.control("step-0").wait_for()
        # Whatever Playwright evaluates counts as a gesture, and would hide the fault.
        devtools = phone.context.new_cdp_session(phone.page)

        def back_until(condition):
            subprocess.run(["xdotool", "mousemove", "200", "400", "click", BACK_BUTTON], env=on_screen, check=True)
            eventually(
                lambda: devtools.send("Runtime.evaluate", {"expression": condition})["result"].get("value"),
                lambda: f"{condition} at {phone.page.url}",
            )

        back_until(shows("history"))
        back_until(shows("menu"))
        back_until(f"{shows('resume')} && location.pathname === '/'")
        back_until("location.href === 'about:blank'")
