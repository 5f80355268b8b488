"""What things are worth to one seat, in VP, given how long the game has left."""

from functools import cached_property

from msgspec.structs import replace

from starhall.bots.new_frontiers.economy import Economy, Held, usual_good
from starhall.games.new_frontiers.components.powers import Match, Power
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.empire import factor, holds, military
from starhall.games.new_frontiers.scoring import score
from starhall.games.new_frontiers.state import Frontiers, Player
from starhall.games.new_frontiers.view import meters
from starhall.games.new_frontiers.ways import Means
from starhall.kernel.records import Seat

USUAL_SELECTIONS = 7.0
"""How often each main action is selected in a game."""


def turns_left(game: Frontiers) -> float:
    """How often each main action is still to come."""
    if game.endings or game.round >= game.options.max_rounds:
        return 0.2
    done = max((it.now - it.start) / (it.end - it.start) for it in meters(game))
    return max(0.5, USUAL_SELECTIONS * (1 - done))


class Outlook:
    def __init__(self, game: Frontiers, seat: Seat, turns: float) -> None:
        self.game, self.seat, self.turns = game, seat, turns
        self.player = player = game.players[seat]
        self.tiles = game.box.tiles
        self.owned = [self.tiles[it] for it in player.colonies + player.developments]
        self.credit = min(0.75, 0.15 + 0.2 * turns) / (1 + max(0, player.credits - 8) / 8)
        self.economy = Economy(self.owned, self.credit)
        self.held: list[Held] = [
            (self.tiles[it], player.goods[it]) for it in player.colonies if it in player.goods
        ]
        self._worths: dict[TileId, float] = {}

    @cached_property
    def means(self) -> Means:
        return Means(self.game, self.player)

    @cached_property
    def _score(self) -> int:
        return score(self.game, self.player).total

    @cached_property
    def _cycle(self) -> float:
        return self.economy.cycle()

    def worth(self, tile: Tile) -> float:
        """Of adding this tile to the empire."""
        if tile.id not in self._worths:
            self._worths[tile.id] = self._worth(tile)
        return self._worths[tile.id]

    def _worth(self, tile: Tile) -> float:
        player = self.player
        if tile.kind is None:
            after = replace(player, developments=(*player.developments, tile.id))
        else:
            after = replace(player, colonies=(*player.colonies, tile.id))
        value = float(tile.vp)
        if tile.score or self.game.goals or any(it.score for it in self.owned):
            value = score(self.game, after).total - self._score
        if tile.score:
            value += min(3.0, 0.12 * self.turns * (2 + value))
        good = usual_good(tile)
        if good or any(it.action in ("produce", "trade", "consume") for it in tile.powers):
            value += 0.85 * self.turns * (Economy([*self.owned, tile], self.credit).cycle() - self._cycle)
        if good and tile.goods == "windfall":
            value += min(1.0, self.turns) * (0.5 if tile.no_trade else 0.7 * self.economy.sale(tile, good))
        return value + sum(self._power(after, tile, power) for power in tile.powers)

    def loss(self, name: TileId) -> float:
        """Of giving up a tile of the empire."""
        player = self.player
        poorer = replace(
            player,
            colonies=tuple(it for it in player.colonies if it != name),
            developments=tuple(it for it in player.developments if it != name),
            goods={world: good for world, good in player.goods.items() if world != name},
        )
        players = [poorer if it is player else it for it in self.game.players]
        return Outlook(replace(self.game, players=players), self.seat, self.turns).worth(self.tiles[name])

    def _power(self, after: Player, tile: Tile, power: Power) -> float:
        """What the economy's cycle does not count."""
        effect, turns = power.effect, self.turns
        chance = 1.0 if power.condition is None else 0.7 if holds(self.game, after, power.condition) else 0.25
        times = 1.0 if power.per is None else factor(self.game, after, power) + 0.1 * turns
        if power.per is not None and power.per.of in ("produced", "produced_kinds"):
            made = [
                it.kind for it in self.owned if it.goods == "production" and power.per.kind in (None, it.kind)
            ]
            times += len(set(made) if power.per.of == "produced_kinds" else made)
        if effect.gains:
            eats = power.action == "consume" and power.cost is not None and bool(power.cost.goods)
            if eats or power.action == "trade" or (power.per is not None and power.per.of == "consumed"):
                return 0.1 * turns  # For the goods that are still to come.
            often = {"developed": 0.65, "settled": 0.55}.get(power.when, 0.9) * self._share(power.target)
            if power.when == "produced_here" and tile.goods != "production":
                often = 0.3
            uses = (
                turns * often if power.cost is None else min(1.0, turns) if power.cost.discard else turns / 3
            )
            return chance * times * uses * self.economy.reward(power)
        share = chance * self._share(power.target) * (1.0 if power.cost is None else 0.4)
        if effect.pay_military:
            return share * turns * 0.25 * (1 + 0.5 * effect.discount) * (military(self.game, self.player) < 2)
        if effect.second_settle or effect.upgrade or effect.replace:
            return chance * turns * 0.4
        value = share * times * effect.discount * self.credit * 0.55 * turns
        if effect.military:
            value += self._military(power, round(effect.military * times), share)
        return value

    def _military(self, power: Power, amount: int, share: float) -> float:
        strength = military(self.game, self.player)
        value = share * self.turns * 0.3 * (min(9, max(0, strength + amount)) - min(9, max(0, strength)))
        for world in (self.tiles[it] for it in self.player.explored):
            if world.military and world.fits(power.target):
                now = self.means.strength(world)
                reach = (now + amount >= world.cost) - (now >= world.cost)
                value += reach * min(1.0, self.turns / 2) * 0.5 * (1 + world.vp)
        return value

    def _share(self, match: Match | None) -> float:
        return 1.0 if match is None else 0.3

    def prospect(self, world: Tile) -> float:
        """Of having explored this world: what settling it would bring, by how near that is."""
        value = self.worth(world) - 0.5 * self.credit * world.colonists
        price, best = self.means.price(world), 0.0
        if world.military:
            short = world.cost - self.means.strength(world)
            best = value * (1.0 if short <= 0 else min(1.0, self.turns / 4) * 0.45 / short)
        if price is not None:
            wait = max(0, price - self.player.credits) / (1 + 2 * self.turns)
            best = max(best, (value - 0.8 * price * self.credit) * max(0.1, 1 - wait))
        return best

    @cached_property
    def prospects(self) -> list[tuple[float, Tile]]:
        """The explored worlds, from the best."""
        worlds = (self.tiles[it] for it in self.player.explored)
        return sorted(((self.prospect(it), it) for it in worlds), key=lambda it: -it[0])

    def colonists(self, count: int) -> float:
        """Of this many more."""
        have = self.player.colonists
        wanted = sum(world.colonists for value, world in self.prospects[:2] if value > 1) - have
        needed = min(count, max(0, wanted))
        value = min(1.0, self.turns / 1.5) * (0.9 * needed + 0.8 * (count - needed) / (2 + have))
        return value + (1.2 * min(count, max(0, 7 - have)) if "conscription" in self.game.goals else 0)
