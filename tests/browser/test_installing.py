"""Starhall as an app on a phone."""

import pytest
from playwright.sync_api import expect

from scripts.chores.chromium import find
from tests.browser.conftest import launch_options
from tests.browser.person import SCREENSHOTS

pytestmark = pytest.mark.long
ICON_SIZES = """async () => {
    const { icons } = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
    const apple = { src: document.querySelector("[rel=apple-touch-icon]").href, sizes: "180x180" };
    return Promise.all([...icons, apple].map(async ({ src, sizes }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return [sizes, `${width}x${height}`];
    }));
}"""


def test_chromium_would_install_it(browser, server, tmp_path):
    if not (whole := find(whole=True)):
        pytest.skip("the headless shell installs nothing, and no whole Chromium is on the path")
    options = launch_options() | {"executable_path": whole}
    # Nothing can be installed from the private windows that the other tests use.
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        page.goto(server.url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        for declared, real in page.evaluate(ICON_SIZES):
            assert declared == real

        page.goto(f"{server.url}/favicon.svg")
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"], (
            "Chromium does not check"
        )


def test_once_installed_it_explains_a_lost_server_and_keeps_nothing(new_page, server):
    page = new_page("phone", "pl")
    page.goto("/")
    page.evaluate("dispatchEvent(new Event('appinstalled')), navigator.serviceWorker.ready.then(() => {})")
    server.stop()
    try:
        page.goto("/me")
        expect(page.get_by_role("heading", name="Brak połączenia z serwerem")).to_be_visible()
        page.screenshot(path=SCREENSHOTS / "offline.png")
    finally:
        server.start()
    page.get_by_role("link", name="Spróbuj ponownie").click()
    expect(page.get_by_role("heading", name="Ty i twoje urządzenia")).to_be_visible()
    assert page.evaluate("caches.keys()") == []
