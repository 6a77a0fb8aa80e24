"""The server takes orders only from its own page."""

import json
import socket
from http.client import HTTPConnection
from urllib.request import ProxyHandler, build_opener

import pytest

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


def test_other_origins_and_other_hosts_are_refused(server):
    own = get(server, "/")
    assert (own.status, own.getheader("Access-Control-Allow-Origin")) == (200, None)
    assert "frame-ancestors 'none'" in own.getheader("Content-Security-Policy")
    assert get(server, "/ws", **HANDSHAKE, Origin=server.url).status == 101
    assert get(server, "/ws", **HANDSHAKE).status == 403
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert get(server, "/ws", **HANDSHAKE, Origin=origin).status == 403
        assert get(server, "/", Origin=origin).status == 403
    rebound = f"other.example:{server.port}"
    assert get(server, "/ws", **HANDSHAKE, Host=rebound, Origin=f"http://{rebound}").status == 403
    assert get(server, "/", **{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"}).status == 403
    assert [get(server, path).status for path in ("/docs", "/openapi.json", "/oauth_callback")] == [404] * 3


def test_a_page_is_told_to_fetch_only_the_fonts_that_the_app_uses(server):
    fonts = json.load(build_opener(ProxyHandler({})).open(f"{server.url}/assets/FontManifest.json"))
    assert [font["family"] for font in fonts] == ["MaterialIcons", "Roboto"]
    assert get(server, f"/assets/{fonts[0]['fonts'][0]['asset']}").status == 200


def test_it_listens_on_127_0_0_1_alone(server):
    """A server on every address would answer on the rest of the loopback range too."""
    assert get(server, "/").status == 200
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", server.port), timeout=2).close()
