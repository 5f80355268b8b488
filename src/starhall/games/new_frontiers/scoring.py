"""The count (rulebook, "Wygrana")."""

import msgspec
from msgspec import Struct

from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.components.powers import GOODS, Good
from starhall.games.new_frontiers.components.tiles import Tile, TileId
from starhall.games.new_frontiers.empire import matching, tally
from starhall.games.new_frontiers.state import Frontiers, Player
from starhall.games.new_frontiers.turns import unnamed
from starhall.kernel.records import Result, best_seats


class GoalScore(Struct, frozen=True):
    count: int
    vp: int


class Score(Struct, frozen=True):
    chips: int
    colonies: int
    developments: int
    """These two are the printed points."""
    bonuses: dict[TileId, int]
    """By "?" tile."""
    counted: dict[TileId, dict[TileId, int]]
    """By "?" tile, the points that each tile earns for it."""
    goals: dict[GoalId, GoalScore]
    """Those that are face up."""
    total: int
    tiebreak: int
    """Credits plus goods, without the stockpile."""


def score(game: Frontiers, player: Player) -> Score:
    """A colony of any kind counts as the best one, until its owner names it for scoring."""
    if not game.box.wild.isdisjoint(player.colonies):
        if game.stage not in ("scoring", "over"):
            player = msgspec.structs.replace(player, kinds={})
        for world in unnamed(game, player):
            totals = totals_by_kind(game, player, world)
            player = _naming(player, world, max(GOODS, key=totals.__getitem__))
    return _score(game, player)


def points(game: Frontiers, player: Player) -> int:
    """The score's total, which mostly is just the chips and the printed points."""
    if game.goals:
        return score(game, player).total
    tiles, total = game.box.tiles, player.chips
    for name in player.colonies + player.developments:
        if tiles[name].score:
            return score(game, player).total
        total += tiles[name].vp
    return total


def totals_by_kind(game: Frontiers, player: Player, world: TileId) -> dict[Good, int]:
    return {good: _score(game, _naming(player, world, good)).total for good in GOODS}


def _naming(player: Player, world: TileId, good: Good) -> Player:
    return msgspec.structs.replace(player, kinds={**player.kinds, world: good})


def _score(game: Frontiers, player: Player) -> Score:
    tiles = game.box.tiles
    colonies = developments = extra = 0
    bonuses, counted, goals = {}, {}, {}
    for name in player.colonies + player.developments:
        tile = tiles[name]
        if tile.type == "development":
            developments += tile.vp
        else:
            colonies += tile.vp
        if tile.score:
            counted[name], bonuses[name] = bonus(game, player, tile)
            extra += bonuses[name]
    for goal in game.goals:
        goals[goal] = goal_score(game, player, goal)
        extra += goals[goal].vp
    total = player.chips + colonies + developments + extra
    tiebreak = player.credits + len(player.goods)
    return Score(player.chips, colonies, developments, bonuses, counted, goals, total, tiebreak)


def bonus(game: Frontiers, player: Player, tile: Tile) -> tuple[dict[TileId, int], int]:
    """What each tile earns for a "?" tile, on its best line only, and the total."""
    earners: dict[TileId, int] = {}
    others = 0
    for line in tile.score:
        if line.per is not None:
            others += line.vp * tally(game, player, line.per)
            continue
        for earner in matching(game, player, line.match):
            earners[earner] = max(line.vp, earners.get(earner, 0))
    return earners, others + sum(earners.values())


def goal_score(game: Frontiers, player: Player, goal: GoalId) -> GoalScore:
    tiles = [game.box.tiles[it] for it in player.colonies + player.developments]
    match goal:
        case "civil_service":
            count = sum(power.action == "consume" for tile in tiles for power in tile.powers)
        case "skilled_workforce":
            count = len({power.action for tile in tiles for power in tile.powers})
        case "tolerance":
            count = len({keyword for tile in tiles for keyword in tile.keywords})
        case "diversity":
            count = len({player.kinds.get(tile.id, tile.kind) for tile in tiles}.intersection(GOODS))
        case "conscription":
            count = player.colonists
        case "resource_stockpile":
            count = len(player.stocked_goods)
        case "exploration":
            count = len(player.stocked_worlds)
        case "sales_tax":
            count = player.stocked_credits
    return GoalScore(count, GOALS[goal].vp(count))


def result(game: Frontiers) -> Result:
    scores = [score(game, player) for player in game.players]
    winners = best_seats([(it.total, it.tiebreak) for it in scores])
    return Result([it.total for it in scores], winners, list(game.endings), msgspec.to_builtins(scores))
