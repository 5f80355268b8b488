"""Counting units, and putting them on and off the board. `timing.tidy` enforces what follows from that."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from starhall.games.ti4 import modifiers
from starhall.games.ti4.components.box import (
    DAMAGED,
    GROUND_FORCES,
    PLANETS,
    SHIPS,
    SYSTEM_OF,
    TYPE_OF,
    UNIT_TYPES,
)
from starhall.games.ti4.components.records import Area, Piece, SystemId
from starhall.games.ti4.sheet import sheet
from starhall.games.ti4.state import Cause, Force, Imperium, Player, Side, Wreck, minus
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat

_RANK = {piece: rank for rank, piece in enumerate(TYPE_OF)}
_NOTHING: Force = {}


def force(player: Player, area: Area) -> Force:
    """For reading only."""
    return player.units.get(area, _NOTHING)


def kinds(here: Force) -> list[Piece]:
    """From the largest."""
    return sorted(here, key=_RANK.__getitem__)


def pieces(player: Player, area: Area, among: Container[Piece] = TYPE_OF) -> list[Piece]:
    """An entry for each unit there, from the largest."""
    found: list[Piece] = []
    if here := player.units.get(area):
        for piece in kinds(here):
            if piece in among:
                found += [piece] * here[piece]
    return found


def fleet(game: Imperium, seat: Seat, system: SystemId) -> list[Piece]:
    """The ships there, and any infantry that fight as ships in its combat (FAC-20)."""
    ships = pieces(game.players[seat], system, SHIPS)
    side = side_of(game, seat) if game.combat and game.combat.area == system else None
    return ships + ["infantry"] * len(side.enlisted) if side else ships


def large_ships(game: Imperium, seat: Seat, system: SystemId) -> list[Piece]:
    """The `fleet`, less its fighters."""
    return [piece for piece in fleet(game, seat, system) if piece != "fighter"]


def count(player: Player, area: Area, unit: str) -> int:
    """Of this type, damaged or not."""
    here = force(player, area)
    return here.get(unit, 0) + here.get(DAMAGED[unit], 0)


def on_board(player: Player, unit: str) -> int:
    damaged = DAMAGED[unit]
    return sum([here.get(unit, 0) + here.get(damaged, 0) for here in player.units.values()])


def areas_with(player: Player, unit: str) -> list[Area]:
    damaged = DAMAGED[unit]
    return sorted([area for area, here in player.units.items() if unit in here or damaged in here])


def located(player: Player, among: Container[Piece] = TYPE_OF) -> list[str]:
    """`piece:area` for each unit on the board."""
    return [f"{piece}:{area}" for area in sorted(player.units) for piece in pieces(player, area, among)]


def of_type(*units: str) -> frozenset[Piece]:
    return frozenset(piece for unit in units for piece in (unit, DAMAGED[unit]))


def add(player: Player, area: Area, piece: Piece, number: int = 1) -> None:
    if number:
        here = player.units.setdefault(area, {})
        here[piece] = here.get(piece, 0) + number


def take(player: Player, area: Area, piece: Piece, number: int = 1) -> None:
    if number:
        here = player.units[area]
        here[piece] -= number
        if not here[piece]:
            del here[piece]
            if not here:
                del player.units[area]


def redeploy(
    player: Player, flow: Flow, seat: Seat, origin: Area, area: Area, piece: Piece, number: int
) -> None:
    """Not movement, so nothing hinders it."""
    take(player, origin, piece, number)
    add(player, area, piece, number)
    flow.tell("redeployed", seat=seat, origin=origin, area=area, units={piece: number})


def remove(game: Imperium, flow: Flow, seat: Seat, area: Area, lost: Iterable[Piece], reason: str) -> None:
    """Not a destruction, so nothing reacts to it (UNI-1)."""
    gone = dict(Counter(lost))
    for piece, number in gone.items():
        take(game.players[seat], area, piece, number)
    if game.combat and game.combat.area == area and (side := side_of(game, seat)):
        side.enlisted = side.enlisted[: count(game.players[seat], area, "infantry")]
    if gone:
        flow.tell("removed", seat=seat, area=area, units=gone, reason=reason)


def destroy(
    game: Imperium,
    flow: Flow,
    seat: Seat,
    area: Area,
    lost: Iterable[Piece],
    by: Seat | None = None,
    cause: Cause = "ability",
) -> None:
    """The reactions to it wait for the next `timing.tidy`, so several losses can be simultaneous."""
    gone = dict(Counter(sorted(lost, key=_RANK.__getitem__)))
    types: Counter[str] = Counter()
    for piece, number in gone.items():
        take(game.players[seat], area, piece, number)
        types[TYPE_OF[piece]] += number
    last = not pieces(game.players[seat], area, GROUND_FORCES if area in PLANETS else SHIPS)
    game.wrecks += tuple(Wreck(seat, area, unit, number, by, cause, last) for unit, number in types.items())
    if game.combat and game.combat.area == area and (side := side_of(game, seat)):
        side.lost += tuple(types.elements())
        side.enlisted = side.enlisted[: max(0, len(side.enlisted) - types["infantry"])]
        # Of two damaged ships alike, the one lost is the one that cannot be repaired this round.
        side.sustained = minus(
            side.sustained, *(TYPE_OF[it] for it in Counter(gone).elements() if it != TYPE_OF[it])
        )
    if gone:
        flow.tell("destroyed", seat=seat, area=area, units=gone, cause=cause)


def repair(game: Imperium, flow: Flow, seat: Seat, area: Area, unit: str, number: int = 1) -> None:
    take(game.players[seat], area, DAMAGED[unit], number)
    add(game.players[seat], area, unit, number)
    flow.tell("repaired", seat=seat, area=area, units={unit: number})


def repair_all(game: Imperium, flow: Flow, seat: Seat, area: Area) -> None:
    for piece, number in sorted(force(game.players[seat], area).items()):
        if piece != TYPE_OF[piece]:
            repair(game, flow, seat, area, TYPE_OF[piece], number)


def side_of(game: Imperium, seat: Seat) -> Side | None:
    combat = game.combat
    if combat is None:
        return None
    if combat.attacker.seat == seat:
        return combat.attacker
    return combat.defender if combat.defender.seat == seat else None


def own_side(game: Imperium, seat: Seat) -> Side:
    """For a seat that is known to be in the combat."""
    side = side_of(game, seat)
    assert side is not None
    return side


def opponent(game: Imperium, seat: Seat) -> Seat | None:
    """The other side of the combat, if this seat is in one (TIM-17)."""
    combat = game.combat
    if combat is None or side_of(game, seat) is None:
        return None
    return combat.defender.seat if combat.attacker.seat == seat else combat.attacker.seat


def choose_losses(
    flow: Flow, seat: Seat, among: Sequence[str], number: int, reason: str, area: str = ""
) -> list[str]:
    """Asks the owner, unless all are alike or all must go. With no `area`, `among` are `piece:area`."""
    if len(set(among)) <= 1:
        return list(among[:number])
    return flow.pick(seat, "lose", "lose", among, number, reason=reason, area=area or None)


def in_reinforcements(player: Player, unit: str) -> int | None:
    """None where tokens make the supply endless."""
    kind = UNIT_TYPES[unit]
    return None if kind.carried else kind.plastic - on_board(player, unit)


def liftable(player: Player, unit: str, destination: Area) -> list[str]:
    """UNI-3: `piece:area` for each miniature that could be taken off the board and used anew."""
    return [
        f"{piece}:{area}"
        for area in areas_with(player, unit)
        if SYSTEM_OF[area] not in player.tokens
        for piece in (unit, DAMAGED[unit])
        if (area, piece) != (destination, unit)
        for _ in range(player.units[area].get(piece, 0))
    ]


def unliftable(player: Player, destination: Area) -> list[str]:
    """The type of each miniature on the board that is not `liftable`."""
    found: list[str] = []
    for area, here in player.units.items():
        if (locked := SYSTEM_OF[area] in player.tokens) or area == destination:
            for piece, number in here.items():
                if locked or piece == TYPE_OF[piece]:
                    found += [TYPE_OF[piece]] * number
    return found


def berth(player: Player, area: Area, unit: str) -> Area:
    """Where a unit goes that is placed on this area."""
    block = sheet(player).units.get(unit)
    return SYSTEM_OF[area] if block and block.floats else area


def can_place(game: Imperium, seat: Seat, area: Area, unit: str) -> bool:
    player = game.players[seat]
    if player.eliminated or unit not in sheet(player).units:
        return False
    area = berth(player, area, unit)
    if area in PLANETS:
        limit = UNIT_TYPES[unit].per_planet
        if limit and count(player, area, unit) >= modifiers.structure_limit(game, seat, limit, unit):
            return False
        if area in modifiers.closed_planets(game, seat, ()):
            return False
    return in_reinforcements(player, unit) != 0 or bool(liftable(player, unit, area))


def ask_to_lift(game: Imperium, flow: Flow, seat: Seat, area: Area, unit: str) -> bool:
    """Makes sure of a miniature in the reinforcements. False if the player would rather do without."""
    player = game.players[seat]
    if in_reinforcements(player, unit) != 0:
        return True
    options = [f"lift:{it}" for it in dict.fromkeys(liftable(player, unit, area))]
    answer = flow.ask_openly(seat, "lift", [*options, PASS], unit=unit, area=area)
    if answer == PASS:
        flow.tell("declined", seat=seat, what="lift")
        return False
    _, piece, origin = answer.split(":")
    remove(game, flow, seat, origin, [piece], "lifted")
    return True
