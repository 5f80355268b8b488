"""The hosting page's reverse proxies, in front of a real server."""

import gzip
import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from starhall.server import limits
from starhall.server.reading import EXPORT_BYTES
from tests.browser.conftest import CHROMIUM_FLAGS, PATIENCE_SECONDS, Pages, launch_options
from tests.browser.proxies import behind
from tests.browser.rftg_player import Player
from tests.browser.test_shell import Seat, invite_friend

pytestmark = pytest.mark.long

EXPORT = Path(__file__).parents[1] / "tables" / "stored" / "1-rftg.starhall.json.gz"
IDLE_SECONDS = 65
"""nginx drops a connection that is silent for 60."""


@pytest.fixture(scope="module", params=["nginx", "caddy"])
def proxy(request, tmp_path_factory):
    with behind(request.param, tmp_path_factory.mktemp(request.param)) as it:
        yield it


@pytest.fixture
def table(proxy):
    with proxy.client() as client:
        return client.post("/api/tables", json={"game": "rftg", "seats": ["me", "open"]}).json()


@pytest.fixture
def new_page(proxy, browser):
    # A page's own `ignore_https_errors` does not reach its service worker.
    options = launch_options() | {"args": [*CHROMIUM_FLAGS, "--ignore-certificate-errors"]}
    trusting = browser.browser_type.launch(**options)
    pages = Pages(trusting, proxy)
    yield pages
    errors = pages.close()
    trusting.close()
    assert errors == []


def follow(proxy, table, origin):
    url = f"wss://localhost:{proxy.port}/api/tables/{table['id']}/live?after=0"
    # Like a browser, it sends no pings of its own.
    return connect(url, ssl=proxy.tls, origin=origin, ping_interval=None, proxy=None)


def status_in_next_frame(socket, seconds=PATIENCE_SECONDS):
    return json.loads(socket.recv(seconds))["table"]["status"]


def test_friends_join_move_and_outlast_a_restart(proxy, new_page):
    host, guest = new_page(), new_page("phone")
    link = invite_friend(host)
    assert link.startswith(f"{proxy.url}/t/")
    assert "default-src 'self'" in guest.goto(link).headers["content-security-policy"]
    guest.get_by_label("Your name").fill("Guest")
    guest.get_by_role("button", name="Take a seat").click()
    player = Player(host)
    kind = player.wait()  # Only a frame can tell the host that the game has begun.

    new_page.provoke("WebSocket connection to .* failed|status of 502")
    proxy.server.stop()
    try:
        expect(host.get_by_role("alert")).to_contain_text("No connection")
    finally:
        proxy.server.start()
    expect(host.get_by_role("alert")).to_have_count(0)

    player.choose(kind)
    player.confirm()
    expect(host.get_by_text("Waiting for Guest").first).to_be_visible()
    assert Seat(host).table(proxy.server)["waiting_for"] == [1]


def test_an_idle_socket_stays_open(proxy, table):
    with follow(proxy, table, proxy.url) as socket, proxy.client() as client:
        assert status_in_next_frame(socket) == "waiting"
        with pytest.raises(TimeoutError):
            socket.recv(IDLE_SECONDS)
        client.post(f"/api/tables/{table['id']}/join", json={"invite": table["invite"]}).raise_for_status()
        assert status_in_next_frame(socket) == "playing"


def test_another_sites_page_is_refused(proxy, table):
    for origin in ("https://other.example", "https://localhost"):
        with pytest.raises(InvalidStatus, match="403"), follow(proxy, table, origin):
            pass
        with proxy.client() as client:
            assert client.post("/api/tables", headers={"Origin": origin}).json()["code"] == "foreign_origin"


def test_the_largest_import_passes_and_a_larger_one_gets_the_servers_own_refusal(proxy):
    largest = gzip.decompress(EXPORT.read_bytes()).ljust(EXPORT_BYTES)
    with proxy.client() as client:
        assert client.post("/api/imports", content=largest).status_code == 201
        refusal = client.post("/api/imports", content=largest + b" ")
    assert (refusal.status_code, refusal.headers["content-type"]) == (413, "application/problem+json")


@pytest.mark.skipif(sys.platform != "linux", reason="It needs several loopback addresses")
def test_rate_limits_count_each_caller_and_not_the_proxy(proxy):
    def refused(client, tries, **headers):
        path = "/api/players/me/addresses"
        return any(client.post(path, headers=headers).status_code == 429 for _ in range(tries))

    with proxy.client("127.0.0.2") as hasty, proxy.client("127.0.0.3") as calm:
        assert refused(hasty, int(2 * limits.NOTICES.burst * limits.LOOPBACK_FACTOR))
        assert not refused(calm, 50)
        assert refused(hasty, 50, **{"X-Forwarded-For": "127.0.0.4"})
