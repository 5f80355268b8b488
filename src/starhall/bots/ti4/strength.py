"""A quick estimate of a fight, by Lanchester's square law, for sifting many plans."""

from functools import lru_cache
from math import exp, log, sqrt
from typing import NamedTuple

from starhall.bots.ti4.position import Position, remembered
from starhall.games.ti4.components.box import SHIPS, TYPE_OF
from starhall.games.ti4.components.records import Dice, Piece, Unit
from starhall.games.ti4.sheet import sheet_of
from starhall.games.ti4.state import Force
from starhall.kernel.records import Seat

STRUCTURE_PRICES = {"pds": 3.0, "space_dock": 6.0}
ROLL_BONUSES = {"fragile": -1, "unrelenting": 1}
EXTRA_HITS = {"salai_sai_corian": 1.2, "jns_hylarim": 0.8, "cmorran_norr": 0.4, "van_hauge": 0.8}
EDGES = {"duranium_armor": 0.12, "non_euclidean_shielding": 0.25, "assault_cannon": 0.15}


class Army(NamedTuple):
    fire: tuple[float, ...] = ()
    """The hits that it scores in a round, before each hit that it can take."""
    costs: tuple[float, ...] = ()
    """What each of those hits costs it."""
    fighters: int = 0
    barrage: float = 0.0
    power: float = 0.0
    price: float = 0.0


class Forecast(NamedTuple):
    chance: float
    """That the first side wins."""
    lost: float
    killed: float


def hits(dice: Dice | None, bonus: int = 0) -> float:
    return dice.dice * min(1.0, max(0.0, (11 + bonus - dice.hit) / 10)) if dice else 0.0


def price_of(unit: Unit) -> float:
    return STRUCTURE_PRICES.get(unit.type, 1.0) if unit.cost is None else unit.cost / unit.batch


def fleet(at: Position, seat: Seat, force: Force, bonus: int = 0) -> Army:
    player = at.game.players[seat]
    return _army(player.faction, player.technologies, frozenset(force.items()), True, bonus)


@remembered
def troops(at: Position, seat: Seat, number: int) -> Army:
    player = at.game.players[seat]
    return _army(player.faction, player.technologies, frozenset((("infantry", number),)), False, 0)


@remembered
def fleet_in(at: Position, seat: Seat, system: str) -> Army:
    return fleet(at, seat, at.force(system, seat))


@lru_cache(maxsize=8192)
def _army(
    faction: str,
    technologies: tuple[str, ...],
    force: frozenset[tuple[Piece, int]],
    in_space: bool,
    bonus: int,
) -> Army:
    owned = sheet_of(faction, technologies)
    bonus += sum(change for source, change in ROLL_BONUSES.items() if source in owned.sources)
    present = [
        (piece, owned.units[piece])
        for piece, n in sorted(force)
        if (piece in SHIPS) == in_space
        for _ in range(n)
    ]
    present.sort(key=lambda it: price_of(it[1]))
    edge = 1 + sum(gain for source, gain in EDGES.items() if source in owned.sources and in_space)
    shots = [edge * hits(unit.combat, bonus) + EXTRA_HITS.get(unit.id, 0.0) for _, unit in present]
    armour = sum(unit.sustain_damage and piece == TYPE_OF[piece] for piece, unit in present)
    fire = (*[sum(shots)] * armour, *(sum(shots[lost:]) for lost in range(len(shots))))
    costs = (*[0.0] * armour, *(price_of(unit) for _, unit in present))
    fighters = sum(piece == "fighter" for piece, _ in present)
    barrage = sum(hits(unit.anti_fighter_barrage) for _, unit in present)
    return Army(fire, costs, fighters, barrage, sum(fire), sum(costs))


def _power_after(army: Army, taken: float) -> float:
    whole = int(taken)
    return sum(army.fire[whole:]) - (taken - whole) * army.fire[whole] if whole < len(army.fire) else 0.0


def _cost_of(army: Army, power_lost: float) -> float:
    cost = 0.0
    for fire, price in zip(army.fire, army.costs, strict=True):
        if power_lost < fire:
            return cost + price * max(power_lost, 0) / fire
        cost, power_lost = cost + price, power_lost - fire
    return cost


def forecast(ours: Army, theirs: Army, taken: float = 0.0, dealt: float = 0.0) -> Forecast:
    """`taken` and `dealt` are the hits expected before the fight, from cannons and bombardment."""
    if not ours.fire:
        return Forecast(0.0, 0.0, 0.0)
    own = _power_after(ours, taken + min(ours.fighters, theirs.barrage))
    if not theirs.fire:
        safe = 1.0 if not taken else min(1.0, max(0.1, 0.5 + 0.5 * (len(ours.fire) - 0.3 - taken)))
        return Forecast(safe, _cost_of(ours, ours.power - own), 0.0)
    other = _power_after(theirs, dealt + min(theirs.fighters, ours.barrage))
    lead = 0.88 * sqrt(len(ours.fire) + len(theirs.fire)) * log((own + 0.03) / (other + 0.03)) - 0.2
    chance = 1 / (1 + exp(-max(-20.0, min(20.0, lead))))
    lost = _cost_of(ours, ours.power - own + min(other, 0.8 * own))
    killed = _cost_of(theirs, theirs.power - other + min(own, 0.8 * other))
    return Forecast(
        chance, chance * lost + (1 - chance) * ours.price, chance * theirs.price + (1 - chance) * killed
    )
