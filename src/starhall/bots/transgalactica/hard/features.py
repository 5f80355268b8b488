"""What the network sees of one seat. All of it is worked out from the components' data, never their ids."""

from array import array
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starhall.bots.network import Array
from starhall.bots.transgalactica.hard import estate
from starhall.bots.transgalactica.hard.prospects import (
    Prospects,
    Reach,
    best,
    goal_points,
    line_points,
    shortfall,
)
from starhall.bots.transgalactica.worth import prices
from starhall.games.transgalactica.components.effects import ACTIONS, TRACKS, Cost
from starhall.games.transgalactica.missions import mission_costs, mission_limit
from starhall.games.transgalactica.rounds import military_scores
from starhall.games.transgalactica.standing import level, unused
from starhall.games.transgalactica.state import RESOURCES_PER_VP, ROUNDS, Galaxy, NodeId, Player
from starhall.kernel.records import Seat

FEATURES = 236
INPUTS = 2 * FEATURES

_LEVEL, _CAPTAIN, _FOLLOW, _ROUND = 0.9, 4.5, 2.0, 10.0
"""First guesses, in VP, which the network corrects."""
_FAMILIAR = 2.5
"""The network has seldom met a greater feature. What a pack adds beyond it is left to the first guess."""


def inputs(features: Array) -> Array:
    """Each feature twice, as most things are worth something at the end and something for each round left."""
    return np.concatenate((features, features * features[:, :1]), axis=1)


def leads_to_come(game: Galaxy, seat: Seat) -> int:
    """Rivals' captains that the seat may yet follow in this round."""
    return sum([it.captains for other, it in enumerate(game.players) if other != seat and not it.passed])


def _packed(features: Iterable[float]) -> bytes:
    return array("f", features).tobytes()


@lru_cache(maxsize=8192)
def _stock(ore: float, energy: float, alien: float, credit: float, picks: float) -> bytes:
    features = [picks / 3]
    for held in (ore, energy, alien, credit):
        features += min(held, 1), min(held, 2) / 2, min(held, 4) / 4, min(held, 12) / 8
    trade = ore + credit >= 2 or (alien > 0 and ore + credit > 0), alien > 0 and ore + credit >= 2
    military = energy + credit >= 2, credit > 0 and energy + credit >= 3
    return _packed([*features, *trade, *military, alien + credit > 0, ore + energy + 2 * credit >= 4])


class _Estate(NamedTuple):
    features: bytes
    guess: float
    reach: Reach
    missions: list[tuple[float, float, Cost]]
    """In its log: the gain, the shortfall and the cost."""
    visits: list[tuple[float, NodeId]]
    senate: list[float]


