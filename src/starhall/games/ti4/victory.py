"""Victory points, and the ends of the game."""

from starhall.games.ti4.seats import initiative_order
from starhall.games.ti4.state import Imperium, Player, Points, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Result, Seat
from starhall.kernel.steps import Steps


def points_to_win(game: Imperium) -> int:
    return game.options.points


def points(player: Player) -> int:
    return sum(it.points for it in player.points)


def leaders(game: Imperium, *, fewest: bool = False) -> list[Seat]:
    """All who tie for the most points, or for the fewest (OBJ-7), in initiative order."""
    scores = {seat: points(game.players[seat]) for seat in initiative_order(game)}
    best = (min if fewest else max)(scores.values())
    return [seat for seat, score in scores.items() if score == best]


@step
def gain_points(game: Imperium, flow: Flow, seat: Seat, source: str, number: int) -> Steps:
    """A negative number loses them. The track ends at 0 and at the target, which wins at once (OBJ-8)."""
    player = game.players[seat]
    held, target = points(player), points_to_win(game)
    number = max(-held, min(number, target - held))
    if number and not player.eliminated:
        player.points += (Points(source, number),)
        flow.tell("points", seat=seat, source=source, change=number, total=held + number)
    return [end_game("points")] if points(player) >= target else []


@step
def end_game(game: Imperium, flow: Flow, ending: str) -> Steps:
    game.ending, game.winner = ending, leaders(game)[0]
    game.offers = ()
    tell_standings(game, flow)
    flow.tell("game_over", seat=game.winner, ending=ending)
    flow.unwind()
    return []


def tell_standings(game: Imperium, flow: Flow) -> None:
    flow.tell("standings", round=game.round, scores=[points(player) for player in game.players])


def result(game: Imperium) -> Result:
    breakdown = [
        {
            "faction": player.faction,
            "total": points(player),
            "points": [{"source": it.source, "points": it.points} for it in player.points],
            "eliminated": player.eliminated,
        }
        for player in game.players
    ]
    winners = [] if game.winner is None else [game.winner]
    return Result(
        [points(it) for it in game.players], winners, [game.ending] if game.ending else [], breakdown
    )
