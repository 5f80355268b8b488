"""What each tile would cost one seat now, or why it is out of reach: for the view and for refusals."""

from typing import Literal

from msgspec import Struct

from starhall.games.new_frontiers.components.box import PowerId
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.develop import discount, helping, price_of
from starhall.games.new_frontiers.empire import has
from starhall.games.new_frontiers.state import Frontiers
from starhall.games.new_frontiers.ways import Means, Way
from starhall.kernel.records import Message, Prompt, Seat, message


class DevelopmentQuote(Struct, frozen=True):
    price: int
    obstacle: Literal["owned", "sold_out", "credits"] | None
    boosts: tuple[PowerId, ...]
    """Temporary discounts that could bring it within reach, or make it cheaper."""


class WorldQuote(Struct, frozen=True):
    price: int | None
    """None for a military world that cannot be paid for."""
    strength: int | None
    """The seat's military against it, if it is military."""
    obstacle: Literal["colonists", "credits", "military"] | None
    """To settling it by paying or by conquest. A swap may still be among the `ways`."""
    ways: tuple[Way, ...]
    boosts: tuple[PowerId, ...]


def development_quotes(game: Frontiers, seat: Seat) -> dict[TileId, DevelopmentQuote]:
    player, less, quotes = game.players[seat], discount(game, seat), {}
    tiles, boosted = game.box.tiles, has(game, player, "develop:boost")
    for name, stock in game.market.items():
        tile = tiles[name]
        price = price_of(tile, less)
        if name in player.developments or not stock:
            quotes[name] = DevelopmentQuote(price, "owned" if name in player.developments else "sold_out", ())
        else:
            boosts = tuple(it.id for it in helping(game, player, tile, price)) if boosted else ()
            quotes[name] = DevelopmentQuote(price, "credits" if price > player.credits else None, boosts)
    return quotes


def world_quotes(game: Frontiers, seat: Seat) -> dict[TileId, WorldQuote]:
    """For the seat's explored worlds, and for those on offer in Explore."""
    player = game.players[seat]
    means, quotes = Means(game, player), {}
    upgrades = means.upgrades()
    for name in (*player.explored, *(game.table if game.action == "explore" else ())):
        tile = game.box.tiles[name]
        price, ways = means.price(tile), means.settling([tile])
        obstacle: Literal["colonists", "credits", "military"] | None = None
        if not ways or all(way.gives_up is not None for way in ways):
            strong = tile.military and means.strength(tile) >= tile.cost
            if strong or (price is not None and price <= player.credits):
                obstacle = "colonists"
            else:
                obstacle = "military" if price is None else "credits"
        quotes[name] = WorldQuote(
            price,
            means.strength(tile) if tile.military else None,
            obstacle,
            (*ways, *[way for way in upgrades if way.world == name]),
            tuple([it.id for it in means.helping(tile)]),
        )
    return quotes


def explain(game: Frontiers, prompt: Prompt, option: str) -> Message | None:
    verb, _, subject = option.partition(":")
    player, tile = game.players[prompt.seat], game.box.tiles.get(subject)
    if option == "pass" and prompt.kind in ("settle", "consume"):
        return message(f"new_frontiers-refusal-must-{prompt.kind}")
    if verb == prompt.kind == "action" and subject in game.selected:
        return message("new_frontiers-refusal-selected")
    if tile is None:
        return None
    reason: str | None = None
    figures: dict[str, int | None] = {"credits": player.credits, "colonists": player.colonists}
    if verb == prompt.kind == "develop":
        offer = development_quotes(game, prompt.seat).get(subject)
        reason = "not_in_market" if offer is None else offer.obstacle
        figures["price"] = None if offer is None else offer.price
    elif verb in ("settle", "conquer") and prompt.kind == "settle":
        quote = world_quotes(game, prompt.seat).get(subject)
        if quote is None:
            reason = "not_explored"
        else:
            weak = verb == "conquer" and quote.strength is not None and quote.strength < tile.cost
            reason = "military" if weak else quote.obstacle
            figures |= {"price": quote.price, "strength": quote.strength}
            figures |= {"defense": tile.cost, "needed": tile.colonists}
    elif verb == prompt.kind == "sell":
        reason = "no_trade" if subject in player.goods else "no_good"
    if reason is None:
        return None
    return message(f"new_frontiers-refusal-{reason}", tile=tile.name, tile_pl=tile.name_pl, **figures)
