"""Develop (rulebook, "Rozwój Technologii")."""

from starhall.games.new_frontiers.components.box import Ability
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.empire import Modifier, factor, has
from starhall.games.new_frontiers.powers import boosts, take_boost, trigger
from starhall.games.new_frontiers.state import Frontiers, Player, step
from starhall.games.new_frontiers.turns import kinds_to_name
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps


def develop_action(game: Frontiers, flow: Flow) -> Steps:
    steps: list[Step] = []
    for seat in game.order:
        steps += kinds_to_name(game, seat)
        if has(game, game.players[seat], "develop:action"):
            steps.append(develop_powers(seat))
        steps.append(develop(seat))
    return steps


def discount(game: Frontiers, seat: Seat) -> Modifier:
    """With the selector's bonus while Develop is being played."""
    bonus = game.action == "develop" and game.order[0] == seat
    return Modifier(game, game.players[seat], "develop:discount", bonus)


def price_of(tile: Tile, less: Modifier) -> int:
    price = tile.cost - less.against(tile)
    return price if price > 0 else 0


def _within_reach(game: Frontiers, player: Player, less: Modifier) -> list[TileId]:
    box, reach = game.box, player.credits + less.general
    for _, amount in less.special:
        reach += max(0, amount)
    found, market = [], game.market
    for tile in box.developments:
        if tile.cost > reach:
            break
        if tile.id in market and market[tile.id] and tile.id not in player.developments:
            found.append(tile.id)
    return [it for it in found if price_of(box.tiles[it], less) <= player.credits] if less.special else found


def affordable(game: Frontiers, seat: Seat, less: Modifier) -> dict[TileId, int]:
    """The developments that the seat can buy, with their prices."""
    return {it: price_of(game.box.tiles[it], less) for it in _within_reach(game, game.players[seat], less)}


def helping(game: Frontiers, player: Player, tile: Tile, price: int) -> list[Ability]:
    """The temporary discounts on this tile, if together they bring it within reach."""
    found = [(it, left) for it, left in boosts(game, player, "develop") if tile.fits(it.power.target)]
    saved = sum(it.power.effect.discount * factor(game, player, it.power) * left for it, left in found)
    return [it for it, _ in found] if 0 < price <= player.credits + saved else []


@step
def develop_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    return trigger(game, flow, seat, "develop:action")


def _options(game: Frontiers, seat: Seat) -> list[str]:
    player, tiles, less = game.players[seat], game.box.tiles, discount(game, seat)
    powers = []
    if boosts(game, player, "develop"):
        wanted = (tiles[it] for it, stock in game.market.items() if stock and it not in player.developments)
        helps = (helping(game, player, tile, tile.cost - less.against(tile)) for tile in wanted)
        powers = sorted({f"power:{ability.id}" for abilities in helps for ability in abilities})
    return [f"develop:{it}" for it in _within_reach(game, player, less)] + powers + [PASS]


@step
def develop(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    verb, _, subject = flow.ask_openly(seat, "develop", flow.once(_options, game, seat)).partition(":")
    if verb == PASS:
        flow.tell("passed", seat=seat, prompt="develop")
        return ()
    if verb == "power":
        return [take_boost(player, seat, subject), develop(seat)]
    tile = game.box.tiles[subject]
    price = price_of(tile, discount(game, seat))
    player.credits -= price
    player.developments += (subject,)
    player.fresh += (subject,)
    game.market[subject] -= 1
    flow.tell("developed", seat=seat, tile=subject, price=price)
    return trigger(game, flow, seat, "develop:developed", tile)
