"""Whether to use an ability, and on what. Each ability has one judge, which gives the worth of a use."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.planets import prize, stake
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import spare_goods
from starhall.bots.ti4.strategy import strategy_token_cost
from starhall.bots.ti4.strength import price_of
from starhall.games.ti4.ability import ABILITIES, Ability, Use
from starhall.games.ti4.components.box import PLANETS
from starhall.games.ti4.hands import HAND_LIMIT
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.usable import target_options
from starhall.games.ti4.windows import Trigger
from starhall.kernel.records import DONE, PASS, Prompt, Seat

USUAL_CARD = 1.5
CARDS = {
    # What a card is worth in the hand, which a play has to beat. Any other is worth the usual.
    "imperial_rider": 4.0,
    "sabotage": 3.0,
    "direct_hit": 2.5,
    "flank_speed": 2.5,
    "shields_holding": 2.0,
    "unexpected_action": 3.0,
    "parley": 3.0,
    "focused_research": 2.0,
    "leadership_rider": 2.0,
    "technology_rider": 2.0,
    "ancient_burial_sites": 0.5,
    "diplomacy_rider": 0.5,
    "ghost_ship": 0.7,
    "insubordination": 0.3,
    "intercept": 0.8,
    "lost_star_chart": 1.0,
    "maneuvering_jets": 0.7,
    "repeal_law": 0.8,
    "salvage": 0.8,
    "tactical_bombardment": 0.5,
}


class Cue(NamedTuple):
    """What is known of the moment. Only `picked` is, once the ability has been chosen."""

    window: str = ""
    seat: Seat | None = None
    other: Seat | None = None
    area: str = ""
    subject: str = ""
    number: int = 0
    picked: tuple[str, ...] = ()
    owner: Seat | None = None
    """Of a promissory note."""
    kind: str = ""
    """Of the target: `planet`, `system`, `player` and so on."""


Judge: TypeAlias = Callable[[Position, Cue, str], float]
"""Gets a target without its kind, or nothing if the ability has none. It leaves out the declared cost."""

JUDGES: dict[str, Judge] = {}


def judges(*sources: str) -> Callable[[Judge], Judge]:
    def enter(judge: Judge) -> Judge:
        JUDGES.update(dict.fromkeys(sources, judge))
        return judge

    return enter


def unit_harm(at: Position, target: str) -> float:
    """Of the loss of a unit that is named as `piece:area:seat`."""
    piece, _, owner = target.split(":")
    price = price_of(sheet(at.game.players[int(owner)]).units[piece])
    return -price if int(owner) == at.seat else price * (0.4 + at.enmity(int(owner)))


def by_instinct(at: Position, cue: Cue, target: str) -> float:
    """An ability is taken to be good for its user, and aimed at the leader or at what is worth most."""
    if cue.kind == "player":
        return 2 + at.enmity(int(target))
    if cue.kind == "unit":
        return 2 + 0.1 * unit_harm(at, target)
    if cue.kind == "planet" and target in PLANETS:
        return 2 + 0.01 * (stake(at, target) if target in at.me.planets else prize(at, target))
    return 2.0


def holding_worth(at: Position, card: str) -> float:
    return CARDS.get(card, USUAL_CARD)


def playing_cost(at: Position, card: str) -> float:
    """Less when the hand is full, and more when an objective wants the cards."""
    spying = any(it.test.kind == "discard_action_cards" and len(at.hand) <= it.need for it in goals(at))
    full = len(at.hand) >= HAND_LIMIT - 1 or at.lacks(at.seat) <= 1
    return holding_worth(at, card) * (0.3 if full else 1.0) + 4 * spying * at.level.ambition


def _cost(at: Position, ability: Ability) -> float:
    cost, total = ability.cost, playing_cost(at, ability.source) if ability.zone == "hand" else 0.0
    if cost.strategy_tokens:
        total += cost.strategy_tokens * strategy_token_cost(at)
    if cost.trade_goods:
        total += 0.9 * cost.trade_goods + 0.5 * at.point * (cost.trade_goods > spare_goods(at))
    return total + 2 * cost.discard + 0.8 * (ability.zone == "notes")


def _judge(at: Position, source: str, cue: Cue, option: str) -> float:
    kind, _, target = option.partition(":")
    return JUDGES.get(source, by_instinct)(at, cue._replace(kind=kind), target)


def option_worth(at: Position, option: str, cue: Cue) -> float:
    """Of playing a card or using an ability on its best target, less what that costs."""
    if option.startswith("score:"):
        return at.point
    if option.startswith("note:"):
        option, _, owner = option.rpartition(":")
        cue = cue._replace(owner=int(owner))
    # A prompt names only the first of the windows that open together.
    found = [it for it in ABILITIES.values() if it.optional and it.option == option]
    ability = next((it for it in found if cue.window in it.windows), found[0])
    if ability.source not in JUDGES and ability.zone == "table" and _is_endless(ability):
        return -1.0
    trigger = Trigger((cue.window,), cue.seat, cue.other, cue.area, cue.subject, cue.number)
    targets = (
        target_options(at.game, ability, Use(ability.name, at.seat, trigger, owner=cue.owner))
        if ability.choose
        else []
    )
    worth = max(_judge(at, ability.source, cue, it) for it in targets or [""])
    return worth - _cost(at, ability)


def _is_endless(ability: Ability) -> bool:
    cost = ability.cost
    free = not (cost.exhaust or cost.discard or cost.strategy_tokens or cost.trade_goods)
    return free and (ability.repeats or "action" in ability.windows)


@answers("react")
def react(at: Position, prompt: Prompt) -> str:
    about = prompt.context
    cue = Cue(
        about["window"],
        about["seat"],
        about["other"],
        about["area"] or "",
        about["subject"] or "",
        about["count"],
    )
    return max(prompt.options, key=lambda it: 0.0 if it == PASS else option_worth(at, it, cue) - 0.01)


@answers("target")
def target(at: Position, prompt: Prompt) -> str:
    source, cue = prompt.context["source"], Cue(picked=tuple(prompt.context.get("picked", ())))
    return max(prompt.options, key=lambda it: 0.0 if it in (PASS, DONE) else _judge(at, source, cue, it))


@answers("discard")
def discard(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: -holding_worth(at, it))
