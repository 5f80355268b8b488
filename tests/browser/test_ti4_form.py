"""Setting up a table of Twilight Imperium."""

import re

import pytest
from playwright.sync_api import expect

from starhall.games.ti4.components.box import PRESETS

PASTED = PRESETS[3].tiles.replace("22 44", "44 22")


@pytest.mark.long
def test_a_pasted_map_is_previewed_played_and_copied(new_page):
    page = new_page()
    new_page.provoke("422")
    page.goto("/")
    page.get_by_role("article", name=re.compile("Twilight Imperium")).get_by_role("button").click()
    form = page.get_by_role("dialog")
    galaxy, seats = form.locator("[data-field=map]"), form.locator("[data-field=factions] select")
    expect(galaxy.locator("[data-position='1']")).to_have_attribute("data-tile", "22")

    form.locator("[value=set]").check()
    expect(seats.first.locator("option")).to_have_count(2 + 6)
    form.locator("[value=full]").check()
    seats.first.select_option("creuss")
    seats.last.select_option("sol")
    expect(seats.nth(1).locator("[value=sol]")).to_be_disabled()
    form.locator("[value=first]").check()
    expect(seats.first).to_have_value("random")
    form.locator("[value=full]").check()
    seats.first.select_option("mentak")
    form.get_by_role("radio", name="14").check()

    form.locator("[value=string]").check()
    galaxy.get_by_role("textbox").fill(PASTED.replace("19", "72"))
    expect(galaxy.get_by_role("listitem")).to_contain_text("Position 3: tile '72' is from an expansion")
    expect(galaxy.locator("[data-position='3'] .faulty")).to_be_visible()
    assert not form.locator("form").evaluate("form => form.checkValidity()")

    galaxy.get_by_role("textbox").fill("{18},\n" + PASTED.replace(" ", ", "))
    expect(galaxy.locator("[data-position='1']")).to_have_attribute("data-tile", "44")
    with page.expect_request("**/api/tables") as created:
        form.get_by_role("button").last.click()
    options = created.value.post_data_json["options"]
    assert (options["first_game"], options["points"]) == (False, 14)
    assert options["factions"] == ["mentak", "random", "sol"]

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("[data-map-string] button").click()
    expect(page.locator("[data-map-string] button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == PASTED
