"""Checks that a position is possible: for opening saves, and for the tests."""

from collections import Counter
from collections.abc import Iterator

from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.state import (
    ACTIONS,
    GOODS_IN_BOX,
    POOL_PER_PLAYER,
    SMALL_STACK,
    Frontiers,
    Player,
)


def audit(game: Frontiers) -> list[str]:
    faults = [
        f"seat {seat} {it}" for seat, player in enumerate(game.players) for it in _faults_of(game, player)
    ]
    return faults or [*_tiles(game), *_pieces(game), *_order(game)]


def _faults_of(game: Frontiers, player: Player) -> Iterator[str]:
    box = game.box
    sides = box.mats.get(player.mat)
    if sides is None or (player.home not in sides and (player.home is not None or game.stage != "setup")):
        yield "has no home colony of its mat"
    strays = [it for it in player.colonies if it != player.home and it not in box.worlds]
    strays += [it for it in player.developments + player.scrapped if it not in game.market]
    strays += [it for it in player.used + player.boosts if it not in box.abilities]
    yield from (f"cannot have {it!r}" for it in strays)
    if len({*player.developments, *player.colonies}) < len(player.developments) + len(player.colonies):
        yield "has two copies of a tile"
    for world, good in () if strays or sides is None else player.goods.items():
        if world not in player.colonies or box.tiles[world].kind not in (good, "any"):
            yield f"cannot have a {good} good on {world!r}"
    if not box.wild.issuperset(player.kinds):
        yield "has named the kind of a world that has one"
    stocked = {"goods": len(player.stocked_goods), "worlds": len(player.stocked_worlds)}
    for name, goal in GOALS.items():
        most = goal.most if name in game.goals else 0
        if goal.stockpile and stocked.get(goal.stockpile, player.stocked_credits) > most:
            yield f"has too many {goal.stockpile} in its stockpile"


def _tiles(game: Frontiers) -> Iterator[str]:
    box, players = game.box, game.players
    worlds = Counter([*game.bag, *game.table])
    for player in players:
        worlds.update(it for it in player.colonies if it != player.home)
        worlds.update(player.explored + player.stocked_worlds)
    yield from (f"the world {it} is missing" for it in Counter(box.worlds) - worlds)
    yield from (f"there is a world {it!r} too many" for it in worlds - Counter(box.worlds))
    if len({player.mat for player in players}) < len(players):
        yield "two seats share a mat"
    if len(game.market) != len(box.stacks) or any(
        game.market.keys().isdisjoint(it) for it in box.stacks.values()
    ):
        yield "the market does not show one side of each stack"
        return
    owned = Counter(it for player in players for it in player.developments + player.scrapped)
    for name, stock in game.market.items():
        if stock + owned[name] != (1 if box.tiles[name].size == "large" else SMALL_STACK[len(players)]):
            yield f"there are {stock + owned[name]} copies of {name}"
    goals = [
        *game.goals,
        *game.drawn_goals,
        *(it.goal for it in game.goal_stack),
        *(game.hidden_goal or ())[1:],
    ]
    if Counter(goals) != Counter(list(GOALS) if game.options.goals else []):
        yield "the goals are not those of the box"


def _pieces(game: Frontiers) -> Iterator[str]:
    players, tiles = game.players, game.box.tiles
    pool = POOL_PER_PLAYER * len(players)
    if (chips := game.pool + sum(player.chips for player in players)) != pool:
        yield f"the chips add up to {chips}"
    manned = sum(tiles[it].colonists for player in players for it in player.colonies)
    if (colonists := game.colonists + manned + sum(player.colonists for player in players)) != pool:
        yield f"the colonists add up to {colonists}"
    goods = Counter(game.supply)
    for player in players:
        goods.update([*player.goods.values(), *player.stocked_goods])
    if goods != Counter(GOODS_IN_BOX) or len(game.supply) != len(GOODS_IN_BOX):
        yield "the goods are not those of the box"


def _order(game: Frontiers) -> Iterator[str]:
    seats = list(range(len(game.players)))
    if sorted(game.track) != sorted(seats * 2 if len(seats) == 2 else seats):
        yield "the priority track does not hold everyone's discs"
    chosen = set(game.selected).intersection(ACTIONS[game.options.goals])
    if len(chosen) < len(game.selected) or len(chosen) > len(game.track):
        yield "these actions cannot have been selected"
    if sorted(game.order) != ([] if game.action is None else seats) or game.action not in (None, *chosen):
        yield "the action being played has no proper order"
    if game.hidden_goal is not None and game.hidden_goal[0] not in seats:
        yield "nobody holds the hidden goal"
