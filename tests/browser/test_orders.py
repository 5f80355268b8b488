"""Standing orders, given in the browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.company import look_over, press
from tests.browser.ti4_positions import Prepared
from tests.games.ti4.table import imperium, seat
from tests.games.transgalactica import table as transgalactica


def test_an_order_is_given_shown_and_cancelled(new_page, server):
    table = Prepared(server, imperium(seat("sol"), seat("hacan"), seat("xxcha")).game)
    page = table.visit(new_page())
    press(page, "Standing orders")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading", name="Battle policy")).to_be_visible()
    look_over(page, "orders")
    press(dialog, "Every battle")
    losses = dialog.get_by_role("group", name="Order of losses")
    press(losses, "Fighter")
    press(losses, "Destroyer")
    page.set_viewport_size({"width": 390, "height": 844})
    look_over(page, "order-phone", axe=True)
    press(dialog, "Give the order")
    expect(dialog.get_by_role("listitem")).to_contain_text("Fighter · Destroyer")
    [order] = table.table()["orders"]
    assert order["choices"] == ["lose:fighter", "lose:destroyer", "side:defender"]
    assert table.table(1)["orders"] == []

    page.keyboard.press("Escape")
    look_over(page, "orders-bar")
    press(page, "Standing orders: 1")
    press(dialog, "Cancel Battle policy: Every battle")
    expect(dialog.get_by_role("listitem")).to_have_count(0)
    assert table.table()["orders"] == []


@pytest.mark.long
def test_an_order_about_following_in_transgalactica(new_page, server):
    table = Prepared(server, transgalactica.galaxy(transgalactica.seat("base_gray")).game)
    page = table.visit(new_page())
    press(page, "Standing orders")
    dialog = page.get_by_role("dialog")
    press(dialog, "Mining")
    press(dialog, "Follow with a captain")
    look_over(page, "order-following")
    press(dialog, "Give the order")
    expect(dialog.get_by_role("listitem")).to_contain_text("Follow with a captain")
    assert [(it["subject"], it["choices"]) for it in table.table()["orders"]] == [
        ("mining", ["follow:captain"])
    ]


@pytest.mark.long
def test_a_shared_device_names_nobody_in_a_window_and_an_order_keeps_a_goal_hidden(new_page, server):
    game, random = starhall.new_game("new_frontiers", players=3, seed=0, goals=True), Random(1)
    while (prompt := game.prompts()[0]).kind != "reveal" or len(prompt.options) < 2:
        game.apply(prompt.seat, random.choice(prompt.options))
    table, page = Prepared(server, game), new_page()
    ticket = {"id": table.id, "game": "new_frontiers", "token": table.tokens[0], "others": table.tokens[1:]}
    page.add_init_script(f"localStorage['starhall.table.{table.id}'] ??= {json.dumps(json.dumps(ticket))}")
    table.visit(page, None)
    expect(page.get_by_role("heading", name="Someone may react")).to_be_visible()
    look_over(page, "curtain-window")
    page.get_by_role("button", name="I am").nth(prompt.seat).click()
    press(page, "Standing orders")
    dialog = page.get_by_role("dialog", name="Standing orders")
    dialog.locator(".subjects button").click()
    look_over(page, "order-goal")
    press(page.get_by_role("dialog"), "Keep it hidden")
    expect(page.get_by_role("button", name="Keep it hidden")).to_have_count(0)
    shown = table.table(prompt.seat)
    assert ([it["tag"] for it in shown["orders"]], bool(shown["waiting_for"])) == (["pass"], True)
