"""The browser client's files."""

import gzip
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from litestar import HttpMethod, Request, Response, route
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
_PACKED_ALREADY = (".png", ".webp", ".woff2")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_FILE_NAME = re.compile(r"[\w-][\w.-]{0,200}", re.ASCII)
_PAGES = ("/", "/me", "/t/{id:str}", "/g/{rest:path}")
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


def page(request: Request[Any, Any, State]) -> Response[bytes]:
    """The client tells its pages apart by itself."""
    client = request.app.state["client"]
    if not (client / "index.html").is_file():
        return Response(_NOT_BUILT, status_code=503, media_type="text/html")
    return _file(request, client, "index.html", "no-cache")


@route("/assets/{name:str}", http_method=_READ, sync_to_thread=True)
def asset(request: Request[Any, Any, State], name: FromPath[str]) -> Response[bytes]:
    """An asset's name holds a hash of its content."""
    return _file(request, request.app.state["client"] / "assets", name, "public, max-age=31536000, immutable")


@route("/{name:str}", http_method=_READ, sync_to_thread=True)
def top_file(request: Request[Any, Any, State], name: FromPath[str]) -> Response[bytes]:
    return _file(request, request.app.state["client"], name, "no-cache")


# A handler each: given several paths, Litestar moves one handler to a thread twice, and never awaits it.
HANDLERS = (*(route(path, http_method=_READ, sync_to_thread=True)(page) for path in _PAGES), asset, top_file)


def _file(request: Request[Any, Any, State], folder: Path, name: str, caching: str) -> Response[bytes]:
    if not _FILE_NAME.fullmatch(name) or not (path := folder / name).is_file():
        raise NotFoundException
    content = path.read_bytes()
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if path.suffix not in _PACKED_ALREADY and _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
        content = _packed(content)
        headers["Content-Encoding"] = "gzip"
    media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
    return Response(content, media_type=media_type, headers=headers)


@lru_cache(maxsize=256)
def _packed(content: bytes) -> bytes:
    """Only the client's files are compressed: a compressed answer's size could betray a seat's secrets."""
    return gzip.compress(content, mtime=0)
