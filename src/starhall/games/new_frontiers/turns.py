"""Who acts when (rulebook, "Ograniczenia, savoir-vivre oraz moment rozpatrywania Akcji")."""

from collections.abc import Callable

from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.costs import payable
from starhall.games.new_frontiers.empire import factor, has, owned
from starhall.games.new_frontiers.pieces import name_kind
from starhall.games.new_frontiers.state import Frontiers, Player
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, Steps, all_at_once


def everyone(game: Frontiers, turn: Callable[[Seat], Step], *, in_order: bool) -> Steps:
    return [*map(turn, game.order)] if in_order else [all_at_once(game.order, turn)]


def unnamed(game: Frontiers, player: Player) -> list[TileId]:
    """Colonies of any kind, for which none is named in this action."""
    wild, worlds = game.box.wild, []
    for world in player.colonies:
        if world in wild and world not in player.kinds:
            worlds.append(world)
    return worlds


def kinds_to_name(game: Frontiers, seat: Seat) -> list[Step]:
    """Only where a power of this action looks at kinds."""
    player = game.players[seat]
    worlds = unnamed(game, player)
    if worlds and has(game, player, f"{game.action}:by_kind"):
        return [name_kind(seat, world) for world in worlds]
    return []


def most_settled(game: Frontiers, player: Player) -> int:
    return 1 + len(owned(game, player, "second_settle"))


def powers_could_exhaust(game: Frontiers, spare_colonists: int) -> bool:
    """Whether this action's powers might empty the VP pool, or want more colonists or worlds than are spare.

    It errs towards yes, which only makes the players take turns.
    """
    vp = colonists = worlds = 0
    slot = f"{game.action}:takes"
    for player in game.players:
        for ability in owned(game, player, slot):
            power, effect = ability.power, ability.power.effect
            times = power.times
            if power.action == "consume" and power.cost and not (power.cost.credits or power.cost.colonists):
                times = payable(player, power.cost, times)
            elif power.when == "settled":
                times *= most_settled(game, player)
            elif power.action == "trade" or power.when == "produced_here":
                times *= len(player.colonies)
            if power.per is not None:
                if effect.colonists or power.per.of not in (
                    "consumed",
                    "produced",
                    "produced_kinds",
                    "tiles",
                ):
                    return True
                times *= factor(game, player, power) + len(player.colonies) + 1
            vp += effect.vp * times
            colonists += effect.colonists * times
            worlds += effect.worlds * times
    return 0 < game.pool <= vp or colonists > spare_colonists or worlds > len(game.bag)
