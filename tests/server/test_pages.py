import mimetypes
import shutil

import pytest

from tests.server.helpers import problem


@pytest.fixture
def built(client_folder):
    (client_folder / "assets").mkdir()
    for name in ("index.html", "favicon.svg", ".sources", "assets/app-1a.js", "assets/font-2b.woff2"):
        (client_folder / name).write_text(name, encoding="utf-8")
    yield
    shutil.rmtree(client_folder)
    client_folder.mkdir()


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize("path", ["/", "/me", "/t/abc", "/t/abc?invite=xyz", "/g/ti4/odds", "/g/a/b/c/d.e"])
def test_every_page_is_the_client(http, path):
    reply = http.get(path)
    assert (reply.text, reply.headers["cache-control"]) == ("index.html", "no-cache")
    assert reply.headers["content-type"].startswith("text/html")
    assert "default-src 'self'; style-src-attr 'unsafe-inline'" in reply.headers["content-security-policy"]
    assert http.head(path).status_code == 200


@pytest.mark.usefixtures("built")
def test_assets_are_cached_and_typed_whatever_the_system_thinks(http, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    script = http.get("/assets/app-1a.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert http.get("/assets/font-2b.woff2").headers["content-type"] == "font/woff2"
    icon = http.get("/favicon.svg")
    assert (icon.headers["content-type"], icon.headers["cache-control"]) == ("image/svg+xml", "no-cache")


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize(
    "path",
    [
        "/assets/old.js",
        "/assets",
        "/.sources",
        "/assets/..%2Findex.html",
        "/assets/..%5Cindex.html",
        "/a%00b",
    ],
)
def test_nothing_else_is_served(http, path):
    assert problem(http.get(path)) == (404, "not_found")


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize(
    ("name", "accepted", "sent"),
    [
        ("app-1a.js", "br, gzip", "gzip"),
        ("app-1a.js", "gzip;q=0.5", "gzip"),
        ("app-1a.js", "gzip;q=0, br", None),
        ("app-1a.js", "identity", None),
        ("font-2b.woff2", "gzip", None),
    ],
)
def test_text_is_compressed_for_those_who_take_it(http, name, accepted, sent):
    reply = http.get(f"/assets/{name}", headers={"accept-encoding": accepted})
    assert (reply.text, reply.headers.get("content-encoding")) == (f"assets/{name}", sent)
    assert reply.headers["vary"] == "Accept-Encoding"


def test_a_missing_client_is_explained(http):
    reply = http.get("/")
    assert reply.status_code == 503
    assert "scripts/run" in reply.text
