import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone, Server, launch, phone_context


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def server(library):
    server = Server(library.games_dir.parent)
    yield server
    server.stop()
    assert not server.faults()


@pytest.fixture
def lan_server(library):
    server = Server(library.games_dir.parent, lan=True)
    yield server
    server.stop()
    assert not server.faults()


@pytest.fixture
def phone_at(browser):
    phones = []

    def phone_at(url, locale="en-GB"):
        phones.append(Phone(phone_context(browser, locale), url))
        return phones[-1]

    yield phone_at
    for phone in phones:
        phone.close()
