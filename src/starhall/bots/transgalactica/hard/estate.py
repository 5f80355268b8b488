"""What a seat owns, apart from its stock and its ready workers: tracks, income, mines, planets and cards."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import get_args

from starhall.bots.transgalactica.worth import Prices
from starhall.games.transgalactica.components.effects import GAINS, Effect, Rule, TrackId, When
from starhall.games.transgalactica.income import income_payouts
from starhall.games.transgalactica.outposts import mining_payouts
from starhall.games.transgalactica.rewards import Payout
from starhall.games.transgalactica.standing import holdings
from starhall.games.transgalactica.state import Galaxy, Player

_POWERS = (*get_args(When)[1:], *get_args(Rule))
_TOKEN_SORTS = {
    "advance": 0, "mobilize": 1, "mark_technology": 2, "take_mission": 3, "action": 4, "move": 5, "jump": 5,
    "place_outpost": 6, "boost": 7, "double_income": 8,
}  # fmt: skip
_NOTHING = (0.0,) * (len(GAINS) + 1)


@lru_cache(maxsize=4096)
def _yield(prices: Prices, effects: tuple[Effect, ...]) -> tuple[float, ...]:
    """Each of the `GAINS`, and then the worth of all else."""
    gains = [sum(getattr(it, kind) for it in effects if it.do == "gain") for kind in GAINS]
    return *gains, prices.of(tuple(it for it in effects if it.do != "gain"))


def _added_up(prices: Prices, payouts: Iterable[Payout]) -> list[float]:
    return [*map(sum, zip(_NOTHING, *[_yield(prices, it) for _, it in payouts], strict=True))]


def engine(
    game: Galaxy, player: Player, prices: Prices, politics: int, production: int
) -> tuple[list[float], float]:
    """Income, mines and planets, with a first guess at what they will bring."""
    box, held = game.box, holdings(game, player)
    ore, energy, alien, credit, picked, vp, other = _added_up(prices, income_payouts(game, player))
    income = vp + credit + other + prices.resource * (ore + energy + alien + picked)
    incomes = prices.incomes + (player.double_income and prices.incomes > 0)
    coming = min(incomes, 1)
    features = [coming * it for it in (ore / 2, energy / 2, alien, credit / 2, picked / 2, vp / 6, other / 3)]
    ore, energy, alien, credit, picked, vp, other = _added_up(prices, mining_payouts(game, player))
    mined = vp + credit + other + prices.resource * (ore + energy + alien + picked)
    features += (ore + energy + picked) / 2, alien, (vp + credit) / 4, other / 3

    slots, mining = box.panel.income_track, box.panel.mining_track.needs_politics
    shut = 0.0
    for name, need in zip(player.pirates, slots.pirate_slots_need_politics, strict=False):
        shut += box.pirates[name].vp * (need > politics)
    for name, need in zip(
        player.fleet[: box.fleet_unlocked[player.levels["trade"]]],
        slots.fleet_slots_need_politics,
        strict=False,
    ):
        shut += prices.of(box.fleet[name].effects) * (need > politics)
    for name, need in zip(player.mining, mining, strict=False):
        shut += prices.of(box.mining[name].effects) * (need > politics)
    slot_open = len(player.mining) < len(mining) and mining[len(player.mining)] <= politics
    harvest = min(production, len(held.yields))
    features += shut / 3, slot_open, harvest / 4, len(held.yields) > production, len(player.outposts) / 4

    ahead = box.panel.outposts.spaces[len(player.outposts) :][:2]
    worths = [
        prices.of(it.reward) + prices.of(it.income) * (1 + prices.incomes) - 0.7 * it.ore for it in ahead
    ]
    features += bool(ahead), sum(worths[:1]) / 5, sum(worths[1:]) / 5
    guess = (
        income * incomes + prices.time * (0.6 * mined + 0.3 * harvest) + prices.urge * len(player.outposts)
    )
    return features, guess


@lru_cache(maxsize=8192)
def track_ahead(
    prices: Prices, track: TrackId, level: int, tokens: tuple[str | None, ...]
) -> tuple[float, ...]:
    """The level, the room above it, and what the next spaces give. `tokens` top the next two stacks."""
    box, spaces = prices.box, prices.box.tracks[track].spaces
    worths = []
    for at in range(level, len(spaces)):
        space = spaces[at]
        worth = prices.of(space.reward)
        if space.income != (before := spaces[at - 1].income if at else ()):
            worth += prices.of(space.income) + prices.incomes * (prices.of(space.income) - prices.of(before))
        if space.holds == "fleet_token":
            worth += fmean(prices.of(it.effects) for it in box.fleet.values()) * (1 + prices.incomes)
        if space.tokens and at - level >= len(tokens):
            worth += 1.5 if space.tokens.kind == "basic" else 2.5
        elif space.tokens:
            token = tokens[at - level]
            worth += prices.of(box.tokens[token].effects if token else space.tokens.when_empty)
        worths.append(worth / 5)
    further = sum(it * 0.75**at for at, it in enumerate(worths[2:]))
    room = min(len(worths), 3) / 3
    return level / 5, min(level, 2) / 2, min(level, 4) / 4, room, sum(worths[:1]), sum(worths[1:2]), further


@lru_cache(maxsize=4096)
def powers(
    prices: Prices, ability: str | None, technologies: tuple[str, ...]
) -> tuple[tuple[float, ...], float]:
    """Whether it has each rule, and what each trigger pays, with a first guess at their worth."""
    filed, features = prices.box.powers(ability, technologies), []
    for slot in _POWERS:
        found = [power for _, power in filed.get(slot, ())]
        features.append(
            sum(1.0 if it.rule else (prices.of(it.effects) - prices.cost(it.cost)) / 2 for it in found)
        )
    return tuple(features), prices.powers(power for found in filed.values() for _, power in found)


@lru_cache(maxsize=4096)
def tokens(
    prices: Prices, held: tuple[str, ...], reserve: tuple[str, ...], spent: tuple[str, ...]
) -> tuple[tuple[float, ...], tuple[float, ...], float]:
    """Features, the `GAINS` that those in hand hold, and a first guess at the rest."""
    known, sorts = prices.box.tokens, [0.0] * (len(set(_TOKEN_SORTS.values())) + 1)
    effects = tuple(it for name in held for it in known[name].effects)
    for effect in effects:
        if effect.do != "gain":
            sorts[_TOKEN_SORTS.get(effect.do, -1)] += (
                prices.of((effect,)) / 2 if effect.do == "advance" else effect.steps
            )
    *gains, other = _yield(prices, effects)
    kept = sum(prices.of(known[it].effects) for it in reserve)
    again = sum(sorted(prices.of(known[it].effects) for it in spent)[-2:])
    return (*sorts, kept / 10, again / 8), tuple(gains), 0.7 * other + 0.6 * kept
