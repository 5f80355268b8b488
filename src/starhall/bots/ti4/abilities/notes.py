"""Playing promissory notes. Those that copy a faction's ability are judged beside it."""

from starhall.bots.ti4.abilities.actions import reinforcement
from starhall.bots.ti4.abilities.fighting import dice_rolled
from starhall.bots.ti4.combat import edge_worth
from starhall.bots.ti4.council import outlook, stakes
from starhall.bots.ti4.danger import raids, risk_now
from starhall.bots.ti4.judging import Cue, judges
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.planets import income, prize
from starhall.bots.ti4.position import Position
from starhall.games.ti4.agenda_phase import votes_available
from starhall.games.ti4.components.box import SYSTEMS
from starhall.games.ti4.galaxy import has_units
from starhall.games.ti4.units import opponent


@judges(
    "trade_agreement",
    "research_agreement",
    "cybernetic_enhancements",
    "fires_of_the_gashlai",
    "promise_of_protection",
    "stymie",
    "trade_convoys",
    "gift_of_prescience",
)
def at_the_first_chance(at: Position, cue: Cue, _: str) -> float:
    return 4.0


@judges("antivirus")
def antivirus(at: Position, cue: Cue, _: str) -> float:
    return 4.0 if opponent(at.game, at.seat) == cue.owner else 0.0


@judges("ceasefire")
def ceasefire(at: Position, cue: Cue, _: str) -> float:
    return 2 + 2.5 * risk_now(at, cue.area) if any(it.seat == cue.seat for it in raids(at, cue.area)) else 0.0


@judges("political_secret")
def political_secret(at: Position, cue: Cue, _: str) -> float:
    assert cue.owner is not None
    return 0.03 * votes_available(at.game, cue.owner) * (max(stakes(at).values()) - outlook(at))


@judges("tekklar_legion")
def tekklar_legion(at: Position, cue: Cue, _: str) -> float:
    return 0.3 * dice_rolled(at, cue.area) * edge_worth(at)


@judges("military_support")
def military_support(at: Position, cue: Cue, planet: str) -> float:
    return 1 + reinforcement(at, planet, 2) if planet else 0.0


@judges("raghs_call")
def raghs_call(at: Position, cue: Cue, planet: str) -> float:
    """The garrison of the best planet is sent to the worst."""
    return -income(planet) if cue.picked else garrison(at, planet) + 0.2 * prize(at, planet)


@judges("greyfire_mutagen")
def greyfire_mutagen(at: Position, cue: Cue, _: str) -> float:
    involved = cue.seat == at.seat or has_units(at.me, cue.area)
    return 3.0 if involved and SYSTEMS[cue.area].planets else 0.0
