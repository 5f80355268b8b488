"""Scoring objectives, and choosing which secret ones to keep."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.goals import Goal, goals
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import outlay
from starhall.kernel.records import Prompt

EASE = {
    # The chance of scoring a secret objective in a game, from nothing.
    "adapt_new_strategies": 0.45,
    "become_the_gatekeeper": 0.55,
    "control_the_region": 0.6,
    "cut_supply_lines": 0.45,
    "establish_a_perimeter": 0.5,
    "form_a_spy_network": 0.8,
    "fuel_the_war_machine": 0.7,
    "gather_a_mighty_fleet": 0.6,
    "learn_the_secrets_of_the_cosmos": 0.75,
    "master_the_laws_of_physics": 0.5,
    "occupy_the_seat_of_the_empire": 0.35,
    "threaten_enemies": 0.75,
    "spark_a_rebellion": 0.55,
    "unveil_flagship": 0.45,
    "make_an_example_of_their_world": 0.4,
    "turn_their_fleets_to_dust": 0.1,
}


def promise(goal: Goal) -> float:
    ease = EASE.get(goal.id, 0.2)
    return ease + (1 - ease) * min(1.0, goal.have / goal.need) ** 3


@answers("return_secret")
def return_secret(at: Position, prompt: Prompt) -> str:
    promises = {goal.id: promise(goal) for goal in goals(at)}
    return best(prompt, lambda it: -promises[it])


@answers("score")
def score(at: Position, prompt: Prompt) -> str:
    """The most points. Of equals, what is paid for with planets that are about to be readied anyway."""
    known = {goal.id: goal for goal in goals(at)}

    def worth(objective: str) -> float:
        goal = known[objective]
        fleeting = goal.test.kind not in ("unit_upgrades", "tech_colors")
        free = at.game.phase == "status" and goal.test.what in ("resources", "influence")
        return 100 * goal.points + fleeting + (2 if free else -0.3 * outlay(goal))

    return best(prompt, worth)
