"""Buying command tokens, and sharing them among the pools."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import TOKENS, savings, spare_goods
from starhall.games.ti4.command import fleet_pool_cap
from starhall.games.ti4.components.box import NON_FIGHTER_SHIPS, PLANETS
from starhall.games.ti4.economy import purse
from starhall.games.ti4.limits import fleet_limit
from starhall.kernel.records import Prompt


def token_goal(at: Position) -> int:
    """The most tokens that an objective asks for."""
    return max((it.need for it in goals(at) if it.test.what == TOKENS and at.level.plans), default=0)


def shares(at: Position, total: int) -> dict[str, int]:
    """The fleet pool keeps every ship, and grows when it is full and the other pools can spare a token."""
    bonus = fleet_limit(at.game, at.seat) - at.me.pools["fleet"]
    sizes = [sum(n for it, n in here.items() if it in NON_FIGHTER_SHIPS) for here in at.me.units.values()]
    needed = max(sizes, default=0) - bonus
    spare = total - needed - token_goal(at)
    usual = 3 if total < 2 * at.level.reserve else 4
    wanted = max(needed + (spare >= at.level.reserve and needed + bonus < 6), usual - bonus, 1)
    fleet = max(0, min(wanted, fleet_pool_cap(at.game, at.seat), total - 2))
    left = total - fleet
    strategy = 0 if left < 3 else 1 if left < 5 else 2 if left < 8 else 3
    return {"tactic": left - strategy, "fleet": fleet, "strategy": strategy}


@answers("redistribute")
def redistribute(at: Position, prompt: Prompt) -> str:
    wanted = shares(at, prompt.context["total"])[prompt.context["pool"]]
    return best(prompt, lambda it: -abs(int(it) - wanted))


@answers("gain_token")
def gain_token(at: Position, prompt: Prompt) -> str:
    held = {pool: number + prompt.context["gained"][pool] for pool, number in at.me.pools.items()}
    wanted = shares(at, sum(held.values()) + prompt.context["left"])
    return best(prompt, lambda it: wanted[it] - held[it] + 0.1 * (it == "tactic"))


@answers("give_up_token")
def give_up_token(at: Position, prompt: Prompt) -> str:
    wanted = shares(at, sum(at.me.pools.values()) - 1)
    return best(prompt, lambda it: at.me.pools[it] - wanted[it] - 0.5 * (it == "fleet"))


@answers("spend_tokens")
def spend_tokens(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: -abs(at.me.pools["tactic"] - int(it) - 2))


def spare_influence(at: Position) -> int:
    """From planets that are little use for resources, or from any once there is nothing left to produce."""
    held = at.me.pools["tactic"] + at.me.pools["strategy"]
    short = held < token_goal(at) + 2
    idle = at.me.passed or short
    influence = sum(
        value
        for planet, value in purse(at.game, at.seat, "influence").items()
        if planet not in savings(at).planets and (idle or value >= PLANETS[planet].resources)
    )
    goods = spare_goods(at)
    top_up = -influence % 3
    if short or goods > 6:
        return influence + (goods if short else goods - 4)
    return influence + (top_up if top_up <= min(goods, 1 + (held < 4)) else 0)


@answers("buy_tokens")
def buy_tokens(at: Position, prompt: Prompt) -> str:
    held = at.me.pools["tactic"] + at.me.pools["strategy"] + prompt.context["free"]
    wanted = min(spare_influence(at) // prompt.context["price"], max(0, 8 + token_goal(at) - held))
    return best(prompt, lambda it: -abs(int(it) - wanted))
