"""What a strategy card is worth to `hard`, by rule of thumb."""

from starhall.bots.ti4.goals import goals
from starhall.bots.ti4.landings import garrison
from starhall.bots.ti4.position import Position, remembered
from starhall.bots.ti4.sorties import space_odds
from starhall.bots.ti4.strategy import (
    card_worth,
)
from starhall.games.ti4.components.box import AREAS_OF, CENTRE, MECATOL_REX, SYSTEMS
from starhall.games.ti4.economy import purse


@remembered
def throne_chance(at: Position) -> float:
    """Of taking Mecatol Rex in this round, with the fleets in range."""
    if MECATOL_REX in at.me.planets:
        return 1.0
    ships, troops, boost = dict(at.force(CENTRE)), at.troops(CENTRE), at.has("gravity_drive")
    for system, here in at.me.units.items():
        if system in SYSTEMS and system != CENTRE:
            distance, room = at.distances[system][CENTRE], 0
            for piece, number in here.items():
                unit = at.units[piece]
                if unit.move + (boost and unit.capacity > 1) >= distance:
                    ships[piece] = ships.get(piece, 0) + number
                    room += unit.capacity * number
            troops += min(room, sum(at.troops(it) for it in AREAS_OF[system]))
    if at.game.custodians and sum(purse(at.game, at.seat, "influence").values()) + at.me.trade_goods < 6:
        return 0.0
    landing = min(1.0, max(0.0, (troops - 0.7 * garrison(at, MECATOL_REX)) / 2))
    return 0.8 * landing * space_odds(at, CENTRE, ships).chance


@remembered
def pick_worth(at: Position, card: str) -> float:
    """Unlike `normal`, it takes Imperial for what it is about to win, and Politics to get Imperial next."""
    worth = card_worth(at, card) + at.game.strategy_goods.get(card, 0)
    if card == "imperial":
        worth += at.point * throne_chance(at) * (MECATOL_REX not in at.me.planets)
        likely = [it for it in goals(at) if it.public and it.need - it.have <= 1]
        worth += 0.25 * at.point * (len(likely) > 1) + 0.15 * at.point * (len(likely) > 2)
    elif card == "politics" and at.lacks(at.seat) > 2:
        worth += 0.35 * at.point * throne_chance(at)
    return worth + 2 * (card in ("technology", "warfare"))
