"""What a move changes, in a player's terms. The message `transgalactica-coach-<measure>` words each."""

from starhall.games.transgalactica.income import income_payouts
from starhall.games.transgalactica.rewards import added_up
from starhall.games.transgalactica.scoring import score
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.records import Seat


def measures(game: Galaxy, seat: Seat) -> dict[str, float]:
    player = game.players[seat]
    final = score(game, player, with_goal=True)
    stock, picks, vp, _ = added_up(income_payouts(game, player) if game.round < game.last_round else [])
    return {
        "points": final.track,
        "final-points": final.goal_vp + sum(final.cards.values()),
        "outposts": len(player.outposts),
        "technologies": len(player.technologies),
        "crew": player.crew,
        "income": sum(stock) + picks + vp,
        **{f"{track}-level": it for track, it in player.levels.items()},
        "missions": len(player.missions) + len(player.completed),
        "tokens": len(player.tokens),
        "credits": player.credit,
        "resources": player.ore + player.energy + player.alien,
    }
