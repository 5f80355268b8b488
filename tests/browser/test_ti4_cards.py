"""The cards of Twilight Imperium by clicking: each gesture must be a batch that the rules accept whole."""

import re

import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.ti4_positions import Prepared
from tests.games.ti4.table import imperium, seat


def test_research_and_leadership_bring_their_payments_along(new_page, server):
    mentak = seat(
        "mentak",
        planets=("tarmann", "xxehan"),
        technologies=("mirror_computing",),
        strategy=("leadership", "technology"),
        trade_goods=4,
    )
    start = imperium(mentak)
    start.mentak.does("strategic:technology", "research:neural_motivator")
    table = Prepared(server, start.game)
    ola = table.open(new_page())

    assert ola.wait() == "research"
    ola.page.locator("[data-option='research:dacxive_animators']").focus()
    ola.page.keyboard.press("ArrowDown")
    ola.page.keyboard.press("Enter")
    expect(ola.option("specialty:tarmann")).to_have_attribute("aria-pressed", "true")
    expect(ola.bar).to_contain_text("Paying 6 of 6 resources.")
    ola.check_screen()
    ola.confirm()

    assert ola.wait() == "action"
    me = table.public()
    assert "hyper_metabolism" in me["technologies"]
    assert (me["trade_goods"], set(me["exhausted"])) == (3, {"technology", "tarmann", "moll_primus"})

    table.move(0, "strategic:leadership")
    ola.sent()
    assert ola.wait() == "buy_tokens"
    ola.more("fleet", 2)
    expect(ola.main_button).to_have_text("Buy 2")
    ola.confirm()
    ola.wait()
    me = table.public()
    assert (me["trade_goods"], me["pools"]) == (0, {"tactic": 4, "fleet": 6, "strategy": 3})


@pytest.mark.long
def test_a_shown_card_and_a_bought_vote_on_a_phone(new_page, server):
    sol = seat("sol", hand=("morale_boost",), trade_goods=2, commodities=1)
    start = imperium(sol, seat("hacan"), seat("letnev"), phase="agenda", agendas=("mutiny",))
    table = Prepared(server, start.game)
    ola = table.open(new_page("phone", "pl"))
    page = ola.page

    ola.press(page.locator("[data-hand] [data-card=morale_boost]"))
    expect(page.get_by_role("dialog")).to_contain_text("Morale Boost")
    ola.press(ola.option("show_to:2"))
    ola.press(ola.option("show:card:morale_boost"))
    expect(ola.option("show_to:2")).to_be_disabled()
    assert [table.table(it)["view"]["players"][0]["known_cards"] for it in (1, 2)] == [[], ["morale_boost"]]
    page.keyboard.press("Escape")

    ola.press(page.locator("[data-trade]"))
    ola.more("give:trade_good", 2)
    page.locator("[data-promise]").select_option("vote:against")
    page.locator("[data-remark]").fill("<b>Pokój</b>: dwie rundy")
    ola.screenshot("buying-a-vote")
    ola.press(ola.option("offer"))
    expect(page.locator("[data-terms] q")).to_have_text("<b>Pokój</b>: dwie rundy")
    table.aside(1, "accept:0")
    expect(page.locator("[data-answer=accepted]")).to_be_visible()
    page.keyboard.press("Escape")

    assert ola.wait() == "vote"
    table.aside(2, "draft:0", "ask:commodity", "offer")
    notice = page.locator("[data-notice]")
    floor = page.locator("[data-council]")
    assert notice.bounding_box()["y"] >= floor.bounding_box()["y"] + floor.bounding_box()["height"]
    ola.press(notice)
    ola.press(ola.option("decline:2"))
    page.keyboard.press("Escape")
    expect(notice).to_have_count(0)
    against = page.locator("[data-outcome=against] .total")
    expect(against).to_have_text("2")
    ola.press(ola.option("vote:against"))
    expect(ola.bar).to_contain_text("Przeciw: 2 głosy.")
    ola.check_screen()
    ola.screenshot("voting-on-a-phone")
    ola.confirm()
    ola.wait()
    view = table.table()["view"]
    assert ("mutiny" in view["agenda_discards"], view["players"][0]["exhausted"]) == (True, ["jord"])


def test_a_double_click_plays_a_strategy_card(new_page, server):
    table = Prepared(server, imperium(seat("sol", strategy=("leadership", "technology"))).game)
    ola = table.open(new_page())
    assert ola.wait() == "action"
    ola.page.locator(".decision [data-option='strategic:technology']").dblclick()
    ola.sent()
    assert ola.wait() == "research"


@pytest.mark.long
def test_every_faction_has_a_sheet_to_choose_it_by(new_page, server):
    game = starhall.new_game("ti4", players=3, seed=1, factions=["choose", "random", "random"], points=14)
    table = Prepared(server, game)
    ola = table.open(new_page(language="pl"))

    assert ola.wait() == "faction"
    factions = ola.page.locator("[data-option^='faction:']")
    expect(factions).to_have_count(17)
    for faction in factions.all():
        faction.dispatch_event("click")
        expect(ola.page.get_by_role("heading", name="Weksel rasy")).to_be_attached()
        ola.check_screen()
    ola.press(ola.option("faction:winnu"))
    ola.confirm()

    assert ola.wait() == "research"
    ola.press(ola.option("research:plasma_scoring"))
    ola.confirm()
    ola.wait()
    assert table.public()["technologies"] == ["plasma_scoring"]
    expect(ola.page.locator("[data-player='0']")).to_have_accessible_name(re.compile("Winnu, 0 z 14 punktów"))
