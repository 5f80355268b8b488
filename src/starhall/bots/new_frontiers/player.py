"""Answers each prompt with the option that is worth most. It plays by rules of thumb, with no search."""

from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import cast

from msgspec.structs import replace

from starhall.bots.new_frontiers.actions import action_value, placement, purchase
from starhall.bots.new_frontiers.outlook import Outlook, turns_left
from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.components.powers import Good
from starhall.games.new_frontiers.quotes import development_quotes, world_quotes
from starhall.games.new_frontiers.scoring import goal_score
from starhall.games.new_frontiers.state import SALE_PRICES, Frontiers
from starhall.kernel.records import PASS, Prompt
from starhall.kernel.turn import Turn


@dataclass(frozen=True)
class Taste:
    rivalry: float
    """How much of what an action gives the others counts against it."""
    foresight: float
    """How much of the game's remaining length it plans for."""
    noise: float
    """In VP, added to each option's value."""


EASY = Taste(rivalry=0.0, foresight=0.6, noise=1.5)
NORMAL = Taste(rivalry=1.0, foresight=1.0, noise=0.05)

HOME_NOISE = 6.0
"""The sides of a mat are meant to be equals, so both get played."""


class FrontiersBot:
    def __init__(self, taste: Taste, random: Random) -> None:
        self._taste, self._random = taste, random

    def choose(self, turn: Turn) -> str:
        prompt = turn.prompt
        if len(prompt.options) == 1:
            return prompt.options[0]
        # A sample holds only what the seat knows, and unlike the view it leads to the pack's tiles.
        judge = _Judge(turn.sample()._machine.state, prompt, self._taste)
        noise = HOME_NOISE if prompt.kind == "home" else self._taste.noise
        return max(prompt.options, key=lambda option: judge.value(option) + self._random.gauss(0, noise))


def by_rule_of_thumb(game: Frontiers, prompt: Prompt) -> dict[str, float]:
    """The options with `normal`'s values in VP, the best first."""
    judge = _Judge(game, prompt, NORMAL)
    return dict(sorted(((it, judge.value(it)) for it in prompt.options), key=lambda it: -it[1]))


