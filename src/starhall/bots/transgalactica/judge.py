"""Estimates a seat's final score from a position."""

from collections.abc import Hashable, Iterable

from starhall.bots.transgalactica.worth import COLLECTING_A_ROUND, MINING_A_ROUND, Prices
from starhall.games.transgalactica.cards import shown_technologies
from starhall.games.transgalactica.components.effects import TRACKS, Requirement
from starhall.games.transgalactica.income import income_payouts
from starhall.games.transgalactica.outposts import easiest_space, mining_payouts, next_ore
from starhall.games.transgalactica.rounds import military_scores
from starhall.games.transgalactica.scoring import score
from starhall.games.transgalactica.senate import seat_obstacle
from starhall.games.transgalactica.standing import level, planets, tally
from starhall.games.transgalactica.state import Galaxy, NodeId, Player, Stock
from starhall.kernel.records import Seat

_USEFUL_STOCK = Stock(ore=4, energy=4, alien=2)[:3]
"""More than this is mostly left over."""
_TOKEN_KEPT = 0.75
"""A token in hand counts for less than its effect, so it is used once it works in full."""


class Judge:
    """For one decision. `foresight`, from 0 to 1, weighs all that is not yet points."""

    def __init__(self, seat: Seat, prices: Prices, foresight: float) -> None:
        self._seat, self._prices, self._foresight = seat, prices, foresight
        self._estates: dict[Hashable, tuple[float, float]] = {}
        self._chances: dict[Hashable, float] = {}
        self._bearings: dict[Hashable, float] = {}
        self._lures: dict[NodeId, float] = {}

    def __call__(self, game: Galaxy) -> float:
        player, prices = game.players[self._seat], self._prices
        resources = player.ore + player.energy + player.alien
        standing = (
            tuple(player.levels.values()), tuple(player.boosts), player.outposts, player.technologies,
            player.completed, player.pirates,
        )  # fmt: skip
        counted = prices.incomes == 0 and resources  # Some goals count them.
        key = (standing, player.mining, player.crew, player.markers, player.double_income, counted)
        if key not in self._estates:
            self._estates[key] = self._ending(game, player), self._engine(game, player)
        ending, future = self._estates[key]
        future += (
            _TOKEN_KEPT
            * sum(prices.of(game.box.tokens[it].effects) for it in player.tokens)
            * min(1, prices.time)
        )
        for _, power in game.powers(player).get("refill_empty_stock", ()) if prices.incomes else ():
            empty = sum(not getattr(player, it) for it in power.items)
            future += empty * power.amount * prices.resource * (1 - prices.time + prices.incomes)
        future += sum(self._mission(game, player, it, standing) for it in player.missions)
        levels = player.levels["trade"], player.levels["military"], tuple(player.boosts)
        if (place := (levels, player.outposts, player.pirates, player.ships)) not in self._bearings:
            self._bearings[place] = self._bearing(game, player)
        future += self._bearings[place]
        return sum(player.vp.values()) + self.stock(player.stock) + ending + self._foresight * future

    def stock(self, stock: Stock) -> float:
        prices = self._prices
        useful = sum(
            min(held, most) + 0.3 * max(0, min(held - most, 4)) - 0.02 * min(held, most) ** 2
            for held, most in zip(stock, _USEFUL_STOCK, strict=False)
        )
        extra = (prices.resource - 1 / 3) * useful + (prices.credit - 1) * min(stock.credit, 3)
        return stock.credit + (stock.ore + stock.energy + stock.alien) / 3 + self._foresight * extra

    def lure(self, game: Galaxy, node: NodeId, onward: float) -> float:
        """Of a planet for a ship, with a share of the best one beyond it. It is only a first guess."""
        if not self._lures:
            self._lures = {it: self._site(game, game.players[self._seat], it) for it in game.sites}
        here = 0.0 if node in game.players[self._seat].outposts else self._lures[node]
        return here + onward * max((self._lures[it] for it in game.chart.routes[node]), default=0)

    def _ending(self, game: Galaxy, player: Player) -> float:
        if self._prices.incomes:
            # The stock will have changed by the end, and this figure is kept for any stock.
            stock, player.ore, player.energy, player.alien = player.stock, 1, 1, 1
            final = score(game, player, with_goal=True)
            player.ore, player.energy, player.alien, _ = stock
        else:
            final = score(game, player, with_goal=True)
        return final.goal_vp + sum(final.cards.values())

    def _engine(self, game: Galaxy, player: Player) -> float:
        prices, box = self._prices, game.box
        income = sum(prices.of(effects) for _, effects in income_payouts(game, player))
        total = income * (prices.incomes + (player.double_income and prices.incomes > 0))
        total += MINING_A_ROUND * prices.time * sum(prices.of(it) for _, it in mining_payouts(game, player))
        held = planets(game, player)
        harvest = min(level(game, player, "production") + 0.7, sum(bool(box.yields[it.id]) for it in held))
        total += COLLECTING_A_ROUND * prices.time * prices.resource * harvest
        visits = sorted((prices.visits(it) for it in held if it.type == "action"), reverse=True)
        total += sum(it * 0.6**at for at, it in enumerate(visits))
        total += prices.urge * (0.8 * len(player.outposts) + 0.6 * sum("gray" in it.colours for it in held))
        # Each further crew member finds less to follow.
        chances = (len(game.players) - 1) * game.captains + len(visits)
        total += prices.crew * sum(max(0.25, 1 - at / (chances + 2)) for at in range(player.crew))
        total += sum(prices.ahead(it, player.levels[it]) for it in TRACKS)
        scores = military_scores(game)
        rivals = (sum(scores) - scores[self._seat]) / (len(scores) - 1)
        total += (scores[self._seat] - 0.5 * rivals) * (1 + 0.45 * prices.incomes)
        total += sum(map(prices.technology, player.technologies))
        return total + self._research(game, player) + self._senate(game, player)

    def _research(self, game: Galaxy, player: Player) -> float:
        """The cards that its markers could still go on."""
        if not player.markers:
            return 0.0
        prices, reached, hopes = self._prices, level(game, player, "technology"), []
        for name, need in shown_technologies(game):
            if name not in player.technologies:
                powers = game.box.technologies[name].powers
                worth = (
                    prices.technology(name)
                    + prices.at_once(powers)
                    + 5 * sum(len(it.end_game) for it in powers)
                )
                hopes.append(worth * 0.8 ** max(0, need - reached))
        return 0.4 * prices.urge * sum(sorted(hopes, reverse=True)[: player.markers])

    def _senate(self, game: Galaxy, player: Player) -> float:
        total, prices = 0.0, self._prices
        gain = max(1.0, 9 - 0.7 * prices.crew + 0.9 * prices.incomes)
        for decree in game.decrees:
            if not seat_obstacle(game, self._seat, decree):
                total += 0.65 * gain * self._chance(game, player, game.box.decrees[decree].requires)
        return total

    def _chance(self, game: Galaxy, player: Player, requirements: Iterable[Requirement]) -> float:
        def short(wanted: Requirement) -> float:
            if wanted.any_of:
                return min(map(short, wanted.any_of))
            lacking = max(0, wanted.at_least - tally(game, player, wanted))
            return lacking * (0.45 if wanted.track in ("technology", "politics", "production") else 1)

        return float((0.6 * self._prices.urge) ** sum(map(short, requirements)))

    def _mission(self, game: Galaxy, player: Player, name: str, standing: Hashable) -> float:
        mission, prices = game.box.missions[name], self._prices
        if (key := (name, standing)) not in self._chances:
            gain = prices.of(mission.effects) - prices.cost(mission.cost) + 1.0
            self._chances[key] = 0.65 * max(0.0, gain) * self._chance(game, player, mission.requires)
        cost = mission.cost
        bought = max(0, cost.ore - player.ore) + max(0, cost.energy - player.energy)
        lacking = max(0, bought + cost.credit - player.credit) + max(0, cost.alien - player.alien)
        return self._chances[key] * (0.5 + 0.42 * prices.urge) ** lacking

    def _bearing(self, game: Galaxy, player: Player) -> float:
        """How good the planets at and beside its ships are to build on, or to fight at."""
        total, routes = 0.0, game.chart.routes
        for ship in dict.fromkeys(player.ships):
            near = sorted(
                (self._site(game, player, it) * 0.75**fare for it, fare in routes[ship].items()), reverse=True
            )
            best = sorted([self._site(game, player, ship), *near[:2]], reverse=True)
            total += 0.3 * best[0] + 0.1 * sum(best[1:2])
        return total * min(1.0, self._prices.time)

    def _site(self, game: Galaxy, player: Player, node: NodeId) -> float:
        site, prices = game.sites[node], self._prices
        worth, space, ore = 0.0, easiest_space(game, node), next_ore(game, player)
        if space is not None and ore is not None and node not in player.outposts:
            worth = prices.planet(game.box.planets[site.planet]) + 2.0 * (site.token is not None)
            worth *= 0.5 ** max(0, space[0] - level(game, player, "trade"))
        if site.pirate is not None:
            pirate = game.box.pirates[site.pirate]
            worth += pirate.vp * (1 + 0.7 * prices.incomes)
            worth *= 0.4 ** max(0, pirate.strength - level(game, player, "military"))
        return worth
