"""A person at the Twilight Imperium table, who can answer any prompt by pressing what the page offers."""

from random import Random

from playwright.sync_api import Locator, Page

from tests.browser.person import Person

MOST_PRESSES = 40
GLOWING = """(all) => all.map((it) => [it.dataset.area, it.ariaLabel])"""


class Player(Person):
    game = "ti4"
    plain_words = ("Buy none", "pick none", "so none", "has none")

    def __init__(self, page: Page, seed: int = 0) -> None:
        super().__init__(page)
        self.secondary = self.bar.locator("button.secondary")
        self.tray = page.locator("[data-battle]")
        self._random = Random(seed)

    def area(self, area: str) -> Locator:
        return self.page.locator(f"[data-area='{area}']")

    def option(self, option: str) -> Locator:
        return self.page.locator(f"[data-option='{option}']").last

    def count(self, name: str) -> Locator:
        return self.page.locator(f"[data-stepper='{name}'] output")

    def more(self, name: str, times: int = 1) -> None:
        for _ in range(times):
            self.press(self.page.locator(f"[data-stepper='{name}'] [data-more]"))

    def fewer(self, name: str, times: int = 1) -> None:
        for _ in range(times):
            self.press(self.page.locator(f"[data-stepper='{name}'] [data-fewer]"))

    def decline(self) -> None:
        """Passes, holds fire or abstains: whatever the bar's second button does."""
        self.secondary.click()
        self.sent()

    def answer(self, kind: str) -> None:
        self.choose(kind)
        self.confirm()

    def confirm(self) -> None:
        """With nothing to confirm, it declines."""
        if self.main_button.is_enabled():
            super().confirm()
        else:
            self.decline()

    def choose(self, kind: str) -> None:
        """It takes the table's suggestion where there is one, and otherwise presses at random."""
        while self._press_any("aside button.later"):  # An offer's notice lies over a part of the map.
            pass
        if kind == "action":
            self._choose_action()
            return
        if kind == "lay_tile":
            self._press_any("[data-tile][aria-pressed]")
        elif kind == "move":
            self._send_all_ships()
        elif kind == "produce":
            for _ in range(3):
                self._press_any("[data-stepper^='build:'] [data-more]:enabled")
        for _ in range(MOST_PRESSES):
            if self.main_button.is_enabled() or not (
                self._press_any("main [data-option][aria-pressed=false]:enabled")
                or self._press_any("[data-area][data-offer=open]")
                or self._press_any("main [data-more]:enabled")
            ):
                return
        raise AssertionError(f"Nothing that was pressed answers the prompt of kind {kind}.")

    def _choose_action(self) -> None:
        """Systems with most in them come first, since that is where planets are won and battles fought."""
        systems = self.page.locator("[data-area][data-offer=open]").evaluate_all(GLOWING)
        cards = ".decision [data-option]"
        if (not systems or self._random.random() < 0.3) and self._press_any(cards):
            return
        if systems:
            [(system, _)] = self._random.choices(systems, [len(label) for _, label in systems])
            self.press(self.area(system))
            self._send_all_ships()

    def _send_all_ships(self) -> None:
        if self._random.random() < 0.8:
            self._press_any("[data-all]")

    def _press_any(self, selector: str) -> bool:
        found = self.page.locator(selector).filter(visible=True)
        if count := found.count():
            self.press(found.nth(self._random.randrange(count)))
        return count > 0
