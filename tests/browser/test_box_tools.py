"""The pack editor and the score pads, as the owner of a box uses them."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from starhall.kernel.packs.games import check_pack, export_pack
from tests.browser.person import OVERFLOW, RAW, SCREENSHOTS, WORDS
from tests.browser.test_guide import faults
from tests.browser.transgalactica_player import Captain


def look(page: Page, name: str) -> None:
    expect(page.locator("main[aria-busy=false]")).to_be_visible()
    page.screenshot(path=SCREENSHOTS / f"{name}.png")
    assert RAW.findall(re.sub(r"\bnone\b|\S+\.yaml", "", page.evaluate(WORDS))) == []
    assert page.evaluate(OVERFLOW)[0] == page.viewport_size["width"]
    assert faults(page) == []


def field(page: Page, path: str):
    return page.locator(f"[data-path='{path}']")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).last.click()


def saved(page: Page, button: str):
    with page.expect_download() as download:
        press(page, button)
    return check_pack(Path(download.value.path()).read_bytes()).pack


def test_a_tile_is_copied_in_drawn_kept_and_saved(new_page):
    page = new_page("desktop", "en")
    page.goto("/")
    page.get_by_role("article", name="New Frontiers").get_by_role("link", name="Enter your box").click()
    expect(page.get_by_text("116 stand-ins remain")).to_be_visible()
    page.get_by_role("searchbox").fill("STAROZYTNA rasa")
    page.get_by_role("link", name="Ancient Race").click()
    preview = page.get_by_role("region", name="As it looks")
    page.get_by_role("textbox", name="Name", exact=True).fill("Elder Race")
    press(page, "Power")
    press(page, "Power 1: more")
    press(page, "Cost")
    field(page, "home_colonies.3.powers.0.effect.vp").fill("30")
    expect(field(page, "home_colonies.3.powers.0.effect.vp")).to_have_accessible_description(
        "Enter a whole number from 0 to 20."
    )
    expect(page.get_by_role("button", name="Save a file")).to_be_disabled()
    look(page, "editor-tile-desktop")

    page.reload()
    expect(field(page, "home_colonies.3.powers.0.effect.vp")).to_have_value("30")
    page.goto("/g/new_frontiers/editor/home_colonies/0")
    page.get_by_role("textbox", name="Name", exact=True).fill("Older Earth")
    expect(preview).to_contain_text("Older Earth")
    page.locator("details").get_by_role("link", name="Elder Race").click()
    field(page, "home_colonies.3.powers.0.effect.vp").fill("3")
    expect(preview).to_contain_text(re.compile("Elder Race.*3 VP", re.DOTALL))
    press(page, "It matches my box")
    expect(page.get_by_text("115 stand-ins remain")).to_be_visible()
    tile = saved(page, "Save a file").home_colonies[3]
    [power] = tile.powers
    assert (tile.name, tile.source, power.cost.goods, power.effect.vp) == ("Elder Race", "box", ("any",), 3)

    page.goto("/g/new_frontiers/score")
    page.get_by_role("combobox").fill("elder")
    expect(page.get_by_role("option")).to_have_text(re.compile("Elder Race"))


@pytest.mark.long
def test_a_file_opens_or_is_refused_with_its_lines(new_page):
    page = new_page("phone", "pl")
    page.goto("/g/new_frontiers/editor")

    def choose(text: str, encoding: str) -> None:
        file = {"name": "box.yaml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)

    own = export_pack("new_frontiers")
    choose(own.replace("cost: 3", "cost: trzy", 1), "utf-8")
    expect(page.get_by_role("dialog")).to_contain_text("wiersz 61, old_earth, cost")
    page.keyboard.press("Escape")
    choose(own.replace("goods: none", "goods: windfall", 1).replace("\n", "\r\n"), "utf-16")
    mistake = page.locator("details").get_by_role("link", name="Stara Ziemia")
    expect(mistake).to_be_visible()
    look(page, "editor-list-phone")
    mistake.click()
    expect(field(page, "home_colonies.0.goods")).to_have_accessible_description(re.compile("^Szara Planeta"))
    look(page, "editor-tile-phone")
    press(page, "Cofnij")
    expect(page.get_by_role("alert")).to_have_count(0)


def edit_galaxy(page: Page) -> None:
    """A new place on the map for two, a longer track, and a token of another kind."""
    page.goto("/g/transgalactica/editor/maps/0")
    page.get_by_role("button", name="m1:").click()
    press(page, "Add a place")
    page.get_by_label("Route to m1", exact=True).fill("3")
    page.get_by_role("button", name="p1:").press("ArrowDown")
    press(page, "Route to…")
    press(page, "c")
    box = page.get_by_role("button", name="p1:").bounding_box()
    page.mouse.move(box["x"] + 40, box["y"] + 40)
    page.mouse.down()
    page.mouse.move(box["x"] + 190, box["y"] + 160, steps=2)
    page.mouse.up()
    look(page, "editor-map-desktop")

    page.goto("/g/transgalactica/editor/tracks/1")
    press(page, "Space")
    press(page, "Space 7: more")
    press(page, "Reward")
    field(page, "tracks.1.spaces.6.reward.0.do").select_option(label="mobilize crew")
    expect(page.get_by_role("region", name="As it looks")).to_contain_text("Level 7: mobilize")
    look(page, "editor-track-desktop")
    page.goto("/g/transgalactica/editor/planets/1")
    page.get_by_role("textbox", name="Name", exact=True).fill("Port of the Long Evening")
    page.get_by_label("yellow").check()
    press(page, "Space")
    look(page, "editor-planet-desktop")


def open_table(page: Page) -> Captain:
    press(page, "Play with it")
    form = page.get_by_role("dialog")
    expect(form).to_contain_text("transgalactica-box.yaml")
    form.get_by_role("radio", name="2", exact=True).first.check()
    form.locator("button.primary").click()
    return Captain(page)


@pytest.mark.long
def test_an_edited_galaxy_is_played_at_once(new_page):
    page = new_page("desktop", "en")
    edit_galaxy(page)
    pack = saved(page, "Save a file")
    chart, military = pack.maps[0], pack.tracks[1]
    assert [(it.between, it.energy) for it in chart.routes[-2:]] == [(("m1", "p1"), 3), (("p1", "c"), 1)]
    assert chart.nodes[-1].x > 200
    assert (military.spaces[-1].level, military.spaces[-1].reward[0].do) == (7, "mobilize")
    ola = open_table(page)
    assert ola.wait() == "draft"
    expect(page.locator("[data-node=p1]")).to_be_attached()


@pytest.mark.long
def test_an_edited_galaxy_is_played_to_its_end(new_page):
    page = new_page("desktop", "en")
    edit_galaxy(page)
    ola, seen = open_table(page), set()
    while kind := ola.wait():
        ready = ola.choose(kind)
        if kind not in seen:
            seen.add(kind)
            ola.check_screen()
            if kind == "turn":
                ola.screenshot("edited")
        ola.confirm() if ready else ola.decline()
    assert {"draft", "turn"} <= seen


@pytest.mark.long
def test_race_is_scored_by_keyboard_and_kept(new_page):
    page = new_page("desktop", "en")
    page.goto("/")
    page.get_by_role("article", name="Race for the Galaxy").get_by_role("link", name="Score pad").click()
    page.get_by_label("Name").fill("Ola")
    for letters in ("old ea", "federation gal", "public w"):
        page.get_by_role("combobox").fill(letters)
        page.keyboard.press("Enter")
    press(page, "Next player")
    page.get_by_role("spinbutton", name="VP chips").fill("6")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text("Player 2 wins on the tiebreak")
    page.reload()
    expect(result.get_by_role("row", name="Galactic Federation")).to_contain_text("3")
    look(page, "pad-rftg-desktop")
    press(page, "New game")
    expect(result.get_by_role("table")).to_have_count(0)
    press(page, "Bring the last one back")
    expect(result).to_contain_text("Player 2 wins on the tiebreak")


@pytest.mark.long
def test_stand_ins_and_goals_are_scored_on_a_phone(new_page):
    page = new_page("phone", "pl")
    page.goto("/g/new_frontiers/score")
    page.get_by_role("combobox").fill("starozytna")
    page.get_by_role("option", name="Starożytna rasa").tap()
    page.get_by_role("spinbutton", name="Nadrukowane PZ").fill("2")
    page.get_by_label("Kafle spoza listy").fill("5")
    press(page, "Dodaj")
    page.get_by_role("combobox").fill("imp")
    expect(page.get_by_role("region", name="Wynik").get_by_role("row").first).to_contain_text("7 PZ")
    look(page, "pad-new_frontiers-phone")

    page.goto("/g/transgalactica/score")
    page.get_by_role("group", name="Tajne cele").get_by_role("button", name="Wybierz").tap()
    page.get_by_role("button", name="Mecenas").tap()
    page.get_by_role("button", name="żółtej planecie").tap()
    page.get_by_role("button", name="Placówki na żółtych planetach: o jeden więcej").tap()
    page.get_by_role("spinbutton", name="Zasoby").fill("7")
    expect(page.get_by_role("region", name="Wynik").get_by_role("row").first).to_contain_text("5 PZ")
    look(page, "pad-transgalactica-phone")
