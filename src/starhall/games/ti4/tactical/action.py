"""The five steps of a tactical action."""

from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.galaxy import has_units
from starhall.games.ti4.notes import return_notes
from starhall.games.ti4.production import use_production
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.sheet import expire
from starhall.games.ti4.state import Imperium, Stage, Tactical, plus, step
from starhall.games.ti4.tactical.combat import space_combat
from starhall.games.ti4.tactical.invasion import invasion
from starhall.games.ti4.tactical.movement import move_ships
from starhall.games.ti4.tactical.space_cannon import space_cannon_offence
from starhall.games.ti4.tactical.stage import enter
from starhall.games.ti4.timing import window
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


@step
def tactical_action(game: Imperium, flow: Flow, seat: Seat, system: SystemId) -> Steps:
    player = game.players[seat]
    player.pools["tactic"] -= 1
    player.tokens = plus(player.tokens, system)
    game.tactical = Tactical(seat, system)
    flow.tell("activated", seat=seat, system=system)
    losses: Steps = []
    if player.notes:
        occupants = [other for other in rivals(game, seat) if has_units(game.players[other], system)]
        losses = return_notes(game, flow, "on_activation", seat, occupants)
    return [
        *losses,
        window("when_activation", seat=seat, area=system),
        window("after_activation", seat=seat, area=system),
        enter_stage("movement"),
        move_ships(),
        space_cannon_offence(),
        space_combat(),
        invasion(),
        enter_stage("production"),
        use_production(seat, system, None),
        window("after_tactical_action", seat=seat, area=system),
        end_tactical_action(),
    ]


@step
def enter_stage(game: Imperium, flow: Flow, stage: Stage) -> Steps:
    enter(game, stage)
    return []


@step
def end_tactical_action(game: Imperium, flow: Flow) -> Steps:
    game.tactical = None
    expire(game, "tactical_action")
    return []
