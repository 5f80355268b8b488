"""Marking a technology (rulebook, "Karty technologii"), and picking a mission from the board."""

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Effect
from starhall.games.transgalactica.free_actions import free_action, meanwhile
from starhall.games.transgalactica.missions import take, taking_options
from starhall.games.transgalactica.obstacles import Obstacle
from starhall.games.transgalactica.rewards import resolve, resolves, triggered
from starhall.games.transgalactica.standing import below_level, level
from starhall.games.transgalactica.state import Galaxy, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def shown_technologies(game: Galaxy) -> list[tuple[str, int]]:
    """Each with the technology level that opens it."""
    return game.box.tracks["technology"].opening(game.technologies)


def marking_obstacle(game: Galaxy, player: Player, card: str, need: int) -> Obstacle | None:
    """Why `marking_options` leaves it out."""
    if card in player.technologies:
        return Obstacle("marked")
    if obstacle := below_level(game, player, "technology", need):
        return obstacle
    return None if player.markers else Obstacle("no_marker")


def marking_options(game: Galaxy, player: Player, ahead: int = 0) -> list[str]:
    """`ahead` counts steps on the technology track that are about to be made."""
    if not player.markers:
        return []
    reach = level(game, player, "technology") + ahead
    return [
        f"mark:{it}"
        for it, need in shown_technologies(game)
        if need <= reach and it not in player.technologies
    ]


@resolves("mark_technology", lambda game, seat, _: marking_options(game, game.players[seat]))
@step
def mark_technology(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    player, free = game.players[seat], flow.once(meanwhile, game, seat, source)
    option = offer(flow, seat, "technology", flow.once(marking_options, game, player) + free, source=source)
    if option is None:
        return ()
    if option in free:
        return [free_action(seat, option), mark_technology(seat, effect, source)]
    card = option.partition(":")[2]
    steps = triggered(game, seat, "technology_marked")  # T28: before the new card joins them.
    player.markers -= 1
    player.technologies += (card,)
    flow.tell("marked", seat=seat, technology=card)
    for power in game.box.technologies[card].powers:
        if power.when == "acquired":
            steps += resolve(seat, power.effects, f"technology:{card}")
    return steps


@resolves("take_mission", lambda game, seat, _: taking_options(game, game.players[seat]))
@step
def take_mission(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    player, free = game.players[seat], flow.once(meanwhile, game, seat, source)
    option = offer(flow, seat, "mission", flow.once(taking_options, game, player) + free, source=source)
    if option is None:
        return ()
    if option in free:
        return [free_action(seat, option), take_mission(seat, effect, source)]
    return take(game, flow, seat, option)
