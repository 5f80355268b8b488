"""A question about a battle in a game that is being played."""

from collections import Counter
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from starhall.games.ti4.components.box import AREAS_OF, DAMAGED, LANDED, PLANETS, SYSTEM_OF, TYPE_OF
from starhall.games.ti4.components.records import Area, Piece
from starhall.games.ti4.odds.forecast import battle_for
from starhall.games.ti4.odds.matchup import MOST_UNITS
from starhall.games.ti4.odds.model import Battle
from starhall.games.ti4.odds.moment import AHEAD, BEFORE_ROLLS, Moment, moment_of
from starhall.games.ti4.odds.reading import read_battle, scratch
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Imperium
from starhall.games.ti4.tactical.combat import combat_round
from starhall.games.ti4.units import on_board
from starhall.kernel.errors import StarhallError, quoted
from starhall.kernel.machine import Machine
from starhall.kernel.records import Seat, message
from starhall.kernel.steps import Step

Pieces = dict[Piece, Annotated[int, Meta(ge=0, le=1000)]]


class PastSide(Struct, forbid_unknown_fields=True):
    seat: Seat
    units: dict[Area, Pieces]
    """In the system."""
    exhausted: tuple[str, ...] = ()


class Replay(Struct, forbid_unknown_fields=True):
    """The start of a round of a combat that a client is playing back, and the game has left behind."""

    round: int
    attacker: PastSide
    defender: PastSide


class Question(Struct, forbid_unknown_fields=True):
    """With no `area`, it is about the combat under way."""

    area: Area | None = None
    ships: Pieces | None = None
    """What the asker would have in the system's space area, in place of what is there."""
    landing: Pieces | None = None
    """What the asker would have on the planet."""
    replay: Replay | None = None


def battle_asked(machine: Machine, seat: Seat | None, record: Any) -> Battle | None:
    """None if there is no combat to ask about. Only public facts are read, so a spectator can ask too."""
    game: Imperium = machine.state
    try:
        question = msgspec.convert(record, Question)
    except msgspec.ValidationError as error:
        raise StarhallError(str(error)) from None
    pending, area = machine.main.steps, question.area
    if area is None:
        fighting = any(isinstance(it, Step) and it.kind is combat_round for it in pending)
        if not (game.combat and fighting):
            return None
        area, attacker = game.combat.area, game.combat.attacker.seat
        return _within_limits(battle_for(game, attacker, area, moment_of(game, pending, area)))
    if SYSTEM_OF.get(area, "") not in game.galaxy:
        raise StarhallError(message("ti4-odds-no-area", value=quoted(area)))
    if question.replay:
        return _within_limits(_replayed(game, area, question.replay))
    if seat is None:
        raise StarhallError(message("ti4-odds-spectator"))
    if question.landing and (area not in PLANETS or not question.landing.keys() <= LANDED):
        raise StarhallError(message("ti4-odds-cannot-land"))
    _check_owned(game, seat, question.ships or {})
    _check_owned(game, seat, question.landing or {})
    is_active = game.tactical and (game.tactical.seat, game.tactical.system) == (seat, SYSTEM_OF[area])
    moment = moment_of(game, pending, area) if is_active else AHEAD
    if moment.under_way and (question.ships is not None or question.landing is not None):
        raise StarhallError(message("ti4-odds-under-way"))
    return _within_limits(battle_for(game, seat, area, moment, question.ships, question.landing))


def _replayed(game: Imperium, area: Area, replay: Replay) -> Battle:
    """With the technologies and laws as they are now, and without the cards that were played."""
    game, sides, areas = scratch(game), (replay.attacker, replay.defender), AREAS_OF[SYSTEM_OF[area]]
    game.combat, game.effects, game.hits, game.wrecks = None, (), [], ()
    if len({it.seat for it in sides}.intersection(range(len(game.players)))) < len(sides):
        raise StarhallError(message("ti4-odds-bad-replay"))
    for player in game.players:
        player.units = {place: it for place, it in player.units.items() if place not in areas}
    for side in sides:
        player = game.players[side.seat]
        for place, pieces in side.units.items():
            known = place in areas and pieces.keys() <= sheet(player).units.keys()
            if not known or sum(pieces.values()) > 2 * MOST_UNITS:
                raise StarhallError(message("ti4-odds-bad-replay"))
            player.units[place] = {piece: number for piece, number in pieces.items() if number}
        player.exhausted = side.exhausted
    moment = BEFORE_ROLLS if replay.round > 1 else Moment(bombardment=False, gunners=(), under_way=True)
    return read_battle(game, area, replay.attacker.seat, replay.defender.seat, moment)


def _check_owned(game: Imperium, seat: Seat, pieces: Pieces) -> None:
    types: Counter[str] = Counter()
    for piece, number in pieces.items():
        types[TYPE_OF.get(piece, piece)] += number
    for unit, number in types.items():
        if unit not in DAMAGED or number > on_board(game.players[seat], unit):
            raise StarhallError(message("ti4-odds-not-owned", value=quoted(unit)))


def _within_limits(battle: Battle) -> Battle:
    for side, army in zip(("attacker", "defender"), battle.armies, strict=True):
        if (number := sum(army.force.units)) > MOST_UNITS:
            raise StarhallError(message("ti4-odds-too-many", side=side, count=str(number), most=MOST_UNITS))
    return battle
