"""Transgalactica played from the front page against bots, by clicking what the table offers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.transgalactica_player import Captain


@pytest.mark.long
def test_a_whole_game(new_page, server):
    play_a_whole_game(new_page, server, "desktop", "en", 3)


def play_a_whole_game(new_page, server, size, language, players):
    page = new_page(size, language)
    page.goto("/")
    tile = page.get_by_role("article", name="Transgalactica")
    expect(tile).to_contain_text(re.compile("stand-ins|zastępcze"))
    tile.get_by_role("button").click()
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Ola")
    form.get_by_role("radio", name=str(players), exact=True).first.check()
    form.get_by_role("group", name=re.compile("^(Captains|Kapitan)")).get_by_role(
        "radio", name="2", exact=True
    ).check()
    form.get_by_role("button").last.click()

    ola, checked, turns = Captain(page), set(), 0
    while kind := ola.wait():
        ready = ola.choose(kind)
        turns += kind == "turn"
        if kind not in checked:
            checked.add(kind)
            ola.check_screen()
        if kind == "turn" and (moment := {1: "early", 6: "middle"}.get(turns)):
            ola.screenshot(f"{size}-{language}-{moment}")
        ola.confirm() if ready else ola.decline()

    table = server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()
    assert (table["view"]["options"]["captains"], table["result"]["endings"]) == (2, ["last_round"])
    scores = [str(it).replace("-", "−") for it in table["result"]["scores"]]
    totals = page.get_by_role("dialog").get_by_role("row", name=re.compile("^(Total|Razem)"))
    expect(totals.get_by_role("cell")).to_have_text(scores)
    ola.check_screen()
    ola.screenshot(f"{size}-{language}-end")

    page.keyboard.press("Escape")
    expect(page.locator("[data-score]")).to_have_text([scores[it] for it in table["view"]["order"]])
    ola.check_screen()
