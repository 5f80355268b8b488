"""The laws that are attached to a planet, or to an objective."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use, must
from starhall.games.ti4.agenda_phase import outcome_of
from starhall.games.ti4.components.records import Area, Color, PlanetId
from starhall.games.ti4.galaxy import holder
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.units import destroy, of_type, pieces
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Teams = tuple[tuple[str, Color], ...]


def _raises(law: str, value: modifiers.Modifier[int, [PlanetId]], by: int) -> None:
    @value.by(law)
    def raised(game: Imperium, seat: Seat, worth: int, planet: PlanetId) -> int:
        return worth + by if game.laws[law].planet == planet else worth


_raises("core_mining", modifiers.planet_resources, 2)
_raises("senate_sanctuary", modifiers.planet_influence, 2)
_raises("terraforming_initiative", modifiers.planet_resources, 1)
_raises("terraforming_initiative", modifiers.planet_influence, 1)


def _research_team(law: str, color: Color) -> None:
    @modifiers.research_teams.by(law)
    def team(game: Imperium, seat: Seat, teams: Teams) -> Teams:
        return teams if game.laws[law].exhausted else (*teams, (law, color))


_research_team("research_team_biotic", "green")
_research_team("research_team_cybernetic", "yellow")
_research_team("research_team_propulsion", "blue")
_research_team("research_team_warfare", "red")


def holder_of_elected(game: Imperium, planet: PlanetId) -> Seat:
    """Only a planet that someone holds can be elected (AGE-6)."""
    seat = holder(game, planet)
    assert seat is not None
    return seat


@outcome_of("core_mining")
def core_mining(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    seat = holder_of_elected(game, planet)
    destroy(game, flow, seat, planet, pieces(game.players[seat], planet, of_type("infantry"))[:1])
    return []


@outcome_of("demilitarized_zone")
def demilitarized_zone(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    seat = holder_of_elected(game, planet)
    destroy(game, flow, seat, planet, pieces(game.players[seat], planet))
    return []


@modifiers.closed_planets.by("demilitarized_zone", of="anyone")
def closed_to_all(game: Imperium, seat: Seat, closed: tuple[PlanetId, ...]) -> tuple[PlanetId, ...]:
    return (*closed, game.laws["demilitarized_zone"].planet or "")


@outcome_of("holy_planet_of_ixth")
def planet_hallowed(game: Imperium, flow: Flow, planet: PlanetId) -> Steps:
    return [gain_points(holder_of_elected(game, planet), "holy_planet_of_ixth", 1)]


@modifiers.production_value.by("holy_planet_of_ixth")
def no_industry(game: Imperium, seat: Seat, value: int, area: Area) -> int:
    return 0 if area == game.laws["holy_planet_of_ixth"].planet else value


@must(
    "holy_planet_of_ixth",
    "when_gain_planet",
    who="other",
    when=lambda game, use: use.trigger.area == game.laws["holy_planet_of_ixth"].planet,
    quiet=True,
)
def holy_planet_of_ixth(game: Imperium, flow: Flow, use: Use) -> Steps:
    assert use.trigger.seat is not None
    return [
        gain_points(use.trigger.seat, "holy_planet_of_ixth", 1),
        gain_points(use.seat, "holy_planet_of_ixth", -1),
    ]


@outcome_of("classified_document_leaks")
def classified_document_leaks(game: Imperium, flow: Flow, objective: str) -> Steps:
    game.objectives += (objective,)
    flow.tell("revealed_objective", objective=objective)
    return []
