"""The browser's own Back button. Chromium may skip a page's entries for it, as it never does for `history.back()`."""

import os
import shutil
import subprocess
import time

import pytest

from tests.browser.phone import PATIENCE_MS, QUIET, Phone, chromium_path
from tests.games.reign.sample import played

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
        executable_path=chromium_path(playwright), args=QUIET, headless=False, env=on_screen
    ) as browser:
        phone = Phone(browser.new_context(viewport={"width": 390, "height": 844}), server.url)
        phone.tap("resume", "menu", "history")
        phone.control("step-0").wait_for()
        # Whatever Playwright evaluates counts as a gesture, and would hide the fault.
        devtools = phone.context.new_cdp_session(phone.page)

        def back_until(condition):
            subprocess.run(["xdotool", "mousemove", "200", "400", "click", BACK_BUTTON], env=on_screen, check=True)
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while not devtools.send("Runtime.evaluate", {"expression": condition})["result"].get("value"):
                assert time.monotonic() < deadline, f"{condition} at {phone.page.url}"
                time.sleep(0.1)

        back_until(shows("history"))
        back_until(shows("menu"))
        back_until(f"{shows('resume')} && location.pathname === '/'")
        back_until("location.href === 'about:blank'")
