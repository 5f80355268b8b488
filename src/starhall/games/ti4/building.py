"""Building the galaxy together, from dealt tiles (SET-3 to SET-5)."""

from itertools import cycle, islice

from starhall.games.ti4.components.box import BOARDS, CATALOGUE, DIRECTIONS, SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.seats import speaker_order
from starhall.games.ti4.state import Imperium, minus, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

RINGS = (range(1, 7), range(7, 19), range(19, 37))
_POSITION_AT = {hex: position for position, hex in enumerate(CATALOGUE.positions)}


def unlaid_tiles(game: Imperium, back: str) -> list[SystemId]:
    """Those in the box and in the players' hands."""
    return [
        it.id for it in SYSTEMS.values() if it.back == back and it.id not in (*game.galaxy, game.drawn_tile)
    ]


def open_positions(game: Imperium) -> list[int]:
    """Of the ring being laid."""
    if game.phase != "setup" or game.options.map != "build":
        return []
    board = BOARDS[len(game.players)]
    free = [
        [it for it in ring if game.galaxy[it] is None and it not in (*board.homes, *board.unused)]
        for ring in RINGS
    ]
    return next((ring for ring in free if ring), [])


def clashes(game: Imperium, tile: SystemId, position: int) -> bool:
    """Whether it would put an anomaly beside an anomaly, or a wormhole beside its like."""
    q, r = CATALOGUE.positions[position]
    around = [_POSITION_AT.get((q + dq, r + dr)) for dq, dr in DIRECTIONS]
    laid, new = [SYSTEMS[it] for at in around if at is not None and (it := game.galaxy[at])], SYSTEMS[tile]
    return any((new.anomaly and it.anomaly) or (new.wormhole and new.wormhole == it.wormhole) for it in laid)


@step
def build_galaxy(game: Imperium, flow: Flow) -> Steps:
    board, order = BOARDS[len(game.players)], speaker_order(game)
    blue, red = unlaid_tiles(game, "blue"), unlaid_tiles(game, "red")
    for seat in order:
        tiles = sorted(flow.chance.take(pile) for pile in [blue] * board.blue + [red] * board.red)
        game.secrets[seat].tiles = tuple(tiles)
        flow.confide("dealt_tiles", seat, {"tiles": tiles}, seat=seat, blue=board.blue, red=board.red)
    snake = list(islice(cycle([*order, *reversed(order)]), len(order) * (board.blue + board.red)))
    if board.extra_red:
        game.drawn_tile = flow.chance.take(red)
        flow.reveal("drew_tile", seat=game.speaker, system=game.drawn_tile)
        snake.insert(0, game.speaker)
    return [lay_tile(seat) for seat in snake]


@step
def lay_tile(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """A clash is allowed only to a player who has no other placement (SET-5)."""
    secrets = game.secrets[seat]
    tiles = (game.drawn_tile,) if game.drawn_tile else secrets.tiles
    every = [(tile, position) for tile in tiles for position in open_positions(game)]
    clean = [it for it in every if not clashes(game, *it)]
    options = {f"lay:{tile}:{position}": (tile, position) for tile, position in clean or every}
    tile, position = options[flow.ask(seat, "lay_tile", list(options), tiles=tiles, forced=not clean)]
    secrets.tiles, game.drawn_tile = minus(secrets.tiles, tile), None
    game.galaxy = (*game.galaxy[:position], tile, *game.galaxy[position + 1 :])
    flow.reveal("laid_tile", seat=seat, system=tile, position=position)
    return []
