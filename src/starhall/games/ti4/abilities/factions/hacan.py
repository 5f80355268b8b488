"""The Emirates of Hacan."""

from msgspec.structs import replace

from starhall.games.ti4 import modifiers
from starhall.games.ti4.abilities.targets import a_rival, a_rival_strategy_card, own_strategy_card
from starhall.games.ti4.ability import Cost, Use, may
from starhall.games.ti4.economy import gain_trade_goods, lose_trade_goods
from starhall.games.ti4.rounds import swap_strategy_cards
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.dice import ask_dice, change_dice
from starhall.games.ti4.units import count, own_side, side_of
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

DATAHUB_FEE = 3

modifiers.trades_at_any_distance.by("guild_ships")
modifiers.trades_action_cards.by("arbiters")


@modifiers.follow_cost.by("masters_of_trade")
def masters_of_trade(game: Imperium, seat: Seat, tokens: int, card: str) -> int:
    return 0 if card == "trade" else tokens


def _near_misses(game: Imperium, use: Use) -> list[int]:
    """A die gets +1 at most (FAC-8), so these are the only ones worth paying for."""
    side, player = side_of(game, use.seat), game.players[use.seat]
    if side is None or not player.trade_goods or not count(player, use.trigger.area, "flagship"):
        return []
    return [at for at, die in enumerate(side.dice) if die.result + die.bonus == die.hit - 1]


@may("wrath_of_kenara", "after_space_roll", when=_near_misses)
def wrath_of_kenara(game: Imperium, flow: Flow, use: Use) -> Steps:
    side, goods = own_side(game, use.seat), game.players[use.seat].trade_goods
    picked = ask_dice(flow, use.seat, "wrath_of_kenara", _near_misses(game, use), most=goods)
    lose_trade_goods(game, flow, use.seat, len(picked))
    raised = {at: replace(side.dice[at], bonus=side.dice[at].bonus + 1) for at in picked}
    change_dice(game, flow, side, "wrath_of_kenara", raised)
    return []


@may("production_biomes", "action", cost=Cost(exhaust=True, strategy_tokens=1), choose=[a_rival])
def production_biomes(game: Imperium, flow: Flow, use: Use) -> Steps:
    gain_trade_goods(game, flow, use.seat, 4)
    gain_trade_goods(game, flow, int(use.target()), 2)
    return []


@may(
    "quantum_datahub_node",
    "end_strategy_phase",
    cost=Cost(strategy_tokens=1, trade_goods=DATAHUB_FEE),
    choose=[a_rival_strategy_card, own_strategy_card],
)
def quantum_datahub_node(game: Imperium, flow: Flow, use: Use) -> Steps:
    taken, given = use.target(0), use.target(1)
    other = next(it for it in rivals(game, use.seat) if taken in game.players[it].strategy_cards)
    gain_trade_goods(game, flow, other, DATAHUB_FEE)
    swap_strategy_cards(game, flow, use.seat, given, taken)
    return []
