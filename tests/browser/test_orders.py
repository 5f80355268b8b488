"""Standing orders, given in the browser."""

from playwright.sync_api import expect

from tests.browser.company import look_over, press
from tests.browser.ti4_positions import Prepared
from tests.games.ti4.table import imperium, seat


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
