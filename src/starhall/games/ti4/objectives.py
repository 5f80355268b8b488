"""Objectives: how far a player is with each, and scoring them."""

from collections import Counter
from functools import lru_cache

from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import change_pool
from starhall.games.ti4.components.box import (
    AREAS_OF,
    CENTRE,
    FACTIONS,
    MECATOL_REX,
    OBJECTIVES,
    PLANETS,
    SHIPS,
    SYSTEMS,
    TECHNOLOGIES,
    UNITS,
)
from starhall.games.ti4.components.records import PlanetId, SystemId, Technology
from starhall.games.ti4.economy import ask_payment, budget, lose_trade_goods, pay
from starhall.games.ti4.galaxy import Links, home_system, is_home, links, systems_with_ships, wormholes
from starhall.games.ti4.hands import discard, hand
from starhall.games.ti4.sheet import sheet, true_technologies
from starhall.games.ti4.state import Imperium, Player, minus, plus, step
from starhall.games.ti4.timing import tidy
from starhall.games.ti4.units import count, on_board, pieces
from starhall.games.ti4.victory import gain_points
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

DEALT_PER_STAGE = 5


@lru_cache(maxsize=2048)
def _planets(planets: tuple[PlanetId, ...], faction: str, kind: str) -> int:
    held = [PLANETS[planet] for planet in planets]
    match kind:
        case "same_trait":
            return max(Counter(it.trait for it in held if it.trait).values(), default=0)
        case "non_home":
            return sum(not is_home(it.system) for it in held)
        case "has_specialty":
            return sum(it.specialty is not None for it in held)
        case "in_rival_home_system":
            return sum(is_home(it.system) and it.system != FACTIONS[faction].home_system for it in held)
    return sum(it.trait == kind for it in held)


def _technologies(player: Player) -> list[Technology]:
    return [TECHNOLOGIES[name] for name in true_technologies(player)]


def system_counts(
    game: Imperium, seat: Seat, system: SystemId, kind: str, adjacent: Links | None = None
) -> bool:
    """Whether ships there count for an objective with this filter."""
    near = (adjacent or links(game, seat))[system]
    match kind:
        case "adjacent_to_mecatol":
            return CENTRE in near
        case "adjacent_to_anomaly":
            return any(SYSTEMS[it].anomaly for it in near)
        case "adjacent_to_rival_home_system":
            return any(is_home(it) and it != home_system(game.players[seat]) for it in near)
        case "has_rival_space_dock":
            others = [player for other, player in enumerate(game.players) if other != seat]
            return any(count(other, area, "space_dock") for other in others for area in AREAS_OF[system])
    return True


def _spendable(game: Imperium, seat: Seat, what: str) -> int:
    player = game.players[seat]
    if what == "trade_goods":
        return player.trade_goods
    if what == "tactic_or_strategy_tokens":
        return player.pools["tactic"] + player.pools["strategy"]
    return budget(game, seat, "resources" if what == "resources" else "influence")


def progress(game: Imperium, seat: Seat, objective: str) -> tuple[int, int]:
    """What the seat has, and what the objective asks for. It reads nothing secret."""
    test, player = OBJECTIVES[objective].test, game.players[seat]
    match test.kind:
        case "spend":
            have = _spendable(game, seat, test.what)
        case "planets":
            have = _planets(player.planets, player.faction, test.filter)
        case "unit_upgrades":
            have = len({UNITS[it.unit].type for it in _technologies(player) if it.unit})
        case "faction_technologies":
            have = sum(it.faction is not None for it in _technologies(player))
        case "tech_colors":
            best = sorted(sheet(player).colors.values(), reverse=True)[: test.colors]
            return sum(min(number, test.n) for number in best), test.n * test.colors
        case "units_on_board":
            have = on_board(player, test.unit)
        case "systems_with_ships":
            adjacent = links(game, seat)
            have = sum(
                system_counts(game, seat, it, test.filter, adjacent) for it in systems_with_ships(player)
            )
        case "alpha_and_beta":
            reached = {kind for it in systems_with_ships(player) for kind in wormholes(game, it)}
            return len(reached & {"alpha", "beta"}), 2
        case "mecatol_with_ships":
            ships = min(len(pieces(player, CENTRE, SHIPS)), test.n)
            return ships + (MECATOL_REX in player.planets), test.n + 1
        case "discard_action_cards":
            have = len(hand(game, seat))
        case _:
            have = 0
    return have, test.n


