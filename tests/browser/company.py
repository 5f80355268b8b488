"""What people do around a game, through the page."""

import re

from playwright.sync_api import Locator, Page, expect

from tests.browser.person import OVERFLOW, SCREENSHOTS
from tests.browser.test_guide import faults

YOUR_TURN = re.compile("Your turn|Twoja kolej")


def press(where: Page | Locator, name: str) -> None:
    where.get_by_role("button", name=name, exact=True).click()


def menu(page: Page, *names: str) -> None:
    """Opens the table's menu, and presses these buttons one after another."""
    page.get_by_role("button", name=re.compile("^(Table menu|Menu stołu)$")).click()
    for name in names:
        press(page.locator("dialog[open]"), name)


def affairs(page: Page) -> Locator:
    return page.get_by_role("region", name=re.compile("^(At the table|Przy stole)$"))


def chat_button(page: Page) -> Locator:
    return page.get_by_role("button", name=re.compile("^(Chat|Czat)"))


def chat(page: Page) -> Locator:
    """Opens the chat if it is closed."""
    if chat_button(page).get_attribute("aria-expanded") == "false":
        chat_button(page).click()
    return page.get_by_role("dialog", name=re.compile("^(Chat|Czat)$"))


def say(page: Page, text: str, to: str | None = None) -> None:
    panel = chat(page)
    if to:
        panel.get_by_role("combobox").select_option(label=to)
    panel.get_by_role("textbox").fill(text)
    panel.get_by_role("textbox").press("Enter")
    expect(panel.get_by_role("log")).to_contain_text(text)
    expect(panel.get_by_role("textbox")).to_be_empty()
    page.keyboard.press("Escape")


def look_over(page: Page, name: str, *, axe: bool = False) -> None:
    """Nothing is wider than the screen. `axe` is slow, so each screen gets it only once."""
    assert page.evaluate(OVERFLOW)[0] == page.viewport_size["width"]
    page.screenshot(path=SCREENSHOTS / f"company-{name}.png")
    if axe:
        found = faults(page)
        assert not found, found
