import pwa
import pytest

from tests.browser.site import PATH, Site, stored_steps

pytestmark = pytest.mark.engines

EVICTION = {"chromium": "space runs low", "firefox": "space runs low", "webkit": "seven days"}
INSTALLED = "navigator.serviceWorker.controller?.state"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    pwa.build(root / PATH.strip("/"))
    return root


def test_it_installs_plays_restarts_with_the_server_gone_and_resumes(engine, switched_on, root):
    with Site(root) as site, switched_on(site.url + PATH) as phone:
        phone.sees("NEW GAME")
        phone.until(INSTALLED, "activated")
        phone.tap("new-reign", then="WHO IS PLAYING")
        phone.tap("start", then=EVICTION[engine])
        phone.tap("ok", then="3 cultists")
        phone.tap("main", then="Summon 2 cards")
        phone.tap("player-0", then="Psychosis")
        phone.tap("face-delirium", then="Detective loses 1 sanity")
        phone.until(stored_steps(), [2])

    with switched_on(site.url + PATH) as phone:
        phone.sees("still loading", "Detective loses 1 sanity")
        phone.sees("Summon 2 cards", "Detective loses 1 sanity")
        assert phone.ask(INSTALLED) == "activated"
        phone.tap("main", then="Detective’s summoning")
        phone.until(stored_steps(), [3])
