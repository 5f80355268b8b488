"""The odds calculator, and the odds at a table."""

import re

import pytest
from playwright.sync_api import expect

from starhall.games.ti4.odds.oddsmaker import ODDSMAKER
from tests.browser.conftest import SIZES
from tests.browser.person import OVERFLOW, RAW, WORDS, Person
from tests.browser.ti4_positions import Prepared
from tests.games.ti4.fights import matchup
from tests.games.ti4.table import imperium, seat

OUTCOMES = ("attacker", "draw", "defender")


class Calculator(Person):
    game = "ti4"

    def side(self, role):
        return self.page.locator(f"[data-side={role}]")

    def add(self, role, unit, times=1):
        for _ in range(times):
            self.press(self.side(role).locator(f"[data-stepper={unit}] [data-more]"))

    def shows(self, *chances):
        expect(self.page.locator("[data-odds][aria-busy=false] [data-outcome]")).to_have_text(list(chances))

    def check_screen(self):
        assert not RAW.findall(self.page.evaluate(WORDS))
        assert self.page.evaluate(OVERFLOW)[0] == self.page.viewport_size["width"]


def shown(attacker, defender, digits=1):
    odds = ODDSMAKER.solve(matchup(attacker, defender))
    return [f"{getattr(odds, it):.{digits}%}" for it in OUTCOMES]


def test_the_calculator(new_page, server):
    ola = Calculator(page := new_page())
    page.goto("/")
    ola.press(page.get_by_role("link", name="Battle odds"))
    ola.press(ola.button("Clear"))
    expect(page.locator("[data-odds]")).to_contain_text("Add units")
    ola.add("attacker", "cruiser")
    ola.add("defender", "cruiser")
    ola.shows("37.5%", "25.0%", "37.5%")
    expect(page.locator("[data-column]")).to_have_count(3)

    ola.side("attacker").get_by_label("Faction").select_option("Sardakk")
    ola.add("attacker", "flagship")
    ola.add("attacker", "damaged_flagship")
    ola.press(ola.side("attacker").locator("[data-chip=duranium_armor]"))
    ola.add("defender", "dreadnought", 2)
    ola.press(ola.side("defender").locator("[data-upgrade=cruiser]"))
    ours, theirs = "sardakk, cruiser, damaged flagship, duranium", "1 cruiser II, 2 dreadnought"
    ola.shows(*shown(ours, theirs))
    expect(page.locator("[data-method]")).to_contain_text("exact")
    ola.check_screen()
    ola.screenshot("odds-calculator")

    ola.press(ola.button("Swap sides"))
    expect(page).to_have_url(re.compile("defender=sardakk"))
    page.reload()
    ola.shows(*shown(theirs, ours))


@pytest.mark.long
def test_an_invasion_on_a_phone_in_polish(new_page, server):
    ola = Calculator(page := new_page("phone", "pl"))
    page.goto("/g/ti4/odds?attacker=l1z1x-dreadnought.2-infantry.3-nonsense.4&defender=infantry.4")
    ola.press(page.get_by_role("radio", name="Planeta"))
    ola.add("defender", "infantry")
    expected = shown("l1z1x, 2 dreadnought, 3 infantry", "5 infantry")
    ola.shows(*(it.replace(".", ",") for it in expected))
    ola.check_screen()
    ola.screenshot("odds-phone")


@pytest.mark.long
def test_the_odds_before_a_move_in_the_tray_and_before_a_landing(new_page, server):
    sol = seat("sol", units={"1": "2 dreadnought, carrier", "jord": "4 infantry"}, pools=(1, 3, 0))
    hacan = seat("hacan", units={"32": "3 cruiser", "xxehan": "3 infantry"}, pools=(0, 3, 0))
    table = Prepared(server, imperium(sol, hacan).game)
    ola = table.open(page := new_page())

    def forecast(kind):
        return page.locator(f"[data-forecast={kind}][aria-busy=false] [data-outcome]")

    ola.wait()
    ola.press(ola.area("32"))
    ola.press(ola.button("All ships"))
    in_space = shown("sol, 2 dreadnought, carrier", "3 cruiser", 0)
    expect(forecast("move")).to_have_text(in_space)
    expect(forecast("landing")).to_have_count(3)
    ola.check_screen()
    ola.screenshot("odds-move")
    link = page.locator("[data-forecast=move] a")
    expect(link).to_have_attribute("href", re.compile(r"^/g/ti4/odds\?.*defender=hacan-cruiser\.3"))

    ola.confirm()
    ola.play_until("announce_retreat")
    expect(forecast("fight")).to_have_text(in_space)
    ola.screenshot("odds-tray")
    page.set_viewport_size(SIZES["phone"])
    ola.screenshot("odds-tray-phone")
    page.set_viewport_size(SIZES["desktop"])
    ola.choose("announce_retreat")
    ola.confirm()
    ola.play_until("land")
    landing = ola.count("land:infantry:xxehan").inner_text()
    garrison = table.units(1, "xxehan")["infantry"]
    expect(forecast("planet")).to_have_text(shown(f"sol, {landing} inf", f"{garrison} inf", 0))
    ola.screenshot("odds-landing")
