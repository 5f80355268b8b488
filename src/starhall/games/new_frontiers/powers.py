"""Using powers, in every action (rulebook, "Zdolności"), and the sales and windfalls that they can bring."""

from collections.abc import Sequence
from typing import Literal

from starhall.games.new_frontiers.components.box import Ability, PowerId
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.components.powers import Good
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.costs import pay, payable
from starhall.games.new_frontiers.empire import active, factor, holds, sale_prices, sellable
from starhall.games.new_frontiers.pieces import draw_worlds, gain, good_of, put_good, return_good
from starhall.games.new_frontiers.state import Frontiers, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps

BONUS = "bonus"
"""Stands for the selector's windfall, among the ids of windfall powers."""


def trigger(
    game: Frontiers, flow: Flow, seat: Seat, slot: str, subject: Tile | None = None, kind: Good | None = None
) -> list[Step]:
    """Powers that need no decision pay at once. The steps returned offer the others, and draw."""
    steps: list[Step] = []
    offered: list[PowerId] = []
    for ability in active(game, game.players[seat], slot):
        power = ability.power
        if subject is not None and not (
            ability.tile == subject.id if power.when == "produced_here" else subject.fits(power.target, kind)
        ):
            continue
        if power.cost is not None or power.optional or power.effect.sale:
            offered.append(ability.id)
        else:
            steps += _reward(game, flow, seat, ability, 1, in_price=power.action == "trade")
    if offered:
        steps.append(offer_powers(seat, tuple(offered)))
    return steps


def _reward(
    game: Frontiers, flow: Flow, seat: Seat, ability: Ability, times: int, *, in_price: bool = False
) -> list[Step]:
    effect = ability.power.effect
    times *= factor(game, game.players[seat], ability.power)
    credits = 0 if in_price else effect.credits * times
    gain(game, flow, seat, ability.tile, credits, effect.vp * times, effect.colonists * times)
    steps = []
    if effect.worlds and times:
        steps.append(draw_worlds(seat, effect.worlds * times, ability.tile))
    if effect.windfall:
        steps.append(produce_windfalls(seat, (ability.id,) * times))
    if effect.sale:
        steps += [sell(seat, ability.tile)] * times
    return steps


def uses(game: Frontiers, player: Player, ability: Ability) -> int:
    """How often the power would act if it were chosen now: once begun, it takes all that it can."""
    power = ability.power
    times = payable(player, power.cost, power.times)
    if (
        not times
        or (ability.tile not in player.colonies and ability.tile not in player.developments)
        or (power.condition is not None and not holds(game, player, power.condition))
        or (power.effect.sale and not sellable(game, player))
    ):
        return 0
    if power.effect.windfall and power.effect.parts == ["windfall"]:
        return min(times, len(_windfall_targets(game, player, ability.id)))
    return times


def _power_options(
    game: Frontiers, player: Player, powers: tuple[PowerId, ...]
) -> tuple[dict[PowerId, int], list[str]]:
    usable, options, may_pass = {}, [], True
    for power in powers:
        ability = game.box.abilities[power]
        if times := uses(game, player, ability):
            usable[power] = times
            options.append(f"power:{power}")
            may_pass &= ability.power.optional
    return usable, [*options, PASS] if may_pass else options


@step
def offer_powers(game: Frontiers, flow: Flow, seat: Seat, powers: tuple[PowerId, ...]) -> Steps:
    """In the owner's order, until only optional ones are left."""
    player, abilities = game.players[seat], game.box.abilities
    usable, options = flow.once(_power_options, game, player, powers)
    if not usable:
        return ()
    kind = "consume" if abilities[powers[0]].power.action == "consume" else "power"
    option = flow.ask_openly(seat, kind, options, uses=usable.copy())
    if option == PASS:
        flow.tell("passed", seat=seat, prompt=kind)
        return ()
    chosen = option.partition(":")[2]
    player.used += (chosen,)
    rest = without(powers, chosen)
    using = use_power(seat, chosen, usable[chosen])
    return [using, offer_powers(seat, rest)] if rest else [using]


@step
def use_power(game: Frontiers, flow: Flow, seat: Seat, power: PowerId, times: int) -> Steps:
    ability = game.box.abilities[power]
    pay(game, flow, seat, ability, times)
    if ability.power.effect.gains:
        return _reward(game, flow, seat, ability, times)
    player, effect = game.players[seat], ability.power.effect
    player.boosts += (power,)
    each = factor(game, player, ability.power)
    amounts = {"military": effect.military * each, "discount": effect.discount * each}
    flow.tell("boosted", seat=seat, tile=ability.tile, **amounts)
    return ()


def boosts(
    game: Frontiers, player: Player, action: Literal["develop", "settle"]
) -> Sequence[tuple[Ability, int]]:
    """Temporary military and discounts that can be paid for, each with the uses that it has left."""
    if not (found := active(game, player, "develop:boost" if action == "develop" else "settle:boost")):
        return ()
    return [
        (it, left)
        for it in found
        if (left := payable(player, it.power.cost, it.power.times - player.used.count(it.id)))
    ]


