"""Prepared tables of Twilight Imperium, at which the seats without a page do as little as they can."""

import time

from playwright.sync_api import Page

from tests.browser import positions
from tests.browser.conftest import PATIENCE_SECONDS
from tests.browser.ti4_player import Player

IDLE = ("pass", "done", "hold", "stay", "abstain", "suggested")


class Prepared(positions.Prepared):
    def __init__(self, server, game) -> None:
        super().__init__(server, game)
        self.idle = list(range(len(self.tokens)))

    def open(self, page: Page, seat: int | None = 0) -> Player:
        if seat is not None:
            self.idle.remove(seat)
        return Seated(self.visit(page, seat), self)

    def units(self, seat: int, area: str) -> dict:
        return self.public(seat)["units"].get(area, {})

    def aside(self, seat: int, *options: str) -> None:
        prompt = self.table(seat)["asides"]["id"]
        self._server.call(
            "POST", f"tables/{self.id}/moves", self.tokens[seat], prompt=prompt, options=options
        )

    def move_idle_seats(self) -> None:
        # In a window, the table does not say whom it is waiting for.
        waiting = self.table()["waiting_for"]
        for seat in [it for it in self.idle if it in waiting or not waiting]:
            for prompt in self.table(seat)["prompts"]:
                options = prompt["options"]
                self.move(seat, next((it for it in IDLE if it in options), options[0]))


class Seated(Player):
    def __init__(self, page: Page, table: Prepared) -> None:
        super().__init__(page)
        self._table = table

    def wait(self) -> str | None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.asked().count():
            assert time.monotonic() < deadline, "The page asks nothing, and the idle seats have no move."
            self._table.move_idle_seats()
        return super().wait()
