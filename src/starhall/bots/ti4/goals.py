"""The objectives that the bot has yet to score, and what a step towards them is worth."""

from collections.abc import Container
from typing import NamedTuple

from starhall.bots.ti4.position import Position, remembered
from starhall.games.ti4.components.box import OBJECTIVES
from starhall.games.ti4.components.records import Requirement
from starhall.games.ti4.objectives import progress, public_objectives
from starhall.games.ti4.state import Imperium

OF_PLANETS = frozenset(("planets", "mecatol_with_ships"))
OF_SHIPS = frozenset(("systems_with_ships", "alpha_and_beta", "mecatol_with_ships"))
OF_TECHNOLOGY = frozenset(("unit_upgrades", "faction_technologies", "tech_colors"))


class Goal(NamedTuple):
    id: str
    test: Requirement
    public: bool
    points: int
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need


@remembered
def goals(at: Position) -> list[Goal]:
    public = [it for it in public_objectives(at.game) if it not in at.me.scored]
    return [
        Goal(it, OBJECTIVES[it].test, it in public, OBJECTIVES[it].points, *progress(at.game, at.seat, it))
        for it in (*public, *at.game.secrets[at.seat].objectives)
    ]


@remembered
def goals_of(at: Position, kinds: Container[str]) -> list[Goal]:
    return [goal for goal in goals(at) if goal.test.kind in kinds]


def nearness(have: int, need: int) -> float:
    return 1.0 if have >= need else 0.45 * 0.55 ** (need - have - 1)


@remembered
def worth_of(at: Position, goal: Goal) -> float:
    """One public objective is scored in a round, so the first is pressing and a second can wait."""
    others = [
        it for it in goals(at) if it.public and it.met and it.id != goal.id and it.points >= goal.points
    ]
    haste = 0.7 if len(others) > at.holds_ready("imperial") else 1.4
    return goal.points * at.point * at.level.ambition * (haste if goal.public else 1.1)


def advance(at: Position, kinds: Container[str], then: Imperium) -> float:
    """What a change to the game is worth for the goals of these kinds."""
    total = 0.0
    for goal in goals_of(at, kinds):
        have, need = progress(then, at.seat, goal.id)
        if have != goal.have:
            total += worth_of(at, goal) * (nearness(have, need) - nearness(goal.have, need))
    return total


def one_more(at: Position, unit: str, coming: int = 0) -> float:
    """What another unit of this type is worth for the goals, after those that are `coming`."""
    return sum(
        worth_of(at, it) * (nearness(it.have + coming + 1, it.need) - nearness(it.have + coming, it.need))
        for it in goals(at)
        if it.test.unit == unit
    )


def deed(at: Position, objective: str) -> float:
    """The worth of an objective that is scored on the spot, if the bot has it."""
    return sum(worth_of(at, goal) for goal in goals(at) if goal.id == objective)