def take_boost(player: Player, seat: Seat, power: PowerId) -> Step:
    player.used += (power,)
    return use_power(seat, power, 1)


@step
def sell(game: Frontiers, flow: Flow, seat: Seat, tile: TileId | None) -> Steps:
    """The action's own sale, which may be declined, or that of a power on `tile`."""
    player = game.players[seat]
    if not (prices := flow.once(sale_prices, game, player)):
        return ()
    options = [f"sell:{world}" for world in prices] + ([] if tile else [PASS])
    option = flow.ask_openly(seat, "sell", options, tile=tile, prices=prices.copy())
    if option == PASS:
        flow.tell("passed", seat=seat, prompt="sell")
        return ()
    world = option.partition(":")[2]
    good, price = return_good(game, player, world), prices[world]
    player.credits += price
    flow.tell("sold", seat=seat, world=world, good=good, price=price, tile=tile)
    steps = trigger(game, flow, seat, "trade:action", game.box.tiles[world], good)
    return [stockpile_credits(seat, price), *steps] if "sales_tax" in game.goals else steps


@step
def stockpile_credits(game: Frontiers, flow: Flow, seat: Seat, price: int) -> Steps:
    player = game.players[seat]
    most = min(price, GOALS["sales_tax"].most - player.stocked_credits)
    if not most:
        return ()
    options = [f"stock:{count}" for count in range(1, most + 1)]
    option = flow.ask(seat, "stockpile_credits", [*options, PASS], most=most)
    if option == PASS:
        flow.tell("passed", seat=seat, prompt="stockpile_credits")
        return ()
    count = int(option.partition(":")[2])
    player.credits -= count
    player.stocked_credits += count
    flow.tell("stocked_credits", seat=seat, credits=count)
    return ()


def _windfall_kind(game: Frontiers, source: str) -> str | None:
    return "any" if source == BONUS else game.box.abilities[source].power.effect.windfall


def _empty_windfalls(game: Frontiers, player: Player) -> list[TileId]:
    tiles = game.box.tiles
    return [
        world for world in player.colonies if tiles[world].goods == "windfall" and world not in player.goods
    ]


def _windfall_targets(game: Frontiers, player: Player, source: str) -> list[TileId]:
    kind = _windfall_kind(game, source)
    return [
        world
        for world in _empty_windfalls(game, player)
        if (good := good_of(game, player, world)) is not None and kind in ("any", good) and game.supply[good]
    ]


@step
def produce_windfalls(game: Frontiers, flow: Flow, seat: Seat, sources: tuple[str, ...]) -> Steps:
    """Compulsory, in the owner's order. Nothing is asked if every order fills the same colonies."""
    player = game.players[seat]
    if not _empty_windfalls(game, player):
        return ()
    unlike = {_windfall_kind(game, source): source for source in reversed(sources)}
    ways = [(world, it) for it in reversed(unlike.values()) for world in _windfall_targets(game, player, it)]
    if not ways:
        return ()
    if len(ways) == 1 or _fill_alike(game, player, {world for world, _ in ways}, sources):
        world, source = ways[-1]
    else:
        options = {f"produce:{world}:{source}": (world, source) for world, source in ways}
        left = tuple([(source, _windfall_kind(game, source)) for source in sources])
        world, source = options[flow.ask(seat, "windfall", list(options), sources=left)]
    steps = produce_on(game, flow, seat, [world], None if source == BONUS else source.partition(":")[0])
    rest = without(sources, source)
    return [*steps, produce_windfalls(seat, rest)] if rest else steps


def _fill_alike(game: Frontiers, player: Player, worlds: set[TileId], sources: tuple[str, ...]) -> bool:
    kinds = [_windfall_kind(game, source) for source in sources]
    goods = [good for world in worlds if (good := good_of(game, player, world))]
    enough = kinds.count("any") or (len(set(kinds)) == 1 and len(kinds))
    return len(worlds) == 1 or (
        len(worlds) <= enough and all(goods.count(it) <= game.supply[it] for it in goods)
    )


def produce_on(
    game: Frontiers, flow: Flow, seat: Seat, worlds: list[TileId], tile: TileId | None
) -> list[Step]:
    """The supply has these goods. `tile` has the windfall power, if one is used."""
    player, tiles = game.players[seat], game.box.tiles
    goods = tuple([good for world in worlds if (good := put_good(game, player, world))])
    player.produced += goods
    flow.tell("produced", seat=seat, worlds=tuple(worlds), goods=goods, count=len(goods), tile=tile)
    steps = []
    for world in worlds:
        if tiles[world].powers:
            steps += trigger(game, flow, seat, "produce:produced_here", tiles[world])
    return steps
