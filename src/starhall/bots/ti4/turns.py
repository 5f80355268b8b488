"""Choosing the action for a turn."""

from starhall.bots.ti4.answering import answers, noun
from starhall.bots.ti4.campaign import best_activation
from starhall.bots.ti4.danger import risk_now
from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.judging import Cue, option_worth
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.strategy import readying_worth, unlocking_worth
from starhall.games.ti4.components.box import MECATOL_REX
from starhall.games.ti4.objectives import holds_home
from starhall.kernel.records import DONE, PASS, Prompt


def urgency(at: Position, card: str) -> float:
    """Of playing a strategy card now, against the worth of a tactical action. The last resort is 0."""
    match card:
        case "leadership":
            return 4.0 if at.me.pools["tactic"] <= 1 else 0.5
        case "diplomacy":
            return 0.5 * readying_worth(at) + risk_now(at, at.home)
        case "trade" | "technology":
            return 9.0 if at.game.round > 1 else 6.0
        case "warfare":
            return max((unlocking_worth(at, it) for it in at.me.tokens), default=0.0)
        case "construction":
            return 3.0 if at.game.round > 1 else 0.4
        case "imperial":
            met = [it.points for it in goals(at) if it.public and it.met and holds_home(at.game, at.seat)]
            throne = MECATOL_REX in at.me.planets
            if max(met, default=0) + throne >= at.lacks(at.seat):
                return 999.0
            return at.point * (1.0 if met else 0.4) if throne else 2.0 if met else 0.1
    return 0.6


@remembered
def chosen_action(at: Position, options: tuple[str, ...]) -> str:
    choices = [(0.0, it) for it in options if it in (PASS, DONE)]
    for option in options:
        if option.startswith("strategic:"):
            choices.append((0.01 + urgency(at, noun(option)), option))
        elif not option.startswith("activate:") and option not in (PASS, DONE):
            choices.append((option_worth(at, option, Cue("action", at.seat)) - 0.01, option))
    systems = [noun(it) for it in options if it.startswith("activate:")]
    if systems and (tactical := best_activation(at, systems)):
        choices.append((tactical[0], f"activate:{tactical[1]}"))
    return max(choices)[1]


@answers("action")
def action(at: Position, prompt: Prompt) -> str:
    return chosen_action(at, prompt.options)
