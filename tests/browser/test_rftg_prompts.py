"""Each kind of prompt, from a prepared position."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rftg_positions import Prepared
from tests.games.rftg.table import race, seat


@pytest.fixture
def sit(new_page, server):
    """The table, and the person in its first seat at their first prompt."""

    def sit(position, kind, size="desktop", language="en"):
        table = Prepared(server, position.game)
        player = table.open(new_page(size, language))
        assert player.wait() == kind
        player.check_screen()
        return table, player

    return sit


def stocked(table):
    return {good["world"] for good in table.public()["goods"]}


def test_a_dimmed_card_says_why_and_a_reload_keeps_what_was_paid(sit):
    hand = ["comet_zone", "rebel_miners", "space_marines", "public_works", "export_duties"]
    table, player = sit(race(seat("old_earth", hand=hand, plays="settle")), "settle")
    page = player.page
    player.card("Rebel Miners").hover()
    expect(page.locator(".peek")).to_contain_text("Its defense is 2, and your military against it is 0.")
    player.tick("Comet Zone")
    expect(player.bar).to_contain_text("Comet Zone costs you 3 cards.")
    player.confirm()
    assert player.wait() == "pay"

    table.move(0, "pay:space_marines")
    page.reload()
    expect(player.bar).to_contain_text("1 of 3 chosen.")
    expect(player.card("Space Marines")).to_have_attribute("aria-pressed", "true")
    player.tick("Public Works")
    expect(player.main_button).to_be_disabled()
    player.tick("Export Duties")
    player.confirm()
    player.play_until("action")
    me = table.table()["view"]["me"]
    assert me["discards"] == ["export_duties", "public_works", "space_marines"]
    assert table.public()["tableau"] == ["old_earth", "comet_zone"]


def test_price_tags_follow_a_ticked_develop(sit):
    hand = ["public_works", "drop_ships", "galactic_federation", "gem_world"]
    _, player = sit(race(seat("old_earth", hand=hand), seat("new_sparta")), "action")
    tags = player.page.get_by_role("region", name="Your hand").locator(".tag")
    expect(tags).to_have_text(["Pay 1", "Pay 2"])
    player.button("Develop.").click()
    expect(tags).to_have_text(["Free", "Pay 3", "Pay 2"])
    player.confirm()
    expect(player.bar).to_contain_text("Waiting for Player 2")
    expect(tags).to_have_text(["Free", "Pay 3", "Pay 2"])


def test_the_second_click_of_a_double_click_does_not_answer_the_next_prompt(sit):
    worlds = ("gem_world", "comet_zone", "empath_world")
    position = race(seat("old_earth", "public_works", *worlds, goods=worlds, plays="consume_trade"))
    table, player = sit(position, "sell")
    player.confirm()
    assert player.wait() == "consume"
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    # Only the prompt that came after the sale has a choice of powers.
    player.tick("Public Works")
    expect(player.bar).to_contain_text("Public Works: 1 VP for 1 good.")
    assert table.public()["chips"] == 0


def test_a_forced_pass_says_why_and_takes_one_tap(sit):
    _, player = sit(race(seat("old_earth", hand=["comet_zone"], plays="develop")), "develop", "phone", "pl")
    expect(player.bar).to_contain_text("Nie masz na ręce żadnej technologii.")
    expect(player.main_button).to_have_text("Pasuj")
    player.confirm()
    assert player.wait() == "action"


@pytest.mark.long
def test_ways_of_placing(sit):
    aids = ("colony_ship", "contact_specialist", "new_military_tactics")
    position = race(seat("old_earth", *aids, hand=["rebel_miners"], money=3, plays="settle"))
    position.me.chooses("place:rebel_miners")
    table, player = sit(position, "way")
    ways = player.page.get_by_role("group", name="Ways to place it").get_by_role("button")
    expect(ways.first).to_have_text(re.compile(r"Pay 1\s*using Contact Specialist"))
    expect(ways.first).to_have_attribute("aria-pressed", "true")
    ways.last.click()
    expect(player.bar).to_contain_text("gains nothing")
    ways.filter(has_text="Conquer").first.click()
    player.confirm()
    player.play_until("action")
    assert table.public()["tableau"] == ["old_earth", "colony_ship", "contact_specialist", "rebel_miners"]


@pytest.mark.long
def test_a_sale_shows_prices_and_suggests_the_best(sit):
    worlds = ("gem_world", "comet_zone", "empath_world")
    table, player = sit(race(seat("new_sparta", *worlds, goods=worlds, plays="consume_trade")), "sell")
    expect(player.bar).to_contain_text("Genes from Empath World: you draw 4 cards.")
    player.tick("Comet Zone")
    player.confirm()
    assert player.wait() == "action"
    assert (table.public()["hand_size"], stocked(table)) == (3, {"gem_world", "empath_world"})


@pytest.mark.long
def test_goods_of_different_kinds(sit):
    worlds = ("gem_world", "spice_world", "comet_zone", "empath_world")
    position = race(seat("new_sparta", "diversified_economy", *worlds, goods=worlds, plays="consume_x2"))
    table, player = sit(position, "goods", "phone")
    expect(player.bar).to_contain_text("Diversified Economy: 6 VP for 3 goods.")
    gem, spice = player.button("on Gem World"), player.button("on Spice World")
    expect(gem).to_have_attribute("aria-pressed", "true")
    spice.tap()
    expect(gem).to_have_attribute("aria-pressed", "false")
    player.confirm()
    assert player.wait() == "action"
    assert (table.public()["chips"], stocked(table)) == (6, {"gem_world"})


@pytest.mark.long
def test_use_all_plays_the_best_order_and_stops_before_the_hand(sit):
    worlds = ("gem_world", "comet_zone", "empath_world")
    powers = ("tourist_world", "public_works", "deficit_spending")
    position = race(
        seat("old_earth", *powers, *worlds, goods=worlds, hand=["space_marines"], plays="consume_x2")
    )
    table, player = sit(position, "consume")
    expect(player.bar).to_contain_text("“Use all” gives 8 VP in total.")
    expect(player.button("Public Works").last).to_have_accessible_name("2 VP Public Works")
    player.button("Use all").click()
    expect(player.bar).to_contain_text("discard them for VP")
    assert (player.wait(), table.public()["chips"]) == ("consume", 8)
    player.tick("Space Marines")
    player.confirm()
    assert player.wait() == "action"
    assert (table.public()["chips"], table.public()["hand_size"]) == (9, 0)


@pytest.mark.long
def test_use_all_does_not_play_again_what_was_taken_back(sit):
    worlds = ("gem_world", "comet_zone", "empath_world")
    slow_rival = seat("new_sparta", "deficit_spending", money=1, plays="consume_x2")
    position = race(seat("old_earth", "public_works", *worlds, goods=worlds, plays="consume_x2"), slow_rival)
    table, player = sit(position, "consume")
    player.button("Use all").click()
    expect(player.bar).to_contain_text("Waiting for Player 2")
    player.button("Undo").click()
    expect(player.button("Use all")).to_be_enabled()
    assert stocked(table) == set(worlds)


@pytest.mark.long
def test_discarding_for_points_can_stop_halfway(sit):
    position = race(seat("new_sparta", "deficit_spending", money=3, plays="consume_x2"))
    position.me.chooses("power:deficit_spending:0")
    table, player = sit(position, "hand_cards", "phone", "pl")
    expect(player.main_button).to_have_text("Pasuj")
    player.offers.first.tap()
    player.confirm()
    assert player.wait() == "action"
    assert (table.public()["chips"], table.public()["hand_size"]) == (1, 2)


@pytest.mark.long
def test_gambling(sit):
    table, player = sit(race(seat("new_sparta", "gambling_world"), deck=["comet_zone"]), "action")
    table.move(1, "action:consume_x2")
    player.button("Consume: Trade").click()
    player.confirm()
    assert player.wait() == "gamble"
    expect(player.bar).to_contain_text("If you are right, you keep the card.")
    player.page.get_by_role("group", name="Guesses").get_by_role("button", name=re.compile("^3")).click()
    player.confirm()
    assert player.wait() == "action"
    expect(player.page.get_by_role("region", name="Game log")).to_contain_text(
        "You bet on 3 and turn up Comet Zone: a win."
    )
    expect(player.card("Comet Zone")).to_have_accessible_description(re.compile(r"\bnew\."))


@pytest.mark.long
def test_windfall_worlds(sit):
    position = race(seat("new_sparta", "refugee_world", "asteroid_belt", "empath_world", plays="produce"))
    table, player = sit(position, "windfall")
    expect(player.card("Empath World")).to_have_attribute("aria-pressed", "true")
    player.tick("Asteroid Belt")
    player.confirm()
    assert player.wait() == "action"
    assert stocked(table) == {"asteroid_belt"}


@pytest.mark.long
def test_the_advanced_game_doubles_a_phase(sit):
    hand = ["public_works", "export_duties"]
    table, player = sit(race(seat("old_earth", hand=hand), seat("new_sparta"), advanced=True), "action")
    table.move(1, "action:settle", "action:produce")
    player.button("Develop.").first.click()
    expect(player.main_button).to_be_disabled()
    player.button("Develop.").last.click()
    player.confirm()
    stops = player.page.get_by_role("list", name="Phases").get_by_role("listitem")
    for place, card in ((1, "Public Works"), (2, "Export Duties")):
        assert player.wait() == "develop"
        expect(stops).to_have_count(6)
        expect(stops.nth(place)).to_have_attribute("aria-current", "step")
        player.tick(card)
        player.confirm()
    player.wait()
    assert table.public()["tableau"] == ["old_earth", *hand]
