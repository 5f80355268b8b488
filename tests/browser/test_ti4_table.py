"""Twilight Imperium by clicking. tests/games/ti4/table.py has a drawing of the galaxy."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import starhall
from tests.browser.ti4_positions import Prepared
from tests.games.ti4.table import imperium, seat

PINCH = ((170, 220), (120, 270), (70, 320))
IN_SIGHT = """row => [...row.querySelectorAll(".cards b, .pools > *")]
    .map((it) => it.parentNode.matches(".pools") ? it : it.parentNode)
    .map((it) => it.getBoundingClientRect().toJSON())
    .filter((it) => it.width && it.top < row.getBoundingClientRect().bottom)"""


def test_a_round(new_page, server):
    sol = seat(
        "sol",
        units={"1": "3 dreadnought, carrier", "jord": "5 infantry, space_dock"},
        pools=(2, 4, 0),
        commodities=2,
        planets=("tarmann",),
    )
    hacan = seat(
        "hacan", units={"32": "destroyer", "xxehan": "infantry, pds"}, pools=(0, 3, 0), trade_goods=1
    )
    rest = [seat(faction, pools=(0, 3, 0)) for faction in ("xxcha", "letnev", "sardakk")]
    start = imperium(
        sol,
        hacan,
        *rest,
        phase="strategy",
        custodians=False,
        agendas=("regulated_conscription", "fleet_regulations"),
    )
    table = Prepared(server, start.game)
    ola = table.open(new_page())
    page = ola.page

    assert ola.wait() == "strategy_card"
    ola.press(ola.option("pick:leadership"))
    ola.confirm()
    ola.play_until("action")

    ola.press(page.locator("[data-trade]"))
    ola.press(ola.option("draft:1"))
    ola.more("give:commodity", 2)
    ola.more("ask:trade_good")
    ola.press(ola.option("offer"))
    expect(page.get_by_role("log")).to_contain_text("2 commodities")
    table.aside(1, "accept:0")
    assert [table.public(it)["trade_goods"] for it in (0, 1)] == [1, 2]
    page.keyboard.press("Escape")

    ola.area("32").hover()
    expect(page.locator("[data-route='1 32']")).to_be_visible()
    ola.press(ola.area("32"))
    ola.press(ola.button("All ships"))
    expect(ola.count("load:infantry:jord")).to_have_text("4")
    ola.check_screen()
    ola.screenshot("round-fleet")
    ola.confirm()
    ola.play_until("land")
    assert table.units(1, "32") == {}
    expect(ola.count("land:infantry:dal_bootha")).to_have_text("1")
    expect(ola.count("land:infantry:xxehan")).to_have_text("3")
    ola.screenshot("round-landing")
    ola.confirm()
    ola.play_until("action")
    assert {"dal_bootha", "xxehan"} < table.public()["planets"].keys()
    expect(ola.tray).to_be_visible()
    ola.screenshot("round-after-battle")

    ola.press(ola.area("1"))
    ola.confirm()
    assert ola.wait() == "produce"
    ola.more("build:cruiser:1")
    ola.more("build:infantry:jord")
    expect(ola.bar).to_contain_text("Units: 3 of 6 · To pay: 3")
    ola.check_screen()
    ola.screenshot("round-production")
    ola.confirm()
    ola.play_until("action")
    assert (table.units(0, "1"), table.units(0, "jord")["infantry"]) == ({"cruiser": 1}, 3)
    assert table.public()["planets"]["jord"]["exhausted"]

    ola.play_until("vote")
    law = table.table()["view"]["council"]["agenda"]
    ola.press(ola.option("vote:for"))
    ola.check_screen()
    ola.screenshot("round-vote")
    ola.confirm()
    ola.play_until("strategy_card")
    assert table.table()["view"]["round"] == 2
    assert law in table.table()["view"]["laws"]


def test_a_fleet_by_keyboard_with_cargo_from_on_the_way(new_page, server):
    sol = seat(
        "sol",
        units={"1": "2 carrier, cruiser", "jord": "infantry", "bereg": "2 infantry"},
        technologies=("gravity_drive",),
        pools=(1, 3, 0),
    )
    table = Prepared(server, imperium(sol).game)
    ola = table.open(new_page())
    keys = ola.page.keyboard
    ola.wait()
    ola.area("1").focus()
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(ola.area("22")).to_be_focused()
    keys.press("Enter")
    one_more = ola.page.locator("[data-stepper='move:carrier:1'] [data-more]")
    expect(ola.button("All ships")).to_be_focused()
    keys.press("Tab")
    keys.press("Space")
    expect(one_more).to_be_disabled()  # Gravity Drive helps one ship.
    ola.more("load:infantry:jord")
    expect(ola.bar).to_contain_text("Ships: 1 · Cargo: 2 of 6")
    keys.press("Control+Enter")
    ola.sent()
    assert ola.wait() == "land"
    assert table.units(0, "22") == {"carrier": 1, "infantry": 2}
    assert (table.units(0, "jord"), table.units(0, "bereg")) == ({}, {"infantry": 1})


@pytest.mark.long
def test_a_card_played_at_the_activation_reopens_the_fleet(new_page, server):
    sol = seat(
        "sol", units={"1": "carrier", "jord": "3 infantry", "22": "dreadnought"}, hand=("flank_speed",)
    )
    table = Prepared(server, imperium(sol).game)
    ola = table.open(new_page())
    ola.wait()
    ola.press(ola.area("32"))
    ola.more("move:carrier:1")
    ola.confirm()
    assert ola.wait() == "react"
    ola.decline()
    assert ola.wait() == "land", "with no card played, the fleet sails as it was set"
    ola.decline()

    other = Prepared(server, imperium(sol).game)
    ola = other.open(ola.page)
    ola.wait()
    ola.press(ola.area("32"))
    ola.more("move:carrier:1")
    ola.confirm()
    ola.answer(ola.wait())
    assert ola.wait() == "move"
    expect(ola.count("move:carrier:1")).to_have_text("1")
    expect(ola.count("load:infantry:jord")).to_have_text("2")


@pytest.mark.long
def test_a_defender_takes_hits_and_retreats_on_a_phone_while_another_watches(new_page, server):
    sol = seat("sol", units={"1": "war_sun"}, technologies=("war_sun",))
    fleet = "dreadnought, carrier, 3 fighter, infantry"
    hacan = seat("hacan", units={"32": fleet, "xxehan": "infantry", "50": "destroyer"}, pools=(3, 3, 0))
    table = Prepared(server, imperium(sol, hacan).game)
    table.move(0, "activate:32")
    table.move(0, "move:war_sun:1", "done")
    ola = table.open(new_page("phone", "pl"), 1)
    onlooker = table.open(new_page(), None)

    assert ola.wait() == "announce_retreat"
    ola.decline()
    assert ola.wait() == "sustain"
    expect(onlooker.tray.locator("[data-die]")).to_have_count(3 + 5)
    hits = sum(die["result"] >= 3 for die in table.table()["view"]["combat"]["attacker"]["dice"])
    assert hits > 1
    ola.check_screen()
    ola.screenshot("phone-sustain")
    onlooker.screenshot("onlooker-battle")
    ola.confirm()
    assert ola.wait() == "lose"
    expect(ola.count("lose:fighter")).to_have_text(str(hits - 1))
    ola.confirm()
    ola.play_until("evacuate")
    ola.more("load:infantry:xxehan")
    ola.screenshot("phone-evacuate")
    ola.confirm()
    ola.wait()
    fled = {"damaged_dreadnought": 1, "carrier": 1, "destroyer": 1, "infantry": 2, "fighter": 4 - hits}
    assert table.units(1, "50") == fled


@pytest.mark.long
def test_the_tray_counts_the_losses_that_stand_after_each_kind_of_undo(new_page, server):
    sol = seat("sol", units={"1": "2 war_sun"}, technologies=("war_sun",))
    hacan = seat("hacan", units={"32": "2 carrier, cruiser, 8 fighter"})
    table = Prepared(server, imperium(sol, hacan).game)
    table.move(0, "activate:32")
    table.move(0, "move:war_sun:1", "move:war_sun:1", "done")
    while [it["kind"] for it in table.table(1)["prompts"]] != ["lose"]:
        table.move_idle_seats()
    ola = table.open(new_page("phone", "pl"), 1)
    lost = ola.tray.locator(".lost")

    def post(seat, route, **body):
        server.call("POST", f"tables/{table.id}/{route}", table.tokens[seat], **body)

    def go_back(proposal, cursor):
        post(1, "proposals", kind="undo", cursor=cursor)
        for voter in (0, 2):
            post(voter, "votes", proposal=proposal, agree=True)

    for undo in (lambda: post(1, "undo", undo=table.table(1)["undo"]), lambda: go_back(1, None)):
        table.move(1, *["lose:fighter"] * 3)
        expect(lost).to_have_text(["Straty: 2", "Straty: 3"])
        undo()
        expect(lost).to_have_text(["Straty: 2"])
    ola.page.reload()
    expect(lost).to_have_text(["Straty: 2"])
    ola.screenshot("phone-losses-after-undo")
    go_back(2, 0)
    expect(ola.tray).to_have_count(0)


@pytest.mark.long
def test_a_phones_strip_keeps_strategy_cards_and_pools_apart(new_page, server):
    position = imperium(
        seat("naalu", strategy=("trade", "technology"), pools=(10, 3, 2)),
        seat("sol", strategy=("politics", "warfare")),
    )
    position.state.initiative_zero = 0
    ola = Prepared(server, position.game).open(new_page("phone"))
    ola.wait()
    ola.screenshot("phone-strip")
    for number, least in ((0, 3), (1, 5)):
        boxes = ola.page.locator(f"[data-player='{number}'] .middle").evaluate(IN_SIGHT)
        assert len(boxes) >= least
        assert all(one["right"] <= other["left"] for one, other in pairwise(boxes))


@pytest.mark.long
def test_the_map_zooms_and_drags_without_choosing_and_shows_a_line_of_the_log(new_page, server):
    table = Prepared(server, imperium(seat("sol", units={"1": "cruiser"}), seat("hacan")).game)
    ola = table.open(new_page())
    page, centre = ola.page, ola.area("18")
    ola.wait()
    before = centre.bounding_box()
    centre.hover()
    page.mouse.wheel(0, -200)
    page.wait_for_function(
        f"document.querySelector('[data-area=\"18\"]').getBoundingClientRect().width > {before['width'] + 20}"
    )
    zoomed = centre.bounding_box()
    page.mouse.down()
    page.mouse.move(zoomed["x"] + zoomed["width"] / 2 + 60, zoomed["y"] + zoomed["height"] / 2, steps=3)
    page.mouse.up()
    assert centre.bounding_box()["x"] > zoomed["x"] + 40
    expect(page.locator("[data-offer=chosen]")).to_have_count(0)

    table.move(0, "activate:32")
    ola.button("You activate Dal Bootha").hover()
    expect(ola.area("32")).to_have_class(re.compile("pointed"))
    expect(ola.area("32")).to_be_in_viewport()

    phone = table.open(new_page("phone"), None)
    width = phone.area("18").bounding_box()["width"]
    screen = phone.page.context.new_cdp_session(phone.page)
    for step, xs in enumerate(PINCH):
        fingers = [{"x": x, "y": 420, "id": finger} for finger, x in enumerate(xs)]
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": fingers},
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert phone.area("18").bounding_box()["width"] > 2 * width


@pytest.mark.long
def test_building_a_galaxy_and_trading_and_playing_a_note(new_page, server):
    game = starhall.new_game("ti4", players=3, seed=1, map="build", factions=["creuss", "hacan", "sol"])
    table = Prepared(server, game)
    ola = table.open(new_page())
    page = ola.page

    ola.play_until("lay_tile")
    expect(page.locator("[data-tile]")).to_have_count(8)
    tile = page.locator("[data-tile][aria-pressed]").last
    place = page.locator("[data-area][data-offer=open]").last
    ola.press(tile)
    laid, position = tile.get_attribute("data-tile"), int(place.get_attribute("data-area")[1:])
    ola.press(place)
    ola.check_screen()
    ola.screenshot("building-first-ring")
    ola.confirm()
    ola.play_until("strategy_card")
    galaxy = table.table()["view"]["galaxy"]
    assert galaxy[position] == laid
    expect(page.locator("[data-system]")).to_have_count(1 + 3 * 8 + 3 + 1)
    assert galaxy[-1] == "51", "the Ghosts' home, which lies apart"
    expect(ola.area("51")).to_be_in_viewport(ratio=1)

    ola.play_until("action")
    ola.press(page.locator("[data-trade]"))
    ola.press(ola.option("draft:1"))
    page.locator("[data-note=give]").select_option(label="Ceasefire")
    page.locator("[data-note=ask]").select_option(label="Trade Convoys")
    ola.check_screen()
    ola.screenshot("trading-notes")
    ola.press(ola.option("offer"))
    expect(page.get_by_role("log")).to_contain_text("Trade Convoys")
    table.aside(1, "accept:0")
    page.keyboard.press("Escape")
    assert "ceasefire:0" in table.table(1)["view"]["you"]["notes"]

    ola.press(ola.option("note:trade_convoys:1"))
    ola.check_screen()
    ola.screenshot("playing-a-note")
    ola.confirm()
    ola.wait()
    assert table.public()["notes_in_play"] == ["trade_convoys:1"]


def test_ships_travel_and_leave_the_map_as_the_server_has_it(new_page, server):
    table = Prepared(server, imperium(seat("sol", units={"1": "carrier", "jord": "2 infantry"})).game)
    page = table.visit(new_page(motion=True), None)
    page.locator("[data-system='1'] [data-piece=carrier]").wait_for(state="attached")
    page.evaluate("addEventListener('animationstart', ({ animationName }) => (window.seen += animationName))")
    table.move(0, "activate:32")
    table.move(0, "move:carrier:1", "load:infantry:jord", "done")
    table.move(0, "land:infantry:xxehan", "done")
    expect(page.locator("[data-planet=xxehan] [data-piece=infantry]")).to_have_count(1)
    expect(page.locator(".convoy")).to_have_count(0)
    expect(page.locator("[data-system='32'] [data-piece]")).to_have_count(2)
    expect(page.locator("[data-system='1'] [data-piece]")).to_have_count(1)
    assert "travel" in page.evaluate("window.seen")
