import httpx
import pytest
from websockets import ConnectionClosed

from starhall.server import limits
from starhall.server.app import create_app
from starhall.server.limits import Limiter, Rate
from tests.server.helpers import in_thread, new_table, problem
from tests.tables.helpers import PATIENCE

ADDRESS, OTHER = "192.0.2.1", "192.0.2.2"


def test_an_address_gets_a_burst_and_then_a_steady_rate():
    now = 0
    limiter = Limiter(Rate(burst=2, per_second=0.5), clock=lambda: now)
    assert [limiter.wait(ADDRESS) for _ in range(4)] == [0, 0, 2, 2]
    assert limiter.wait(OTHER) == 0
    now = 2
    assert [limiter.wait(ADDRESS) for _ in range(2)] == [0, 2]


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_local_script_can_make_thousands_of_tables_at_once(address):
    limiter = Limiter(limits.NEW_TABLES, clock=lambda: 0)
    assert not any(limiter.wait(address) for _ in range(10_000))


def test_old_addresses_are_forgotten(monkeypatch):
    monkeypatch.setattr(limits, "ADDRESSES_KEPT", 1)
    limiter = Limiter(Rate(burst=1, per_second=1), clock=lambda: 0)
    assert [limiter.wait(it) for it in (ADDRESS, ADDRESS, OTHER, ADDRESS)] == [0, 1, 0, 0]


@pytest.mark.parametrize("setting", ["", "off"])
def test_the_limit_on_tables_and_its_switch(hall, monkeypatch, setting):
    monkeypatch.setenv("STARHALL_RATE_LIMIT", setting)
    monkeypatch.setattr(limits, "LOOPBACK_FACTOR", 1)
    monkeypatch.setattr(limits, "NEW_TABLES", Rate(burst=1, per_second=1e-6))
    with in_thread(create_app(hall)) as url, httpx.Client(base_url=url) as http:
        first, second = (
            http.post("/api/tables", json={"game": "rftg", "seats": ["me"] * 2}) for _ in range(2)
        )
        assert http.get(f"/api/tables/{first.json()['id']}").status_code == 200
    if setting == "off":
        assert second.status_code == 201
    else:
        assert problem(second) == (429, "rate_limited")
        assert int(second.headers["retry-after"]) > 0


def test_arranging_a_lobby_counts_like_making_a_table_as_it_can_carry_a_pack(hall, monkeypatch):
    monkeypatch.delenv("STARHALL_RATE_LIMIT", raising=False)
    monkeypatch.setattr(limits, "LOOPBACK_FACTOR", 1)
    monkeypatch.setattr(limits, "NEW_TABLES", Rate(burst=2, per_second=1e-6))
    with in_thread(create_app(hall)) as url, httpx.Client(base_url=url) as http:
        host, _ = new_table(http, ["me", "open"])
        host.do("/lobby", options={})
        assert problem(host.post("/lobby", options={})) == (429, "rate_limited")


def test_an_address_is_told_when_it_has_too_many_websockets(hall, monkeypatch):
    monkeypatch.delenv("STARHALL_RATE_LIMIT", raising=False)
    monkeypatch.setattr(limits, "LOOPBACK_FACTOR", 1)
    monkeypatch.setattr(limits, "SOCKETS", 1)
    with in_thread(create_app(hall)) as url, httpx.Client(base_url=url) as http:
        ola, jan = new_table(http)
        with ola.live() as next_frame:
            assert next_frame()["table"]["seat"] == 0
            with (
                jan.socket("?after=0") as socket,
                pytest.raises(ConnectionClosed, match=r"4429.*too_many_sockets"),
            ):
                socket.recv(PATIENCE)


def test_a_quota_is_each_addresses_own_and_comes_back():
    quota = limits.Quota(1)
    for _ in range(2):
        with quota.holding(ADDRESS) as first, quota.holding(ADDRESS) as second, quota.holding(OTHER) as other:
            assert (first, second, other) == (True, False, True)
