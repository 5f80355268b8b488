"""What to produce, and where to build structures."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.convoys import fleet_room, spare_troops
from starhall.bots.ti4.danger import raids, relief, risk_now
from starhall.bots.ti4.goals import OF_SHIPS, deed, goals_of, one_more
from starhall.bots.ti4.planets import stake
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import spare_goods, spendable, token_fund
from starhall.bots.ti4.science import research_fund
from starhall.games.ti4.components.box import AREAS_OF, CENTRE, NON_FIGHTER_SHIPS, PLANETS, SYSTEM_OF
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.limits import berths, capacity
from starhall.games.ti4.production import Price, Shop, Works, works_in
from starhall.games.ti4.units import count, in_reinforcements, on_board
from starhall.kernel.records import Prompt

WARSHIPS = {"war_sun": 15.0, "flagship": 9.0, "dreadnought": 5.2, "cruiser": 2.1, "destroyer": 0.9}
FLAGSHIPS = {"arc_secundus": 2.0, "genesis": 1.5, "l1z1x_001": 1.5, "cmorran_norr": 1.5, "ysia_yssrila": 1.5}
"""Those that are better than most."""
MUNITIONS = 2
"""The trade goods that are kept for rerolls."""
SPENDING = 0.3
"""What a resource costs. It is little, since a planet that is not spent is wasted."""


class Order(NamedTuple):
    units: list[str]
    worth: float


class Yard:
    """Fills one production with whatever gives most for the money, the places and the fleet pool left."""

    def __init__(self, at: Position, system: SystemId, arriving: int = 0) -> None:
        self.at, self.system = at, system
        self.slips = fleet_room(at, system) - arriving
        self.basket: Counter[str] = Counter()
        self.room = capacity(at.me, system)
        self.troops = sum(spare_troops(at, area) for area in AREAS_OF[system])
        self.urgency = 1 + min(0.6, risk_now(at, system) / 12)

    def worth(self, unit: str) -> float:
        """Of one more."""
        at, basket = self.at, self.basket
        room = self.room + sum(at.units[it].capacity * number for it, number in basket.items())
        troops = self.troops + basket["infantry"]
        if unit == "infantry":
            return self.urgency * (1.5 if troops < min(max(room, 2), 4) else 0.9 if troops < 6 else 0.3)
        if unit == "fighter":
            fighters = at.force(self.system).get("fighter", 0) + basket["fighter"]
            if fighters >= room - at.troops(self.system) + berths(at.me, self.system):
                return 0.0
            return self.urgency * (0.95 if fighters < room - min(troops, 3) else 0.6)
        owned = on_board(at.me, unit) + basket[unit]
        if unit == "carrier":
            return 7.0 if room < 3 and owned < 3 else 4.5 if room < 3 or owned < 2 else 2.4
        worth = WARSHIPS.get(unit, 0.0) + one_more(at, unit, basket[unit])
        worth *= 1.15 if at.units[unit].tech else 1.0
        worth += FLAGSHIPS.get(at.units[unit].id, 0.0) + 0.7 * (unit == "cruiser" and at.has("ambush"))
        if unit == "flagship":
            worth += 0.5 * deed(at, "unveil_flagship")
        if (
            unit in ("cruiser", "destroyer")
            and owned < 3
            and any(not it.met for it in goals_of(at, OF_SHIPS))
        ):
            worth += 1.2
        return worth * self.urgency

    def fill(self, prices: Mapping[str, Price], money: int, places: int, ground_limit: int | None) -> Order:
        at, total, slips = self.at, 0.0, self.slips
        while places > 0:
            choices = []
            for unit, price in prices.items():
                stock, large = in_reinforcements(at.me, unit), unit in NON_FIGHTER_SHIPS
                if price.cost > money or (large and slips <= 0):
                    continue
                stock = ground_limit if unit == "infantry" else stock
                if stock is not None and self.basket[unit] >= stock:
                    continue
                number = min(price.batch, places, places if stock is None else stock - self.basket[unit])
                if unit == "fighter" and number > 1:
                    self.basket[unit] += 1
                    number -= not self.worth(unit)
                    self.basket[unit] -= 1
                gain = number * self.worth(unit) - SPENDING * price.cost
                strain = price.cost / max(money, 1) + 0.6 * number / places + (0.6 / slips if large else 0)
                if gain > 0:
                    choices.append((gain / strain, gain, unit, number))
            if not choices:
                break
            _, gain, unit, number = max(choices)
            self.basket[unit] += number
            total, money, places = total + gain, money - prices[unit].cost, places - number
            slips -= unit in NON_FIGHTER_SHIPS
        return Order(list(self.basket.elements()), total)


def _money(at: Position, discount: int, cap: int | None) -> int:
    money = spendable(at, "resources") - research_fund(at) - token_fund(at) + discount
    money -= MUNITIONS * (at.has("munitions_reserves") and spare_goods(at) >= MUNITIONS and money >= 6)
    return money if cap is None else min(money, cap)


def order_at(at: Position, works: Works, arriving: int = 0) -> Order:
    shop = Shop(at.game, at.seat, works)
    prices = {unit: shop.prices[unit] for unit in shop.wares.values()}
    return Yard(at, works.system, arriving).fill(
        prices, _money(at, shop.discount, works.cost_cap), works.limit or 99, works.ground_limit
    )


@remembered
def production_worth(at: Position, system: SystemId, arriving: int = 0) -> float:
    """With so many more ships there to fill the fleet pool."""
    if at.me.units.keys().isdisjoint(AREAS_OF[system]):
        return 0.0
    works = works_in(at.game, at.seat, system)
    return order_at(at, works, arriving).worth if works else 0.0


@remembered
def field_production(at: Position, system: SystemId, arriving: int, ships: int, troops: int) -> float:
    """The worth of producing once units arrive that have so much Production, in space and on the ground."""
    there = works_in(at.game, at.seat, system) or Works(system, (), 0, keyword=True)
    ground_limit = (there.ground_limit or 0) + troops if at.has("mitosis") else None
    works = replace(
        there, grounds=(system,), limit=(there.limit or 0) + ships + troops, ground_limit=ground_limit
    )
    return order_at(at, works, arriving).worth


@answers("produce")
def produce(at: Position, prompt: Prompt) -> list[str]:
    about = prompt.context
    places: dict[str, list[str]] = {}
    for option in sorted({*prompt.options, *about["picked"]}):
        if option.startswith("build:"):
            places.setdefault(option.split(":")[1], []).append(option)
    # What is sold out by now has to stay in the plan, or the plan would change as it is carried out.
    prices = {unit: price for unit, price in about["prices"].items() if unit in places}
    money = _money(at, about["discount"], about["cost_cap"])
    order = Yard(at, about["system"]).fill(prices, money, about["limit"] or 99, about["ground_limit"])

    def need(option: str) -> float:
        area = option.split(":")[2]
        return stake(at, area) / (1 + at.troops(area)) if area in PLANETS else 0.0

    return [max(places[unit], key=need) for unit in order.units]


def site_worth(at: Position, unit: str, planet: PlanetId) -> float:
    system = SYSTEM_OF[planet]
    if in_reinforcements(at.me, unit) == 0:
        return -1.0
    if unit == "pds":
        exposed = 1.0 if raids(at, system) else 0.6
        cover = min(2.5, 0.06 * stake(at, planet)) * exposed / (1 + count(at.me, planet, "pds"))
        return 1 + cover + 0.5 * relief(at, planet, "infantry") + one_more(at, unit) + at.has("pds_2")
    docks = on_board(at.me, unit)
    crowded = any(count(at.me, area, unit) for area in AREAS_OF[system])
    if at.units[unit].floats:
        return (
            (7.0 if docks < 2 else 3.0)
            + 2 * bool(at.force(system))
            - risk_now(at, system)
            + one_more(at, unit)
        )
    worth = (2 + PLANETS[planet].resources) * (1.3 if docks < 2 else 0.6) * (0.6 if crowded else 1.0)
    worth += 9 * (docks == 0) - 0.3 * at.distances[system][CENTRE] - 0.3 * risk_now(at, system)
    return worth * (1.0 if at.game.round < 6 else 0.6) + one_more(at, unit)


def lock_cost(at: Position, system: SystemId) -> float:
    """Of a command token in a system, which keeps its ships in and its docks idle."""
    if system in at.me.tokens or not at.me.pools["tactic"]:
        return 0.0
    return production_worth(at, system) + 3.0 * bool(at.force(system))


@answers("construct")
def construct(at: Position, prompt: Prompt) -> str:
    def worth(what: str) -> float:
        unit, _, area = what.rpartition(":")
        cost = lock_cost(at, SYSTEM_OF[area]) if prompt.context["token"] else 0.0
        return (site_worth(at, unit, area) if unit else 0.0) - cost

    return best(prompt, worth)


@answers("home_dock")
def home_dock(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: PLANETS[it].resources if it in PLANETS else 0)
