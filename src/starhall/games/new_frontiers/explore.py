"""Explore, and the limit of nine worlds (rulebook, "Odkrywanie")."""

from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.pieces import draw
from starhall.games.new_frontiers.powers import trigger
from starhall.games.new_frontiers.state import WORLD_LIMIT, Frontiers, Player, step
from starhall.games.new_frontiers.turns import kinds_to_name
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps, all_at_once

WORLDS_OFFERED = 7


def explore_action(game: Frontiers, flow: Flow) -> Steps:
    game.table = sorted(draw(game, flow, WORLDS_OFFERED))
    flow.reveal("offered", worlds=tuple(game.table), count=len(game.table))
    selector, *others = game.order
    return [explore(selector, False), *[explore(seat, True) for seat in others], explore(selector, True)]


def _options(game: Frontiers) -> list[str]:
    return [f"explore:{world}" for world in game.table]


@step
def explore(game: Frontiers, flow: Flow, seat: Seat, last: bool) -> Steps:
    """A player's powers follow their `last` pick."""
    if game.table:
        options, bonus = flow.once(_options, game), last and seat == game.order[0]
        world = flow.ask_openly(seat, "explore", options, bonus=bonus).partition(":")[2]
        game.table.remove(world)
        game.players[seat].explored += (world,)
        flow.tell("explored", seat=seat, world=world)
    if not last:
        return ()
    if naming := kinds_to_name(game, seat):
        return [*naming, explore_powers(seat)]
    return trigger(game, flow, seat, "explore:action")


@step
def explore_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    return trigger(game, flow, seat, "explore:action")


def _excess(player: Player) -> int:
    room = WORLD_LIMIT - len(player.colonies)
    return len(player.explored) - (room if room > 0 else 0)


def world_limit(game: Frontiers) -> Steps:
    over = []
    for seat in game.order:
        if _excess(game.players[seat]) > 0:
            over.append(seat)
    return [all_at_once(over, discard_worlds)] if over else ()


@step
def discard_worlds(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    """Only the excess, and never a colony. One of them may go to the stockpile."""
    player = game.players[seat]
    worlds = flow.pick(seat, "discard", "discard", player.explored, _excess(player))
    option = PASS
    if "exploration" in game.goals and len(player.stocked_worlds) < GOALS["exploration"].most:
        option = flow.ask(seat, "stockpile_world", [*(f"stock:{world}" for world in worlds), PASS])
    player.explored = tuple([world for world in player.explored if world not in worlds])
    if option != PASS:
        stocked = option.partition(":")[2]
        worlds.remove(stocked)
        player.stocked_worlds += (stocked,)
        flow.tell("stocked_world", seat=seat, world=stocked)
    if worlds:
        game.bag = sorted(game.bag + worlds)
        flow.tell("discarded", seat=seat, worlds=tuple(worlds))
    return ()
