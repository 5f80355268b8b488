"""Map strings: the community's notation for a galaxy, as tile numbers from position 1 outwards."""

import re
from functools import lru_cache

from msgspec import Struct

from starhall.games.ti4.components.box import BOARDS, CATALOGUE, CENTRE, FACTIONS, SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.galaxy import Layout
from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.records import Message, message

HOME, HOLE = "0", "-1"
POSITIONS = len(CATALOGUE.positions) - 1
OUTER_RING, OUTER_SIDE = range(19, POSITIONS + 1), 3
MOST_CHARACTERS = 2000
MOST_MISTAKES = 12

_FACTION_OF_TILE = {tile: it.id for it in FACTIONS.values() for tile in (it.home_system, it.gate) if tile}
_EXPANSION = re.compile(r"[0-9]{2,4}([ab]-?[0-9]?)?", re.IGNORECASE)


class Chart(Struct, frozen=True):
    """A galaxy before anyone is seated."""

    tiles: Layout
    """By position, from the centre. None at a home position, and where there is no tile."""
    homes: tuple[int, ...]
    """Positions, by seat."""
    factions: tuple[str | None, ...]
    """By seat, where the string gave a home system's own number."""


def empty_chart(players: int) -> Chart:
    return Chart((CENTRE, *[None] * POSITIONS), BOARDS[players].homes, (None,) * players)


def read_map(text: str, players: int) -> Chart:
    """Raises `SetupError`, naming the position of each mistake."""
    if len(text) > MOST_CHARACTERS:
        raise SetupError(message("ti4-map-too-big", most=MOST_CHARACTERS))
    entries, mistakes = _entries(text)
    mistakes += _tile_mistakes(entries[:POSITIONS])
    if len(entries) > POSITIONS:
        mistakes.append(
            message("ti4-map-too-long", position=POSITIONS + 1, given=len(entries), needed=POSITIONS)
        )
    at = dict(enumerate([*entries, *[HOME] * POSITIONS][:POSITIONS], 1))
    homes = _homes(at, len(entries), players)
    if (
        len(homes) != players
        and len(entries) < POSITIONS
        and any(it > len(entries) for it in homes[players:])
    ):
        mistakes.append(
            message("ti4-map-too-short", position=len(entries) + 1, given=len(entries), needed=POSITIONS)
        )
    elif len(homes) != players and not mistakes:
        positions = ", ".join(map(str, homes))
        mistakes.append(message("ti4-map-homes", found=len(homes), positions=positions, players=players))
    if mistakes:
        raise SetupError(*mistakes[:MOST_MISTAKES])
    tiles = [None if it in (HOME, HOLE, *_FACTION_OF_TILE) else it for it in at.values()]
    return Chart((CENTRE, *tiles), tuple(homes), tuple(_FACTION_OF_TILE.get(at[it]) for it in homes))


def _entries(text: str) -> tuple[list[str], list[Message]]:
    """Without the centre, or the blanks that tools for larger galaxies put at the end."""
    words = re.findall(r"""[^\s,;\[\]"'`\u201c-\u201e\ufeff]+""", text.replace("\N{MINUS SIGN}", "-"))
    entries = [str(int(it)) if re.fullmatch(r"-?[0-9]{1,4}", it) else it for it in words]
    mistakes = []
    if entries and (centre := re.fullmatch(r"\{(.*)\}", entries[0])):
        if centre[1] != CENTRE:
            mistakes.append(message("ti4-map-centre", tile=quoted(centre[1])))
        entries = entries[1:]
    elif entries[:1] == [CENTRE]:
        entries = entries[1:]
    while len(entries) > POSITIONS and entries[-1] in (HOME, HOLE):
        entries.pop()
    if not any(re.match(r"-?[0-9]", it) for it in entries):
        raise SetupError(message("ti4-map-unreadable", value=quoted(text)))
    return entries, mistakes


def _tile_mistakes(entries: list[str]) -> list[Message]:
    mistakes, first_at = [], {CENTRE: 0}
    for position, tile in enumerate(entries, 1):
        if tile in (HOME, HOLE):
            continue
        if tile not in SYSTEMS:
            key = "ti4-map-expansion" if _EXPANSION.fullmatch(tile) else "ti4-map-not-a-tile"
            mistakes.append(message(key, position=position, tile=quoted(tile, 20)))
        elif (first := first_at.setdefault(_FACTION_OF_TILE.get(tile, tile), position)) != position:
            mistakes.append(message("ti4-map-twice", position=position, tile=tile, first=first))
    return mistakes


def _homes(at: dict[int, str], given: int, players: int) -> list[int]:
    """Some tools write 0 for a hole too, and many drop the zeros at the end."""
    named = [position for position, tile in at.items() if tile in _FACTION_OF_TILE]
    marked = [position for position, tile in at.items() if tile == HOME or position in named]
    if len(marked) == players:
        return marked
    board = BOARDS[players]
    if len(named) == players and all(it <= given or it in board.unused for it in marked):
        return named
    for turn in range(0, len(OUTER_RING), OUTER_SIDE):
        homes = sorted(_turned(it, turn) for it in board.homes)
        holes = {_turned(it, turn) for it in board.unused}
        if set(named) <= set(homes) <= set(marked) <= {*homes, *holes}:
            return homes
    return marked


def _turned(position: int, turn: int) -> int:
    return OUTER_RING[(OUTER_RING.index(position) + turn) % len(OUTER_RING)]


def starting_goods(homes: tuple[int, ...]) -> list[int]:
    """By seat. The cramped homes of the five-player galaxy get some, whichever way it is turned (SET-7)."""
    board = BOARDS[len(homes)]
    for turn in range(0, len(OUTER_RING), OUTER_SIDE):
        goods = {_turned(it, turn): n for it, n in zip(board.homes, board.trade_goods, strict=False)}
        if goods.keys() == set(homes):
            return [goods[home] for home in homes]
    return [0] * len(homes)


@lru_cache(maxsize=256)
def write_map(galaxy: Layout) -> str:
    def entry(tile: SystemId | None) -> str:
        return HOLE if tile is None else HOME if tile in _FACTION_OF_TILE else tile

    return " ".join(entry(tile) for tile in galaxy[1 : POSITIONS + 1])
