"""A person at the Race table, who knows only what the page shows."""

from itertools import cycle

from playwright.sync_api import Locator, Page

from tests.browser.person import Person

# The strip of a card that stays in sight in a fanned hand.
CARD_EDGE = {"x": 14, "y": 34}


class Player(Person):
    game = "rftg"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        # Places among the action cards: mostly building, with some of everything.
        self._plans = cycle([3, 2, 1, 3, 4, 6, 2, 5, 0])

    def card(self, name: str) -> Locator:
        return self.page.locator("[data-card]").get_by_role("button", name=name, exact=True)

    def tick(self, *names: str) -> None:
        for name in names:
            self.press(self.card(name), CARD_EDGE)

    def choose(self, kind: str) -> None:
        """Tick until Confirm lights up. Where the table suggests an answer, that is at once."""
        if kind == "action":
            self.press(self.offers.nth(next(self._plans)))
        while self.main_button.is_disabled():
            self.press(self.offers.last if kind in ("develop", "settle") else self.offers.first, CARD_EDGE)
