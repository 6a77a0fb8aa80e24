import pytest

from companion.games.descent.model.commands import Begin
from companion.games.descent.model.options import Setup
from tests.browser.test_phones import invitation
from tests.browser.wifi import Wifi
from tests.table.access.test_seats import hero_ids

pytestmark = pytest.mark.engines


@pytest.fixture
def quest(library):
    open_match = library.start("descent", Setup(heroes=("mordrog", "lyssa")), seed=1)
    open_match.submit(Begin(), 0)
    return open_match


@pytest.fixture
def wifi(quest, lan_server, wifi_address):
    wifi = Wifi(lan_server.port, address=wifi_address)
    yield wifi
    wifi.close()


def test_a_phone_joins_over_plain_http_plays_sleeps_and_plays_on(quest, lan_server, wifi, phone_at, switched_on):
    conquest = quest.match.state.conquest
    host = phone_at(lan_server.url + lan_server.host_path)
    host.tap("resume")
    with switched_on(wifi.url + invitation(host, hero_ids(quest)[0])) as hero:
        hero.sees("Mordrog", "Waiting for: Overlord")
        assert hero.ask("isSecureContext") is False
        hero.tap("glyph", then=f"{conquest + 3} Conquest")
        host.sees(f"{conquest + 3} Conquest")

        wifi.cut()
        hero.sees("No connection")
        host.tap("glyph")
        host.sees(f"{conquest + 6} Conquest")
        wifi.up = True

        hero.sees(f"{conquest + 6} Conquest", "Waiting for: Overlord")
        hero.tap("glyph", then=f"{conquest + 9} Conquest")
        host.sees(f"{conquest + 9} Conquest")
