"""nginx and Caddy on loopback, set up by the hosting page's own snippets. Neither calls any other host."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.browser.conftest import PATIENCE_SECONDS, Server

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
SELF_SIGNED = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem "
    "-days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost"
)
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path unused;
    scgi_temp_path unused;
    uwsgi_temp_path unused;
    access_log off;
    server {
        listen 127.0.0.1:PORT ssl http2;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        SNIPPET
    }
}
"""
CADDY = """
{
    admin off
    auto_https off
    ocsp_stapling off
}
SNIPPET
"""
CADDY_SITE = """https://localhost:PORT {
    bind 127.0.0.1
    tls cert.pem key.pem"""


class Proxy:
    """A proxy with TLS, and the server behind it."""

    def __init__(self, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"https://localhost:{self.port}"
        self.server = Server(folder, "--public-url", self.url)
        subprocess.run([_program("openssl"), *SELF_SIGNED.split()], cwd=folder, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "cert.pem")

    def client(self, address: str = "127.0.0.1") -> httpx.Client:
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE_SECONDS, trust_env=False)


@contextmanager
def behind(name: str, folder: Path) -> Iterator[Proxy]:
    program, proxy = _program(name), Proxy(folder)
    proxy.server.start()
    try:
        (folder / "config").write_text(_config(name, proxy), encoding="utf-8")
        flags = {
            "nginx": ["-p", folder, "-c", "config", "-e", "stderr"],
            "caddy": ["run", "--config", "config", "--adapter", "caddyfile"],
        }
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        with subprocess.Popen([program, *flags[name]], cwd=folder, env=homes) as process:
            try:
                _await_listening(process, proxy.port)
                yield proxy
            finally:
                process.kill()
    finally:
        proxy.server.stop()


def _program(name: str) -> str:
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    return found or pytest.skip(f"{name} is not on the path")


def _config(name: str, proxy: Proxy) -> str:
    [snippet] = re.findall(rf"^```{name}\w*\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.S | re.M)
    snippet = _replaced(snippet, "127.0.0.1:8000", proxy.server.url.removeprefix("http://"))
    if name == "caddy":
        snippet = _replaced(snippet, "games.example.org {", CADDY_SITE)
    return (CADDY if name == "caddy" else NGINX).replace("SNIPPET", snippet).replace("PORT", str(proxy.port))


def _replaced(snippet: str, old: str, new: str) -> str:
    """A snippet that has changed must not run with the page's own addresses."""
    assert old in snippet
    return snippet.replace(old, new)


def _await_listening(process: subprocess.Popen, port: int) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    pytest.fail("The proxy did not start. Its standard error has the cause.")
