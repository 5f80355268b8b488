"""Produce (rulebook, "Produkcja")."""

from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.powers import GOODS, Good
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.empire import active, has
from starhall.games.new_frontiers.pieces import gain, good_of, name_kind
from starhall.games.new_frontiers.powers import BONUS, produce_on, produce_windfalls, trigger
from starhall.games.new_frontiers.state import Frontiers, step
from starhall.games.new_frontiers.turns import everyone, powers_could_exhaust, unnamed
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Steps, all_at_once


def produce_action(game: Frontiers, flow: Flow) -> Steps:
    gain(game, flow, game.order[0], None, credits=game.produce_credits)
    game.produce_credits = 0
    return everyone(
        game, produce, in_order=_goods_are_short(game) or powers_could_exhaust(game, game.colonists)
    )


def _goods_are_short(game: Frontiers) -> bool:
    if sum([len(player.colonies) for player in game.players]) <= min(game.supply.values()):
        return False
    tiles = game.box.tiles
    wanted = [
        kind
        for player in game.players
        for world in player.colonies
        if (kind := tiles[world].kind) == "any" or world not in player.goods
    ]
    wild = wanted.count("any")
    return any(wanted.count(good) + wild > game.supply[good] for good in GOODS)


def _kind_matters(game: Frontiers, seat: Seat, world: TileId) -> bool:
    player = game.players[seat]
    fills = (
        game.box.tiles[world].goods == "production"
        or seat == game.order[0]
        or has(game, player, "windfall")
        or any(it.power.effect.windfall for it in active(game, player, "produce:action"))
    )
    return (fills and world not in player.goods) or has(game, player, "produce:by_kind")


@step
def produce(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    player, tiles = game.players[seat], game.box.tiles
    wild = unnamed(game, player)
    if wild and (naming := [name_kind(seat, it) for it in wild if _kind_matters(game, seat, it)]):
        return [*naming, produce(seat)]
    empty: dict[Good, list[TileId]] = {}
    for world in player.colonies:
        if tiles[world].goods == "production" and world not in player.goods:
            good = good_of(game, player, world)
            assert good is not None
            empty.setdefault(good, []).append(world)
    worlds: list[TileId] = []
    for good, wanting in empty.items():
        worlds += flow.pick(seat, "shortage", "produce", wanting, game.supply[good], good=good)
    steps = produce_on(game, flow, seat, worlds, None) if worlds else []
    sources = [it.id for it in active(game, player, "windfall")]
    if seat == game.order[0]:
        sources.insert(0, BONUS)
    if sources:
        steps.append(produce_windfalls(seat, tuple(sources)))
    if has(game, player, "produce:action"):
        steps.append(produce_powers(seat))
    return steps


@step
def produce_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    return trigger(game, flow, seat, "produce:action")


def stockpiling(game: Frontiers) -> Steps:
    if "resource_stockpile" not in game.goals:
        return ()
    return [all_at_once(game.order, stockpile_goods)]


@step
def stockpile_goods(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    room = min(len(player.goods), GOALS["resource_stockpile"].most - len(player.stocked_goods))
    if not room:
        return ()
    options = [f"stock:{world}" for world in player.colonies if world in player.goods]
    option = flow.ask(seat, "stockpile_goods", [*options, PASS], left=room)
    if option == PASS:
        flow.tell("passed", seat=seat, prompt="stockpile_goods")
        return ()
    world = option.partition(":")[2]
    good = player.goods.pop(world)
    player.stocked_goods += (good,)
    flow.tell("stocked_good", seat=seat, world=world, good=good)
    return [stockpile_goods(seat)]
