"""Prepared tables of Race."""

from playwright.sync_api import Page

from tests.browser import positions
from tests.browser.rftg_player import Player


class Prepared(positions.Prepared):
    def open(self, page: Page, seat: int | None = 0) -> Player:
        return Player(self.visit(page, seat))
