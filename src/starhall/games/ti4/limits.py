"""What a player may not keep: ships beyond the fleet pool, cargo beyond capacity, and the like."""

from functools import lru_cache
from math import inf

from msgspec import msgpack

from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import change_pool, fleet_pool_cap
from starhall.games.ti4.components.box import (
    AREAS_OF,
    CARRIED,
    GROUND_FORCES,
    NON_FIGHTER_SHIPS,
    PLANETS,
    SHIPS,
    UNIT_TYPES,
)
from starhall.games.ti4.components.records import Area, PlanetId, SystemId
from starhall.games.ti4.galaxy import rival_fleets
from starhall.games.ti4.hands import HAND_LIMIT, discard_down, excess_cards
from starhall.games.ti4.seats import priority_order
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, Player, step
from starhall.games.ti4.units import areas_with, choose_losses, count, destroy, fleet, force, pieces, remove
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps

_FEWEST_MINIATURES = min(it.plastic for it in UNIT_TYPES.values() if it.carried)
_PDS_PER_PLANET = UNIT_TYPES["pds"].per_planet or 0
_encode = msgpack.Encoder().encode


def fleet_limit(game: Imperium, seat: Seat) -> int:
    return modifiers.fleet_limit(game, seat, game.players[seat].pools["fleet"])


def capacity(player: Player, system: SystemId) -> int:
    units = sheet(player).units
    return sum(units[piece].capacity * number for piece, number in force(player, system).items())


def berths(player: Player, system: SystemId) -> int:
    units, total = sheet(player).units, 0
    for area in AREAS_OF[system]:
        for piece, number in force(player, area).items():
            total += units[piece].berths * number
    return total


def _is_contested(game: Imperium, system: SystemId) -> bool:
    return bool(game.combat and game.combat.area == system) or any(hits.area == system for hits in game.hits)


def _load(player: Player, system: SystemId, contested: bool) -> tuple[int, int, int]:
    """The ships other than fighters, then the ground forces and the fighters that find no capacity.

    None lack it in a fight (CAP-2, CAP-3).
    """
    units, here = sheet(player).units, force(player, system)
    ships = room = 0
    for piece, number in here.items():
        ships += number if piece in NON_FIGHTER_SHIPS else 0
        room += -number if piece in GROUND_FORCES else number * units[piece].capacity
    fighters = here.get("fighter", 0)
    if contested or fighters <= room:
        return ships, 0, 0
    return ships, max(-room, 0), max(fighters - max(room, 0) - berths(player, system), 0)


