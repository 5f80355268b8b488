"""A person at a table of Transgalactica, who picks among whatever glows."""

import random

from playwright.sync_api import Locator, Page

from tests.browser.person import Person

SIGHT = """() => {
    const all = (selector, name) => [...document.querySelectorAll(selector)].map((it) => it.dataset[name]);
    return {
        offers: all("[data-offer=open]", "key"),
        pages: all("[data-inviting]", "zone"),
        choices: all("[data-choice][aria-pressed=false]", "choice"),
        ready: !document.querySelector("[data-prompt] .primary").disabled,
    };
}"""


class Captain(Person):
    game = "transgalactica"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._random = random.Random(0)

    def asked(self) -> Locator:
        """The prompts that a gesture answers by itself are passed over."""
        asking = f"[data-prompt]:not([data-prompt='{self._answered}']):has([aria-busy=false])"
        return self.page.locator(f":not([data-working]) > {asking}, dialog[open] table").first

    def thing(self, key: str) -> Locator:
        return self.page.locator(f"[data-key='{key}']")

    def chip(self, name: str) -> Locator:
        return self.page.locator(f"[data-choice='{name}']")

    def turn_to(self, zone: str) -> None:
        self.press(self.page.locator(f"[data-zone={zone}]"))

    def pick(self, *keys: str) -> None:
        for key in keys:
            self.press(self.thing(key))

    def decline(self) -> None:
        self.bar.locator(".secondary").click()
        self.sent()

    def does(self, *keys: str) -> str | None:
        """One gesture. Gives the kind of the prompt after it."""
        self.pick(*keys)
        self.confirm()
        return self.wait()

    def choose(self, kind: str) -> bool:
        """A piece, then one of those that it makes glow, and perhaps another choice in the tray."""
        sight, seen = self.page.evaluate(SIGHT), set()
        for _ in range(2):
            if not sight["offers"] and sight["pages"]:
                self.turn_to(sight["pages"][0])
                sight = self.page.evaluate(SIGHT)
            if not (fresh := sorted({*sight["offers"]} - seen)):
                break
            seen |= {*fresh}
            self.pick(self._random.choice(fresh))
            sight = self.page.evaluate(SIGHT)
            if sight["ready"] and kind not in ("turn", "action"):
                break
        if sight["choices"] and self._random.random() < 0.2:
            self.press(self.chip(self._random.choice(sight["choices"])).first)
            sight = self.page.evaluate(SIGHT)
        return sight["ready"]
