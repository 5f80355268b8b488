"""Producing units."""

from collections import Counter
from dataclasses import dataclass

from msgspec import Struct

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import AREAS_OF, PLANETS, SHIPS, UNIT_TYPES
from starhall.games.ti4.components.records import Area, SystemId
from starhall.games.ti4.economy import ask_payment, budget, pay, worth
from starhall.games.ti4.galaxy import rival_fleets
from starhall.games.ti4.placing import place
from starhall.games.ti4.sheet import expire, sheet
from starhall.games.ti4.state import Force, Imperium, step
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import add, can_place, count, force, in_reinforcements, unliftable
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, Seat
from starhall.kernel.steps import Steps


class Works(Struct, frozen=True):
    """Where units are produced, and how many may be."""

    system: SystemId
    grounds: tuple[Area, ...]
    """Where ground forces may go."""
    limit: int | None = None
    cost_cap: int | None = None
    keyword: bool = False
    """It is the Production ability, and not another effect that produces (PRO-4)."""
    ground_limit: int | None = None
    only: tuple[str, ...] | None = None
    """The unit types on offer, if not all."""


class Price(Struct, frozen=True):
    cost: int
    batch: int
    stock: int | None
    """How many more there are miniatures for, counting those that could be lifted from the board."""


def production_value(game: Imperium, seat: Seat, area: Area, of: Force | None = None) -> int:
    """Of all the seat's units there, or `of` some."""
    player, value = game.players[seat], 0
    units = sheet(player).units
    for piece, number in (force(player, area) if of is None else of).items():
        if (unit := units[piece]).production:
            # A dock that has ceased to float is in space until its owner has named its planet (FAC-19).
            adds = worth(game, seat, area, "resources") if unit.adds_resources and area in PLANETS else 0
            value += number * (unit.production + adds)
    return modifiers.production_value(game, seat, value, area) if value else 0


def grounds_from_space(game: Imperium, seat: Seat, system: SystemId) -> tuple[Area, ...]:
    """Where a producer in space can put ground forces (PRO-3)."""
    return tuple(area for area in AREAS_OF[system] if area == system or area in game.players[seat].planets)


def works_in(game: Imperium, seat: Seat, system: SystemId, dock: Area | None = None) -> Works | None:
    """The Production of a seat's units in a system, pooled (PRO-1), or that of the one `dock` in an area."""
    player = game.players[seat]
    if dock is None:
        forces = {area: player.units[area] for area in AREAS_OF[system] if area in player.units}
    else:
        forces = {dock: {"space_dock": 1}} if count(player, dock, "space_dock") else {}
    values = {area: value for area, it in forces.items() if (value := production_value(game, seat, area, it))}
    if not values:
        return None
    grounds = grounds_from_space(game, seat, system) if system in values else tuple(values)
    ground_limit = None
    if modifiers.docks_make_no_infantry(game, seat):
        others = {
            at: {piece: n for piece, n in it.items() if piece != "space_dock"} for at, it in forces.items()
        }
        ground_limit = sum(production_value(game, seat, at, it) for at, it in others.items())
    return Works(system, grounds, sum(values.values()), keyword=True, ground_limit=ground_limit)


def prices(game: Imperium, seat: Seat, system: SystemId) -> dict[str, Price]:
    player, found = game.players[seat], {}
    units, fixed = sheet(player).units, unliftable(player, system)
    rebatched = modifiers.production_batch.acts_on(game, seat)
    for name, kind in UNIT_TYPES.items():
        if name in units and (unit := units[name]).cost is not None:
            batch = modifiers.production_batch(game, seat, unit.batch) if rebatched else unit.batch
            found[name] = Price(unit.cost, batch, None if kind.carried else kind.plastic - fixed.count(name))
    return found


