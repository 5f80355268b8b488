"""New Frontiers played from the front page against bots, by clicking what the table offers."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.new_frontiers_player import Settler

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.yaml"));
    document.querySelector("form").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
MARKUP = "<b>Żółci</b> zwiadowcy"


def open_form(page, players):
    page.get_by_role("article", name="New Frontiers").get_by_role("button").click()
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Ola")
    form.get_by_role("radio", name=str(players), exact=True).first.check()
    return form


def play_to_the_end(player, server, name):
    page, met = player.page, Counter()
    while kind := player.wait():
        player.choose(kind)
        met[kind] += 1
        if met[kind] in (1, 6):
            player.check_screen()
        if kind == "action" and (moment := {2: "early", 6: "middle"}.get(met[kind])):
            player.screenshot(f"{name}-{moment}")
        player.confirm()
    result = server.call("GET", f"tables/{page.url.rpartition('/')[2]}").json()["result"]
    totals = page.get_by_role("dialog").get_by_role("row", name=re.compile("^(Total|Razem)"))
    expect(totals.get_by_role("cell")).to_have_text([str(score) for score in result["scores"]])
    player.check_screen()
    player.screenshot(f"{name}-end")
    return result


@pytest.mark.long
def test_a_whole_game(new_page, server):
    page = new_page()
    page.goto("/")
    expect(page.get_by_role("article", name="New Frontiers")).to_contain_text("Most tiles are stand-ins")
    form = open_form(page, 4)
    form.get_by_role("switch", name="Goals").check()
    form.get_by_role("button", name="Start the game").click()
    result = play_to_the_end(Settler(page), server, "desktop-en")
    assert "round_limit" not in result["endings"]
    page.keyboard.press("Escape")
    expect(page.locator("[data-score]")).to_have_text([str(score) for score in result["scores"]])


@pytest.mark.long
def test_a_game_with_an_edited_pack(new_page, server):
    new_page.provoke("status of 422")
    page = new_page("phone", "pl")
    page.goto("/")
    form = open_form(page, 2)
    with page.expect_download() as download:
        form.get_by_role("link", name="Pobierz nasz").click()
    text = download.value.path().read_text(encoding="utf-8")

    broken = text.replace("cost: 7", "cost: siedem")
    lines = [number for number, line in enumerate(broken.splitlines(), 1) if "siedem" in line]
    page.evaluate(DROP, list(broken.encode()))
    mistakes = form.get_by_role("list", name="Błędy: 2").get_by_role("listitem")
    expect(mistakes).to_have_text([re.compile(f"wiersz {line},.*siedem") for line in lines])
    expect(mistakes.last).to_be_in_viewport()
    Settler(page).screenshot("phone-pl-pack-mistakes")
    form.get_by_role("button", name="Rozpocznij grę").click()
    expect(form.locator("input:invalid")).to_have_count(1)

    tile = re.search(r"  - id: survey_team\n.*?\n\n", text, re.DOTALL)[0]
    real = re.sub(r"    (source|reconstructed):.*\n", "", tile).replace("cost: 1", "cost: 0")
    edited = text.replace(tile, real.replace("Drużyna zwiadowców", MARKUP)).replace("cost: 7", "cost: 8", 1)
    saved = edited.replace("\n", "\r\n").encode("utf-16")
    form.get_by_label("Wybierz pakiet").set_input_files({"name": "box.yaml", "mimeType": "", "buffer": saved})
    expect(form.get_by_role("list", name="Ostrzeżenia: 2")).to_be_visible()
    form.get_by_text("Więcej opcji").click()
    form.get_by_role("spinbutton", name="Limit rund").fill("2")
    form.get_by_role("button", name="Rozpocznij grę").click()

    player = Settler(page)
    while (kind := player.wait()) != "develop":
        develop = page.locator(":has(> [aria-label='Rozwój Technologii'])").and_(player.offers)
        player.press(develop) if develop.count() else player.choose(kind)
        player.confirm()
    scouts = player.tile(MARKUP, "Do kupienia")
    expect(scouts).to_contain_text(MARKUP)
    expect(scouts).to_have_accessible_description(re.compile("Technologia.* koszt 0"))
    expect(scouts.locator("[data-stand-in]")).to_have_count(0)
    expect(player.tile("Kosmiczni marines", "Do kupienia").locator("[data-stand-in]")).to_have_count(1)
    play_to_the_end(player, server, "phone-pl-pack")

    page.goto("/")
    form = open_form(page, 2)
    expect(form.get_by_role("group", name="Własne kafle")).to_contain_text("box.yaml")
    form.get_by_role("button", name="Graj bez tego pakietu").click()
    expect(form.get_by_role("group", name="Własne kafle")).not_to_contain_text("box.yaml")
