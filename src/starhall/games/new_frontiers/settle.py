"""Settle (rulebook, "Kolonizacja")."""

from typing import Literal, TypeAlias

from starhall.games.new_frontiers.components.box import PowerId
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.empire import active, has, owned
from starhall.games.new_frontiers.pieces import (
    gain,
    name_kind,
    put_windfall,
    remove_colony,
    take_colonists,
)
from starhall.games.new_frontiers.powers import take_boost, trigger
from starhall.games.new_frontiers.state import FEWEST_COLONISTS, MOST_COLONIES, Frontiers, Player, step
from starhall.games.new_frontiers.turns import everyone, kinds_to_name, most_settled, powers_could_exhaust
from starhall.games.new_frontiers.ways import Means, Way
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps

Progress: TypeAlias = Literal["nothing", "settled", "recruited"]

COLONISTS = "colonists"
COLONISTS_TAKEN = 2


def settle_action(game: Frontiers, flow: Flow) -> Steps:
    gain(game, flow, game.order[0], None, colonists=1)

    def turn(seat: Seat) -> Step:
        player = game.players[seat]
        prepares = has(game, player, "settle:action") or has(game, player, "settle:by_kind")
        return settle_powers(seat) if prepares else settle(seat, "nothing")

    return everyone(game, turn, in_order=_order_matters(game))


def _order_matters(game: Frontiers) -> bool:
    """An ending could be triggered, or a supply could run short."""
    placed = 0
    for player in game.players:
        most = most_settled(game, player)
        if len(player.colonies) + most > MOST_COLONIES:
            return True
        placed += most + len(owned(game, player, "upgrade"))
    spare = game.colonists - FEWEST_COLONISTS - COLONISTS_TAKEN * len(game.players)
    return placed > min(game.supply.values()) or powers_could_exhaust(game, spare)


@step
def settle_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    if naming := kinds_to_name(game, seat):
        return [*naming, settle_powers(seat)]
    return [*trigger(game, flow, seat, "settle:action"), settle(seat, "nothing")]


def _open_worlds(game: Frontiers, player: Player, progress: Progress) -> dict[TileId, PowerId | None]:
    """The explored worlds that may be settled now, each with the power that a further settle needs."""
    if progress == "nothing":
        return dict.fromkeys(player.explored)
    further = [it for it in active(game, player, "second_settle") if it.id not in player.used]
    if progress == "recruited":
        return {}
    tiles = game.box.tiles
    further.sort(key=lambda it: it.power.target is not None)  # The last that fits is spent.
    return {world: it.id for it in further for world in player.explored if tiles[world].fits(it.power.target)}


def _offers(
    game: Frontiers, player: Player, progress: Progress
) -> tuple[dict[TileId, PowerId | None], dict[str, Way], list[str]]:
    """The open worlds, the ways by their options, and the options for temporary powers that would help."""
    allowed, upgrading = _open_worlds(game, player, progress), has(game, player, "upgrade")
    if not upgrading and not (allowed and (player.colonists or has(game, player, "replace"))):
        return allowed, {}, []
    tiles = game.box.tiles
    means, worlds = Means(game, player), [tiles[it] for it in allowed]
    ways = means.settling(worlds) + (means.upgrades() if upgrading else [])
    helps = (
        sorted({f"power:{it.id}" for tile in worlds for it in means.helping(tile)}) if means.boosts else []
    )
    return allowed, {way.option: way for way in ways}, helps


@step
def settle(game: Frontiers, flow: Flow, seat: Seat, progress: Progress) -> Steps:
    """A world or two colonists, with no passing. A further world and an upgrade come in addition."""
    player = game.players[seat]
    allowed, ways, helps = flow.once(_offers, game, player, progress)
    if progress != "nothing" and not ways and not helps:
        return ()
    options = [*ways, *helps, COLONISTS if progress == "nothing" else PASS]
    option = flow.ask_openly(seat, "settle", options, progress=progress)
    if option == PASS:
        flow.tell("passed", seat=seat, prompt="settle")
        return ()
    if option in helps:
        return [take_boost(player, seat, option.partition(":")[2]), settle(seat, progress)]
    upgrading = has(game, player, "upgrade")
    if option == COLONISTS:
        flow.tell("recruited", seat=seat, colonists=take_colonists(game, player, COLONISTS_TAKEN))
        return [settle(seat, "recruited")] if upgrading else ()
    way = ways[option]
    if way.how == "upgrade":
        return [*_place(game, flow, seat, way), settle(seat, progress)]
    if (power := allowed[way.world]) is not None:
        player.used += (power,)
    steps = _place(game, flow, seat, way)
    return [*steps, settle(seat, "settled")] if upgrading or has(game, player, "second_settle") else steps


def _place(game: Frontiers, flow: Flow, seat: Seat, way: Way) -> list[Step]:
    player, tiles, world = game.players[seat], game.box.tiles, way.world
    tile = tiles[world]
    if way.gives_up is None or way.power is None:
        flow.tell("settled" if way.how == "settle" else "conquered", seat=seat, world=world, price=way.price)
    else:
        if way.how == "upgrade" and tile.kind == "any":
            kind = player.kinds.get(way.gives_up, tiles[way.gives_up].kind)
            if kind is not None and kind != "any" and kind != "gray":
                player.kinds[world] = kind
        remove_colony(game, player, way.gives_up)
        player.used += (way.power,)
        flow.tell("replaced", seat=seat, world=world, old=way.gives_up, tile=way.power.partition(":")[0])
    player.credits -= way.price
    player.colonists -= tile.colonists
    player.explored = without(player.explored, world)
    player.colonies += (world,)
    player.fresh += (world,)
    settled = way.how != "upgrade"
    matters = tile.goods == "windfall" or has(game, player, "settle:by_kind")
    if tile.kind == "any" and world not in player.kinds and matters:
        return [name_kind(seat, world), found_colony(seat, world, settled)]
    return _found(game, flow, seat, world, settled)


@step
def found_colony(game: Frontiers, flow: Flow, seat: Seat, world: TileId, settled: bool) -> Steps:
    return _found(game, flow, seat, world, settled)


def _found(game: Frontiers, flow: Flow, seat: Seat, world: TileId, settled: bool) -> list[Step]:
    put_windfall(game, flow, seat, world)
    if not settled:
        return []
    kind = game.players[seat].kinds.get(world)
    return trigger(game, flow, seat, "settle:settled", game.box.tiles[world], kind)
