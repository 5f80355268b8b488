"""What whoever runs the server can choose, and the address that phones are given."""

from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from starhall.server.errors import LaunchError
from starhall.server.listening import network_addresses
from starhall.server.site import read_public_url
from tests.server.helpers import as_command, problem
from tests.tables.helpers import PATIENCE


def bound_to(host):
    return SimpleNamespace(getsockname=lambda: (host, 8000))


def test_phones_get_the_home_networks_address_before_a_containers_or_a_vpns(monkeypatch):
    held = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "eth1": ["169.254.3.4"],
        "eth0": ["10.0.0.5"],
        "wlan0": [("fe80::1", 0, 2), ("fd00::20", 0, 0), "192.168.1.20"],
    }
    adapters = [ifaddr.Adapter(it, it, [ifaddr.IP(ip, 24, it) for ip in ips]) for it, ips in held.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    hosts = ["192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1"]
    assert network_addresses(bound_to("0.0.0.0")) == [f"http://{it}:8000" for it in hosts]
    assert network_addresses(bound_to("::")) == ["http://[fd00::20]:8000"]
    assert network_addresses(bound_to("10.0.0.5")) == ["http://10.0.0.5:8000"]
    assert network_addresses(bound_to("127.0.0.1")) is None
    del adapters[1:]
    assert network_addresses(bound_to("0.0.0.0")) == []


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("HTTPS://Games.Test:443/", "https://games.test"),
        ("http://[fd00::20]:8000", "http://[fd00::20]:8000"),
        ("https://żółw.test", "https://xn--w-uga1v8h.test"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(given, read):
    assert read_public_url(given) == read


@pytest.mark.parametrize("given", ["", "ftp://a.test", "https://a.test/games", "http://a:0", "http://a..b"])
def test_a_bad_public_url(given):
    with pytest.raises(LaunchError, match="no path"):
        read_public_url(given)


def test_the_flags_reach_the_server(tmp_path):
    flags = "--host 0.0.0.0 --public-url https://games.test/ --max-tables 1 --push-origin none"
    variables = {
        "STARHALL_DATABASE": str(tmp_path / "a.db"),
        "STARHALL_PASSPHRASE": "open sesame",
        "STARHALL_NOTIFY": "Hook=json://127.0.0.1/{}",
    }
    with (
        as_command(*flags.split(), **variables) as (server, url),
        httpx.Client(base_url=url, timeout=PATIENCE) as http,
    ):
        site, new = http.get("/api/site").json(), {"game": "rftg", "seats": ["me", "open"]}
        assert "https://games.test" in server.stdout.readline()
        assert (site.pop("lan_url") or "in no network") in server.stdout.readline()
        assert problem(http.post("/api/tables", json=new)) == (403, "passphrase_needed")
        http.headers["Starhall-Passphrase"] = "open%20sesame"
        assert http.post("/api/tables", json=new).status_code == 201
        assert problem(http.post("/api/tables", json=new)) == (409, "too_many_tables")
    assert site == {
        "public_url": "https://games.test",
        "passphrase": True,
        "push": False,
        "services": ["Hook"],
    }
    assert (tmp_path / "a.db").exists()
