"""Hints at the table, and the review on the end screen."""

import json
import re
from random import Random

from playwright.sync_api import expect

from tests.browser.conftest import Pages

GIVING_WAY = 120_000
"""Milliseconds. The coach's workers run only when other tests leave room."""


def sit(server, page, seats, **options):
    made = server.call("POST", "tables", game="rftg", seats=seats, options=options).json()
    ticket = {"id": made["id"], "game": "rftg", "token": made["tokens"][0], "seen": 0, "visited": 0}
    key, value = json.dumps(f"starhall.table.{made['id']}"), json.dumps(json.dumps(ticket))
    page.add_init_script(f"localStorage[{key}] ??= {value}")
    return f"tables/{made['id']}", made["tokens"]


def test_a_hint_lights_its_cards_and_a_review_opens_in_the_replay(new_page: Pages, server):
    page = new_page()
    path, tokens = sit(server, page, ["me", "me"], max_rounds=3)
    page.goto(path.replace("tables", "/t"))
    expect(page.get_by_role("region", name="Your move")).to_contain_text("Discard")
    button, hints = page.get_by_role("button", name="Hint"), page.get_by_role("dialog", name="The coach")
    expect(button).to_have_count(0)

    server.call("POST", f"{path}/house_rules", tokens[0], coach=True)
    button.click()
    expect(hints.get_by_role("button", name=re.compile(r"\d+% ?to win"))).to_have_count(3, timeout=GIVING_WAY)
    expect(page.locator("[data-card] > .lit").nth(1)).to_be_visible()
    page.keyboard.press("Escape")
    expect(hints).to_have_count(0)
    expect(button).to_be_focused()
    [prompt] = server.call("GET", path, tokens[0]).json()["prompts"]
    server.call("POST", f"{path}/moves", tokens[0], prompt=prompt["id"], options=prompt["options"][:2])
    expect(page.locator("[data-card] > .lit")).to_have_count(0)

    page.goto("/")  # Nothing draws the moves that follow.
    random, asked = Random(1), True
    while asked:
        asked = [(it, p) for it in tokens for p in server.call("GET", path, it).json()["prompts"]]
        for token, prompt in asked:
            options = [random.choice(prompt["options"])]
            server.call("POST", f"{path}/moves", token, prompt=prompt["id"], options=options)
    page.goto(path.replace("tables", "/t"))
    review = page.get_by_role("region", name="The coach’s review")
    review.get_by_role("button", name="Review my game").click()
    expect(review.get_by_role("status")).to_contain_text("The hard bot weighed", timeout=GIVING_WAY)
    expect(review.locator("polyline")).to_have_count(2)
    review.get_by_role("link", name="Open in the replay").first.click()
    expect(page.locator("main[data-cursor]")).to_be_visible()
    page.go_back()
    expect(review.get_by_role("listitem").first).to_contain_text("You played")
