"""What Chromium fetches: little for the front page, and a game only when it is opened."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import Pages

GAMES = ("rftg", "new_frontiers", "ti4", "transgalactica")
FRONT_PAGE_BYTES = 200_000
FETCHED = """performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js")).map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


def messages_in(page) -> set[tuple[str, str]]:
    names = " ".join(name for name, _ in page.evaluate(FETCHED))
    return set(re.findall(rf"messages-({'|'.join(GAMES)})-(en|pl)-", names))


def games_in(page) -> set[str]:
    """A game's code asks for its messages by keys such as `rftg-${name}` or "rftg-hand"."""
    code = "".join(page.request.get(name).text() for name, _ in page.evaluate(FETCHED))
    return {game for game in GAMES if re.search(rf"[`\"]{game}-", code)}


def test_the_front_page_is_light_and_holds_no_game(new_page: Pages):
    page = new_page()
    page.goto("/")
    expect(page.get_by_role("article").get_by_role("button", name="Play")).to_have_count(len(GAMES))
    page.wait_for_load_state("networkidle")
    weight = sum(size for _, size in page.evaluate(FETCHED))
    print(f"The front page fetched {weight} bytes of script.")
    assert 10_000 < weight < FRONT_PAGE_BYTES
    assert (messages_in(page), games_in(page)) == (set(), set())


def test_a_table_fetches_its_own_game_in_the_language_in_use(new_page: Pages, server):
    table = server.call("POST", "tables", game="rftg", seats=["me", "easy"]).json()
    page = new_page("desktop", "pl")
    page.goto(f"/t/{table['id']}")
    expect(page.get_by_role("region", name="Twój ruch")).to_be_visible()
    assert (messages_in(page), games_in(page)) == ({("rftg", "pl")}, {"rftg"})

    page.get_by_role("button", name="Ustawienia").click()
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    assert messages_in(page) == {("rftg", "pl"), ("rftg", "en")}
