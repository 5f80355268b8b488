"""A person at the New Frontiers table."""

from itertools import cycle

from playwright.sync_api import Locator, Page

from tests.browser.person import Person

# The name of a tile, where no good or tag lies over it.
ON_THE_NAME = """it => ({ x: it.offsetWidth / 2, y: it.offsetHeight - 8 })"""


class Settler(Person):
    game = "new_frontiers"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        # A search by role styles every glyph on the table, which is too slow for each click of a game.
        self.bar = page.locator(".prompt-bar")
        self.main_button = self.bar.locator(".primary")
        # Places among the action tiles that are still free.
        self._plans = cycle([2, 3, 1, 4, 3, 5, 1, 0])

    def tile(self, name: str, within: str | None = None) -> Locator:
        place = self.page if within is None else self.page.locator(f'section[aria-label="{within}"]')
        return place.locator(f'[data-card] > button:has(> [aria-label="{name}"])')

    def tick(self, name: str, within: str | None = None) -> None:
        tile = self.tile(name, within)
        self.press(tile, tile.evaluate(ON_THE_NAME))

    def choose(self, kind: str) -> None:
        """Picks until Confirm lights up. Where the table suggests an answer, that is at once."""
        if kind == "action":
            self.press(self.offers.nth(next(self._plans) % self.offers.count()))
        while self.main_button.is_disabled():
            self.press(self.offers.last)
