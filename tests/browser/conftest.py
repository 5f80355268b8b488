"""A real server and a real Chromium. The client must be built first: `npm run build` in web/."""

import re
import ssl
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import httpx
import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, ViewportSize, expect, sync_playwright

from scripts.chores.chromium import find as find_chromium
from starhall.server.pages import BUILT_CLIENT

SIZES: dict[str, ViewportSize] = {
    "desktop": {"width": 1440, "height": 900},
    "phone": {"width": 390, "height": 844},
}
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
)
UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Without one, httpx loads every root certificate for each request."""
PATIENCE_SECONDS = 60
"""Only a failing test waits this long, so it can be generous to a busy machine."""


class Server:
    """`starhall serve` in a process of its own. After a stop it starts again at the same address."""

    def __init__(self, folder: Path, *flags: str) -> None:
        self._flags = flags
        self.url = ""
        self.database = folder / "tables.db"
        self._port = "0"

    def start(self) -> None:
        arguments = ["serve", "--port", self._port, "--database", str(self.database), "--no-browser"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "starhall", *arguments, *self._flags],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        assert self._process.stdout is not None
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if address is None:
            self.stop()
            pytest.fail("The server did not start. Its standard error has the cause.")
        self.url, self._port = address[0], address[1]

    def stop(self) -> None:
        with self._process as process:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()

    def call(self, method: str, path: str, token: str | None = None, **body: object) -> httpx.Response:
        """A request to the API that must succeed, to arrange a table or to look behind a page."""
        return httpx.request(
            method,
            f"{self.url}/api/{path}",
            json=body or None,
            headers={"Authorization": f"Bearer {token}"} if token else {},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=UNUSED_TLS,
        ).raise_for_status()


class Pages:
    """Opens pages, each in a browser profile of its own, and collects their errors and warnings."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self._browser = browser
        self._server = server
        self._opened: list[Page] = []
        self._errors: list[str] = []
        self._provoked: list[str] = []

    def __call__(
        self,
        size: Literal["desktop", "phone"] = "desktop",
        language: Literal["en", "pl"] = "en",
        *,
        motion: bool = False,
    ) -> Page:
        """A blank page, whose `goto` takes the server's paths. Without `motion`, moves show at once."""
        page = self._browser.new_page(
            base_url=self._server.url,
            viewport=SIZES[size],
            is_mobile=size == "phone",
            has_touch=size == "phone",
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
        )
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("console", self._note)
        page.on("pageerror", lambda error: self._errors.append(error.stack or error.message))
        self._opened.append(page)
        return page

    def provoke(self, pattern: str) -> None:
        """Chromium itself logs each failed request. A test that causes one on purpose names it here."""
        self._provoked.append(pattern)

    def close(self) -> list[str]:
        for page in self._opened:
            page.close()
        return self._errors

    def _note(self, message: ConsoleMessage) -> None:
        provoked = any(re.search(it, message.text) for it in self._provoked)
        if message.type in ("error", "warning") and not provoked:
            self._errors.append(f"{message.text} ({message.location['url']})")


def launch_options() -> dict:
    return {"executable_path": find_chromium(), "args": CHROMIUM_FLAGS}


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """One for each module: while Playwright runs its event loop, no other test can start one."""
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    if not (BUILT_CLIENT / "index.html").is_file():
        pytest.fail("The browser client is not built. Run `npm run build` in web/.")
    running = Server(tmp_path_factory.mktemp("server"))
    running.start()
    yield running
    running.stop()


@pytest.fixture
def new_page(browser: Browser, server: Server) -> Iterator[Pages]:
    """`new_page("phone", "pl")`. A console error or warning, or an uncaught exception, fails the test."""
    pages = Pages(browser, server)
    yield pages
    assert pages.close() == []