class _Judge:
    def __init__(self, game: Frontiers, prompt: Prompt, taste: Taste) -> None:
        if game.hidden_goal is not None and game.hidden_goal[0] == prompt.seat:
            game = replace(game, goals=(*game.goals, game.hidden_goal[1]))
        self._game, self._prompt, self._taste = game, prompt, taste
        turns = turns_left(game) * taste.foresight
        self._me = Outlook(game, prompt.seat, turns)
        watched = range(len(game.players)) if prompt.kind == "action" and taste.rivalry else ()
        self._rivals = [Outlook(game, seat, turns) for seat in watched if seat != prompt.seat]

    def value(self, option: str) -> float:
        me, kind = self._me, self._prompt.kind
        verb, _, subject = option.partition(":")
        if option == PASS:
            return self._sale(None) if kind == "sell" else self._saving() if kind == "develop" else 0.0
        match verb:
            case "action":
                theirs = [action_value(it, subject, selector=False) for it in self._rivals] or [0.0]
                return action_value(me, subject, selector=True) - self._taste.rivalry * fmean(theirs)
            case "home":
                return me.worth(me.tiles[subject])
            case "explore":
                return me.prospect(me.tiles[subject])
            case "discard":
                return -me.prospect(me.tiles[subject])
            case "develop":
                return purchase(me, me.tiles[subject], development_quotes(self._game, me.seat)[subject].price)
            case "colonists":
                return me.colonists(min(2, self._game.colonists))
            case "settle" | "conquer" | "replace" | "upgrade":
                quote = world_quotes(self._game, me.seat)[option.rpartition(":")[2]]
                value = placement(me, next(way for way in quote.ways if way.option == option))
                return value + (10 if verb == "upgrade" and value > 1 else 0)  # It comes in addition.
            case "power":
                return self._power(subject)
            case "sell":
                return self._sale(subject)
            case "good":
                return self._spending(subject)
            case "produce":
                world, _, source = subject.partition(":")
                tile, narrow = (
                    me.tiles[world],
                    dict(self._prompt.context.get("sources", ())).get(source) != "any",
                )
                return SALE_PRICES.get(cast("Good", tile.kind), 2) + len(tile.powers) / 4 + 5 * narrow
            case "kind":
                return self._kind(subject, cast("Good", subject))
            case "keep":
                return self._goal(cast("GoalId", subject))
            case "stock":
                return self._stock(subject)
            case "reveal":
                return 1.0 if self._prompt.context["useful"] else -1.0
        return 0.0

    def _saving(self) -> float:
        """What a purchase must beat: the credits may be wanted for a world."""
        me = self._me
        wanted = [value for value, world in me.prospects[:1] if not world.military and world.cost]
        return min(1.0, me.turns / 2) * (0.5 + 0.15 * sum(wanted))

    def _power(self, power_id: str) -> float:
        game, me = self._game, self._me
        ability = game.box.abilities[power_id]
        power, cost = ability.power, ability.power.cost
        goods = len(cost.goods) if cost else 0
        price = 0.0 if cost is None else 0.8 * goods + me.credit * cost.colonists
        price += me.loss(ability.tile) if cost and cost.discard else 0
        if power.effect.sale:
            sales = (self._sale(tile.id) for tile, _ in me.held if not tile.no_trade)
            return (10 if max(sales) > self._sale(None) else -1) - price
        if power.effect.gains:
            reward = me.economy.reward(power) + bool(power.effect.windfall)
            if power.optional:
                return reward - price
            return reward / max(1, goods) + (0.4 if cost and "any" not in cost.goods else 0)
        price += me.credit * cost.credits if cost else 0
        if self._prompt.kind == "develop":
            quotes = [(it, q.price, q.boosts) for it, q in development_quotes(game, me.seat).items()]
        else:
            quotes = [(it, q.price or 0, q.boosts) for it, q in world_quotes(game, me.seat).items()]
        return -price + max(
            purchase(me, me.tiles[tile], 0 if power.effect.military else max(0, due - power.effect.discount))
            for tile, due, boosts in quotes
            if power_id in boosts
        )

    def _sale(self, world: str | None) -> float:
        me = self._me
        kept = me.economy.consumption([good for tile, good in me.held if tile.id != world], 0.1 * me.credit)
        if world is None:
            return kept
        taxed = "sales_tax" in self._game.goals and me.player.stocked_credits < GOALS["sales_tax"].most
        return kept + me.economy.sale(me.tiles[world], me.player.goods[world]) * (1 + taxed)

    def _spending(self, world: str) -> float:
        """The cheapest good that no other power needs, from a colony that will get another."""
        me = self._me
        gone = (world, *self._prompt.context["picked"])
        rest = me.economy.consumption([good for tile, good in me.held if tile.id not in gone])
        return (
            0.3 * rest
            - 0.3 * SALE_PRICES[me.player.goods[world]]
            + 0.3 * (me.tiles[world].goods == "production")
        )

    def _kind(self, name: str, good: Good) -> float:
        me, context = self._me, self._prompt.context
        if context["scoring"]:
            return 10.0 * int(context["totals"][name])
        tile = me.tiles[context["world"]]
        wanted = sum(
            good
            in (
                power.effect.windfall,
                power.per and (power.per.kind or (power.per.match and power.per.match.kind)),
            )
            for owned in me.owned
            for power in owned.powers
        )
        return wanted + me.economy.shipment([*me.held, (tile, good)])

    def _goal(self, goal: GoalId) -> float:
        game = self._game
        standings = [goal_score(game, player, goal) for player in game.players]
        values = [it.vp + 4 * it.count / GOALS[goal].most for it in standings]
        return values.pop(self._prompt.seat) - fmean(values)

    def _stock(self, subject: str) -> float:
        """The top step of each stockpile pays 8 VP."""
        me = self._me
        match self._prompt.kind:
            case "stockpile_credits":
                return int(subject) * (8 / GOALS["sales_tax"].most - me.credit - 0.1 * me.turns)
            case "stockpile_goods":
                rest = [it for it in me.held if it[0].id != subject]
                return (
                    8 / GOALS["resource_stockpile"].most
                    - me.economy.shipment(me.held)
                    + me.economy.shipment(rest)
                )
        return 2.0
