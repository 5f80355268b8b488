"""Transgalactica's gestures, from prepared positions. The first planets named lie beside the centre."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.positions import Prepared
from tests.browser.transgalactica_player import Captain
from tests.games.transgalactica.table import galaxy, seat

PINCH = ((170, 220), (120, 270), (70, 320))
WATCH_FLIGHTS = """() => {
    window.flown = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap((it) => [...it.addedNodes]);
        window.flown += added.filter((it) => it.matches?.(".flight")).length;
    }).observe(document.body, { childList: true, subtree: true });
}"""


def sit(server, page, start, number=0):
    table = Prepared(server, start.game)
    ola = Captain(table.visit(page, number))
    return table, ola


def test_an_exploration_is_one_gesture_and_one_undo(new_page, server):
    start = galaxy(
        seat("base_gray", "basic_vp", energy=2, credit=1, military=1),
        planets=["base_gray", "base_green", "base_yellow", "mine_green_vp"],
        pirates={"mine_green_vp": "pirate_1"},
    )
    table, ola = sit(server, new_page(), start)
    page, far = ola.page, start.node("mine_green_vp")
    assert ola.wait() == "turn"
    before = table.public()

    ola.thing("action:trade").hover()
    expect(page.locator(".peek")).to_contain_text("You cannot pay for it.")
    ola.pick("action:exploration")
    expect(page.locator("[data-node=o3] button")).to_have_accessible_description(
        re.compile("^It is 3 steps away, and you have 2.")
    )
    ola.pick("planet:mine_green_vp")
    expect(page.locator("[data-leg]")).to_have_count(2)
    expect(ola.bar).to_contain_text("Malachite: you pay 2 energy and 1 credit.")
    ola.check_screen()
    ola.screenshot("route")
    assert ola.does() == "free"
    now = table.public()
    assert (now["ships"], now["outposts"][-1], now["pirates"]) == ([far], far, ["pirate_1"])

    ola.button("Undo").click()
    ola.sent()
    assert ola.wait() == "turn"
    assert table.public() == before


@pytest.mark.long
def test_cards_the_senate_and_following_on_a_phone(new_page, server):
    me = seat("mission_01", "basic_any", technology=5, politics=6, crew=3, ore=1, energy=1, credit=1)
    start = galaxy(me, seat(), technologies=["archives", "teamwork"], decrees=["technology_and_politics"])
    table, ola = sit(server, new_page("phone", "pl"), start)
    page = ola.page
    assert ola.wait() == "turn"

    ola.hold(ola.thing("action:omni"), page.get_by_role("dialog", name="Wszechakcja"))
    page.keyboard.press("Escape")
    planet = ola.thing("planet:central_planet")
    width, screen = planet.bounding_box()["width"], page.context.new_cdp_session(page)
    for step, xs in enumerate(PINCH):
        fingers = [{"x": x, "y": 300, "id": finger} for finger, x in enumerate(xs)]
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": fingers},
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert planet.bounding_box()["width"] > 2 * width

    assert ola.does("item:energy") == "turn"
    ola.pick("action:technology")
    ola.press(ola.chip("mark"))
    ola.pick("technology:teamwork")
    ola.check_screen()
    ola.screenshot("marking")
    assert ola.does() == "free"
    now = table.public()
    assert (now["levels"]["technology"], now["technologies"], now["energy"]) == (6, ["teamwork"], 2)

    ola.turn_to("senate")
    assert ola.does("decree:technology_and_politics", "office:prestige") == "free"
    assert table.public()["score"]["earned"] == {"senate": 9}
    ola.screenshot("free-actions")
    assert ola.does("token:basic_any") == "resources"
    ola.press(ola.chip("take:2alien"))
    assert ola.does() == "free"
    assert table.public()["alien"] == 2
    ola.confirm()

    expect(ola.bar).to_contain_text("Gracz 2")
    table.move(1, "pass")
    table.move(1, "main:politics")
    table.move(1, "advance")
    assert ola.wait() == "follow"
    ola.check_screen()
    ola.screenshot("following")
    ola.press(page.locator("[data-skip-follows]"))
    expect(page.get_by_role("log")).to_contain_text("Nie powtarzasz")
    assert (table.public()["skipping"], table.public()["workers"]["ready_crew"]) == (True, 2)


def test_the_keyboard_plays_and_everything_explains_itself(new_page, server):
    me = seat("base_yellow", "basic_vp", ore=2, alien=1, politics=1, goals=["yellow_planets"])
    table, ola = sit(server, new_page(), galaxy(me, seat(ore=3), pack=None))
    page, keys = ola.page, ola.page.keyboard
    assert ola.wait() == "turn"

    ola.thing("goal:yellow_planets").hover()
    expect(page.locator(".peek")).to_contain_text("It would score you 3 VP now.")
    expect(ola.thing("planet:base_yellow")).to_have_class(re.compile(r"\blit\b"))
    ola.thing("phase:income").click()
    expect(page.get_by_role("dialog", name="Income")).to_contain_text("the next income pays")
    keys.press("Escape")
    for opener, text in (
        ("[data-panel='1']", "Control panel: Player 2"),
        ("[data-score='0']", "Goal: Yellow Worlds"),
    ):
        page.locator(opener).click()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        ola.check_screen()
        keys.press("Escape")
    ola.button("Rules and icons").click()
    ola.check_screen()
    keys.press("Escape")

    ola.thing("action:omni").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "i"):
        keys.press(key)
    expect(page.get_by_role("dialog", name="Trade")).to_be_visible()
    keys.press("Escape")
    keys.press("Space")
    ola.chip("pay:1ore+1alien").press("Space")
    keys.press("Control+Enter")
    ola.sent()
    assert ola.wait() == "free"
    expect(ola.main_button).to_be_focused()
    now = table.public()
    assert (now["levels"]["trade"], now["ore"], now["alien"]) == (1, 1, 0)


@pytest.mark.long
def test_pieces_fly_for_a_spectator_and_the_log_lights_them(new_page, server):
    start = galaxy(seat(energy=1, ore=1), planets=["base_green"])
    table, watcher = sit(server, new_page(motion=True), start, None)
    page = watcher.page
    expect(page.locator("[data-ship='0:c']")).to_be_visible()
    page.evaluate(WATCH_FLIGHTS)
    table.move(0, "main:exploration", "move:0:b1", "build:b1")

    expect(page.locator("[data-node=b1] [data-figure='outpost:0']")).to_be_visible()
    expect(page.locator("[data-ship='0:b1']")).to_be_visible()
    expect(watcher.thing("action:exploration").locator("[data-figure='captain:0']")).to_be_visible()
    watcher.button("Ola builds an outpost on Verdana.").hover()
    expect(watcher.thing("planet:base_green")).to_have_class(re.compile(r"\blit\b"))
    assert page.evaluate("window.flown") >= 3


@pytest.mark.long
def test_every_planet_of_the_largest_map_takes_a_finger_on_a_phone(new_page, server):
    _, ola = sit(server, new_page("phone"), galaxy(seat(), players=5))
    ola.wait()
    ola.turn_to("map")
    ola.screenshot("five-players-phone")
    missed = ola.page.locator("[data-node]").evaluate_all(
        """(nodes) => nodes.flatMap((node) => {
            const { x, y, width, height } = node.querySelector("button").getBoundingClientRect();
            const under = ([dx, dy]) => document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy);
            const edges = [[21, 0], [-21, 0], [0, 21], [0, -21]];
            return edges.filter((it) => !node.contains(under(it))).map((it) => `${node.dataset.node} ${it}`);
        })"""
    )
    assert missed == []
