"""Race played from the front page against bots, by clicking what the table offers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rftg_player import Player

COUNT_FLIGHTS = """() => {
    window.flown = 0;
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) {
            window.flown += [...addedNodes].filter((node) => node.matches?.(".flight")).length;
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


def sit_down(page, players):
    page.goto("/")
    page.get_by_role("article", name="Race for the Galaxy").get_by_role("button").click()
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Ola")
    form.get_by_role("radio", name=str(players), exact=True).first.check()
    form.get_by_role("button").last.click()
    return Player(page)


def on_the_server(page, server):
    return server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()


def shown_scores(page):
    return [int(it.replace("−", "-")) for it in page.locator("[data-score]").all_inner_texts()]


@pytest.mark.parametrize(
    ("size", "language", "players"),
    [pytest.param("desktop", "en", 4, marks=pytest.mark.long), ("phone", "pl", 3)],
)
def test_a_whole_game(new_page, server, size, language, players):
    page = new_page(size, language)
    player = sit_down(page, players)
    rounds = 0
    while kind := player.wait():
        player.choose(kind)
        player.check_screen()
        rounds += kind == "action"
        if kind == "action" and (moment := {2: "early", 7: "middle"}.get(rounds)):
            player.screenshot(f"{size}-{language}-{moment}")
        player.confirm()

    scores = on_the_server(page, server)["result"]["scores"]
    end = page.get_by_role("dialog")
    totals = end.get_by_role("row", name=re.compile("^(Total|Razem)")).get_by_role("cell")
    expect(totals).to_have_text([str(score).replace("-", "−") for score in scores])
    player.check_screen()
    player.screenshot(f"{size}-{language}-end")

    page.keyboard.press("Escape")
    expect(end).to_be_hidden()
    assert shown_scores(page) == scores
    player.screenshot(f"{size}-{language}-last-position")
    player.press(player.main_button)
    expect(end).to_be_visible()


@pytest.mark.long
def test_cards_fly_and_leave_the_table_as_the_server_has_it(new_page, server):
    page = new_page(motion=True)
    player = sit_down(page, 2)
    player.play_until("action")
    page.evaluate(COUNT_FLIGHTS)
    player.press(player.button("Explore +5"))
    player.confirm()
    player.play_until("action")

    # At least both action cards and the seven explored cards.
    assert page.evaluate("window.flown") >= 9
    expect(page.locator(".flight")).to_have_count(0)
    view = on_the_server(page, server)["view"]
    for seat, public in enumerate(view["players"]):
        expect(page.locator(f"[data-anchor^='card:{seat}:']")).to_have_count(len(public["tableau"]))
        expect(page.locator(f"[data-score='{seat}']")).to_have_text(str(public["score"]["total"]))
    hand = page.get_by_role("region", name="Your hand").get_by_role("listitem")
    expect(hand).to_have_count(view["players"][0]["hand_size"])