def public_objectives(game: Imperium) -> list[str]:
    """A secret is among them only while the law that leaked it is in play (AGE-12)."""
    leaked = [law.objective for law in game.laws.values()]
    return [it for it in game.objectives if OBJECTIVES[it].deck != "secret" or it in leaked]


def holds_home(game: Imperium, seat: Seat) -> bool:
    """Or has no need to."""
    player = game.players[seat]
    if not player.faction or modifiers.needs_no_home(game, seat):
        return True
    return all(planet in player.planets for planet in SYSTEMS[home_system(player)].planets)


def _met(game: Imperium, seat: Seat, objective: str) -> bool:
    have, needed = progress(game, seat, objective)
    return have >= needed


def scorable_public(game: Imperium, seat: Seat) -> list[str]:
    left = [it for it in public_objectives(game) if it not in game.players[seat].scored]
    return [it for it in left if _met(game, seat, it)] if holds_home(game, seat) else []


def _scorable(game: Imperium, seat: Seat, public: bool, secret: bool) -> tuple[list[str], list[str]]:
    hidden = game.secrets[seat].objectives if secret else ()
    return scorable_public(game, seat) if public else [], [it for it in hidden if _met(game, seat, it)]


@step
def offer_scoring(game: Imperium, flow: Flow, seat: Seat, public: bool, secret: bool) -> Steps:
    """One public objective and one secret one, in either order (OBJ-1)."""
    open_ones, hidden = flow.once(_scorable, game, seat, public, secret)
    if not open_ones and not (secret and game.secrets[seat].objectives):
        return []
    options = [f"score:{it}" for it in (*open_ones, *hidden)]
    reaction = flow.window("score", {seat: options}, public=public, secret=secret)
    if reaction is None:
        flow.tell("declined", seat=seat, what="score")
        return []
    objective = reaction[1].removeprefix("score:")
    _pay_for(game, flow, seat, objective)
    was_public = objective in open_ones
    left = public and not was_public, secret and was_public
    return [score(seat, objective), tidy(), offer_scoring(seat, *left)]


def _pay_for(game: Imperium, flow: Flow, seat: Seat, objective: str) -> None:
    """Asked unseen, since the objective is not shown until it is paid for."""
    test, pools = OBJECTIVES[objective].test, game.players[seat].pools
    if test.kind == "discard_action_cards":
        left, picked = hand(game, seat), list[str]()
        while len(picked) < test.n:
            options = [f"discard:{card}" for card in dict.fromkeys(left)]
            about = {"reason": "objective", "left": test.n - len(picked), "picked": tuple(picked)}
            picked.append(flow.ask_unseen(seat, "discard", options, **about).removeprefix("discard:"))
            left = minus(left, picked[-1])
        discard(game, flow, seat, picked)
    elif test.what == "trade_goods":
        lose_trade_goods(game, flow, seat, test.n)
    elif test.what == "tactic_or_strategy_tokens":
        splits = range(max(0, test.n - pools["strategy"]), min(test.n, pools["tactic"]) + 1)
        answer = flow.ask_unseen(seat, "spend_tokens", [f"tactic:{it}" for it in splits], total=test.n)
        tactic = int(answer.removeprefix("tactic:"))
        change_pool(game, flow, seat, "tactic", -tactic)
        change_pool(game, flow, seat, "strategy", tactic - test.n)
    elif test.kind == "spend":
        payment = ask_payment(
            game,
            flow,
            seat,
            test.n,
            "resources" if test.what == "resources" else "influence",
            "objective",
            unseen=True,
        )
        pay(game, flow, seat, payment)


@step
def score(game: Imperium, flow: Flow, seat: Seat, objective: str) -> Steps:
    player, secrets = game.players[seat], game.secrets[seat]
    secret = objective in secrets.objectives
    secrets.objectives = minus(secrets.objectives, objective)
    secrets.shown = tuple(it for it in secrets.shown if it[1] != objective)
    player.scored = plus(player.scored, objective)
    (flow.reveal if secret else flow.tell)("scored", seat=seat, objective=objective, secret=secret)
    return [gain_points(seat, objective, OBJECTIVES[objective].points)]


def reveal_objective(game: Imperium, flow: Flow, deck: str) -> None:
    unused = [it.id for it in OBJECTIVES.values() if it.deck == deck and it.id not in game.objectives]
    if unused:
        game.objectives += (flow.chance.choice(unused),)
        flow.reveal("revealed_objective", objective=game.objectives[-1])


def reveal_dealt_objective(game: Imperium, flow: Flow) -> None:
    reveal_objective(game, flow, "stage_1" if game.objectives_dealt < DEALT_PER_STAGE else "stage_2")
    game.objectives_dealt += 1
