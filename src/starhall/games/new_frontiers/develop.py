"""Develop (rulebook, "Rozwój Technologii")."""

from starhall.games.new_frontiers.components.box import Ability
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.empire import Modifier, factor, has
from starhall.games.new_frontiers.powers import boosts, take_boost, trigger
from starhall.games.new_frontiers.state import Frontiers, Player, step
from starhall.games.new_frontiers.turns import kinds_to_name
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.spelling import speller
from starhall.kernel.steps import Step, Steps

_DEVELOP = speller("develop")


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


def affordable(game: Frontiers, seat: Seat, less: Modifier) -> dict[TileId, int]:
    """The developments that the seat can buy, with their prices."""
    player, market = game.players[seat], game.market
    reach = player.credits + less.general
    for _, amount in less.special:
        reach += max(0, amount)
    prices = {}
    for tile in game.box.developments:
        if tile.cost > reach:
            break
        if market.get(tile.id) and tile.id not in player.developments:
            price = tile.cost - (less.against(tile) if less.special else less.general)
            if price <= player.credits:
                prices[tile.id] = price if price > 0 else 0
    return prices


def helping(game: Frontiers, player: Player, tile: Tile, price: int) -> list[Ability]:
    """The temporary discounts on this tile, if together they bring it within reach."""
    found = [(it, left) for it, left in boosts(game, player, "develop") if tile.fits(it.power.target)]
    saved = sum(it.power.effect.discount * factor(game, player, it.power) * left for it, left in found)
    return [it for it, _ in found] if 0 < price <= player.credits + saved else []


@step
def develop_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    return trigger(game, flow, seat, "develop:action")


def _offers(game: Frontiers, seat: Seat) -> tuple[dict[TileId, int], tuple[str, ...]]:
    """The prices, and the options."""
    player, tiles, less = game.players[seat], game.box.tiles, discount(game, seat)
    prices = affordable(game, seat, less)
    powers = []
    if boosts(game, player, "develop"):
        wanted = (tiles[it] for it, stock in game.market.items() if stock and it not in player.developments)
        helps = (helping(game, player, tile, tile.cost - less.against(tile)) for tile in wanted)
        powers = sorted({f"power:{ability.id}" for abilities in helps for ability in abilities})
    return prices, (*map(_DEVELOP, prices), *powers, PASS)


@step
def develop(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    prices, options = flow.once(_offers, game, seat)
    verb, _, subject = flow.ask_openly(seat, "develop", options).partition(":")
    if verb == PASS:
        flow.tell("passed", seat=seat, prompt="develop")
        return ()
    if verb == "power":
        return [take_boost(player, seat, subject), develop(seat)]
    player.credits -= prices[subject]
    player.developments += (subject,)
    player.fresh += (subject,)
    game.market[subject] -= 1
    flow.tell("developed", seat=seat, tile=subject, price=prices[subject])
    return trigger(game, flow, seat, "develop:developed", game.box.tiles[subject])
