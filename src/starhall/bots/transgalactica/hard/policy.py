"""Play by the network alone, one action ahead. Self-play uses it, and so does the search, for every seat."""

from itertools import product
from statistics import fmean

from starhall.bots.network import Network
from starhall.bots.transgalactica.hard.features import leads_to_come
from starhall.bots.transgalactica.hard.forecast import final_scores
from starhall.bots.transgalactica.hard.plans import QUICK, Plan, Planner
from starhall.bots.transgalactica.search import FREE
from starhall.games.transgalactica.scoring import score
from starhall.games.transgalactica.setup import equip
from starhall.games.transgalactica.state import Galaxy
from starhall.kernel.machine import Machine
from starhall.kernel.records import DONE, PASS, Prompt
from starhall.kernel.steps import Lane

_PROMPTNESS = 0.05
"""In VP. A free action that is as good now as later is taken now."""


def ranked(planner: Planner, game: Galaxy, prompt: Prompt) -> list[Plan]:
    """The plans to choose among, the best first. A free action that pays comes before all else."""
    free = [it for it in prompt.options if it.startswith(FREE) and not it.startswith("exchange:")]
    rest = [it for it in prompt.options if not it.startswith(FREE)]
    if prompt.kind == "follow":
        return _sorted([*planner.plans(_cheapest(rest)), planner.standing(PASS)])
    if prompt.kind not in ("turn", "free"):
        return planner.plans(planner.ways(game, prompt) + free)
    idle = planner.standing(PASS if prompt.kind == "turn" else DONE)
    extras = planner.plans(free) if free else []
    if extras and extras[0].forecast.score > idle.forecast.score - _PROMPTNESS:
        return [extras[0], idle] if prompt.kind == "free" else extras[:1]
    if prompt.kind == "free":
        return [idle, *extras[:1]]
    placing = _cheapest(rest)
    open_spaces = [f"action:{it[5:]}" for it in placing if it.startswith("main:")]
    plans = planner.plans(placing, open_spaces) if placing else []
    # Waiting is for crew that may yet follow: the round could end on any other pass.
    if not plans or (not open_spaces and leads_to_come(game, prompt.seat)):
        plans = _sorted([*plans, idle])
    if plans[0] is idle and (last := _before_passing(planner, game, prompt, extras, idle)):
        return [last]
    return plans


def _sorted(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda it: -it.forecast.score)


def _cheapest(options: list[str]) -> list[str]:
    """No captain goes where a crew member would do the same."""
    return [
        it
        for it in options
        if it != PASS
        and (it.startswith("private:") or not it.endswith(":captain") or f"{it[:-7]}crew" not in options)
    ]


def _before_passing(
    planner: Planner, game: Galaxy, prompt: Prompt, extras: list[Plan], idle: Plan
) -> Plan | None:
    """Nothing is saved beyond the end of the game, and a few cards reward an exchange."""
    seat = prompt.seat
    if leads_to_come(game, seat):
        return None
    exchanges = [it for it in prompt.options if it.startswith("exchange:")]
    if game.round < game.last_round:
        if exchanges and "refill_empty_stock" in game.powers(game.players[seat]):
            return next(
                (it for it in planner.plans(exchanges) if it.forecast.score > idle.forecast.score), None
            )
        return None

    def total(position: Galaxy) -> int:
        return score(position, position.players[seat], with_goal=True).total

    now, swaps = total(game), planner.plans(exchanges) if exchanges else []
    worthwhile = [it for it in extras if total(it.after) >= now] + [
        it for it in swaps if total(it.after) > now
    ]
    return worthwhile[0] if worthwhile else None


def draft_scores(network: Network, machine: Machine, prompt: Prompt) -> dict[str, float]:
    """For each pick, the mean forecast over those of the other kind that it could be joined with."""
    seat, game = prompt.seat, machine.state
    player = game.players[seat]
    wealths = (player.wealth,) if player.wealth else game.wealth_offer
    abilities = (player.ability,) if player.ability else game.ability_offer
    scores: dict[str, list[float]] = {}
    for wealth, ability in product(wealths, abilities):
        trial = machine.clone()
        trial.state.players[seat].wealth, trial.state.players[seat].ability = wealth, ability
        trial.main = Lane([equip(seat)])
        trial.resume()
        if asked := trial.prompt_of(seat):
            forecast = Planner(network, trial, seat, QUICK).plans(asked.options)[0].forecast.score
        else:
            forecast = final_scores(network, trial.state)[seat]
        for option in (f"wealth:{':'.join(wealth)}", f"ability:{ability}"):
            scores.setdefault(option, []).append(forecast)
    return {it: fmean(scores[it]) for it in prompt.options}


def carry_out(machine: Machine, prompt: Prompt, plan: Plan) -> None:
    """As far as the game asks what the plan expects. It may stop the seat to offer a free action."""
    for at, option in enumerate(plan.options):
        asked = machine.prompt_of(prompt.seat)
        if asked is None or option not in asked.options or (at and asked.kind in ("turn", "free", "follow")):
            return
        machine.apply(prompt.seat, option)
