"""Setting up (rulebook, "Przygotowanie do rozgrywki")."""

from starhall.games.new_frontiers.components.box import open_box
from starhall.games.new_frontiers.components.goals import GOALS
from starhall.games.new_frontiers.pieces import name_kind
from starhall.games.new_frontiers.rounds import begin_round
from starhall.games.new_frontiers.settle import found_colony
from starhall.games.new_frontiers.state import (
    GOODS_IN_BOX,
    POOL_PER_PLAYER,
    SMALL_STACK,
    Frontiers,
    FrontiersOptions,
    Player,
    StackedGoal,
    step,
)
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

START_CREDITS = {2: (3, 4), 3: (3, 3, 4), 4: (3, 3, 4, 4), 5: (3, 3, 3, 4, 4)}


def set_up(players: int, options: FrontiersOptions) -> tuple[Frontiers, Steps]:
    pool = POOL_PER_PLAYER * players
    seats = [Player() for _ in range(players)]
    game = Frontiers(options, seats, list(open_box(options.pack).worlds), dict(GOODS_IN_BOX), pool, pool)
    return game, [lay_out(), begin_round(1)]


@step
def lay_out(game: Frontiers, flow: Flow) -> Steps:
    box, count = game.box, len(game.players)
    faces = [
        sides[0] if game.options.first_game or len(sides) == 1 else flow.chance.choice(sides)
        for sides in box.stacks.values()
    ]
    game.market = {it: 1 if box.tiles[it].size == "large" else SMALL_STACK[count] for it in sorted(faces)}
    flow.tell("market", tiles=tuple(game.market), count=len(faces))
    if game.options.goals:
        stack = [StackedGoal(goal) for goal in GOALS]
        flow.chance.shuffle(stack)
        game.goal_stack = tuple(stack)
    order = list(range(count))
    flow.chance.shuffle(order)
    game.track = order * 2 if count == 2 else order
    mats = sorted(box.mats)
    for place, (seat, credits) in enumerate(zip(order, START_CREDITS[count], strict=True), 1):
        player = game.players[seat]
        player.credits, player.mat = credits, flow.chance.take(mats)
        flow.tell("seated", seat=seat, place=place, mat=player.mat, credits=credits)
    return [choose_home(seat) for seat in order]


@step
def choose_home(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    sides = game.box.mats[player.mat][: 1 if game.options.first_game else 2]
    home = flow.ask_openly(seat, "home", [f"home:{it}" for it in sides]).partition(":")[2]
    player.home, player.colonies = home, (home,)
    game.colonists -= 1
    flow.tell("home", seat=seat, world=home)
    tile = game.box.tiles[home]
    if tile.goods != "windfall":
        return ()
    if tile.kind == "any":
        return [name_kind(seat, home), found_colony(seat, home, False)]
    return [found_colony(seat, home, False)]
