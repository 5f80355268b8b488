"""Which technology to research."""

from starhall.bots.ti4.answering import answers, best
from starhall.bots.ti4.goals import OF_TECHNOLOGY, advance, goals_of
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.purse import TOKEN_WORTH, savings, spare_tokens, spendable, use_of
from starhall.games.ti4 import modifiers
from starhall.games.ti4.command import spare_tokens as spare_command_tokens
from starhall.games.ti4.components.box import PLANETS, TECHNOLOGIES, UNITS
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import plus
from starhall.games.ti4.strategy_cards import FOLLOWED_RESEARCH
from starhall.games.ti4.technology import TOKENS, ways_to_research
from starhall.games.ti4.units import on_board
from starhall.kernel.records import PASS, Prompt

USUAL_WORTH = 5.0
WORTHS = {
    "neural_motivator": 4.5,
    "dacxive_animators": 2.0,
    "hyper_metabolism": 9.0,
    "x89_bacterial_weapon": 3.0,
    "antimass_deflectors": 4.0,
    "gravity_drive": 8.5,
    "fleet_logistics": 3.0,
    "light_wave_deflector": 5.0,
    "sarween_tools": 7.0,
    "graviton_laser_system": 2.0,
    "transit_diodes": 4.0,
    "integrated_economy": 3.5,
    "plasma_scoring": 4.0,
    "magen_defense_grid": 2.5,
    "duranium_armor": 4.5,
    "assault_cannon": 6.0,
    "production_biomes": 6.0,
    "quantum_datahub_node": 4.0,
    "e_res_siphons": 7.0,
    "spatial_conduit_cylinder": 5.0,
    "l4_disruptors": 3.0,
    "non_euclidean_shielding": 7.0,
    "valkyrie_particle_weave": 5.0,
    "instinct_training": 3.5,
    "nullification_field": 5.0,
    "bioplasmosis": 3.5,
    "dimensional_splicer": 4.5,
    "wormhole_generator": 4.5,
    "inheritance_systems": 6.0,
    "salvage_operations": 5.0,
    "mirror_computing": 10.0,
    "magmus_reactor": 5.0,
    "neuroglaive": 7.5,
    "chaos_mapping": 7.0,
    "hegemonic_trade_policy": 4.5,
    "lazax_gate_folding": 5.0,
    "impulse_core": 3.5,
    "yin_spinner": 5.5,
    "transparasteel_plating": 4.0,
    "mageon_implants": 8.0,
}
UPGRADES = {
    # What the upgrade of a unit type is worth, and how much more for each such unit on the board.
    "carrier": (4.0, 1.3),
    "dreadnought": (4.0, 1.3),
    "cruiser": (3.5, 1.0),
    "destroyer": (2.0, 0.6),
    "fighter": (3.0, 0.3),
    "infantry": (2.5, 0.2),
    "pds": (1.5, 0.9),
    "space_dock": (2.0, 0.8),
    "war_sun": (4.5, 3.0),
}


@remembered
def _own_worth(at: Position, technology: str) -> float:
    card = TECHNOLOGIES[technology]
    if card.unit:
        unit = UNITS[card.unit].type
        base, each = UPGRADES.get(unit, (USUAL_WORTH, 0.0))
        worth = base + each * on_board(at.me, unit) + 1.5 * (card.faction is not None)
    else:
        worth = WORTHS.get(technology, USUAL_WORTH) + (card.faction is not None)
        worth += 3 * (card.color == "blue" and at.game.custodians and at.has("blood_ties"))
    worth *= min(1.15, max(0.4, 1.9 - 0.06 * at.point))
    if goals_of(at, OF_TECHNOLOGY):
        worth += advance(at, OF_TECHNOLOGY, at.supposing(technologies=plus(at.me.technologies, technology)))
    return worth


@remembered
def _opens(at: Position, color: str) -> float:
    """What one more prerequisite of a colour brings nearer."""
    owned, gains = sheet(at.me), [0.0]
    for name in owned.researchable:
        missing = {it: n - owned.colors[it] for it, n in TECHNOLOGIES[name].requires.items()}
        if any(it == color and lack > 0 for it, lack in missing.items()):
            gains.append(_own_worth(at, name) * 0.45 ** sum(max(0, it) for it in missing.values()))
    return max(gains)


def technology_worth(at: Position, technology: str) -> float:
    color = TECHNOLOGIES[technology].color
    return _own_worth(at, technology) + (_opens(at, color) if color else 0.0)


def _tokens_worth(at: Position, tokens: int) -> float:
    return TOKEN_WORTH * min(tokens, spare_command_tokens(at.me))


@remembered
def best_research(at: Position, price: int) -> float:
    """What the best technology on offer is worth, before its price."""
    if price > spendable(at, "resources"):
        return 0.0
    if tokens := modifiers.tokens_for_research(at.game, at.seat, 0):
        return _tokens_worth(at, tokens)
    return max((technology_worth(at, it) for it in ways_to_research(at.game, at.seat, price)), default=0.0)


def following_gain(at: Position) -> float:
    """Of the secondary ability of Technology, before its token."""
    price = 0 if at.has("brilliant") or at.has("minister_of_sciences") else FOLLOWED_RESEARCH
    return best_research(at, price) - 0.7 * price


@remembered
def research_fund(at: Position) -> int:
    """The resources to hold back until Technology is played."""
    waiting = (
        at.level.plans and at.is_coming("technology") and at.me.pools["strategy"] and spare_tokens(at) > 0
    )
    return FOLLOWED_RESEARCH if waiting and not at.has("brilliant") and following_gain(at) > 4 else 0


def aid_cost(at: Position, aid: str) -> float:
    if aid in PLANETS:
        return 0.6 * use_of(aid) + at.point * (aid in savings(at).planets)
    return 1.5 + at.point * (spendable(at, "resources") < 2) if aid in TECHNOLOGIES else 0.0


@answers("research")
def research(at: Position, prompt: Prompt) -> str:
    price, ways = prompt.context["price"], prompt.context["ways"]
    cost: float = 0.7 * price + at.point * (price > spendable(at, "resources"))
    if price == FOLLOWED_RESEARCH or not price:
        cost = -at.point  # The token is spent, and the choice to pay was made with it.

    if TOKENS in prompt.options:
        return TOKENS if _tokens_worth(at, prompt.context["tokens"]) > cost else PASS

    def worth(technology: str) -> float:
        aids = min(sum(aid_cost(at, aid) for aid in way) for way in ways[technology])
        return at.blur(technology_worth(at, technology)) - aids - cost

    return best(prompt, worth)


@answers("specialty")
def specialty(at: Position, prompt: Prompt) -> str:
    return best(prompt, lambda it: -aid_cost(at, it))
