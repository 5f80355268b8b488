"""Moving credits, VP, colonists, goods and worlds between the supply and the players."""

from bisect import insort

from starhall.games.new_frontiers.components.powers import GOODS, Good
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.state import Frontiers, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

_KIND_OPTIONS = {f"kind:{good}": good for good in GOODS}


def gain(
    game: Frontiers,
    flow: Flow,
    seat: Seat,
    tile: TileId | None,
    credits: int = 0,
    vp: int = 0,
    colonists: int = 0,
) -> None:
    """`tile` has the power, or is None for the selector's bonus. Only colonists can run short."""
    player = game.players[seat]
    player.credits += credits
    player.chips += vp
    game.pool -= vp
    colonists = take_colonists(game, player, colonists) if colonists else 0
    if credits or vp or colonists:
        flow.tell("gained", seat=seat, tile=tile, credits=credits, vp=vp, colonists=colonists)


def take_colonists(game: Frontiers, player: Player, wanted: int) -> int:
    taken = min(wanted, game.colonists)
    game.colonists -= taken
    player.colonists += taken
    return taken


def good_of(game: Frontiers, player: Player, world: TileId) -> Good | None:
    """The kind of good that this colony gets now."""
    kind = game.box.tiles[world].kind
    return player.kinds.get(world) if kind is None or kind == "any" or kind == "gray" else kind


def put_good(game: Frontiers, player: Player, world: TileId) -> Good | None:
    """If the supply has one."""
    good = good_of(game, player, world)
    if good is None or not game.supply[good]:
        return None
    game.supply[good] -= 1
    player.goods[world] = good
    return good


def return_good(game: Frontiers, player: Player, world: TileId) -> Good:
    good = player.goods.pop(world)
    game.supply[good] += 1
    return good


def put_windfall(game: Frontiers, flow: Flow, seat: Seat, world: TileId) -> None:
    if game.box.tiles[world].goods == "windfall" and (good := put_good(game, game.players[seat], world)):
        flow.tell("windfall", seat=seat, world=world, good=good)


def remove_colony(game: Frontiers, player: Player, world: TileId) -> None:
    """Its colonists go back to the mat. A home colony leaves the game."""
    tile = game.box.tiles[world]
    player.colonies = without(player.colonies, world)
    player.colonists += tile.colonists
    player.kinds.pop(world, None)
    if world in player.goods:
        return_good(game, player, world)
    if tile.type == "world":
        # In Explore the table is the offer, from which it could be picked.
        insort(game.bag if game.action == "explore" else game.table, world)


def draw(game: Frontiers, flow: Flow, count: int) -> tuple[TileId, ...]:
    """A short bag gives what it has."""
    return tuple(flow.chance.deal(game.bag, min(count, len(game.bag))))


@step.drawing
def draw_worlds(game: Frontiers, flow: Flow, seat: Seat, count: int, tile: TileId) -> Steps:
    if worlds := draw(game, flow, count):
        game.players[seat].explored += worlds
        flow.reveal("drew", seat=seat, worlds=worlds, tile=tile)
    return ()


def ask_kind(game: Frontiers, flow: Flow, seat: Seat, world: TileId, **context: object) -> None:
    """The last question of its step."""
    scoring = game.stage == "scoring"
    good = _KIND_OPTIONS[flow.ask(seat, "kind", list(_KIND_OPTIONS), world=world, scoring=scoring, **context)]
    game.players[seat].kinds[world] = good
    flow.tell("named", seat=seat, world=world, good=good)


@step
def name_kind(game: Frontiers, flow: Flow, seat: Seat, world: TileId) -> Steps:
    ask_kind(game, flow, seat, world)
    return ()