def _excess(game: Imperium, player: Player, system: SystemId, limit: int) -> tuple[int, int]:
    """Ships beyond the fleet pool, and units beyond capacity. Fighters that can fly count as the first."""
    ships, ground_forces, fighters = _load(player, system, _is_contested(game, system))
    if fighters and (fighter := sheet(player).units["fighter"]).move:
        return ships + -(-fighters // fighter.per_fleet_token) - limit, ground_forces
    return ships - limit, ground_forces + fighters


def _pds_excess(game: Imperium, seat: Seat, planet: PlanetId) -> int:
    limit = modifiers.structure_limit(game, seat, _PDS_PER_PLANET, "pds")
    return count(game.players[seat], planet, "pds") - limit


def _overspread(player: Player) -> str | None:
    """UNI-4: tokens need a miniature beside them, so the miniatures limit the areas."""
    if len(player.units) > _FEWEST_MINIATURES:
        for unit in UNIT_TYPES.values():
            if unit.carried and len(areas_with(player, unit.id)) > unit.plastic:
                return unit.id
    return None


def _blockaded_in_space(game: Imperium, seat: Seat) -> list[SystemId]:
    """FAC-5. Hits that land together are all taken first."""
    player = game.players[seat]
    if not sheet(player).units["space_dock"].floats or game.hits:
        return []
    docks = [area for area in areas_with(player, "space_dock") if area not in PLANETS]
    return [system for system in docks if not fleet(game, seat, system) and rival_fleets(game, seat, system)]


@step
def destroy_blockaded(game: Imperium, flow: Flow, seat: Seat, system: SystemId) -> Steps:
    destroy(game, flow, seat, system, pieces(game.players[seat], system, {"space_dock"}))
    return []


@lru_cache(maxsize=1024)
def _fleet_limit_needed(faction: str, technologies: tuple[str, ...], forces: bytes) -> float:
    """With this fleet limit, these units break none, whatever goes on around them."""
    player = Player(faction, technologies, msgpack.decode(forces))
    needed = 0
    for area, here in player.units.items():
        if area in PLANETS:
            if here.get("pds", 0) > _PDS_PER_PLANET:
                return inf
            continue
        ships, *adrift = _load(player, area, False)
        if any(adrift) or ("space_dock" in here and not ships):
            return inf
        needed = max(needed, ships)
    return inf if _overspread(player) else needed


def _suspects(game: Imperium) -> list[Seat]:
    """Who may be over a limit. They are enforced after everything, and nearly always nobody is."""
    found = []
    for seat, player in enumerate(game.players):
        pool, needed = (
            player.pools["fleet"],
            _fleet_limit_needed(player.faction, player.technologies, _encode(player.units)),
        )
        if modifiers.limits.acts_on(game, seat):
            within = (
                needed <= fleet_limit(game, seat)
                and pool <= fleet_pool_cap(game, seat)
                and not excess_cards(game, seat)
            )
        else:
            within = needed <= pool and len(game.secrets[seat].action_cards) <= HAND_LIMIT
        if not within:
            found.append(seat)
    return found


def next_excess(game: Imperium) -> Step | None:
    """The step that mends the first limit that is broken."""
    if not (suspects := _suspects(game)):
        return None
    for seat in priority_order(game):
        if seat not in suspects:
            continue
        player, limit = game.players[seat], fleet_limit(game, seat)
        if excess_cards(game, seat):
            return discard_down(seat)
        if player.pools["fleet"] > fleet_pool_cap(game, seat):
            return cap_fleet_pool(seat)
        broken = [
            area
            for area, here in player.units.items()
            if (
                here.get("pds", 0) > _PDS_PER_PLANET and _pds_excess(game, seat, area) > 0
                if area in PLANETS
                else max(_excess(game, player, area, limit)) > 0
            )
        ]
        if blockaded := _blockaded_in_space(game, seat):
            return destroy_blockaded(seat, min(blockaded))
        if broken:
            return remove_excess(seat, min(broken))
        if unit := _overspread(player):
            return give_up_area(seat, unit)
    return None


@step
def cap_fleet_pool(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    change_pool(game, flow, seat, "fleet", fleet_pool_cap(game, seat) - game.players[seat].pools["fleet"])
    return []


@step
def remove_excess(game: Imperium, flow: Flow, seat: Seat, area: Area) -> Steps:
    """The fleet pool comes first, since the ships that it takes may have had capacity."""
    player = game.players[seat]
    if area in PLANETS:
        remove(game, flow, seat, area, ["pds"] * _pds_excess(game, seat, area), "planet_limit")
        return []
    ships, cargo = _excess(game, player, area, fleet_limit(game, seat))
    *_, adrift = _load(player, area, _is_contested(game, area))
    fighter = sheet(player).units["fighter"]
    flying = bool(fighter.move)
    if ships > 0:
        if adrift and fighter.per_fleet_token > 1:
            ships = 1  # What is left then depends on the pick.
        among = pieces(player, area, NON_FIGHTER_SHIPS) + ["fighter"] * (adrift if flying else 0)
        lost, reason = choose_losses(flow, seat, among, ships, "fleet_pool", area), "fleet_pool"
    else:
        # Fighters in a dock's berths take no capacity, so removing them would not help.
        aboard = 0 if flying else max(0, count(player, area, "fighter") - berths(player, area))
        among = ["fighter"] * aboard + pieces(player, area, CARRIED - SHIPS)
        lost, reason = choose_losses(flow, seat, among, cargo, "capacity", area), "capacity"
    remove(game, flow, seat, area, lost, reason)
    return []


@step
def give_up_area(game: Imperium, flow: Flow, seat: Seat, unit: str) -> Steps:
    player = game.players[seat]
    options = [f"abandon:{area}" for area in areas_with(player, unit)]
    area = flow.ask(seat, "abandon", options, unit=unit).removeprefix("abandon:")
    remove(game, flow, seat, area, [unit] * count(player, area, unit), "plastic")
    return []
