"""What the coach says that a move changes. Each measure has a message `coach-<measure>`."""

from starhall.bots.ti4.strength import price_of
from starhall.games.ti4.components.box import OBJECTIVES, PLANETS, SHIPS
from starhall.games.ti4.objectives import progress, scorable_public
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium, Player
from starhall.games.ti4.units import on_board
from starhall.games.ti4.victory import points
from starhall.kernel.records import Seat


def _fleet_price(player: Player) -> float:
    units = sheet(player).units
    return sum(
        price_of(units[piece]) * number
        for here in player.units.values()
        for piece, number in here.items()
        if piece in SHIPS
    )


def measures(game: Imperium, seat: Seat) -> dict[str, float]:
    me, secrets = game.players[seat], game.secrets[seat]
    hidden = [progress(game, seat, it) for it in secrets.objectives if OBJECTIVES[it].test.kind != "event"]
    return {
        "points": points(me),
        "objectives": len(scorable_public(game, seat)) + sum(have >= need for have, need in hidden),
        "planets": len(me.planets),
        "resources": sum(PLANETS[it].resources for it in me.planets),
        "influence": sum(PLANETS[it].influence for it in me.planets),
        "technologies": len(me.technologies),
        "fleet": _fleet_price(me),
        "rival-fleets": sum(_fleet_price(it) for it in game.players if it is not me),
        "infantry": on_board(me, "infantry"),
        "structures": on_board(me, "pds") + on_board(me, "space_dock"),
        "trade-goods": me.trade_goods,
        "tokens": sum(me.pools.values()),
        "secrets": len(secrets.objectives),
        "cards": len(secrets.action_cards),
    }
