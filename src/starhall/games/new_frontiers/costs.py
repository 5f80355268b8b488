"""Paying for a power."""

from starhall.games.new_frontiers.components.box import Ability
from starhall.games.new_frontiers.components.powers import Cost
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.pieces import remove_colony, return_good
from starhall.games.new_frontiers.state import Frontiers, Player
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import Seat


def payable(player: Player, cost: Cost | None, times: int) -> int:
    """How often the cost can be paid, up to `times`."""
    if cost is None:
        return times
    if cost.goods:
        if len(player.goods) < len(cost.goods):
            return 0
        held = list(set(player.goods.values()) if cost.distinct else player.goods.values())
        times = min(times, len(held) // len(cost.goods))
        for good in cost.goods:
            if good != "any":
                times = min(times, held.count(good) // cost.goods.count(good))
    if cost.credits:
        times = min(times, player.credits // cost.credits)
    if cost.colonists:
        times = min(times, player.colonists // cost.colonists)
    return times


def spendable(player: Player, cost: Cost, times: int, picked: list[TileId]) -> list[TileId]:
    """The colonies whose good can go next, such that the payment can still be completed."""
    owed: list[str] = [*cost.goods * times]
    spent = [player.goods[world] for world in picked]
    for good in spent:
        owed.remove(good if good in owed else "any")
    return [
        world
        for world in player.colonies
        if (held := player.goods.get(world)) is not None
        and world not in picked
        and ("any" in owed or held in owed)
        and not (cost.distinct and held in spent)
    ]


def _ask_goods(
    flow: Flow, seat: Seat, player: Player, ability: Ability, cost: Cost, times: int
) -> list[TileId]:
    picked: list[TileId] = []
    for left in range(len(cost.goods) * times, 0, -1):
        worlds = spendable(player, cost, times, picked)
        if len(worlds) == left:
            return picked + worlds
        context = {"tile": ability.tile, "power": ability.id, "left": left, "picked": tuple(picked)}
        picked.append(flow.ask(seat, "goods", [f"good:{it}" for it in worlds], **context).partition(":")[2])
    return picked


def pay(game: Frontiers, flow: Flow, seat: Seat, ability: Ability, times: int) -> None:
    """It may ask which goods, so it comes before any change."""
    player, cost = game.players[seat], ability.power.cost
    if cost is None:
        return
    worlds = tuple(_ask_goods(flow, seat, player, ability, cost, times))
    goods = tuple([return_good(game, player, world) for world in worlds])
    consuming = ability.power.action == "consume"
    if consuming:
        player.consumed += goods
    credits, colonists = cost.credits * times, cost.colonists * times
    player.credits -= credits
    player.colonists -= colonists
    game.colonists += colonists
    if worlds:
        key = "consumed" if consuming else "spent_goods"
        flow.tell(key, seat=seat, tile=ability.tile, worlds=worlds, count=len(worlds))
    if credits or colonists:
        flow.tell("paid", seat=seat, tile=ability.tile, credits=credits, vp=0, colonists=colonists)
    if cost.discard:
        if ability.tile in player.colonies:
            remove_colony(game, player, ability.tile)
        else:
            player.developments = without(player.developments, ability.tile)
            player.scrapped += (ability.tile,)
        flow.tell("gave_up", seat=seat, tile=ability.tile)
