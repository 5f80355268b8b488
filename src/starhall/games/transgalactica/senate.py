"""Taking a seat (rulebook, "Galaktyczny Senat"; T26)."""

from starhall.games.transgalactica.obstacles import Obstacle
from starhall.games.transgalactica.rewards import give, resolve, triggered
from starhall.games.transgalactica.standing import first_unmet, holdings, unmet
from starhall.games.transgalactica.state import SEATS_PER_OFFICE, Galaxy, Office, Stock
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def offices_for(game: Galaxy, decree: str) -> list[str]:
    """The office that has the decree, or else the empty ones."""
    holding = [name for name, office in game.senate.items() if office.decree == decree]
    return holding or [name for name in game.box.offices if name not in game.senate]


def seat_obstacle(game: Galaxy, seat: Seat, decree: str) -> Obstacle | None:
    """One that lasts for the rest of the game."""
    offices = offices_for(game, decree)
    seated = game.senate[offices[0]].seats if offices and offices[0] in game.senate else ()
    if seat in seated:
        return Obstacle("seated")
    return Obstacle("no_seat") if not offices or len(seated) >= SEATS_PER_OFFICE else None


def decree_obstacle(game: Galaxy, seat: Seat, decree: str) -> Obstacle | None:
    player = game.players[seat]
    if obstacle := seat_obstacle(game, seat, decree) or unmet(
        game, player, game.box.decrees[decree].requires
    ):
        return obstacle
    return None if player.ready_crew else Obstacle("no_crew")


def senate_options(game: Galaxy, seat: Seat) -> list[str]:
    player, options = game.players[seat], []
    if player.ready_crew:
        held, decrees = holdings(game, player), game.box.decrees
        for decree in game.decrees:
            card = decrees[decree]
            if held.allow(card) and not (
                first_unmet(game, player, card.requires) or seat_obstacle(game, seat, decree)
            ):
                options += [f"senate:{decree}:{office}" for office in offices_for(game, decree)]
    return options


def take_seat(game: Galaxy, flow: Flow, seat: Seat, decree: str, office: str) -> Steps:
    player, source = game.players[seat], f"office:{office}"
    seated = game.senate[office].seats if office in game.senate else ()
    game.senate[office] = Office(decree, (*seated, seat))
    player.crew -= 1
    player.ready_crew -= 1
    flow.tell("senate", seat=seat, decree=decree, office=office, gold=not seated)
    if seated:
        give(game, flow, seated[0], source, Stock(credit=1))
    return [*resolve(seat, game.box.offices[office].effects, source), *triggered(game, seat, "senate_seat")]
