"""Carrying out a tactical action: moving, bombarding and landing."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.convoys import orders
from starhall.bots.ti4.landings import garrison, plan_landing
from starhall.bots.ti4.planets import prize, stake
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.sorties import best_sortie
from starhall.kernel.records import DONE, Prompt


@answers("move")
def move(at: Position, prompt: Prompt) -> list[str]:
    about = prompt.context
    return orders(best_sortie(at, about["system"], about["routes"]).convoy)


@answers("land")
def land(at: Position, prompt: Prompt) -> list[str]:
    system = prompt.context["system"]
    landing = plan_landing(at, system, at.force(system), at.level.plans, shelled=False)
    plan = [f"land:infantry:{it}" for it, n in landing.troops.items() for _ in range(n)]
    # Fighters that may land join the hardest fight.
    hardest = max(landing.troops, key=lambda it: garrison(at, it), default=None)
    return plan + [f"land:fighter:{hardest}"] * at.force(system).get("fighter", 0) * bool(
        hardest and garrison(at, hardest)
    )


@answers("custodians")
def custodians(at: Position, prompt: Prompt) -> str:
    return "lift"


@answers("bombard", "extra_die", "next_planet")
def bombard(at: Position, prompt: Prompt) -> str:
    """The best planet that has not had two shots for each defender."""
    picked = prompt.context.get("picked", ())
    return best(
        prompt, lambda it: max(prize(at, it), 0.1) / (1 + 9 * (picked.count(it) >= 2 * garrison(at, it)))
    )


@answers("evacuate")
def evacuate(at: Position, prompt: Prompt) -> str:
    """Only what is in space: garrisons stay to hold their planets."""
    system = prompt.context["system"]
    loads = (f"load:infantry:{system}", f"load:fighter:{system}")
    return next((it for it in loads if it in prompt.options), DONE)


@answers("abandon")
def abandon(at: Position, prompt: Prompt) -> str:
    unit = prompt.context["unit"]
    return best(
        prompt, lambda it: -at.force(it).get(unit, 0) - (0.1 * stake(at, it) if it in at.holders else 0)
    )
