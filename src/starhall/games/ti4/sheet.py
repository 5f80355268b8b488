"""What a player's faction and technologies add up to, and which other rules are in force for them."""

from functools import lru_cache

from msgspec import Struct

from starhall.games.ti4.components.box import DAMAGED, FACTIONS, NOTES, TECHNOLOGIES, UNIT_TYPES, UNITS
from starhall.games.ti4.components.records import Color, Piece, Unit
from starhall.games.ti4.state import Effect, Imperium, Player, Span
from starhall.kernel.records import Seat

_ON_SHEETS = frozenset(
    (*TECHNOLOGIES, *UNITS, *(it.id for faction in FACTIONS.values() for it in faction.abilities))
)


class Sheet(Struct, frozen=True):
    units: dict[Piece, Unit]
    """The stat block in use for each piece that the player can have."""
    sources: frozenset[str]
    """Faction abilities, technologies and stat blocks."""
    colors: dict[Color, int]
    researchable: tuple[str, ...]
    """The technologies in the player's deck that they do not own."""
    missing: dict[str, tuple[Color, ...]]
    """For each of those, an entry for each prerequisite that the player lacks."""
    fires_deep: bool
    """Some unit's space cannon reaches adjacent systems."""


def sheet(player: Player) -> Sheet:
    return sheet_of(player.faction, player.technologies)


@lru_cache(maxsize=4096)
def sheet_of(faction: str, technologies: tuple[str, ...]) -> Sheet:
    blocks = [
        unit
        for unit in UNITS.values()
        if (unit.tech in technologies if unit.tech else unit.faction in (None, faction))
    ]
    blocks.sort(key=lambda unit: (unit.tech is not None, unit.faction is not None))
    best = {unit.type: unit for unit in blocks}
    units = {piece: best[name] for name in UNIT_TYPES if name in best for piece in (name, DAMAGED[name])}
    colors: dict[Color, int] = dict.fromkeys(("green", "blue", "yellow", "red"), 0)
    for name in technologies:
        if color := TECHNOLOGIES[name].color:
            colors[color] += 1
    # STR-8: a faction with its own upgrade of a unit never gets the common one.
    replaced = {unit.type for unit in UNITS.values() if unit.faction == faction and unit.tech}
    researchable = tuple(
        it.id
        for it in TECHNOLOGIES.values()
        if it.id not in technologies
        and (it.faction == faction if it.faction else not (it.unit and UNITS[it.unit].type in replaced))
    )
    abilities = [ability.id for ability in FACTIONS[faction].abilities] if faction else []
    # An upgrade acts through its stat block, so one that a copy overrides does nothing (FAC-18).
    in_force = [name for name in technologies if not TECHNOLOGIES[name].unit]
    sources = frozenset((*abilities, *in_force, *(unit.id for unit in best.values())))
    missing = {
        name: tuple(
            [color for color, n in TECHNOLOGIES[name].requires.items() for _ in range(n - colors[color])]
        )
        for name in researchable
    }
    return Sheet(
        units, sources, colors, researchable, missing, any(it.deep_space_cannon for it in best.values())
    )


def true_technologies(player: Player) -> list[str]:
    """Less the cards that are blank until they copy another (FAC-18)."""
    return [it for it in player.technologies if TECHNOLOGIES[it].color or TECHNOLOGIES[it].unit]


def has(game: Imperium, seat: Seat, source: str) -> bool:
    """Whether a faction ability, technology, stat block, law, note or lasting effect applies to this seat."""
    player = game.players[seat]
    if source in _ON_SHEETS and source in sheet_of(player.faction, player.technologies).sources:
        return True
    if (law := game.laws.get(source)) is not None:
        return law.planet in player.planets if law.planet else law.seat in (None, seat)
    if player.notes and source in NOTES and any(note.partition(":")[0] == source for note in player.notes):
        return True
    for effect in game.effects:  # noqa: SIM110  A generator would triple the cost of this hot path.
        if effect.source == source and effect.seat in (None, seat):
            return True
    return False


def held_among(game: Imperium, seat: Seat, sources: frozenset[str]) -> frozenset[str]:
    """Those of the sources that the seat `has`, for about the price of asking after one."""
    player = game.players[seat]
    held = sources & sheet_of(player.faction, player.technologies).sources
    if not (game.laws or player.notes or game.effects):
        return held
    for law in game.laws:
        if law in sources and has(game, seat, law):
            held |= {law}
    for note in player.notes:
        if (kind := note.partition(":")[0]) in sources:
            held |= {kind}
    for effect in game.effects:
        if effect.source in sources and has(game, seat, effect.source):
            held |= {effect.source}
    return held


def anyone_has(game: Imperium, source: str) -> bool:
    is_technology = source in TECHNOLOGIES
    for seat, player in enumerate(game.players):
        if (not is_technology or game.effects or source in player.technologies) and has(game, seat, source):
            return True
    return False


def holders(game: Imperium, source: str) -> list[Seat]:
    return [seat for seat in range(len(game.players)) if has(game, seat, source)]


def last(game: Imperium, source: str, seat: Seat | None, until: Span, target: str = "") -> None:
    game.effects = (*game.effects, Effect(source, seat, until, target))


def targets_of(game: Imperium, seat: Seat, source: str) -> list[str]:
    """What each lasting effect of this source was aimed at."""
    return [it.target for it in game.effects if it.source == source and it.seat in (None, seat)]


def expire(game: Imperium, *spans: Span) -> None:
    if game.effects:
        game.effects = tuple([effect for effect in game.effects if effect.until not in spans])
