"""The strategy cards: picking them, following them, and the choices within their abilities."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.danger import risk_now
from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.planets import income, stake
from starhall.bots.ti4.position import Position
from starhall.bots.ti4.prospects import prospect
from starhall.bots.ti4.purse import TOKEN_WORTH, spare_tokens, use_of
from starhall.bots.ti4.science import best_research, following_gain
from starhall.bots.ti4.shipyard import lock_cost, order_at, production_worth, site_worth
from starhall.bots.ti4.tokens import token_goal
from starhall.games.ti4.components.box import AREAS_OF, MECATOL_REX, STRATEGY_CARDS, SYSTEM_OF, SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.economy import commodity_value, exhausted_planets
from starhall.games.ti4.galaxy import neighbours
from starhall.games.ti4.hands import SECRET_LIMIT, scored_secrets
from starhall.games.ti4.placing import building_sites
from starhall.games.ti4.production import works_in
from starhall.games.ti4.seats import speaker_order
from starhall.kernel.records import DONE, PASS, Prompt

CARD_WORTH = 1.3


def secret_worth(at: Position) -> float:
    """Of drawing a secret objective."""
    held, scored = len(at.game.secrets[at.seat].objectives), len(scored_secrets(at.game, at.seat))
    if scored >= SECRET_LIMIT:
        return 0.0
    return at.point * at.level.ambition * (0.45 if held + scored < SECRET_LIMIT else 0.12)


def _goods_goal(at: Position) -> float:
    """How much more than usual a trade good is worth."""
    wanted = [it for it in goals(at) if it.test.kind == "spend" and not it.met and it.need - it.have <= 7]
    rates = [it.points * (1.0 if it.test.what == "trade_goods" else 0.4) for it in wanted]
    return at.level.ambition * max(rates, default=0.0)


def _best_site(at: Position, units: tuple[str, ...], locking: bool = False) -> float:
    return max(
        (
            site_worth(at, unit, planet) - (lock_cost(at, SYSTEM_OF[planet]) if locking else 0)
            for unit in units
            for planet in building_sites(at.game, at.seat, unit)
        ),
        default=0.0,
    )


def _imperial_worth(at: Position) -> float:
    met = sorted((it.points for it in goals(at) if it.public and it.met), reverse=True)
    throne = MECATOL_REX in at.me.planets
    worth = at.point * throne + (0 if throne else 0.8 * secret_worth(at))
    if met and met[0] + throne >= at.lacks(at.seat):
        return worth + 2 * at.point
    owner = at.holders.get(MECATOL_REX)
    denial = 0.5 * at.point * at.enmity(owner) if owner is not None and not throne else 0.0
    return worth + denial + (0.6 * at.point * met[1] if len(met) > 1 else 0)


def card_worth(at: Position, card: str) -> float:
    """Of holding a strategy card for a round."""
    match card:
        case "leadership":
            worth = 3 * TOKEN_WORTH + 0.8 * token_goal(at) - 0.4 * max(0, spare_tokens(at) - 5)
        case "diplomacy":
            worth = 0.6 * sum(sorted(map(use_of, at.me.planets))[-2:]) + 0.5 * risk_now(at, at.home)
            worth += 3 * at.has("peace_accords")
        case "politics":
            worth = 2 * CARD_WORTH + 0.4 * speaker_order(at.game).index(at.seat)
            worth += 3 * (MECATOL_REX in at.me.planets)
        case "construction":
            worth = 0.7 * (_best_site(at, ("space_dock", "pds")) + _best_site(at, ("pds",)))
        case "trade":
            worth = (3 + 0.5 * commodity_value(at.me)) * (1 + _goods_goal(at))
        case "warfare":
            worth = 6.0 if at.game.round <= 2 else 4.5
        case "technology":
            worth = min(best_research(at, 0), 7.0) + 0.25 * best_research(at, 0)
        case _:
            worth = _imperial_worth(at)
    # Objectives are scored in initiative order, which decides a close finish.
    haste = 1.5 if at.lacks(at.seat) <= 3 else 0.05
    return worth - haste * STRATEGY_CARDS[card].initiative


@answers("strategy_card")
def pick(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: at.blur(card_worth(at, it) + at.game.strategy_goods.get(it, 0)))


def readying_worth(at: Position) -> float:
    gain = sum(sorted(map(use_of, exhausted_planets(at.me)))[-2:])
    for goal in goals(at):
        if goal.public and goal.test.what in ("resources", "influence") and 0 < goal.need - goal.have <= gain:
            return gain + 0.3 * at.point * at.level.ambition
    return gain * (0.2 if at.me.passed or not at.me.pools["tactic"] else 0.65)


def secondary_worth(at: Position, card: str) -> float:
    match card:
        case "diplomacy":
            return readying_worth(at) + 4 * at.has("peace_accords")
        case "politics":
            spying = any(it.test.kind == "discard_action_cards" and not it.met for it in goals(at))
            return 2 * CARD_WORTH * (len(at.hand) <= 4) + 4 * spying
        case "construction":
            return 0.8 * _best_site(at, ("space_dock", "pds"), locking=True)
        case "trade":
            gain = commodity_value(at.me) - at.me.commodities
            return gain * (0.7 if neighbours(at.game, at.seat) else 0.4) * (1 + _goods_goal(at))
        case "warfare":
            works = works_in(at.game, at.seat, at.home)
            return 0.7 * order_at(at, works).worth if works else 0.0
        case "technology":
            return following_gain(at) + 1
    return secret_worth(at)


def strategy_token_cost(at: Position) -> float:
    """More if it is saved for an objective, or is the last one with a better card to come."""
    if spare_tokens(at) <= 0:
        return at.point
    better = [secondary_worth(at, it) for it in ("technology", "imperial") if at.is_coming(it)]
    better = sorted(better, reverse=True)[at.me.pools["strategy"] - 1 :]
    return max(TOKEN_WORTH + 0.6, 0.9 * better[0] if better else 0)


@answers("follow")
def follow(at: Position, prompt: Prompt) -> str:
    about = prompt.context
    worth = at.blur(secondary_worth(at, about["card"]))
    return "follow" if not about["cost"] or worth > strategy_token_cost(at) else PASS


def shelter_worth(at: Position, system: SystemId) -> float:
    """Of keeping every rival out of a system for the round."""
    return risk_now(at, system) + 0.01 * sum(stake(at, it) for it in SYSTEMS[system].planets)


@answers("diplomacy")
def diplomacy(at: Position, prompt: Prompt) -> str:
    def readied(system: SystemId) -> float:
        spent = [it for it in SYSTEMS[system].planets if it in at.me.exhausted]
        return 0.0 if at.game.options.errata else sum(map(income, spent))

    return best(prompt, lambda it: shelter_worth(at, it) + readied(it))


@answers("ready")
def ready(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: 0.1 + use_of(it))


@answers("speaker")
def speaker(at: Position, prompt: Prompt) -> str:
    """The bot itself, or else whoever lets it pick soonest."""
    return best(prompt, lambda it: -((at.seat - int(it)) % len(at.game.players)))


@answers("name_traders")
def name_traders(at: Position, prompt: Prompt) -> str:
    """Those with whom the bot can swap commodities, unless they are well ahead."""
    near = at.rivals if at.has("guild_ships") else neighbours(at.game, at.seat) or at.rivals
    friends = [it for it in near if at.scores[it] <= at.scores[at.seat] + 2 and at.lacks(it) > 2]
    return next((option for it in friends if (option := f"player:{it}") in prompt.options), DONE)


def unlocking_worth(at: Position, system: SystemId) -> float:
    """Of taking a command token off a system."""
    troops = sum(at.troops(area) for area in AREAS_OF[system])
    return 0.5 * prospect(at, system, at.force(system), troops, system) + 0.7 * production_worth(at, system)


@answers("recall_token")
def recall_token(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: unlocking_worth(at, it))
