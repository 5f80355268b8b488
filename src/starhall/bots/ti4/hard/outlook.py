"""Rough chances that a seat meets an objective. They are only the network's inputs, and it corrects them."""

from math import prod, tanh
from typing import NamedTuple

from starhall.bots.ti4.hard.survey import Reach, Survey, is_ready
from starhall.bots.ti4.scoring import EASE
from starhall.games.ti4.components.box import CENTRE, MECATOL_REX, OBJECTIVES, PLANETS
from starhall.games.ti4.components.records import PlanetId, Requirement
from starhall.games.ti4.galaxy import home_system, is_home, links, wormholes
from starhall.games.ti4.objectives import progress, system_counts
from starhall.games.ti4.units import on_board
from starhall.kernel.records import Seat

TRAITS = ("cultural", "hazardous", "industrial")
TRIED = 0.8
"""Not every chance is taken."""


class Outlook(NamedTuple):
    points: int
    met: bool
    now: float
    """By the end of this round."""
    later: float
    """In the next."""
    test: Requirement


class Means(NamedTuple):
    """What a seat has to pay with, without its trade goods."""

    resources: int
    influence: int
    ready_resources: int
    ready_influence: int


def _rise(excess: float) -> float:
    return 0.5 + 0.5 * tanh(excess / 2)


def _taking(chances: list[float], number: int) -> float:
    best = sorted(chances, reverse=True)[:number]
    return prod(best) * TRIED**number if len(best) == number else 0.0


class Forecaster:
    def __init__(self, survey: Survey, seat: Seat, means: Means, danger: dict[PlanetId, float]) -> None:
        self.survey, self.seat, self.means, self.danger = survey, seat, means, danger
        self.game, self.me = survey.game, survey.game.players[seat]

    def outlook(self, objective: str) -> Outlook:
        card = OBJECTIVES[objective]
        test, (have, need) = card.test, progress(self.game, self.seat, objective)
        gap = need - have
        match test.kind:
            case "spend":
                now, later = self._spending(test, gap)
            case "planets":
                now, later = self._planets(test)
            case "event":
                ease = EASE.get(objective, 0.2)
                ease *= 0.4 if objective == "unveil_flagship" and not on_board(self.me, "flagship") else 1
                now, later = 0.1 * ease * min(3, self.survey.actions[self.seat]), 0.7 * ease
            case _ if gap <= 0:
                now, later = 1.0, 0.95
            case "systems_with_ships" | "alpha_and_beta" | "mecatol_with_ships":
                now, later = self._stations(test, gap)
            case "unit_upgrades" | "faction_technologies" | "tech_colors":
                now = self._may_use("technology") * 0.65 * 0.2 ** (gap - 1)
                later = 0.65 * 0.45 ** (gap - 1)
            case _:
                cards = "politics" if test.kind == "discard_action_cards" else "construction"
                now = (test.unit != "dreadnought") * self._may_use(cards) * 0.7 * 0.3 ** (gap - 1)
                later = 0.7 * 0.55 ** (gap - 1)
        return Outlook(card.points, gap <= 0, now, later, test)

    def _may_use(self, card: str) -> float:
        if is_ready(self.me, card):
            return 1.2
        return 0.7 * (card in self.survey.coming and self.me.pools["strategy"] > 0)

    def _spending(self, test: Requirement, gap: int) -> tuple[float, float]:
        me, means = self.me, self.means
        if test.what == "tactic_or_strategy_tokens":
            more = 3.5 * is_ready(me, "leadership") + ("leadership" in self.survey.coming)
            return 1.0 if gap <= 0 else TRIED * _rise(2 * (more - gap)), 0.9 * _rise(4 - gap)
        more = 0.6 * me.commodities + 4 * is_ready(me, "trade") + ("trade" in self.survey.coming)
        if test.what == "trade_goods":
            return 1.0 if gap <= 0 else TRIED * _rise(1.5 * (more - gap)), 0.9 * _rise(0.6 * (more + 2 - gap))
        whole, ready = means[::2] if test.what == "resources" else means[1::2]
        later = 0.9 * _rise(0.6 * (whole + 0.6 * (me.trade_goods + more) + 2 - test.n))
        more += min(whole - ready, 4 * self._may_use("diplomacy"))
        return 1.0 if gap <= 0 else TRIED * _rise(1.5 * (more - gap)), later

    def _planets(self, test: Requirement) -> tuple[float, float]:
        kinds = TRAITS if test.filter == "same_trait" else (test.filter,)
        return max(self._planets_of(kind, test.n) for kind in kinds)

    def _planets_of(self, kind: str, need: int) -> tuple[float, float]:
        home = home_system(self.me)

        def counts(planet: PlanetId) -> bool:
            card = PLANETS[planet]
            if kind == "non_home":
                return not is_home(card.system)
            if kind == "in_rival_home_system":
                return is_home(card.system) and card.system != home
            return card.specialty is not None if kind == "has_specialty" else card.trait == kind

        held = [self.danger.get(it, 0.0) for it in self.me.planets if counts(it)]
        if (gap := need - len(held)) <= 0:
            return 1 - 0.4 * _taking(held, 1 - gap), 1 - 0.2 * 0.5**-gap
        now, later = (
            _taking([chance for it, chance in reach[self.seat].planets.items() if counts(it)], gap)
            for reach in (self.survey.now, self.survey.later)
        )
        return now * min(1.0, 1.5 * self.survey.actions[self.seat] / gap), 0.75 * later + 0.25 * 0.6**gap

    def _stations(self, test: Requirement, gap: int) -> tuple[float, float]:
        game, seat, adjacent = self.game, self.seat, links(self.game, self.seat)

        def chance(reach: Reach) -> float:
            if test.kind == "mecatol_with_ships":
                held = MECATOL_REX in self.me.planets
                return 0.6 * (reach.systems.get(CENTRE, 0.0) if held else reach.planets.get(MECATOL_REX, 0.0))
            fresh = [it for it in reach.systems if it not in self.me.units]
            if test.kind == "alpha_and_beta":
                return _taking([reach.systems[it] for it in fresh if wormholes(game, it)], gap)
            useful = [it for it in fresh if system_counts(game, seat, it, test.filter, adjacent)]
            return _taking([reach.systems[it] for it in useful], gap)

        now = chance(self.survey.now[seat]) * (self.survey.actions[seat] >= min(gap, 3))
        return now, 0.75 * chance(self.survey.later[seat]) + 0.25 * 0.6**gap
