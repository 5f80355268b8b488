"""The strategic action, and the two abilities of each strategy card."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import (
    change_pool,
    gain_tokens,
    place_token,
    redistribute,
    return_token,
    spare_tokens,
)
from starhall.games.ti4.components.box import AREAS_OF, CENTRE, MECATOL_REX, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.economy import (
    ask_payment,
    budget,
    commodity_value,
    exhausted_planets,
    gain_trade_goods,
    pay,
    ready,
)
from starhall.games.ti4.galaxy import home_system, systems, systems_with_planets
from starhall.games.ti4.hands import SECRET_LIMIT, draw_action_cards, draw_secrets
from starhall.games.ti4.objectives import offer_scoring
from starhall.games.ti4.placing import building_sites, place
from starhall.games.ti4.politics import choose_speaker, look_at_agendas
from starhall.games.ti4.production import can_produce, use_production, works_in
from starhall.games.ti4.seats import rivals
from starhall.games.ti4.state import Imperium, plus, step
from starhall.games.ti4.technology import can_research, research
from starhall.games.ti4.timing import tidy, window
from starhall.games.ti4.units import count
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, PASS, Seat
from starhall.kernel.steps import Steps

TOKEN_PRICE = 3
FIRST_RESEARCH, SECOND_RESEARCH, FOLLOWED_RESEARCH = 0, 6, 4


@step
def strategic_action(game: Imperium, flow: Flow, seat: Seat, card: str) -> Steps:
    game.strategic = card
    flow.tell("strategic_action", seat=seat, card=card)
    if card == "trade":
        gain_trade_goods(game, flow, seat, 3)
        return [tidy(), replenish(seat), name_traders(seat), exhaust_strategy_card(seat, card)]
    after = window("after_strategy_ability", seat=seat, subject=card)
    followers = [offer_secondary(other, card, False) for other in rivals(game, seat)]
    return [*_primary(game, seat, card), tidy(), after, *followers, exhaust_strategy_card(seat, card)]


@step
def exhaust_strategy_card(game: Imperium, flow: Flow, seat: Seat, card: str) -> Steps:
    game.players[seat].exhausted = plus(game.players[seat].exhausted, card)
    game.strategic = None
    return []


def _research_price(game: Imperium, seat: Seat, price: int) -> int:
    return 0 if modifiers.research_is_free(game, seat) else price


def _primary(game: Imperium, seat: Seat, card: str) -> Steps:
    match card:
        case "leadership":
            return [buy_tokens(seat, 3)]
        case "diplomacy":
            return [make_peace(seat)]
        case "politics":
            return [choose_speaker(seat), draw_action_cards(seat, 2), look_at_agendas(seat)]
        case "construction":
            return [construct(seat, ("space_dock", "pds")), construct(seat, ("pds",))]
        case "warfare":
            return [recall_token(seat)]
        case "technology":
            return [
                research(seat, _research_price(game, seat, it)) for it in (FIRST_RESEARCH, SECOND_RESEARCH)
            ]
    return [offer_scoring(seat, True, False), claim_the_throne(seat)]


def _secondary(game: Imperium, seat: Seat, card: str) -> Steps:
    if modifiers.follows_with_primary(game, seat, False, card):
        return _primary(game, seat, card)
    match card:
        case "diplomacy":
            return [ready_planets_of_choice(seat, 2)]
        case "politics":
            return [draw_action_cards(seat, 2)]
        case "construction":
            return [construct_with_token(seat)]
        case "trade":
            return [replenish(seat)]
        case "warfare":
            return [produce_at_home(seat)]
        case "technology":
            return [research(seat, _research_price(game, seat, FOLLOWED_RESEARCH))]
    return [draw_secrets(seat, 1, SECRET_LIMIT)]


def _can_follow(game: Imperium, seat: Seat, card: str) -> bool:
    if card == "warfare":
        return bool(_home_docks(game, seat))
    if card == "technology":
        free = modifiers.follows_with_primary(game, seat, False, card)
        return can_research(game, seat, 0 if free else _research_price(game, seat, FOLLOWED_RESEARCH))
    return card != "imperial" or bool(game.secret_deck)


@step
def offer_secondary(game: Imperium, flow: Flow, seat: Seat, card: str, named: bool) -> Steps:
    """A player `named` by Trade must follow, and pays nothing (STR-5)."""
    if card == "leadership":
        return [buy_tokens(seat, 0)]
    cost = 0 if named else modifiers.follow_cost(game, seat, 1, card)
    if not named:
        if game.players[seat].pools["strategy"] < cost or not flow.once(_can_follow, game, seat, card):
            return []
        if flow.ask(seat, "follow", ["follow", PASS], card=card, cost=cost) == PASS:
            flow.tell("declined_secondary", seat=seat, card=card)
            return []
    flow.tell("followed", seat=seat, card=card, named=named)
    change_pool(game, flow, seat, "strategy", -cost)
    return [*_secondary(game, seat, card), tidy(), window("after_strategy_ability", seat=seat, subject=card)]


@step
def buy_tokens(game: Imperium, flow: Flow, seat: Seat, free: int) -> Steps:
    most = min(
        flow.once(budget, game, seat, "influence") // TOKEN_PRICE, spare_tokens(game.players[seat]) - free
    )
    options = [f"amount:{number}" for number in range(max(most, 0) + 1)]
    bought = int(flow.ask_openly(seat, "buy_tokens", options, price=TOKEN_PRICE, free=free).partition(":")[2])
    payment = ask_payment(game, flow, seat, bought * TOKEN_PRICE, "influence", "command_tokens")
    if bought and not free:
        flow.tell("followed", seat=seat, card="leadership", named=False)
    if not bought and most > 0:
        flow.tell("declined", seat=seat, what="buy_tokens")
    pay(game, flow, seat, payment)
    return [gain_tokens(seat, free + bought)]


@step
def make_peace(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """With the errata any two planets are readied, and as first printed those in the system (ERR-1)."""
    player = game.players[seat]
    options = [f"system:{it}" for it in systems_with_planets(player) if it != CENTRE]
    tokens = []
    if options:
        system = flow.ask(seat, "diplomacy", options).removeprefix("system:")
        flow.tell("chose", seat=seat, what="diplomacy", area=system)
        tokens = [place_token(other, system) for other in rivals(game, seat)]
        if not game.options.errata:
            ready(game, flow, seat, [it for it in SYSTEMS[system].planets if it in player.planets])
    return [*tokens, ready_planets_of_choice(seat, 2)] if game.options.errata else tokens


@step
def ready_planets_of_choice(game: Imperium, flow: Flow, seat: Seat, most: int) -> Steps:
    spent, picked = exhausted_planets(game.players[seat]), list[str]()
    while spent and len(picked) < most:
        options = [*(f"ready:{planet}" for planet in spent), DONE]
        answer = flow.ask(seat, "ready", options, left=most - len(picked), picked=tuple(picked))
        if answer == DONE:
            break
        picked.append(answer.removeprefix("ready:"))
        spent.remove(picked[-1])
    if spent and not picked:
        flow.tell("declined", seat=seat, what="ready")
    ready(game, flow, seat, picked)
    return []


def _sites(game: Imperium, seat: Seat, units: tuple[str, ...]) -> list[str]:
    return [f"build:{unit}:{planet}" for unit in units for planet in building_sites(game, seat, unit)]


@step
def construct(game: Imperium, flow: Flow, seat: Seat, units: tuple[str, ...]) -> Steps:
    """Command tokens do not matter here (STR-4)."""
    options = flow.once(_sites, game, seat, units)
    if not options:
        return []
    _, unit, planet = flow.ask(seat, "construct", options, token=False).split(":")
    flow.tell("constructing", seat=seat, area=planet, unit=unit)
    return [place(seat, planet, unit, 1)]


@step
def construct_with_token(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """The token may go to any system, with or without a structure to follow."""
    options = [
        *flow.once(_sites, game, seat, ("space_dock", "pds")),
        *[f"system:{it}" for it in systems(game)],
    ]
    *what, area = flow.ask(seat, "construct", options, token=True).split(":")
    flow.tell("constructing", seat=seat, area=area, unit=what[1] if what[0] == "build" else None)
    token = place_token(seat, SYSTEM_OF[area])
    return [token, place(seat, area, what[1], 1)] if what[0] == "build" else [token]


@step
def replenish(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    player.commodities = commodity_value(player)
    flow.tell("replenished", seat=seat, count=player.commodities)
    return [window("when_replenish", seat=seat), window("after_replenish", seat=seat)]


@step
def name_traders(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    others, named = rivals(game, seat), list[Seat]()
    while True:
        options = [*(f"player:{other}" for other in others if other not in named), DONE]
        if (answer := flow.ask(seat, "name_traders", options, picked=tuple(named))) == DONE:
            break
        named.append(int(answer.removeprefix("player:")))
    flow.tell("named_traders", seat=seat, seats=sorted(named))
    after = window("after_strategy_ability", seat=seat, subject="trade")
    return [after, *(offer_secondary(other, "trade", other in named) for other in others)]


@step
def recall_token(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """With no token on the board, there is still the redistribution (STR-6)."""
    options = [f"system:{system}" for system in game.players[seat].tokens]
    if options:
        return_token(game, flow, seat, flow.ask(seat, "recall_token", options).removeprefix("system:"))
    return [redistribute(seat, 1 if options else 0)]


def _home_docks(game: Imperium, seat: Seat) -> list[str]:
    home = home_system(game.players[seat])
    docks = [it for it in AREAS_OF[home] if count(game.players[seat], it, "space_dock")]
    docks = [it for it in docks if can_produce(game, seat, works_in(game, seat, home, dock=it))]
    return [f"{'system' if it == home else 'planet'}:{it}" for it in docks]


@step
def produce_at_home(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    docks = _home_docks(game, seat)
    if not docks:
        return []
    dock = flow.ask_openly(seat, "home_dock", docks).partition(":")[2]
    flow.tell("chose", seat=seat, what="home_dock", area=dock)
    return [use_production(seat, SYSTEM_OF[dock], dock)]


@step
def claim_the_throne(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """STR-7."""
    if MECATOL_REX in game.players[seat].planets:
        return [gain_points(seat, "imperial", 1)]
    return [draw_secrets(seat, 1, SECRET_LIMIT)]