def bill(basket: Counter[str], listed: dict[str, Price]) -> int:
    """A batch costs the same whole or in part (PRO-2)."""
    return sum([-(-number // listed[unit].batch) * listed[unit].cost for unit, number in basket.items()])


@dataclass
class Shop:
    """What one production has to offer, given what is in the basket."""

    works: Works
    prices: dict[str, Price]
    discount: int
    budget: int
    blockaded: bool
    wares: dict[str, str]

    def __init__(self, game: Imperium, seat: Seat, works: Works) -> None:
        self.works = works
        self.prices = prices(game, seat, works.system)
        self.discount = modifiers.production_discount(game, seat, 0) if works.keyword else 0
        self.budget = budget(game, seat, "resources")
        self.blockaded = bool(rival_fleets(game, seat, works.system))
        self.wares = {
            f"build:{unit}:{area}": unit
            for unit in (self.prices if modifiers.may_produce(game, seat, True, works.system) else ())
            if works.only is None or unit in works.only
            for area in ((() if self.blockaded else (works.system,)) if unit in SHIPS else works.grounds)
            if unit in SHIPS or can_place(game, seat, area, unit)
        }

    def options(self, basket: Counter[str]) -> list[str]:
        works = self.works
        if works.limit is not None and basket.total() >= works.limit:
            return []
        most = self.budget + self.discount
        spare = (most if works.cost_cap is None else min(most, works.cost_cap)) - bill(basket, self.prices)
        return [
            option
            for option, unit in self.wares.items()
            if ((price := self.prices[unit]).cost <= spare or basket.get(unit, 0) % price.batch)
            and (price.stock is None or basket.get(unit, 0) < price.stock)
            and (unit in SHIPS or works.ground_limit is None or basket[unit] < works.ground_limit)
        ]


def can_produce(game: Imperium, seat: Seat, works: Works | None) -> bool:
    return works is not None and bool(Shop(game, seat, works).options(Counter()))


@step
def use_production(game: Imperium, flow: Flow, seat: Seat, system: SystemId, dock: Area | None) -> Steps:
    if works_in(game, seat, system, dock) is None:
        return []
    return [
        window("when_production", seat=seat, area=system),
        run_works(seat, system, dock),
        end_production(),
    ]


@step
def run_works(game: Imperium, flow: Flow, seat: Seat, system: SystemId, dock: Area | None) -> Steps:
    works = works_in(game, seat, system, dock)
    return [produce(seat, works)] if works else []


@step
def end_production(game: Imperium, flow: Flow) -> Steps:
    expire(game, "production")
    return []


@step
def produce(game: Imperium, flow: Flow, seat: Seat, works: Works) -> Steps:
    shop = flow.once(Shop, game, seat, works)
    basket: Counter[str] = Counter()
    picked: list[str] = []
    if not (options := flow.once(shop.options, basket)):
        return []
    about = {
        "system": works.system,
        "limit": works.limit,
        "ground_limit": works.ground_limit,
        "cost_cap": works.cost_cap,
        "budget": shop.budget,
        "discount": shop.discount,
        "blockaded": shop.blockaded,
        "prices": shop.prices.copy(),
    }
    while (answer := flow.ask(seat, "produce", [*options, DONE], **about, picked=tuple(picked))) != DONE:
        basket[shop.wares[answer]] += 1
        picked.append(answer)
        options = flow.once(shop.options, basket)
    if not picked:
        flow.tell("declined", seat=seat, what="produce")
        return []
    price = max(0, bill(basket, shop.prices) - shop.discount)
    pay(game, flow, seat, ask_payment(game, flow, seat, price, "resources", "production"))

    player, lacking = game.players[seat], []
    made: dict[Area, dict[str, int]] = {}
    for option, number in sorted(Counter(picked).items()):
        _, unit, area = option.split(":")
        spare = in_reinforcements(player, unit)
        at_hand = number if spare is None else min(number, spare)
        add(player, area, unit, at_hand)
        if at_hand:
            made.setdefault(area, {})[unit] = at_hand
        if number > at_hand:
            lacking.append(place(seat, area, unit, number - at_hand))
    for area, units in made.items():
        flow.tell("produced", seat=seat, area=area, units=units)
    if not works.keyword:
        return [*lacking, tidy()]
    return [
        *lacking,
        tidy(),
        window("after_production", seat=seat, area=works.system, count=basket["fighter"]),
    ]
