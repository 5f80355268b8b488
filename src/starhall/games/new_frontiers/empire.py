"""What a player's tiles add up to: the powers that are on, their conditions and counts, and military."""

from msgspec.structs import replace

from starhall.games.new_frontiers.components.box import Ability
from starhall.games.new_frontiers.components.powers import Condition, Count, Match, Power
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.state import SALE_PRICES, Frontiers, Player

MOST_COUNTED = 99
"""No real tile gets near it. It keeps a pack's powers from multiplying one another without end."""


def has(game: Frontiers, player: Player, slot: str) -> bool:
    """Whatever the conditions."""
    if filed := game.box.slots.get(slot):
        for tile in player.colonies + player.developments:
            if tile in filed:
                return True
    return False


def owned(game: Frontiers, player: Player, slot: str) -> list[Ability]:
    """The abilities in a slot, whether they are on or not."""
    found = []
    if filed := game.box.slots.get(slot):
        for tile in player.colonies + player.developments:
            if tile in filed:
                found += filed[tile]
    return found


def active(game: Frontiers, player: Player, slot: str) -> list[Ability]:
    """The abilities in a slot that are on, and whose conditions hold (rulebook, "Zdolności")."""
    found = []
    if filed := game.box.slots.get(slot):
        for tile in player.colonies + player.developments:
            if tile in filed and tile not in player.fresh:
                for ability in filed[tile]:
                    if ability.power.condition is None or holds(game, player, ability.power.condition):
                        found.append(ability)
    return found


def holds(game: Frontiers, player: Player, condition: Condition) -> bool:
    count = tally(game, player, condition)
    if condition.most and count <= max(tally(game, it, condition) for it in game.players if it is not player):
        return False
    least, most = condition.at_least, condition.at_most
    return (least is None or count >= least) and (most is None or count <= most)


def matching(game: Frontiers, player: Player, match: Match | None) -> list[TileId]:
    tiles, kinds = game.box.tiles, player.kinds
    return [it for it in player.colonies + player.developments if tiles[it].fits(match, kinds.get(it))]


def tally(game: Frontiers, player: Player, count: Count) -> int:
    match count.of:
        case "tiles":
            number = len(matching(game, player, count.match))
        case "explored":
            number = sum(game.box.tiles[world].fits(count.match) for world in player.explored)
        case "goods" | "produced" | "consumed":
            goods = player.goods.values() if count.of == "goods" else getattr(player, count.of)
            number = sum(count.kind in (None, good) for good in goods)
        case "produced_kinds":
            number = len(set(player.produced))
        case "military":
            number = military(game, player)
        case "vp_chips":
            number = player.chips
        case "colonists":
            number = player.colonists
    if count.plus is not None:
        number += len(matching(game, player, count.plus))
    return int(number / count.every)


def factor(game: Frontiers, player: Player, power: Power) -> int:
    return 1 if power.per is None else min(max(0, tally(game, player, power.per)), MOST_COUNTED)


def military(game: Frontiers, player: Player) -> int:
    """Without specialised and temporary military. It may be negative."""
    total = 0
    for ability in active(game, player, "military"):
        if ability.power.target is None:
            total += ability.power.effect.military * factor(game, player, ability.power)
    return total


class Modifier:
    """A discount or a military strength: an amount against any tile, and more against some."""

    __slots__ = ("general", "special")

    def __init__(self, game: Frontiers, player: Player, slot: str, general: int = 0) -> None:
        self.general = general
        self.special: list[tuple[Match, int]] = []
        abilities = active(game, player, slot)
        if player.boosts and (game.action == "develop") == (slot == "develop:discount"):
            abilities = [*abilities, *(game.box.abilities[it] for it in player.boosts)]
        for ability in abilities:
            power = ability.power
            amount = power.effect.military if slot == "military" else power.effect.discount
            if power.per is not None:
                amount *= factor(game, player, power)
            if power.target is None:
                self.general += amount
            elif amount:
                self.special.append((power.target, amount))

    def against(self, tile: Tile) -> int:
        total = self.general
        for match, amount in self.special:
            if tile.fits(match):
                total += amount
        return total


def sellable(game: Frontiers, player: Player) -> list[TileId]:
    tiles = game.box.tiles
    return [world for world in player.colonies if world in player.goods and not tiles[world].no_trade]


def sale_price(game: Frontiers, player: Player, world: TileId) -> int:
    """With the trade powers that need no decision. They do not count the good sold."""
    good, tile = player.goods[world], game.box.tiles[world]
    if has(game, player, "trade:by_goods"):
        player = replace(player, goods={it: held for it, held in player.goods.items() if it != world})
    price = SALE_PRICES[good]
    for ability in active(game, player, "trade:action"):
        power = ability.power
        if power.cost is None and not power.optional and tile.fits(power.target, good):
            price += power.effect.credits * factor(game, player, power)
    return price


def sale_prices(game: Frontiers, player: Player) -> dict[TileId, int]:
    return {world: sale_price(game, player, world) for world in sellable(game, player)}


def spaces(game: Frontiers, player: Player) -> int:
    tiles = game.box.tiles
    total = 0
    for name in player.developments:
        total += tiles[name].spaces
    return total
