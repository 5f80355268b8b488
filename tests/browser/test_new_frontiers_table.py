"""The New Frontiers table in prepared positions: gestures of several pieces, reasons, help and motion."""

import random
import re

import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.new_frontiers_player import Settler
from tests.browser.positions import Prepared
from tests.games.new_frontiers.table import frontiers, playing, seat

COUNT_FLIGHTS = """() => {
    window.flown = 0;
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) {
            window.flown += [...addedNodes].filter((node) => node.matches?.(".flight")).length;
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""


def sit(server, page, me):
    table = Prepared(server, me.table.game)
    player = Settler(table.visit(page))
    player.wait()
    return table, player


def answer(player, then):
    player.confirm()
    assert player.wait() == then


def test_a_sale_and_a_power_with_its_goods_are_a_gesture_each(new_page, server):
    goods = ["gem_world", "comet_zone", "plague_world", "artist_settlement"]
    me = playing("trade_consume", "old_earth", "public_works", *goods, goods=goods, goals=["sales_tax"])
    table, player = sit(server, new_page("phone"), me)
    expect(player.tile("Old Earth")).to_have_accessible_description(re.compile("You have no good on"))
    player.tick("Comet Zone")
    expect(player.bar).to_contain_text("Rare from Comet Zone, for 3 credits.")
    answer(player, "stockpile_credits")
    player.press(player.page.get_by_role("group", name="Choices").get_by_role("button", name="2"))
    answer(player, "consume")

    player.tick("Public Works")
    player.tick("Old Earth")
    player.press(player.button("Genes good on Plague World"))
    expect(player.page.locator("[data-good][aria-pressed=true]")).to_have_count(2)
    player.check_screen()
    player.confirm()
    expect(player.bar).to_contain_text("Waiting for")
    mine = table.public()
    # The bonus, Old Earth, and Public Works for the last good, which Plague World could not take.
    assert (mine["chips"], mine["credits"], mine["stockpile"]["credits"], mine["goods"]) == (5, 1, 2, [])


def test_a_dimmed_world_says_why_and_a_power_brings_it_within_reach(new_page, server):
    explored = ["rebel_miners", "rebel_base", "gem_world"]
    tiles = ("old_earth", "comet_zone", "imperium_arms_factory")
    me = playing("settle", *tiles, explored=explored, goods=["comet_zone"], credits=1)
    table, player = sit(server, new_page("phone"), me)
    help_page = player.page.get_by_role("dialog")
    player.hold(player.tile("Rebel Miners"), help_page)
    expect(help_page).to_contain_text("your military against it is 0. Using Imperium Arms Factory first")
    expect(help_page).to_contain_text("A stand-in: no list of the printed tiles is public")
    player.press(player.button("Next tile"))
    player.check_screen()
    player.page.keyboard.press("Escape")
    expect(player.tile("Gem World")).to_have_accessible_description(re.compile("2 credits, and you have 1"))

    player.tick("Imperium Arms Factory")
    answer(player, "settle")
    player.tick("Rebel Miners")
    expect(player.main_button).to_have_text("Conquer")
    player.confirm()
    expect(player.bar).to_contain_text("Waiting for")
    assert table.public()["colonies"] == ["old_earth", "comet_zone", "rebel_miners"]


def test_the_only_world_within_reach_is_suggested_and_a_double_click_settles_it(new_page, server):
    me = playing("settle", "old_earth", explored=["gem_world", "rebel_base"], credits=2)
    table, player = sit(server, new_page(), me)
    expect(player.main_button).to_have_text("Settle")
    player.tile("Gem World").dblclick()
    expect(player.bar).to_contain_text("Waiting for")
    assert table.public()["colonies"] == ["old_earth", "gem_world"]


@pytest.mark.long
def test_the_keyboard_picks_among_a_worlds_ways(new_page, server):
    me = playing("settle", "dying_colony", explored=["gem_world"], credits=2)
    table, player = sit(server, new_page(language="pl"), me)
    player.tile("Świat klejnotów").focus()
    player.page.keyboard.press("Enter")
    ways = player.page.get_by_role("group", name="Do wyboru").get_by_role("button")
    expect(ways).to_have_text(["Zapłać 2", "Oddaj: Umierająca Kolonia"])
    ways.first.focus()
    for key in ("ArrowRight", "Space", "Control+Enter"):
        player.page.keyboard.press(key)
    expect(player.tile("Umierająca Kolonia")).to_have_count(0)
    assert (table.public()["colonies"], table.public()["credits"]) == (["gem_world"], 2)


@pytest.mark.long
def test_several_goods_are_stockpiled_at_once(new_page, server):
    me = playing("produce", "gem_world", "comet_zone", "spice_world", goals=["resource_stockpile"])
    table, player = sit(server, new_page(), me)
    player.tick("Gem World")
    player.press(player.button("Rare good on Comet Zone"))
    player.confirm()
    expect(player.bar).to_contain_text("Waiting for")
    assert table.public()["stockpile"]["goods"] == ["novelty", "rare"]


@pytest.mark.long
def test_everything_explains_itself(new_page, server):
    mine = seat("new_sparta", "plague_world", "pan_galactic_league", colonists=5)
    me = frontiers(mine, goals=["conscription"], hidden=(1, "tolerance")).me
    _, player = sit(server, new_page(), me)
    dialog = player.page.get_by_role("dialog")
    for opener, words in (
        (player.tile("Pan-Galactic League", "Ola"), r"Plague World \(2\)"),
        (player.page.locator("[data-score='0']"), r"Goal: Conscription\s*5"),
        (player.page.locator("[data-anchor=goals]"), "Player 2 keeps a goal face down"),
        (player.button("The four endings"), "Colonies in the largest empire: 2"),
        (player.button("Priority"), "take turns from the left"),
        (player.button("Unused colonists: 5"), r"New Sparta: Add \+2 military"),
        (player.button("Rules and icons"), "made up as no list of the printed tiles is public: 89 of 116"),
    ):
        opener.click()
        expect(dialog).to_contain_text(re.compile(words))
        player.check_screen()
        player.page.keyboard.press("Escape")


@pytest.mark.long
def test_pieces_fly_and_the_log_lights_them(new_page, server):
    me = playing("develop", "old_earth", credits=3)
    _, player = sit(server, new_page(motion=True), me)
    player.page.evaluate(COUNT_FLIGHTS)
    player.tick("Export Duties")
    player.confirm()
    bought = player.tile("Export Duties", "Ola")
    expect(bought).to_be_visible()
    expect(player.page.locator(".flight")).to_have_count(0)
    assert player.page.evaluate("window.flown") == 3  # The tile, and the 2 credits that its selector pays.
    player.page.get_by_role("listitem").get_by_text("You buy Export Duties for 2 credits.").hover()
    expect(bought).to_have_class(re.compile(r"\blit\b"))


@pytest.mark.long
def test_three_rivals_tiles_have_names_and_a_glance_leaves_one_s_own_mat_clear(new_page, server):
    game = starhall.new_game("new_frontiers", players=4, seed=3)
    chance = random.Random(1)
    while game.round < 6:
        prompt = game.prompts()[0]
        game.apply(prompt.seat, chance.choice([it for it in prompt.options if it != "pass"] or ["pass"]))
    page = Prepared(server, game).visit(new_page())
    own, rival = (page.locator(f"[data-anchor='seat:{it}']") for it in (0, 3))
    tiles = rival.locator("[data-card] > button.face")
    for tile in (tiles.first, tiles.last, page.locator("[data-anchor=market] button").last):
        expect(tile.get_by_text(tile.get_by_role("img").first.get_attribute("aria-label"))).to_be_visible()
        tile.hover()
        glance = page.locator(
            ".peek", has_text=tile.get_by_role("img").first.get_attribute("aria-label")
        ).bounding_box()
        assert glance["y"] + glance["height"] <= own.bounding_box()["y"]
    Settler(page).screenshot("four-players")
