"""What effects, powers and tracks are worth in VP, for an average player with so much time left."""

from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean

from starhall.games.transgalactica.components.box import Box
from starhall.games.transgalactica.components.effects import Cost, Effect, Power, TrackId
from starhall.games.transgalactica.components.pieces import Planet

MINING_A_ROUND = 0.6
COLLECTING_A_ROUND = 0.45

_STEP: dict[TrackId, float] = {
    "technology": 1.7,
    "politics": 1.6,
    "production": 1.4,
    "military": 2.6,
    "trade": 2.6,
}
"""A step, with all that it leads to."""
_LEVEL: dict[TrackId, float] = {
    "technology": 0.45,
    "politics": 0.5,
    "production": 0.25,
    "military": 0.7,
    "trade": 1.7,
}
"""What a level opens, apart from all that is judged by itself."""
_PLAIN = {
    "jump": 0.6, "wormhole_access": 0.2, "place_outpost": 2.2, "mark_technology": 2.2, "take_mission": 1.5,
    "action": 3.5, "mine_planets": 3.0, "collect": 1.8, "boost": 0.4, "use_occupied_action": 0.5,
    "reuse_bonus_token": 2.0, "complete_mission": 2.5, "move": 0.5,
}  # fmt: skip
_TIMES_A_ROUND = {
    "own_turn": 0.6, "ship_moved": 0.9, "military_step": 0.6, "production_step": 0.7, "mining_action": 0.8,
    "exploration_action": 1.0, "secondary_action": 1.8, "planet_action": 0.9, "technology_marked": 0.5,
    "mission_taken": 0.7, "senate_seat": 0.3, "trade_or_military_symbol": 0.4,
    "any_military_step_from_card_or_planet": 0.3,
}  # fmt: skip
_RULE_A_ROUND = {
    "extra_move": 0.6, "mission_limit": 0.15, "mission_reach": 0.2, "discount": 0.4, "military_scoring": 0.3,
    "wormhole_alternative": 0.4, "wormhole_anywhere": 0.3, "overfill_action_planets": 0.15,
    "use_rival_action_planet": 0.8, "level_bonus": 0.4, "use_occupied_actions": 0.9, "secondary_as_main": 1.5,
    "own_planet": 1.8, "bonus_token_reserve": 2.6, "refill_empty_stock": 1.5, "lieutenant": 1.8,
    "private_omni_space": 1.6, "second_ship": 1.8,
}  # fmt: skip


class Prices:
    """`incomes` are still to come, and `time` also counts what is left of this round."""

    def __init__(self, box: Box, incomes: int, time: float) -> None:
        self.box, self.incomes, self.time = box, incomes, time
        self.urge = min(1.0, time / 2)
        """How much of what only leads to points will still do so."""
        self.resource = 1 / 3 + 0.42 * self.urge
        self.credit = 1 + 0.1 * self.urge
        self.crew = 1.9 * time
        self.of = cache(self._of)
        self.ahead = cache(self._ahead)
        self.planet = cache(self._planet)
        self.technology = cache(lambda name: self.powers(box.technologies[name].powers))

    def cost(self, cost: Cost | None) -> float:
        if cost is None:
            return 0.0
        return (cost.ore + cost.energy + cost.alien + cost.any) * self.resource + cost.credit * self.credit

    def _of(self, effects: tuple[Effect, ...]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: Effect) -> float:
        match effect.do:
            case "gain":
                return effect.vp + self.cost(effect) + 0.1 * effect.any * self.urge
            case "advance":
                return effect.steps * max(_STEP[it] for it in effect.tracks) * (0.3 + 0.7 * self.urge)
            case "choose":
                return max(map(self.of, effect.options))
            case "pay":
                return effect.times * max(0.0, self.of(effect.effects) - self.cost(effect.cost))
            case "mobilize":
                return max(0.0, self.crew - 0.9 * self.incomes)
            case "double_income":
                return 7.0 * (self.incomes > 0)
        return _PLAIN[effect.do] * effect.steps * (0.3 + 0.7 * self.urge)

    def powers(self, powers: Iterable[Power]) -> float:
        """What they will still bring. One-off effects and the final score as it stands are not in this."""
        total = 0.0
        for power in powers:
            if power.rule is not None:
                total += _RULE_A_ROUND[power.rule] * self.time
            elif power.when is not None and power.when != "acquired":
                total += (
                    _TIMES_A_ROUND[power.when] * self.time * (self.of(power.effects) - self.cost(power.cost))
                )
            total += 0.8 * self.time * len(power.end_game)
        return total

    def at_once(self, powers: Iterable[Power]) -> float:
        return sum(self.of(it.effects) for it in powers if it.when == "acquired")

    def _ahead(self, track: TrackId, level: int) -> float:
        """The level itself, and a share of the next spaces' rewards."""
        spaces, share = self.box.tracks[track].spaces, 0.5 * self.urge
        total = _LEVEL[track] * level * self.urge
        for at in range(level, min(level + 3, len(spaces))):
            space = spaces[at]
            raised = self.of(space.income) - (self.of(spaces[at - 1].income) if at else 0)
            token = 0 if space.tokens is None else 1.6 if space.tokens.kind == "basic" else 3.0
            if space.holds == "fleet_token":
                token += fmean(self.of(it.effects) for it in self.box.fleet.values()) * (1 + self.incomes)
            elif space.holds:
                token += 1.5
            total += share * (self.of(space.reward) + token + raised * max(1, self.incomes))
            share *= 0.55
        # Without this, the rewards passed would no longer be ahead, and a step could seem a loss.
        return total + 0.35 * level * self.urge

    def _planet(self, planet: Planet) -> float:
        """Roughly, before it is built on."""
        effects = self.of(planet.effects)
        if planet.type == "mining":
            return 1.5 + effects * (1 + MINING_A_ROUND * self.time)
        if planet.type == "wild":
            return max(0.0, 1.5 + (effects + 0.9) * (1 + self.incomes) - self.crew - 1)
        return 1.5 + self.visits(planet)

    def visits(self, planet: Planet) -> float:
        """An action planet gives a crew member work that needs no leader."""
        return max(0.3, self.of(planet.effects) - 1.0) * 0.55 * self.time


@lru_cache(maxsize=256)
def prices(box: Box, incomes: int, time: float) -> Prices:
    return Prices(box, incomes, time)
