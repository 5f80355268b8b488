"""What a planet is worth to take, and to keep."""

from starhall.bots.ti4.goals import OF_PLANETS, advance, goals_of
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.strength import STRUCTURE_PRICES
from starhall.games.ti4.components.box import MECATOL_REX, PLANETS, SYSTEM_OF
from starhall.games.ti4.components.records import PlanetId
from starhall.games.ti4.galaxy import home_system
from starhall.games.ti4.sheet import has
from starhall.games.ti4.state import minus, plus
from starhall.kernel.records import Seat


def income(planet: PlanetId) -> float:
    """In a round."""
    card = PLANETS[planet]
    low, high = sorted((card.resources, 0.7 * card.influence))
    return high + 0.25 * low + 0.4 + 0.3 * (card.specialty is not None)


def structures(at: Position, planet: PlanetId, seat: Seat) -> float:
    return sum(STRUCTURE_PRICES.get(piece, 0) * number for piece, number in at.force(planet, seat).items())


def _lasting_worth(at: Position, planet: PlanetId) -> float:
    worth = income(planet) * max(1.0, 4.6 - 0.15 * at.point)
    if planet == MECATOL_REX:
        worth += at.point * at.level.ambition * (at.level.throne + at.holds_ready("imperial"))
    if SYSTEM_OF[planet] == at.home and not at.has("nomadic"):
        worth += 2 * at.point
    holy = at.game.laws.get("holy_planet_of_ixth")
    return worth + (at.point if holy and holy.planet == planet else 0)


def _for_goals(at: Position, planet: PlanetId) -> float:
    """Of gaining it, or of losing it if it is held. Planets of a kind are all the same to an objective."""
    card, held = PLANETS[planet], planet in at.me.planets
    kind = _for_goals, held, card.trait or card.system, card.specialty is None
    if kind not in at.memory:
        at.memory[kind] = advance(
            at, OF_PLANETS, at.supposing(planets=(minus if held else plus)(at.me.planets, planet))
        )
    return float(at.memory[kind])


@remembered
def prize(at: Position, planet: PlanetId) -> float:
    """Of a planet that the bot does not hold."""
    worth = _lasting_worth(at, planet)
    worth += at.has("scavenge") + (9 if planet == MECATOL_REX and at.has("reclamation") else 0)
    if goals_of(at, OF_PLANETS):
        worth += _for_goals(at, planet)
    if (owner := at.holders.get(planet)) is None:
        if planet == MECATOL_REX and at.game.custodians:
            worth += 1.5 * at.point if at.has("blood_ties") else at.point - 4
        return worth
    rival, harm = at.game.players[owner], 2 * income(planet) + structures(at, planet, owner)
    if SYSTEM_OF[planet] == home_system(rival):
        harm += at.point * (2.5 if at.lacks(owner) <= 3 else 0.5) * (not has(at.game, owner, "nomadic"))
        crown = at.game.laws.get("the_crown_of_emphidia")
        worth += at.point if crown and crown.seat == owner else 0
    if planet == MECATOL_REX and "imperial" in rival.strategy_cards and "imperial" not in rival.exhausted:
        harm += at.point
    # A planet that is taken from a rival is often taken back.
    return 0.8 * worth + at.enmity(owner) * harm


@remembered
def stake(at: Position, planet: PlanetId) -> float:
    """What losing a planet would cost, if the bot holds it or were to."""
    worth = _lasting_worth(at, planet) + structures(at, planet, at.seat)
    if planet in at.me.planets and goals_of(at, OF_PLANETS):
        worth -= _for_goals(at, planet)
    return worth
