"""The Universities of Jol-Nar."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.components.records import Area, SystemId, Technology, Unit
from starhall.games.ti4.economy import gain_trade_goods
from starhall.games.ti4.galaxy import has_ships, has_units
from starhall.games.ti4.sheet import last, targets_of
from starhall.games.ti4.state import Die, Imperium
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Links = tuple[tuple[SystemId, SystemId], ...]


@modifiers.combat_bonus.by("fragile")
def fragile(game: Imperium, seat: Seat, bonus: int, area: Area, unit: Unit) -> int:
    return bonus - 1


@modifiers.follows_with_primary.by("brilliant")
def brilliant(game: Imperium, seat: Seat, primary: bool, card: str) -> bool:
    """Always taken, since the primary ability offers all that the secondary does, for less."""
    return primary or card == "technology"


@modifiers.prerequisites_waived.by("analytical")
def analytical(game: Imperium, seat: Seat, waived: int, technology: Technology) -> int:
    return waived + (technology.unit is None)


@modifiers.hits_of_die.by("jns_hylarim")
def jns_hylarim(game: Imperium, seat: Seat, hits: int, die: Die) -> int:
    return hits + 2 if die.unit == "flagship" and die.result >= 9 else hits


@must(
    "e_res_siphons",
    "after_activation",
    who="other",
    when=lambda game, use: has_ships(game.players[use.seat], use.trigger.area),
)
def e_res_siphons(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 4)
    return []


@may(
    "spatial_conduit_cylinder",
    "after_activation",
    cost=Cost(exhaust=True),
    when=lambda game, use: has_units(game.players[use.seat], use.trigger.area),
)
def spatial_conduit_cylinder(game: Imperium, flow: Flow, use: Use) -> Steps:
    """The adjacency holds for everyone, so a rival's PDS II can fire along it."""
    for system in sorted({SYSTEM_OF[area] for area in game.players[use.seat].units} - {use.trigger.area}):
        last(game, "spatial_conduit_cylinder_link", None, "tactical_action", system)
    return []


@modifiers.extra_links.by("spatial_conduit_cylinder_link")
def conduits(game: Imperium, seat: Seat, links: Links) -> Links:
    assert game.tactical is not None
    ends = targets_of(game, seat, "spatial_conduit_cylinder_link")
    return (*links, *((game.tactical.system, system) for system in ends))
