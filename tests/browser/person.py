"""A person at any game's table, who knows only what the page shows."""

import re
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
RAW = re.compile(
    r"(?:rftg|ti4|nf|transgalactica)-[a-z]|\b[a-z]+_[a-z0-9_]+|\b[a-z]+:[a-z]|[{}]|\b(?:undefined|null|NaN|none)\b"
)
"""A message key, an id, an option, or an argument that was never put into words."""

WORDS = """() => [
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label], [title]")].flatMap((it) => [it.ariaLabel, it.title]),
].join(" ")"""
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight];
}"""


class Person:
    """The table's root has the open prompt's `data-prompt` and `data-kind`."""

    game: str
    plain_words: tuple[str, ...] = ()
    """Phrases of the game's own that would be taken for something raw."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.bar = page.get_by_role("region", name=re.compile("^(Your move|Twój ruch)$"))
        self.main_button = self.bar.get_by_role("button").last
        self.offers = page.locator("[data-offer=open]")
        self._touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._answered = self._asked = None

    def asked(self) -> Locator:
        """The table, once it asks something new, or else the end screen."""
        asking = f"[data-prompt]:not([data-prompt='{self._answered}']):has([aria-busy=false])"
        return self.page.locator(f"{asking}, dialog[open] table").first

    def wait(self) -> str | None:
        """The kind of the next prompt, or None once the end screen is up."""
        found = self.asked().evaluate("it => ({ ...it.dataset })")
        self._asked = found.get("prompt")
        return found.get("kind")

    def press(self, target: Locator, position=None) -> None:
        (target.tap if self._touch else target.click)(position=position)

    def hold(self, target: Locator, until: Locator) -> None:
        """A long press, which lasts until it has opened something."""
        box = target.bounding_box()
        screen = self.page.context.new_cdp_session(self.page)
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        expect(until).to_be_visible()
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)

    def confirm(self) -> None:
        # Never a tap: Chromium counts two quick ones as a double tap, whose second half the bar ignores.
        self.main_button.click()
        self.sent()

    def sent(self) -> None:
        """The prompt on screen has been answered, so `wait` looks for the one after it."""
        self._answered = self._asked

    def choose(self, kind: str) -> None:
        """Gets the prompt to where Confirm answers it."""
        raise NotImplementedError

    def play_until(self, wanted: str) -> None:
        while (kind := self.wait()) != wanted:
            assert kind is not None, f"The game ended with no prompt of kind {wanted}."
            self.choose(kind)
            self.confirm()

    def check_screen(self) -> None:
        """Nothing raw in the text or the labels, and a page that needs no scrolling."""
        words = self.page.evaluate(WORDS)
        for phrase in self.plain_words:
            words = words.replace(phrase, "")
        raw = [words[max(0, it.start() - 40) : it.end() + 20] for it in RAW.finditer(words)]
        assert not raw, raw
        size = self.page.viewport_size
        assert self.page.evaluate(OVERFLOW) == [size["width"], size["height"]]

    def screenshot(self, name: str) -> None:
        self.page.screenshot(path=SCREENSHOTS / f"{self.game}-{name}.png")
