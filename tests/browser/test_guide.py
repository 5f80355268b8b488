"""The rules guide: as a page, over a table, and on paper."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.person import OVERFLOW
from tests.browser.rftg_positions import Prepared
from tests.games.guides import GAMES as SOURCES
from tests.games.rftg.table import race, seat

GAMES = ("rftg", "new_frontiers", "ti4", "transgalactica")
TABS = ("rules", "glossary", "components", "aid", "setup")
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async (within) => {
    const part = [...document.querySelectorAll("dialog[open]")].at(-1) ?? within ?? document;
    return (await axe.run(part, { resultTypes: ["violations"] })).violations;
}"""
A4_POINTS = (595, 842)
INKED = """() => [...document.querySelectorAll("html, body, body *")].filter((it) => {
    const { backgroundColor, backgroundImage, color } = getComputedStyle(it);
    const filled = backgroundImage !== "none" || !/, 0\\)$|255, 255, 255/.test(backgroundColor);
    return it.checkVisibility() && (filled || !/^rgb\\((0|51), \\1, \\1\\)$/.test(color));
}).map((it) => it.outerHTML.slice(0, 80))"""


def faults(page: Page, within: str | None = None) -> list:
    """In the topmost dialog, the given parts, or else the whole page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    found = page.evaluate(RUN_AXE, within)
    return [(it["id"], it["impact"], [node["html"][:120] for node in it["nodes"][:3]]) for it in found]


def open_tab(page: Page, game: str, tab: str) -> None:
    link = page.locator(f"nav a[href='/g/{game}/guide/{tab}']")
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def show_all(page: Page) -> None:
    more = page.get_by_role("button", name=re.compile("^(Show more|Pokaż więcej)"))
    while more.count():
        more.click()


def test_a_newcomer_finds_the_guide_and_searches_it_without_diacritics(new_page):
    page = new_page("phone", "pl")
    page.goto("/")
    page.get_by_role("article", name="Race for the Galaxy").get_by_role("link", name="Zasady gry").click()
    search = page.get_by_role("searchbox")
    search.fill("SILA militarna")
    for part in ("Zasady", "Słownik", "Elementy"):
        expect(page.get_by_role("heading", name=part, exact=True)).to_be_visible()
    expect(page.locator("mark").first).to_have_text("Siła")
    assert faults(page) == []

    page.locator("li").get_by_role("link", name=re.compile("^Światy militarne")).click()
    expect(page).to_have_url(re.compile("/g/rftg/guide/rules/military$"))
    expect(page.get_by_role("heading", name="Światy militarne")).to_be_in_viewport()
    expect(search).to_have_value("")
    assert page.evaluate(OVERFLOW)[0] == page.viewport_size["width"]


@pytest.mark.long
def test_the_catalogue_is_filtered_and_the_checklist_is_remembered(new_page):
    page = new_page()
    page.goto("/g/rftg/guide/components")
    page.get_by_label("Type").select_option("Military world")
    expect(page.get_by_role("status")).to_contain_text("Showing 23 of")
    page.get_by_label("Cost or defense").select_option("7")
    expect(page.locator("[data-entry] b")).to_have_text(["Rebel Homeworld"])

    open_tab(page, "rftg", "setup")
    page.get_by_role("radio", name="4").check()
    page.get_by_role("checkbox", name="Count 48 VP").check()
    page.reload()
    expect(page.get_by_role("checkbox", name="Count 48 VP")).to_be_checked()
    page.get_by_role("radio", name="2").check()
    expect(page.get_by_role("checkbox", name="Count 24 VP")).not_to_be_checked()


def test_a_prompt_a_dimmed_card_and_a_refusal_open_their_rules_over_the_table(new_page, server):
    hand = ["rebel_outpost", "comet_zone"]
    table = Prepared(
        server, race(seat("old_earth", hand=hand, plays="settle"), seat("new_sparta", plays="settle")).game
    )
    player = table.open(new_page())
    page = player.page
    assert player.wait() == "settle"
    assert "messages-shell-guide" not in page.evaluate("JSON.stringify(performance.getEntries())")
    guide = page.get_by_role("dialog", name="Rules guide")

    def opens(link, title: str) -> None:
        link.click()
        expect(guide.get_by_role("region", name=title)).to_be_focused()
        page.keyboard.press("Escape")
        expect(guide).to_be_hidden()
        expect(link).to_be_focused()

    opens(player.bar.get_by_role("link", name="See the rule"), "III Settle")
    player.button("Rebel Outpost").click()
    opens(page.get_by_role("dialog", name="Rebel Outpost").get_by_role("link"), "Military worlds")
    page.keyboard.press("Escape")

    # The page offers only legal moves, so the refusal of an illegal one takes a swap on the way.
    new_page.provoke("status of 422")
    move = {"prompt": table.table()["prompts"][0]["id"], "options": ["place:comet_zone"]}
    page.route("**/moves", lambda route: route.continue_(post_data=move))
    player.bar.get_by_role("button", name="Pass").click()
    opens(page.locator("[popover]").get_by_role("link"), "Placing and paying")

    page.get_by_role("link", name="Rules guide").click()
    expect(guide.get_by_role("region", name="The idea")).to_be_visible()
    assert faults(page) == []
    expect(page).to_have_url(re.compile(f"/t/{table.id}$"))


@pytest.mark.parametrize("language", ["pl", pytest.param("en", marks=pytest.mark.long)])
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_have_their_pictures_and_the_aid_prints_on_one_sheet(new_page, game, language):
    page = new_page("desktop", language)
    page.goto(f"/g/{game}/guide")
    rules = (SOURCES / game / "guide" / language / "rules.md").read_text(encoding="utf-8")
    expect(page.locator("figure")).to_have_count(rules.count("\n!["))

    open_tab(page, game, "aid")
    page.emulate_media(media="print")
    assert page.evaluate(INKED) == []
    pdf = page.pdf(prefer_css_page_size=True, print_background=True)
    sheets = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [tuple(map(float, it)) for it in sheets] == [pytest.approx(A4_POINTS, abs=1)]


@pytest.mark.long
@pytest.mark.parametrize(("size", "language"), [("desktop", "en"), ("phone", "pl")])
@pytest.mark.parametrize("game", GAMES)
def test_every_part_passes_axe_and_fits_the_screen(new_page, game, size, language):
    page = new_page(size, language)
    page.goto(f"/g/{game}/guide")
    for tab in TABS:
        open_tab(page, game, tab)
        assert faults(page) == [], tab
        show_all(page)
        assert page.evaluate(OVERFLOW)[0] == page.viewport_size["width"], tab
