import shutil
from contextlib import contextmanager

import pwa
import pytest
from filelock import FileLock

from tests.browser.offline.steps import wait_for_worker
from tests.browser.phone import Phone, phone_context, unpainted
from tests.browser.site import PATH, Site, start_browser


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Built once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "pwa"
    with FileLock(folder.with_suffix(".lock")):
        # The service worker is written last.
        if not (folder / "sw.js").exists():
            pwa.build(folder)
    return folder


@pytest.fixture
def published(built, tmp_path):
    return shutil.copytree(built, tmp_path / "site" / PATH.strip("/"))


@pytest.fixture
def site(published, tmp_path):
    with Site(tmp_path / "site") as site:
        yield site


@pytest.fixture
def restarted_browser(playwright, tmp_path):
    """The same phone each time, with its browser started afresh."""

    def restarted_browser(whole=False, **options):
        launching = unpainted(playwright, whole)
        return start_browser(playwright, tmp_path / "profile", reduced_motion="reduce", **launching, **options)

    return restarted_browser


@pytest.fixture
def switched_on(restarted_browser, site):
    """That phone, with the app on its screen."""

    @contextmanager
    def switched_on(**options):
        with restarted_browser(**options) as browser:
            yield Phone(browser, site.url + PATH)

    return switched_on


@pytest.fixture
def cut_off(restarted_browser, site):
    """That phone has downloaded the app, and the site has then gone."""
    with restarted_browser() as browser:
        wait_for_worker(Phone(browser, site.url + PATH, wait=False), "active?.state === 'activated'")
    site.stop()


@pytest.fixture
def context(browser):
    """A phone that is not switched off in the test."""
    with phone_context(browser, reduced_motion="reduce") as context:
        yield context
