"""The exact odds, which are too slow for sifting plans, and so settle only the real decisions."""

from collections.abc import Mapping

from starhall.bots.ti4.position import Position
from starhall.bots.ti4.strength import Forecast, fleet, fleet_in, price_of, troops
from starhall.games.ti4.components.records import PlanetId, SystemId
from starhall.games.ti4.odds.forecast import fighting_on, ground, space
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Force
from starhall.games.ti4.tactical.stage import combat
from starhall.kernel.records import Seat


def _lost(at: Position, seat: Seat, price: float, survivors: Mapping[str, float]) -> float:
    units = sheet(at.game.players[seat]).units
    return max(0.0, price - sum(price_of(units[unit]) * number for unit, number in survivors.items()))


def in_space(at: Position, system: SystemId, ships: Force) -> Forecast:
    odds, enemy = space(at.game, at.seat, system, ships), at.rival_fleets[system]
    ours, theirs = (side.survivors for side in odds.sides)
    return Forecast(
        odds.attacker,
        _lost(at, at.seat, fleet(at, at.seat, ships).price, ours),
        _lost(at, enemy, fleet_in(at, enemy, system).price, theirs),
    )


def on_the_ground(
    at: Position, planet: PlanetId, number: int, ships: Force | None, shelled: bool
) -> Forecast:
    odds = ground(at.game, at.seat, planet, {"infantry": number}, ships, bombardment=shelled)
    lost = _lost(at, at.seat, troops(at, at.seat, number).price, odds.sides[0].survivors)
    return Forecast(odds.attacker, lost, 0.0)


def chance_fighting_on(at: Position) -> float:
    odds = fighting_on(at.game)
    return odds.attacker if combat(at.game).attacker.seat == at.seat else odds.defender
