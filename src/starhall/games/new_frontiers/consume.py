"""Trade and Consume (rulebook, "Sprzedaż, konsumpcja")."""

from starhall.games.new_frontiers.pieces import gain
from starhall.games.new_frontiers.powers import sell, trigger
from starhall.games.new_frontiers.state import Frontiers, step
from starhall.games.new_frontiers.turns import everyone, kinds_to_name, powers_could_exhaust
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def trade_consume_action(game: Frontiers, flow: Flow) -> Steps:
    gain(game, flow, game.order[0], None, vp=1)
    return everyone(game, trade, in_order=powers_could_exhaust(game, game.colonists))


@step
def trade(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    naming = kinds_to_name(game, seat)
    if naming or game.players[seat].goods:
        return [*naming, sell(seat, None), consume(seat)]
    return trigger(game, flow, seat, "consume:action")


@step
def consume(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    return trigger(game, flow, seat, "consume:action")
