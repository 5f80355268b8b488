"""What a seat could still get from the table: technologies, missions, senate seats, planets and pirates."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from starhall.bots.transgalactica.worth import Prices
from starhall.games.transgalactica.cards import shown_technologies
from starhall.games.transgalactica.components.box import Chart
from starhall.games.transgalactica.components.effects import TRACKS, Line, Requirement
from starhall.games.transgalactica.components.holdings import counts_planet
from starhall.games.transgalactica.exploration import paid_steps
from starhall.games.transgalactica.missions import shown_missions
from starhall.games.transgalactica.outposts import easiest_space
from starhall.games.transgalactica.scoring import goal_score
from starhall.games.transgalactica.senate import offices_for, seat_obstacle
from starhall.games.transgalactica.standing import rule_total, tally
from starhall.games.transgalactica.state import Galaxy, NodeId, Player
from starhall.kernel.records import Seat

Reach = dict[str | None, int]
"""The levels that count for requirements, by track."""

_CHEAP_TRACKS = ("technology", "politics", "production")
_USUAL_RESOURCES = 4
_WORMHOLE_FARE = 1.5


class _Site(NamedTuple):
    worth: float
    trade: int
    pirate: str | None
    strength: int
    bounty: float


def shortfall(game: Galaxy, player: Player, reach: Reach, requirements: Iterable[Requirement]) -> float:
    """Roughly, the actions that it takes to meet them."""
    total = 0.0
    for wanted in requirements:
        if wanted.any_of:
            total += min([shortfall(game, player, reach, (it,)) for it in wanted.any_of])
        elif (
            lack := wanted.at_least - (reach[wanted.track] if wanted.track else tally(game, player, wanted))
        ) > 0:
            total += lack / 2 if wanted.track in _CHEAP_TRACKS else lack
    return total


def line_points(game: Galaxy, player: Player, line: Line) -> int:
    """At the end of the game, if nothing but the stock changed."""
    if line.count == "goal_items":
        count = max([goal_score(game, player, it).items for it in player.goals], default=0)
    elif line.count == "resources" and game.round < game.last_round:
        count = _USUAL_RESOURCES
    else:
        count = tally(game, player, line, scoring=True)
    return min(line.vp * count, line.max_vp or 999)


def goal_points(game: Galaxy, player: Player, name: str) -> int:
    goal = game.box.goals[name]
    points = [line_points(game, player, it) for it in goal.lines]
    return sum(points) if goal.combine == "sum" else max(points, default=0)


def best(values: list[float], count: int) -> list[float]:
    """The highest, made up with 0."""
    return sorted(values + [0.0] * count, reverse=True)[:count]


@lru_cache(maxsize=4096)
def _fares(chart: Chart, ships: tuple[NodeId, ...], steps: int, anywhere: bool) -> dict[NodeId, float]:
    """The cheapest way to each planet within so many steps."""
    fares = dict.fromkeys(ships, 0.0)
    for _ in range(steps):
        for here, paid in list(fares.items()):
            warps = chart.wormholes if anywhere or here in chart.wormholes else ()
            for node, fare in (*chart.routes[here].items(), *((it, _WORMHOLE_FARE) for it in warps)):
                fares[node] = min(fares.get(node, paid + fare), paid + fare)
    return fares


class Prospects:
    """The table as one seat finds it. Each method gives features for where its own action then leaves it."""

    def __init__(self, game: Galaxy, seat: Seat, prices: Prices) -> None:
        player, box = game.players[seat], game.box
        self._seat, self._prices = seat, prices
        goals = sorted(player.goals, key=lambda it: -goal_points(game, player, it))
        # Only the better goal will score, but the other may yet overtake it.
        shares = 1 - 0.3 * prices.urge, 0.1 + 0.3 * prices.urge
        lines = [
            (it, share) for name, share in zip(goals, shares, strict=False) for it in box.goals[name].lines
        ]
        lines += [(it, 1.0) for _, power in game.powers(player).get("end_game", ()) for it in power.end_game]
        self._rates = [(line, line.vp * share) for line, share in lines]
        paid_for: dict[str | None, float] = {}
        for line, rate in self._rates:
            paid_for[line.track or line.count] = paid_for.get(line.track or line.count, 0) + rate
        self.rates = [
            paid_for.get(it, 0) / 3
            for it in (*TRACKS, "pirates", "technologies", "missions", "outposts", "resources")
        ]
        """What the final scoring pays for one more of each thing."""
        self.counts_resources = game.round == game.last_round and "resources" in paid_for
        self._cards = []
        for name, need in shown_technologies(game):
            powers = box.technologies[name].powers
            worth = prices.technology(name) + prices.at_once(powers) + paid_for.get("technologies", 0)
            self._cards.append((name, need, worth, [line for it in powers for line in it.end_game]))
        self._gains: dict[str, float] = {}
        early = rule_total(game, player, "mission_reach")
        self._missions = [(name, need - early) for name, need in shown_missions(game)]
        self._senate: dict[Hashable, list[tuple[float, tuple[Requirement, ...]]]] = {}
        self._lures: dict[Hashable, float] = {}
        self._sites = {node: self._site(game, node, paid_for.get("pirates", 0)) for node in game.sites}

    def _site(self, game: Galaxy, node: NodeId, per_pirate: float) -> _Site:
        site, box, prices = game.sites[node], game.box, self._prices
        worth, space, planet = 0.0, easiest_space(game, node), box.planets[site.planet]
        if space is not None:
            worth = prices.planet(planet) + (prices.of(box.tokens[site.token].effects) if site.token else 0)
            for line, rate in self._rates:
                worth += rate * (line.count == "outposts" and counts_planet(line, planet))
        if site.pirate is None:
            return _Site(worth, space[0] if space else 0, None, 0, 0.0)
        pirate = box.pirates[site.pirate]
        bounty = pirate.vp * (1 + 0.8 * prices.incomes) + per_pirate
        return _Site(worth, space[0] if space else 0, site.pirate, pirate.strength, bounty)

    def mission_gain(self, name: str) -> float:
        if (gain := self._gains.get(name)) is None:
            prices = self._prices
            mission = prices.box.missions[name]
            gain = prices.of(mission.effects) - prices.cost(mission.cost)
            for line, rate in self._rates:
                gain += rate * (line.count == "missions" and line.type in (None, *mission.types))
            gain = self._gains[name] = max(0.0, gain)
        return gain

    def promise(self, game: Galaxy, mission: str) -> float:
        """A first guess, to pick the missions worth trying."""
        player = game.players[self._seat]
        reach: Reach = dict(player.levels.items())
        short = shortfall(game, player, reach, game.box.missions[mission].requires)
        return self.mission_gain(mission) * math.pow(0.7, short)

    def missions(self, game: Galaxy, player: Player, reach: Reach) -> list[float]:
        """Those on the board: the best that it can take, and the best that politics would open."""
        near = far = 0.0
        for name, need in self._missions:
            lack = need - reach["politics"]
            if lack < 4 and name not in player.missions and name not in player.completed:
                hope = self.mission_gain(name) * 0.6 ** shortfall(
                    game, player, reach, game.box.missions[name].requires
                )
                if lack <= 0:
                    near = max(near, hope)
                else:
                    far = max(far, hope * 0.85**lack)
        return [near / 6, far / 6]

    def research(self, game: Galaxy, player: Player, reach: Reach) -> tuple[list[float], float]:
        """With a first guess at what its markers will bring."""
        now = soon = 0.0
        hopes, endings, markers = [], [(0.0, 0), (0.0, 0)], player.markers
        for name, need, powers, lines in self._cards:
            if name not in player.technologies:
                lack = max(0, need - reach["technology"])
                worth = powers
                for line in lines:
                    worth += line_points(game, player, line)
                if lines:
                    endings.append((worth, lack))
                if lack <= 1:
                    now, soon = max(now, worth * (not lack)), max(soon, worth)
                hopes.append(worth * (0.6 + 0.25 * self._prices.urge) ** lack)
        hopes, endings = best(hopes, markers + 1), sorted(endings, reverse=True)
        held, hope = min(markers, 1), sum(hopes[:markers])
        features = [held * now / 8, held * soon / 8, hope / 12, hopes[markers] / 8]
        for at, (worth, lack) in enumerate(endings[:2]):
            features += worth / 15, (markers > at) * worth / 15, (markers > at) * worth * min(lack, 8) / 60
        return features, 0.4 * hope

    def senate(self, game: Galaxy, player: Player, reach: Reach) -> list[float]:
        """The seats that it has earned, those one and two actions away, and all of them, discounted."""
        if (seats := self._senate.get(key := tuple(game.senate.items()))) is None:
            box = game.box
            seats = self._senate[key] = [
                (
                    max(self._prices.of(box.offices[it].effects) for it in offices_for(game, decree)),
                    box.decrees[decree].requires,
                )
                for decree in game.decrees
                if not seat_obstacle(game, self._seat, decree)
            ]
        features = [0.0] * 4
        for gain, requires in seats:
            short = shortfall(game, player, reach, requires)
            if short <= 2:
                features[(short > 0) + (short > 1)] += gain / 10
            features[3] += gain / 10 * 0.65**short
        return features

    def lure(self, game: Galaxy, node: NodeId, steps: int) -> float:
        """A first guess at a ship's being there with so many steps left, to pick the flights worth trying."""
        player = game.players[self._seat]
        if (lure := self._lures.get(key := (node, steps, player.outposts))) is None:
            trade, military = (
                player.levels["trade"] + player.boosts.get("trade", 0),
                player.levels["military"],
            )
            last, beside = 0.0, 0.0
            near = _fares(game.chart, (node,), steps, False)
            for it, fare in _fares(game.chart, (node,), steps + 1, False).items():
                site = self._sites[it]
                worth = site.worth * (it not in player.outposts) * 0.4 ** max(0, site.trade - trade)
                worth = (worth + site.bounty) * 0.3 ** max(0, site.strength - military) - 0.7 * fare
                if it in near and worth > last:
                    last, worth = worth, last
                beside = max(beside, worth)
            lure = self._lures[key] = last + 0.3 * beside
        return lure

    def sites(self, game: Galaxy, player: Player, reach: Reach) -> list[float]:
        """What building or fighting brings: here, within one move, within two, and at higher levels."""
        trade, military, powers = reach["trade"], reach["military"], game.powers(player)
        steps = paid_steps(game, player) + rule_total(game, player, "extra_move") + ("second_ship" in powers)
        anywhere = "wormhole_anywhere" in powers
        near, far = (_fares(game.chart, player.ships, it, anywhere) for it in (steps, 2 * steps))
        builds = len(player.outposts) < len(game.box.panel.outposts.spaces)
        here = later = locked = beatable = stronger = 0.0
        within, beyond, by_trade = [], [], [0.0, 0.0]
        for node, site in self._sites.items():
            worth, need, pirate, strength, bounty = site
            if not builds or node in player.outposts:
                worth = 0.0
            if pirate is None or pirate in player.pirates:
                bounty = strength = 0
            if strength > military:
                stronger += bounty * 0.5 ** (strength - military - 1)
                if node in near:
                    locked = max(locked, (worth + bounty) * 0.5 ** (strength - military))
                continue
            beatable += bounty
            if need > trade:
                if need <= trade + 2:
                    by_trade[need - trade - 1] += worth
                if node in near:
                    later = max(later, worth * 0.6 ** (need - trade))
                worth = 0.0
            if worth := worth + bounty:
                if node in player.ships:
                    here = max(here, worth)
                if node in near:
                    within.append(worth - 0.7 * near[node])
                if node in far:
                    beyond.append(worth - 0.7 * far[node])
        worths = here, *best(within, 2), *best(beyond, 3), later, locked, beatable / 2, stronger / 2
        return [
            *[it / 8 for it in worths],
            by_trade[0] / 16,
            by_trade[1] / 16,
            min(steps, 4) / 3,
            bool(within),
        ]
