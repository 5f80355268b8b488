"""The plans worth weighing at each kind of prompt, with what each is worth by rule of thumb."""

from collections.abc import Callable, Iterator

from starhall.bots.ti4.answering import noun
from starhall.bots.ti4.combat import flight_worth
from starhall.bots.ti4.council import ballot_worth, best_ballot
from starhall.bots.ti4.hard.actions import Plan, actions, moves
from starhall.bots.ti4.hard.picks import pick_worth
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.purse import TOKEN_WORTH, spendable
from starhall.bots.ti4.science import aid_cost, technology_worth
from starhall.bots.ti4.shipyard import lock_cost, site_worth
from starhall.bots.ti4.strategy import (
    secondary_worth,
    secret_worth,
    shelter_worth,
    strategy_token_cost,
    unlocking_worth,
)
from starhall.bots.ti4.tokens import spare_influence, token_goal
from starhall.bots.ti4.trade import offer_worth
from starhall.games.ti4.agenda_phase import ABSTAIN
from starhall.games.ti4.components.box import SYSTEM_OF
from starhall.games.ti4.strategy_cards import FOLLOWED_RESEARCH
from starhall.games.ti4.technology import TOKENS
from starhall.kernel.records import PASS, Prompt


def _picks(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(at.blur(pick_worth(at, noun(it))), it) for it in prompt.options)


def _following(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    card = prompt.context["card"]
    worth = secondary_worth(at, card) - (strategy_token_cost(at) if prompt.context["cost"] else -1.0)
    if card == "imperial" and at.game.round <= 2:
        worth -= 0.5 * secret_worth(at)
    if card not in ("imperial", "technology"):
        worth -= 1.5
    yield Plan(0.0, PASS)
    yield Plan(at.blur(worth), "follow")


def _research(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    price, ways = prompt.context["price"], prompt.context["ways"]
    if TOKENS in prompt.options:
        return
    cost: float = 0.7 * price + at.point * (price > spendable(at, "resources"))
    if price == FOLLOWED_RESEARCH or not price:
        cost = -at.point  # The token is spent, and the choice to pay was made with it.
    for option in prompt.options:
        if option == PASS:
            yield Plan(0.0, PASS)
        else:
            aids = min(sum(aid_cost(at, aid) for aid in way) for way in ways[noun(option)])
            yield Plan(at.blur(technology_worth(at, noun(option))) - aids - cost, option)


def _purchases(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    held = at.me.pools["tactic"] + at.me.pools["strategy"] + prompt.context["free"]
    wanted = min(spare_influence(at) // prompt.context["price"], max(0, 8 + token_goal(at) - held))
    return (Plan(-0.7 * TOKEN_WORTH * abs(int(noun(it)) - wanted), it) for it in prompt.options)


def _sites(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    for option in prompt.options:
        if option.startswith("build:"):
            _, unit, planet = option.split(":")
            cost = lock_cost(at, SYSTEM_OF[planet]) if prompt.context["token"] else 0.0
            yield Plan(site_worth(at, unit, planet) - cost, option)


def _recalls(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(unlocking_worth(at, noun(it)), it) for it in prompt.options)


def _shelters(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(shelter_worth(at, noun(it)), it) for it in prompt.options if at.game.options.errata)


def _retreats(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    return (Plan(flight_worth(at) * (it == "retreat"), it) for it in prompt.options)


def _ballots(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """Unless a deal has bound the vote."""
    most, (worth, best) = prompt.context["votes"], best_ballot(at)
    for option in prompt.options if wide and f"vote:{best}" in prompt.options else ():
        if option == ABSTAIN:
            yield Plan(0.0, option)
        elif noun(option) == best:
            yield Plan(worth, option)
        else:
            yield Plan(min(worth - 0.01, ballot_worth(at, noun(option), most)), option)


def _replies(at: Position, prompt: Prompt, wide: bool) -> Iterator[Plan]:
    """The network sees neither notes nor promises, so it only turns down a deal that clearly harms."""
    other = prompt.context["seat"]
    offer = next(it for it in at.game.offers if (it.seat, it.partner) == (other, at.seat))
    if offer.promise is None:
        worth = offer_worth(at, offer)
        yield Plan(worth + at.point * (0.3 if worth > 0 else -3), f"accept:{other}")
        yield Plan(0.0, f"decline:{other}")


DRAFTERS: dict[str, Callable[[Position, Prompt, bool], Iterator[Plan]]] = {
    "action": actions,
    "move": moves,
    "strategy_card": _picks,
    "follow": _following,
    "research": _research,
    "buy_tokens": _purchases,
    "construct": _sites,
    "recall_token": _recalls,
    "diplomacy": _shelters,
    "announce_retreat": _retreats,
    "vote": _ballots,
    "offer": _replies,
}


def plans(at: Position, prompt: Prompt, wide: bool) -> list[Plan]:
    """The best first, and none for a prompt that is left to `normal`. `wide` adds the less likely ones."""
    draft = DRAFTERS.get(prompt.kind)
    return sorted(draft(at, prompt, wide), key=lambda it: -it.worth) if draft else []
