"""Ships, wormholes and pirates (rulebook, "Eksploracja"; T18 to T20, T33)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Cost, Effect, Level
from starhall.games.transgalactica.free_actions import free_action, free_options
from starhall.games.transgalactica.outposts import build, building_obstacle, next_ore
from starhall.games.transgalactica.paying import Costs, amounts, ask_payment, pay, ways
from starhall.games.transgalactica.rewards import give, resolve, resolves, triggered
from starhall.games.transgalactica.standing import holdings, level, rule_total
from starhall.games.transgalactica.state import Galaxy, NodeId, Player, Stock, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps

SOURCE = "action:exploration"
WORMHOLE = Cost(alien=1)


class Trip(Struct, frozen=True, forbid_unknown_fields=True):
    """What an exploration action has used so far."""

    level: Level
    paid: int = 0
    free: int = 0
    warps: int = 0
    built: int = 0
    moved: tuple[int, ...] = ()
    halted: tuple[int, ...] = ()
    """Ships whose move is over, as they have fought, or built after moving."""


class Allowance(Struct, frozen=True):
    paid: int
    free: int
    builds: int

    @property
    def steps(self) -> int:
        return self.paid + self.free


def paid_steps(game: Galaxy, player: Player) -> int:
    return 1 + holdings(game, player).gray


def _allowances(trip: Trip, paid: int, free: int, two_ships: bool) -> Iterator[tuple[Allowance, int]]:
    """What is left, with the steps of any sort, for each way in which the action could still be taken."""
    parts = [(paid, free, 1)] if trip.level == "main" else [(paid, free, 0), (0, 0, 1)]
    extras = ((1, 0), (0, 1)) if two_ships else ((0, 0),)
    for base, drifts, builds in parts:
        for extra_step, extra_build in extras:
            left = Allowance(
                base - trip.paid, drifts + extra_step - trip.free, builds + extra_build - trip.built
            )
            if min(left.paid, left.free, left.builds, left.steps - trip.warps) >= 0:
                yield left, left.steps - trip.warps


def _most_left(game: Galaxy, player: Player, trip: Trip) -> tuple[int, int, int, int]:
    """Steps in all, paid ones, free ones, and outposts."""
    free = rule_total(game, player, "extra_move")
    return _best_of(trip, paid_steps(game, player), free, "second_ship" in game.powers(player))


@lru_cache(maxsize=4096)
def _best_of(trip: Trip, paid: int, free: int, two_ships: bool) -> tuple[int, int, int, int]:
    each = [
        (steps, min(steps, left.paid), min(steps, left.free), left.builds)
        for left, steps in _allowances(trip, paid, free, two_ships)
    ]
    steps, paid, free, builds = map(max, zip(*each, strict=True))
    return steps, paid, free, builds


def wormhole_costs(game: Galaxy, player: Player) -> Costs:
    others = game.powers(player).get("wormhole_alternative", ())
    return (WORMHOLE, *(power.cost for _, power in others if power.cost))


def has_wormhole(game: Galaxy, seat: Seat, node: NodeId) -> bool:
    return (
        node in game.chart.wormholes
        or (game.wormhole_open and game.active == seat)
        or "wormhole_anywhere" in game.powers(game.players[seat])
    )


def can_fight(game: Galaxy, player: Player, node: NodeId) -> bool:
    pirate = game.sites[node].pirate
    return pirate is not None and game.box.pirates[pirate].strength <= level(game, player, "military")


def can_explore(game: Galaxy, seat: Seat, trip_level: Level, stock: Stock) -> bool:
    player, cheapest = game.players[seat], game.chart.cheapest
    for here in player.ships:
        if here in cheapest and cheapest[here] <= stock.energy + stock.credit:
            return True  # Every trip has a paid step.
    return bool(_trip_options(game, seat, Trip(trip_level), stock))


def _trip_options(game: Galaxy, seat: Seat, trip: Trip, stock: Stock) -> list[str]:
    player, chart = game.players[seat], game.chart
    steps, paid, free, builds = _most_left(game, player, trip)
    options = []
    for node in dict.fromkeys(player.ships):
        if can_fight(game, player, node):
            options.append(f"fight:{node}")
        elif builds and not building_obstacle(game, player, node, stock):
            options.append(f"build:{node}")
    for ship, here in enumerate(player.ships):
        if ship in trip.halted or not steps:
            continue
        for node, energy in chart.routes[here].items():
            if paid and energy <= stock.energy + stock.credit:
                options.append(f"move:{ship}:{node}")
            if free:
                options.append(f"drift:{ship}:{node}")
        if has_wormhole(game, seat, here) and ways(stock, wormhole_costs(game, player)):
            options += [f"warp:{ship}:{node}" for node in chart.wormholes if node != here]
    return options


def _fly(
    game: Galaxy,
    flow: Flow,
    seat: Seat,
    ship: int,
    node: NodeId,
    way: Literal["move", "drift", "warp", "jump"],
) -> None:
    player = game.players[seat]
    origin, player.ships = player.ships[ship], (*player.ships[:ship], node, *player.ships[ship + 1 :])
    flow.tell(
        "moved", seat=seat, ship=ship, origin=origin, node=node, planet=game.sites[node].planet, way=way
    )


def _fare(game: Galaxy, player: Player, stock: Stock, option: str) -> Stock:
    parts = option.split(":")
    if parts[0] == "build":
        return _paid_with(stock, next_ore(game, player) or 0, 0)
    return _paid_with(stock, 0, game.chart.routes[player.ships[int(parts[1])]][parts[2]])


@lru_cache(maxsize=4096)
def _paid_with(stock: Stock, ore: int, energy: int) -> Stock:
    return ways(stock, (Cost(ore=ore, energy=energy),))[0]


def _choices(
    game: Galaxy, seat: Seat, trip: Trip
) -> tuple[list[str], list[str], dict[str, Stock], dict[str, Any]]:
    """The trip's options, the free actions, the fares, and the prompt's context."""
    player = game.players[seat]
    stock = player.stock
    options, free = _trip_options(game, seat, trip, stock), free_options(game, seat, "during")
    steps, paid, drifts, builds = _most_left(game, player, trip)
    if len(trip.halted) == len(player.ships):
        steps = paid = drifts = 0
    if free and not (options or steps or builds or any(game.sites[it].pirate for it in player.ships)):
        free = []
    fares = {it: _fare(game, player, stock, it) for it in options if it.startswith(("move:", "build:"))}
    left = {"steps": steps, "paid_steps": paid, "free_steps": drifts, "builds": builds}
    return options, free, fares, {"level": trip.level, "amounts": amounts(fares), **left}


@step
def explore(game: Galaxy, flow: Flow, seat: Seat, trip: Trip) -> Steps:
    player = game.players[seat]
    options, free, fares, context = flow.once(_choices, game, seat, trip)
    option = offer(flow, seat, "explore", options + free, source=SOURCE, **context)
    if option is None:
        return ()
    if option in free:
        return [free_action(seat, option), explore(seat, trip)]
    verb, *_, node = parts = option.split(":")
    if verb in ("build", "fight"):
        # Of two ships at one planet, the one that loses least by it stops.
        here = [ship for ship, it in enumerate(player.ships) if it == node]
        ship = min(here, key=lambda it: (it not in trip.halted, it in trip.moved))
        if ship not in trip.halted and (verb == "fight" or ship in trip.moved):
            trip = replace(trip, halted=(*trip.halted, ship))
        if verb == "fight":
            _fight(game, flow, seat, node)
            return [explore(seat, trip)]
        return [*build(game, flow, seat, node, False), explore(seat, replace(trip, built=trip.built + 1))]
    ship = int(parts[1])
    following: list[Step] = []
    if verb == "warp":
        following += _warp(game, flow, seat, ship, node)
    elif verb == "move":
        _fly(game, flow, seat, ship, node, "move")
        pay(game, flow, seat, fares[option], SOURCE)
    else:
        _fly(game, flow, seat, ship, node, "drift")
    if not trip.moved:  # T28: once a move.
        following += triggered(game, seat, "ship_moved")
    used = {"move": "paid", "drift": "free", "warp": "warps"}[verb]
    trip = replace(trip, moved=tuple(sorted({*trip.moved, ship})), **{used: getattr(trip, used) + 1})
    return [*following, explore(seat, trip)]


def _warp(game: Galaxy, flow: Flow, seat: Seat, ship: int, node: NodeId) -> list[Step]:
    player = game.players[seat]
    paid = ask_payment(flow, seat, ways(player.stock, wormhole_costs(game, player)), "board:wormhole")
    earned = [
        (source, power.effects)
        for source, power in game.powers(player).get("wormhole_alternative", ())
        if power.cost and paid in ways(player.stock, (power.cost,))
    ]
    _fly(game, flow, seat, ship, node, "warp")
    pay(game, flow, seat, paid, "board:wormhole")
    return resolve(seat, earned[0][1], earned[0][0]) if earned else []


def _fight(game: Galaxy, flow: Flow, seat: Seat, node: NodeId) -> None:
    site = game.sites[node]
    assert site.pirate is not None
    game.sites[node] = replace(site, pirate=None)
    game.players[seat].pirates += (site.pirate,)
    flow.tell("fought", seat=seat, node=node, planet=site.planet, pirate=site.pirate)
    give(game, flow, seat, f"pirate:{site.pirate}", Stock(), game.box.pirates[site.pirate].vp)


@resolves("move")
@step
def move_freely(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    return [drift(seat, effect.steps, source, True)]


@step
def drift(game: Galaxy, flow: Flow, seat: Seat, steps: int, source: Ref, first: bool) -> Steps:
    ships = enumerate(game.players[seat].ships)
    options = [f"drift:{ship}:{node}" for ship, here in ships for node in game.chart.routes[here]]
    option = offer(flow, seat, "move", options, source=source, steps=steps)
    if option is None:
        return ()
    _, ship, node = option.split(":")
    _fly(game, flow, seat, int(ship), node, "drift")
    following = triggered(game, seat, "ship_moved") if first else []
    return [*following, drift(seat, steps - 1, source, False)] if steps > 1 else following


def _jumps(game: Galaxy, seat: Seat, _: Effect) -> list[str]:
    ships = enumerate(game.players[seat].ships)
    return [f"jump:{ship}:{node}" for ship, here in ships for node in game.chart.wormholes if node != here]


@resolves("jump", _jumps)
@step
def jump(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    option = offer(flow, seat, "jump", _jumps(game, seat, effect), source=source)
    if option is None:
        return ()
    _, ship, node = option.split(":")
    _fly(game, flow, seat, int(ship), node, "jump")
    return triggered(game, seat, "ship_moved")
