"""Whole games of Twilight Imperium against bots, by clicking. Too long for CI, it runs only when named:

    pytest tests/browser/soak_ti4.py -s -k desktop

It leaves a screenshot of each kind of prompt, of each round and of the end in screenshots/.
"""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.ti4_player import Player


def sit_down(page, players):
    page.goto("/")
    page.get_by_role("article", name=re.compile("Twilight Imperium")).get_by_role("button").click()
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Ola")
    form.get_by_role("radio", name=str(players), exact=True).first.check()
    form.get_by_role("button").last.click()
    return Player(page)


@pytest.mark.parametrize(("size", "language", "players"), [("desktop", "en", 6), ("phone", "pl", 4)])
def test_a_whole_game(new_page, server, size, language, players):
    page = new_page(size, language)
    player = sit_down(page, players)
    answered, rounds = Counter(), 0
    try:
        while kind := player.wait():
            if kind == "strategy_card" and not answered[kind] % (1 if players > 4 else 2):
                rounds += 1
            if kind == "action" and not answered[f"round {rounds}"]:
                answered[f"round {rounds}"] += 1
                player.screenshot(f"{size}-{language}-round-{rounds}")
            player.choose(kind)
            player.check_screen()
            if not answered[kind]:
                player.screenshot(f"{size}-{language}-{kind}")
            answered[kind] += 1
            player.confirm()
    finally:
        player.screenshot(f"{size}-{language}-end")
        print(f"\n{rounds} rounds:", {it: n for it, n in answered.most_common() if " " not in it})

    result = server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()["result"]
    totals = page.get_by_role("dialog").get_by_role("row", name=re.compile("^(Total|Razem)"))
    expect(totals.get_by_role("cell")).to_have_text([str(score) for score in result["scores"]])
    player.check_screen()
    page.keyboard.press("Escape")
    player.screenshot(f"{size}-{language}-last-position")
