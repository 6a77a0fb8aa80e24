import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone, Server, launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(library):
    server = Server(library.games_dir.parent)
    yield server
    server.stop()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def phone_at(browser):
    phones = []

    def phone_at(url, locale="en-GB"):
        phones.append(Phone(browser, url, locale))
        return phones[-1]

    yield phone_at
    for phone in phones:
        phone.close()
