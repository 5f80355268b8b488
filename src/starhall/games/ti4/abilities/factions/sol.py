"""The Federation of Sol."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_planet_for_infantry
from starhall.games.ti4.abilities.units import revives
from starhall.games.ti4.ability import Cost, Use, may, must
from starhall.games.ti4.placing import place
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import areas_with
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

revives("spec_ops_2", on=5)


@may("orbital_drop", "action", cost=Cost(strategy_tokens=1), choose=[a_planet_for_infantry])
def orbital_drop(game: Imperium, flow: Flow, use: Use) -> Steps:
    return [place(use.seat, use.target(), "infantry", 2)]


@modifiers.status_tokens.by("versatile")
def versatile(game: Imperium, seat: Seat, tokens: int) -> int:
    return tokens + 1


@must("genesis", "end_status_phase", when=lambda game, use: areas_with(game.players[use.seat], "flagship"))
def genesis(game: Imperium, flow: Flow, use: Use) -> Steps:
    [system] = areas_with(game.players[use.seat], "flagship")
    return [place(use.seat, system, "infantry", 1)]
