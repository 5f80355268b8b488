"""Command tokens: the three pools, the board and the reinforcements."""

from functools import lru_cache

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import COMMAND_TOKENS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.state import POOLS, Imperium, Player, minus, plus, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps


def spare_tokens(player: Player) -> int:
    return COMMAND_TOKENS - sum(player.pools.values()) - len(player.tokens)


def fleet_pool_cap(game: Imperium, seat: Seat) -> int:
    return modifiers.fleet_pool_cap(game, seat, COMMAND_TOKENS)


def change_pool(game: Imperium, flow: Flow, seat: Seat, pool: str, change: int) -> None:
    if change:
        game.players[seat].pools[pool] += change
        flow.tell("pool_changed", seat=seat, pool=pool, change=change)


def return_token(game: Imperium, flow: Flow, seat: Seat, system: SystemId) -> None:
    game.players[seat].tokens = minus(game.players[seat].tokens, system)
    flow.tell("token_returned", seat=seat, system=system)


def ask_pool(game: Imperium, flow: Flow, seat: Seat) -> str | None:
    """Which pool gives up a token. None if all are empty."""
    options = [f"pool:{pool}" for pool in POOLS if game.players[seat].pools[pool]]
    return flow.ask_openly(seat, "give_up_token", options).removeprefix("pool:") if options else None


@step
def gain_tokens(game: Imperium, flow: Flow, seat: Seat, number: int) -> Steps:
    """As many as the reinforcements hold (UNI-5)."""
    player = game.players[seat]
    number = 0 if player.eliminated else min(number, spare_tokens(player))
    gained = dict.fromkeys(POOLS, 0)
    room = fleet_pool_cap(game, seat) - player.pools["fleet"]
    for done in range(number):
        options = [f"pool:{pool}" for pool in POOLS if pool != "fleet" or gained["fleet"] < room]
        answer = flow.ask(seat, "gain_token", options, left=number - done, gained=gained)
        gained[answer.removeprefix("pool:")] += 1
    for pool, count in gained.items():
        player.pools[pool] += count
    if number:
        flow.tell("gained_tokens", seat=seat, count=number, pools=gained)
    return []


@lru_cache(maxsize=64)
def _counts(pool: str, most: int) -> tuple[str, ...]:
    return tuple(f"{pool}:{count}" for count in range(most + 1))


@step
def redistribute(game: Imperium, flow: Flow, seat: Seat, gain: int) -> Steps:
    """Gain some tokens, then share all of them among the pools. What is left goes to strategy."""
    player = game.players[seat]
    gain = min(gain, spare_tokens(player))
    left = total = sum(player.pools.values()) + gain
    pools: dict[str, int] = {}
    for pool, most in (("tactic", total), ("fleet", fleet_pool_cap(game, seat))):
        options = _counts(pool, min(left, most))
        answer = flow.ask(seat, "redistribute", options, pool=pool, total=total, left=left, gained=gain)
        pools[pool] = int(answer.partition(":")[2])
        left -= pools[pool]
    player.pools = {**pools, "strategy": left}
    flow.tell("redistributed", seat=seat, count=gain, pools=player.pools.copy())
    return []


@step
def place_token(game: Imperium, flow: Flow, seat: Seat, system: SystemId) -> Steps:
    """From the reinforcements, or else from a pool (UNI-5). It activates nothing, and is never a second."""
    player = game.players[seat]
    if player.eliminated or system in player.tokens:
        return []
    if not spare_tokens(player):
        if (pool := ask_pool(game, flow, seat)) is None:
            return []
        change_pool(game, flow, seat, pool, -1)
    player.tokens = plus(player.tokens, system)
    flow.tell("token_placed", seat=seat, system=system)
    return []
