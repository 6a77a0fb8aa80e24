import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone, launch_unpainted, phone_context
from tests.browser.warm_server import WarmServer


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_unpainted(playwright)


@pytest.fixture(autouse=True)
def no_pause_between_offline_taps(monkeypatch):
    monkeypatch.setattr(Phone, "moves_clocks", True)


@pytest.fixture
def serve(library):
    """Starts a server on the library's folder. It must have logged no fault when the test ends."""
    servers = []

    def serve(kind=WarmServer, **options):
        servers.append(kind(library.data_dir, **options))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()
    assert not any(server.faults() for server in servers)


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def lan_server(serve):
    return serve(lan=True)


@pytest.fixture
def chatty_server(serve):
    """For a test that calls `Phone.catch_up`."""
    return serve(beat_seconds=0.05)


@pytest.fixture
def phone_at(browser):
    """A new phone each time. Unless it is `guarded`, its server must be a `WarmServer`."""
    contexts = []

    def phone_at(url, locale="en-GB", size=(390, 844), script=None, wait=True, guarded=False):
        # A browser grants the wake lock unasked, and the headless shell does not.
        context = phone_context(browser, locale, size, reduced_motion="reduce", permissions=["screen-wake-lock"])
        contexts.append(context)
        if script:
            context.add_init_script(script)
        return Phone(context, url, wait, guarded)

    yield phone_at
    for context in contexts:
        context.close()
