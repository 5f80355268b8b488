"""Charting and revealing goals (rulebook, "Cele"), the only secrets of the game."""

from starhall.games.new_frontiers.components.goals import GOALS, GoalId
from starhall.games.new_frontiers.state import Frontiers, StackedGoal, step
from starhall.kernel.chance import Chance
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

GOALS_DRAWN = 3
REVEAL = "reveal"

_STOCKPILES = frozenset(name for name, goal in GOALS.items() if goal.stockpile)


def draw_goals(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    drawn, game.goal_stack = game.goal_stack[:GOALS_DRAWN], game.goal_stack[GOALS_DRAWN:]
    if not drawn:
        reveal_goal(game, flow)
        return ()
    game.drawn_goals = tuple(sorted(it.goal for it in drawn))
    flow.tell("goals_drawn", seat=seat, count=len(drawn))
    flow.whisper("goals_seen", [seat], goals=game.drawn_goals)
    return [keep_goal(seat)]


@step
def keep_goal(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    """The others go under the stack, in the order that the player chooses."""
    offered = {f"keep:{goal}": goal for goal in game.drawn_goals}
    kept = offered[flow.ask_openly(seat, "goal", list(offered))]
    rest = [goal for goal in game.drawn_goals if goal != kept]
    if len(rest) > 1:
        lowest = flow.ask(seat, "goal_order", [f"bottom:{goal}" for goal in rest], goal=kept)
        rest.sort(key=lambda goal: lowest == f"bottom:{goal}")
    game.goal_stack += tuple(StackedGoal(goal, seat) for goal in rest)
    game.drawn_goals = ()
    flow.confide("goal_kept", seat, {"goal": kept}, seat=seat)
    reveal_goal(game, flow)
    game.hidden_goal = seat, kept
    return ()


def reveal_goal(game: Frontiers, flow: Flow) -> None:
    if game.hidden_goal is not None:
        (seat, goal), game.hidden_goal = game.hidden_goal, None
        game.goals += (goal,)
        flow.reveal("goal_revealed", seat=seat, goal=goal)


def stockpile_may_be_hidden(game: Frontiers) -> bool:
    """As far as everyone can tell."""
    return game.hidden_goal is not None and not _STOCKPILES.issubset(game.goals)


@step
def offer_to_reveal(game: Frontiers, flow: Flow) -> Steps:
    """The holder is asked whatever the goal is, so that being asked tells nobody."""
    assert game.hidden_goal is not None
    seat, goal = game.hidden_goal
    context = {"goal": goal, "action": game.action, "useful": game.action in GOALS[goal].actions}
    if flow.window("reveal", {seat: [REVEAL] if goal in _STOCKPILES else []}, **context):
        reveal_goal(game, flow)
    return ()


def redeal(game: Frontiers, seat: Seat | None, chance: Chance) -> None:
    """The seat keeps its hidden goal, those that it is looking at, and those that it put under the stack."""
    if not game.options.goals:
        return
    holder = game.hidden_goal[0] if game.hidden_goal and game.hidden_goal[0] != seat else None
    looking = bool(game.drawn_goals) and game.order[0] != seat
    unknown = [seat is None or it.placed_by != seat for it in game.goal_stack]
    unseen: list[GoalId] = [it.goal for it, hidden in zip(game.goal_stack, unknown, strict=True) if hidden]
    unseen += game.drawn_goals if looking else ()
    unseen += [game.hidden_goal[1]] if game.hidden_goal and holder is not None else []
    unseen.sort()
    game.goal_stack = tuple(
        StackedGoal(chance.take(unseen), it.placed_by) if hidden else it
        for it, hidden in zip(game.goal_stack, unknown, strict=True)
    )
    if holder is not None:
        game.hidden_goal = holder, chance.take(unseen)
    if looking:
        game.drawn_goals = tuple(unseen)


def reshuffle(game: Frontiers, chance: Chance) -> None:
    unseen = [it for it in game.goal_stack if it.placed_by is None]
    game.goal_stack = tuple(chance.take(unseen) if it.placed_by is None else it for it in game.goal_stack)
