"""Building outposts, and what they yield (rulebook, "Placówki", "Planety", "Wydobycie", "Produkcja")."""

from functools import lru_cache

from msgspec.structs import replace

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import RESOURCES, Cost, Effect, Resource
from starhall.games.transgalactica.free_actions import free_action, meanwhile
from starhall.games.transgalactica.obstacles import CANNOT_PAY, Obstacle
from starhall.games.transgalactica.paying import pay, ways
from starhall.games.transgalactica.rewards import Payout, ask_resources, give, pay_out, resolve, resolves
from starhall.games.transgalactica.standing import below_level, holdings, level, planets
from starhall.games.transgalactica.state import Galaxy, NodeId, Player, Stock, step
from starhall.games.transgalactica.tracks import take_token
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

BOARD = "board:outposts"


def next_ore(game: Galaxy, player: Player) -> int | None:
    """What the next outpost costs, if one is left."""
    spaces, built = game.box.panel.outposts.spaces, len(player.outposts)
    return spaces[built].ore if built < len(spaces) else None


def easiest_space(game: Galaxy, node: NodeId) -> tuple[int, int] | None:
    """T6: the trade level that it needs, and its place."""
    site = game.sites[node]
    slots = enumerate(game.box.planets[site.planet].slots)
    free = [(need, at) for at, need in slots if site.outposts[at] is None]
    return min(free) if free else None


def building_obstacle(game: Galaxy, player: Player, node: NodeId, stock: Stock | None) -> Obstacle | None:
    """Wherever the ships are. With no `stock`, the ore is waived."""
    if node in player.outposts:
        return Obstacle("built")
    if (ore := next_ore(game, player)) is None:
        return Obstacle("none_left")
    site = game.sites[node]
    planet, space = game.box.planets[site.planet], easiest_space(game, node)
    if space is None and not (planet.type == "action" and "overfill_action_planets" in game.powers(player)):
        return Obstacle("full")
    if site.pirate is not None:
        return Obstacle(
            "pirates", "military", game.box.pirates[site.pirate].strength, level(game, player, "military")
        )
    if space and space[0] and (obstacle := below_level(game, player, "trade", space[0])):
        return obstacle
    if planet.type == "wild" and not player.ready_crew:
        return Obstacle("no_crew")
    return CANNOT_PAY if stock is not None and stock.ore + stock.credit < ore else None


def build(game: Galaxy, flow: Flow, seat: Seat, node: NodeId, free: bool) -> Steps:
    """T21."""
    player, site = game.players[seat], game.sites[node]
    planet, berth = game.box.planets[site.planet], game.box.panel.outposts.spaces[len(player.outposts)]
    at = space[1] if (space := easiest_space(game, node)) else len(site.outposts)
    game.sites[node] = replace(
        site, outposts=(*site.outposts[:at], seat, *site.outposts[at + 1 :]), token=None
    )
    player.outposts += (node,)
    wild, source = planet.type == "wild", f"planet:{planet.id}"
    player.crew -= wild
    player.ready_crew -= wild
    flow.tell("built", seat=seat, node=node, planet=planet.id, slot=at, crew=wild)
    if not free:
        pay(game, flow, seat, ways(player.stock, (Cost(ore=berth.ore),))[0], BOARD)
    if site.token is not None:
        take_token(game, flow, seat, site.token, source)
    at_once = planet.effects if planet.type in ("mining", "wild") else ()
    return [*resolve(seat, (*berth.reward, *berth.income), BOARD), *resolve(seat, at_once, source)]


def _open_sites(game: Galaxy, seat: Seat, effect: Effect) -> list[NodeId]:
    player, known = game.players[seat], game.box.planets
    if effect.where == "ship":
        nodes = list(dict.fromkeys(player.ships))
    else:
        nodes = [it for it in game.chart.routes if known[game.sites[it].planet].type == "action"]
    return [
        it for it in nodes if not building_obstacle(game, player, it, None if effect.free else player.stock)
    ]


@resolves("place_outpost", _open_sites)
@step
def place_outpost(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    options = [f"build:{it}" for it in _open_sites(game, seat, effect)]
    ore = 0 if effect.free else next_ore(game, game.players[seat])
    option = offer(flow, seat, "outpost", options, source=source, ore=ore)
    return build(game, flow, seat, option.partition(":")[2], effect.free) if option else ()


def mining_payouts(game: Galaxy, player: Player) -> list[Payout]:
    """T15: the tokens in open slots, then the planets."""
    box, politics = game.box, level(game, player, "politics")
    slots = zip(player.mining, box.panel.mining_track.needs_politics, strict=False)
    tokens = [(f"mining:{it}", box.mining[it].effects) for it, need in slots if need <= politics]
    return tokens + holdings(game, player).mines


def can_mine(game: Galaxy, player: Player) -> bool:
    first_slot_is_open = not game.box.panel.mining_track.needs_politics[0]
    return bool((player.mining and first_slot_is_open) or mining_payouts(game, player))


def _mines(game: Galaxy, seat: Seat, _: Effect) -> list[Payout]:
    return [
        (f"planet:{it.id}", it.effects) for it in planets(game, game.players[seat]) if it.type == "mining"
    ]


@resolves("mine_planets", _mines)
@step
def mine_planets(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    mines = _mines(game, seat, effect)
    bonus: Payout = (source, (Effect(do="gain", vp=effect.vp),) * len(mines))
    return pay_out(game, flow, seat, [*mines, bonus], source)


def harvests(game: Galaxy, player: Player) -> tuple[Stock, ...]:
    """Each different haul from as many outposts as the production level allows."""
    return _harvests(holdings(game, player).yields, level(game, player, "production"))


@lru_cache(maxsize=4096)
def _harvests(yields: tuple[tuple[Resource, ...], ...], most: int) -> tuple[Stock, ...]:
    count = min(most, len(yields))
    hauls: set[tuple[Resource, ...]] = {()}
    for kinds in yields:
        hauls |= {tuple(sorted((*it, kind))) for it in hauls if len(it) < count for kind in kinds}
    found = (Stock(*map(it.count, RESOURCES)) for it in hauls if it and len(it) == count)
    return tuple(sorted(found, reverse=True))


@resolves("collect", lambda game, seat, _: harvests(game, game.players[seat]))
@step
def collect(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    if not (choices := flow.once(harvests, game, game.players[seat])):
        return ()
    answer = ask_resources(flow, seat, choices, source, flow.once(meanwhile, game, seat, source))
    if isinstance(answer, str):
        return [free_action(seat, answer), collect(seat, effect, source)]
    give(game, flow, seat, source, answer)
    return ()
