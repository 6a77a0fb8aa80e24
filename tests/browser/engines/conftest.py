import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.engines.drivers import Chromium, Firefox, WebKit
from tests.browser.engines.handset import Handset

# Unlike 127.0.0.1, it is not a secure origin.
WIFI_ADDRESS = "192.0.2.1"


@pytest.fixture(scope="session", autouse=True)
def wifi_address():
    """These browsers call home unasked, so they run only in a network that leads nowhere."""
    if any("UP" in link["flags"] for link in json.loads(subprocess.check_output(["ip", "-json", "link"]))):
        pytest.fail("These tests need a new network namespace. Run `make test-browsers`.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    subprocess.run(["ip", "address", "add", f"{WIFI_ADDRESS}/32", "dev", "lo"], check=True)
    return WIFI_ADDRESS


@pytest.fixture(scope="session")
def display():
    ready, announce = os.pipe()
    # That leaves its abstract socket, which belongs to this network and so cannot clash with another screen's.
    private = ["-nolisten", "unix", "-nolisten", "tcp", "-noreset"]
    command = ["Xvfb", "-displayfd", str(announce), "-screen", "0", "800x1000x24", *private]
    with subprocess.Popen(command, pass_fds=[announce]) as screen, os.fdopen(ready) as number:
        os.close(announce)
        try:
            yield f":{int(number.readline())}"
        finally:
            screen.terminate()


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def engine(request):
    return request.param


@pytest.fixture
def switched_on(engine, request, tmp_path):
    """The same phone each time, with its browser started afresh."""
    profile = tmp_path / "profile"
    start = {
        "chromium": lambda: Chromium(profile, request.getfixturevalue("playwright")),
        "firefox": lambda: Firefox(profile),
        "webkit": lambda: WebKit(profile, request.getfixturevalue("display")),
    }[engine]

    @contextmanager
    def switched_on(url):
        browser = start()
        try:
            yield Handset(browser, url)
        finally:
            browser.quit()

    return switched_on