class Survey:
    """Describes the positions that a seat's own action can reach, and keeps what they share."""

    def __init__(self, game: Galaxy, seat: Seat) -> None:
        self.seat, count = seat, len(game.players)
        incomes = game.last_round - game.round + (game.stage == "draft")
        self._prices = prices(game.box, incomes, incomes + 0.4)
        self.prospects = Prospects(game, seat, self._prices)
        self._leads = leads_to_come(game, seat)
        rivals = [it for other, it in enumerate(game.players) if other != seat]
        self._armies = sorted(it.levels["military"] for it in rivals)
        self._fewest_outposts = min(len(it.outposts) for it in rivals)
        left = min(incomes, ROUNDS - 1)
        self._table = _packed([
            left / 2 - 1, *(left == it for it in range(ROUNDS)), count / 2 - 1.5, count == 2,
            game.captains - 2, (count - 1) * game.captains / 4 - 1, min(self._leads, 8) / 4, self._leads > 0,
            game.order.index(seat) / (count - 1), *self.prospects.rates,
        ])  # fmt: skip
        self._estates: dict[Hashable, _Estate] = {}
        self._parts: dict[Hashable, bytes] = {}
        self._crews: dict[Hashable, tuple[bytes, float]] = {}

    def __call__(self, game: Galaxy) -> tuple[bytes, float]:
        """The features, as 32-bit floats, and a first guess at the final score."""
        player, known = game.players[self.seat], self._prices
        key = (
            *player.levels.values(), *player.boosts.items(), player.outposts, player.technologies,
            player.missions, player.completed, player.pirates, player.mining, player.crew, player.markers,
            player.double_income, self.prospects.counts_resources and sum(player.stock[:3]),
        )  # fmt: skip
        if (owned := self._estates.get(key)) is None:
            owned = self._estates[key] = self._estate(game, player)
        place = (
            player.ships,
            player.outposts,
            player.pirates,
            player.technologies,
            owned.reach["trade"],
            owned.reach["military"],
        )
        if (sites := self._parts.get(place)) is None:
            sites = self._parts[place] = _packed(self.prospects.sites(game, player, owned.reach))
        work = (
            game.placements[-1:],
            player.captains,
            player.ready_crew,
            player.outposts,
            player.used,
            player.mining,
            player.technologies,
        )
        if (crew := self._crews.get(work)) is None:
            crew = self._crews[work] = self._workers(game, player, owned)

        # What tokens in hand would simply give counts as given.
        recycles = "own_turn" in game.powers(player)
        tokens, gains, kept = estate.tokens(
            known, player.tokens, player.reserve, player.spent if recycles else ()
        )
        ore, energy, alien, credit = (
            player.ore + gains[0],
            player.energy + gains[1],
            player.alien + gains[2],
            player.credit + gains[3],
        )
        resources = ore + energy + alien + gains[4]
        guess = sum(player.vp.values()) + gains[5] + credit + resources / RESOURCES_PER_VP
        guess += owned.guess + crew[1] + kept + 0.3 * known.urge * min(resources, 8)

        ready = met = near = hope = lacking = 0.0
        for gain, short, cost in owned.missions:
            bought = max(0, cost.ore - ore) + max(0, cost.energy - energy)
            lack = max(0, bought + cost.credit - credit) + max(0, cost.alien - alien)
            hope += gain * 0.6**short * 0.8**lack
            if not short:
                ready, met, lacking = ready + gain * (not lack), met + gain, lacking + lack
            elif short <= 1:
                near += gain
        refills = 0
        for _, power in game.powers(player).get("refill_empty_stock", ()) if known.incomes else ():
            refills += power.amount * sum([not getattr(player, it) for it in power.items])
        at_hand = min(player.ready_crew, 1)
        rest = _packed((
            ready / 6, met / 6, near / 6, hope / 6, lacking / 3, refills / 2, owned.senate[0] * at_hand,
            owned.senate[1] * at_hand, *tokens,
        ))  # fmt: skip
        stock = _stock(ore, energy, alien, credit, gains[4])
        features = b"".join((self._table, owned.features, sites, crew[0], stock, rest))
        if game.options.pack is not None:
            features = np.frombuffer(features, np.float32).clip(-_FAMILIAR, _FAMILIAR).tobytes()
        return features, guess + 0.6 * hope

    def _estate(self, game: Galaxy, player: Player) -> _Estate:
        box, known, prospects, levels = game.box, self._prices, self.prospects, player.levels
        filed = game.powers(player)
        reach: Reach = {}
        raised = player.boosts or "level_bonus" in filed
        for track in TRACKS:
            reach[track] = level(game, player, track) if raised else levels[track]
        features, guess = estate.engine(game, player, known, reach["politics"], reach["production"])
        parts = []
        for track in TRACKS:
            if (part := self._parts.get(key := (track, at := levels[track]))) is None:
                tops = tuple(next(iter(game.stacks.get(f"{track}:{at + it}", ())), None) for it in (1, 2))
                part = self._parts[key] = _packed(estate.track_ahead(known, track, at, tops))
            parts.append(part)
        owned, worth = estate.powers(known, player.ability, player.technologies)
        if (part := self._parts.get(player.technologies)) is None:
            part = self._parts[player.technologies] = _packed(owned)

        army, armies = levels["military"], self._armies
        military = military_scores(game)[self.seat]
        allowed = sum(
            [
                it.needs_technology <= reach["technology"]
                for it in box.tracks["military"].spaces[army : army + 2]
            ]
        )
        features += (
            military / 2,
            max(-3, min(3, army - armies[-1])) / 2,
            max(-3, min(3, army - armies[0])) / 2,
        )
        features += allowed > 0, allowed > 1, len(player.outposts) < self._fewest_outposts

        goal, other = best([goal_points(game, player, it) for it in player.goals], 2)
        cards = sum(
            [line_points(game, player, line) for _, it in filed.get("end_game", ()) for line in it.end_game]
        )
        features += goal / 12, (goal - other) / 8, len(filed.get("end_game", ())), bool(player.boosts)
        crew, markers = player.crew, player.markers
        features += min(crew, 1), min(crew, 2) / 2, min(crew, 3) / 3, crew / 4, min(player.pods, 2) / 2
        features += min(markers, 1), markers / 2, len(player.technologies) / 3, len(player.completed) / 3

        missions = [
            (
                prospects.mission_gain(it),
                shortfall(game, player, reach, box.missions[it].requires),
                mission_costs(game, player, it)[0],
            )
            for it in player.missions
        ]
        room = min(2, mission_limit(game, player) - len(missions))
        features += (
            room > 0,
            room > 1,
            sum([it[0] for it in missions]) / 10,
            sum([it[1] > 2 for it in missions]),
        )
        research, hope = prospects.research(game, player, reach)
        senate = prospects.senate(game, player, reach)
        visits = []
        for node in player.outposts:
            if (planet := box.planets[game.sites[node].planet]).type == "action":
                visits.append((known.of(planet.effects), node))
        visits.sort(reverse=True)
        first, second, third = best([it for it, _ in visits], 3)
        features += first / 3, second / 3, third / 3, min(len(visits), crew) / 2
        features += *research, *senate, *prospects.missions(game, player, reach)

        guess += goal + cards + military + worth + hope + 3 * senate[3]
        guess += known.time * (0.3 * first + 0.2 * second + 1.5 * min(crew, 4)) + _ROUND * known.incomes
        guess += _LEVEL * known.urge * (sum(levels.values()) + levels["trade"] + army)
        return _Estate(b"".join((*parts, part, _packed(features))), guess, reach, missions, visits, senate)

    def _workers(self, game: Galaxy, player: Player, owned: _Estate) -> tuple[bytes, float]:
        """What is left of this round."""
        captains, crew, leads = player.captains, player.ready_crew, self._leads
        taken = {it.space for it in game.placements if it.role in ("main", "planet")}
        visits = [worth for worth, node in owned.visits if node not in taken][: crew + captains]
        private = unused(game, player, "private_omni_space") is not None and crew + captains > 0
        follows = min(crew, leads)
        busy = min(crew, leads + len(visits) + private)
        lieutenant = player.lieutenant == "ready" and leads > 0
        token = game.box.mining[game.mining_token].effects if game.mining_token and captains else ()
        features = [
            captains > 0, captains > 1, captains > 2, crew > 0, crew / 3, busy > 0, busy > 1, busy / 3,
            follows / 3, min(crew, leads / 2) / 2, min(crew, len(visits)) / 2, sum(visits[:crew]) / 4,
            sum(visits[:1]) / 3, lieutenant, lieutenant and leads > 1, private, self._prices.of(token) / 2,
            unused(game, player, "secondary_as_main") is not None and follows > 0,
            bool(player.reserve) and unused(game, player, "bonus_token_reserve") is not None,
            len(player.used) / 2, *[captains > 0 and it not in taken for it in ACTIONS],
        ]  # fmt: skip
        return _packed(features), _CAPTAIN * captains + _FOLLOW * (busy + 2 * lieutenant)
