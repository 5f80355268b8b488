"""The browser client's files."""

import re
from pathlib import Path

from litestar import HttpMethod, Response, route
from litestar.datastructures import State
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

BUILT_CLIENT = Path(__file__).with_name("static")

# Not `mimetypes`: on Windows it reads the registry, where .js is often text/plain.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_FILE_NAME = re.compile(r"[\w-][\w.-]{0,200}", re.ASCII)
_READ = [HttpMethod.GET, HttpMethod.HEAD]

_NOT_BUILT = b"""<!doctype html>
<meta charset="utf-8">
<title>Starhall</title>
<h1 lang="en">Starhall is running, but its browser client is not built</h1>
<p lang="en">In the project's folder, run <code>python scripts/run</code>, which builds it.
Or install Starhall again without <code>STARHALL_SKIP_WEB</code>.</p>
<p lang="pl">Brakuje zbudowanego klienta. W folderze projektu uruchom <code>python scripts/run</code>
albo zainstaluj Starhall ponownie bez <code>STARHALL_SKIP_WEB</code>.</p>
"""


@route("/", http_method=_READ, sync_to_thread=True)
def front_page(state: State) -> Response[bytes]:
    return _index(state["client"])


@route("/t/{id:str}", http_method=_READ, sync_to_thread=True)
def table_page(state: State) -> Response[bytes]:
    return _index(state["client"])


@route("/g/{game:str}/{name:str}", http_method=_READ, sync_to_thread=True)
def game_page(state: State) -> Response[bytes]:
    """A page of a game's own, such as a calculator."""
    return _index(state["client"])


@route("/assets/{name:str}", http_method=_READ, sync_to_thread=True)
def asset(state: State, name: FromPath[str]) -> Response[bytes]:
    """An asset's name holds a hash of its content."""
    return _file(state["client"] / "assets", name, "public, max-age=31536000, immutable")


@route("/{name:str}", http_method=_READ, sync_to_thread=True)
def top_file(state: State, name: FromPath[str]) -> Response[bytes]:
    return _file(state["client"], name, "no-cache")


HANDLERS = (front_page, table_page, game_page, asset, top_file)


def _index(client: Path) -> Response[bytes]:
    if not (client / "index.html").is_file():
        return Response(_NOT_BUILT, status_code=503, media_type="text/html")
    return _file(client, "index.html", "no-cache")


def _file(folder: Path, name: str, caching: str) -> Response[bytes]:
    if not _FILE_NAME.fullmatch(name) or not (path := folder / name).is_file():
        raise NotFoundException
    media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
    return Response(path.read_bytes(), media_type=media_type, headers={"Cache-Control": caching})
