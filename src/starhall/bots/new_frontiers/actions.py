"""What each action would bring a seat."""

from msgspec.structs import replace

from starhall.bots.new_frontiers.outlook import Outlook
from starhall.games.new_frontiers.components.tiles import Tile
from starhall.games.new_frontiers.develop import affordable
from starhall.games.new_frontiers.empire import Modifier, active, factor, has
from starhall.games.new_frontiers.ways import Means, Way


def purchase(outlook: Outlook, tile: Tile, price: int) -> float:
    return outlook.worth(tile) - price * outlook.credit


def placement(outlook: Outlook, way: Way) -> float:
    tile = outlook.tiles[way.world]
    value = purchase(outlook, tile, way.price)
    if "conscription" in outlook.game.goals and outlook.turns < 2:
        value -= tile.colonists
    if way.gives_up is None:
        return value
    # A swap that can be made only once waits for a dear world.
    patience = min(2.5, 0.5 * outlook.turns) if way.how == "replace" else 0
    return value - outlook.loss(way.gives_up) - patience


def _income(outlook: Outlook, *slots: str) -> float:
    game, player = outlook.game, outlook.player
    powers = (it.power for slot in slots for it in active(game, player, slot) if it.power.cost is None)
    return sum(outlook.economy.reward(power) * factor(game, player, power) for power in powers)


def _develop(outlook: Outlook, selector: bool) -> float:
    less = Modifier(outlook.game, outlook.player, "develop:discount", selector)
    prices = affordable(outlook.game, outlook.seat, less)
    best = max((purchase(outlook, outlook.tiles[it], price) for it, price in prices.items()), default=0.0)
    return max(0.0, best) + _income(outlook, "develop:action")


def _explore(outlook: Outlook, selector: bool) -> float:
    waiting = sum(value > 1.2 for value, _ in outlook.prospects)
    room = min(1.0, max(0.0, outlook.turns * 0.7 - waiting))
    return room * (3.6 if selector else 2.2) / (1 + waiting) + _income(outlook, "explore:action")


def _settle(outlook: Outlook, selector: bool) -> float:
    player = replace(outlook.player, colonists=outlook.player.colonists + selector)
    ways = Means(outlook.game, player).settling([outlook.tiles[it] for it in player.explored])
    values = sorted((placement(outlook, way) for way in ways), reverse=True)
    best = sum(values[:1]) + 0.5 * sum(values[1:2]) * has(outlook.game, player, "second_settle")
    return max(best, outlook.colonists(2)) + selector * outlook.colonists(1)


def _produce(outlook: Outlook, selector: bool) -> float:
    player, economy = outlook.player, outlook.economy
    new, more = economy.harvest([it for it in outlook.owned if it.id not in player.goods])
    new += more if selector else []
    goods = economy.shipment(outlook.held + new, 0.3) - economy.shipment(outlook.held, 0.3)
    paid = sum(economy.reward(it) for tile, _ in new for it in tile.powers if it.when == "produced_here")
    on_tile = selector * outlook.game.produce_credits * outlook.credit
    return min(0.8, outlook.turns) * goods + paid + on_tile + _income(outlook, "produce:action")


def _trade_consume(outlook: Outlook, selector: bool) -> float:
    return selector + outlook.economy.shipment(outlook.held) + _income(outlook, "consume:action")


_SHARED = {
    "develop": _develop,
    "explore": _explore,
    "settle": _settle,
    "produce": _produce,
    "trade_consume": _trade_consume,
}


def action_value(outlook: Outlook, action: str, *, selector: bool) -> float:
    if action in _SHARED:
        return _SHARED[action](outlook, selector)
    if not selector:
        return 0.0
    game = outlook.game
    overtaken = len(game.selected) * min(1.0, outlook.turns / 3) * 0.15
    if action == "envoys":
        return 1 + overtaken
    if action == "chart_goals":
        return outlook.credit + overtaken / 2 + 0.7 * bool(game.goal_stack)
    return 2 * outlook.credit
