"""Final scoring (rulebook, "Koniec rozgrywki"; T34, T35)."""

from collections.abc import Callable, Iterator

import msgspec
from msgspec import Struct

from starhall.games.transgalactica.components.box import Box, Ref
from starhall.games.transgalactica.components.effects import Count, Line
from starhall.games.transgalactica.standing import tally
from starhall.games.transgalactica.state import RESOURCES_PER_VP, ROUNDS, Galaxy, Part, Player
from starhall.kernel.records import Result, best_seats


class GoalScore(Struct, frozen=True):
    counts: tuple[int, ...]
    """For each of the card's lines."""
    items: int
    """The things that it pays for."""
    vp: int
    bonus: int
    """What cards that count `items` add."""


class Score(Struct, frozen=True):
    """As if the game ended now."""

    track: int
    """On the VP track: the sum of `earned`."""
    earned: dict[Part, int]
    cards: dict[Ref, int]
    """Technologies that score at the end."""
    credits: int
    resources: int
    goal: str | None
    """None while it is secret."""
    goal_vp: int
    total: int


def _paid(line: Line, count: int) -> int:
    return line.vp * count if line.max_vp is None else min(line.max_vp, line.vp * count)


def _end_lines(box: Box, player: Player) -> Iterator[tuple[Ref, Line]]:
    for source, power in box.powers(player.ability, player.technologies).get("end_game", ()):
        yield from ((source, line) for line in power.end_game)


def goal_score(game: Galaxy, player: Player, name: str) -> GoalScore:
    return _goal_score(game.box, player, name, lambda what: tally(game, player, what, scoring=True))


def _goal_score(box: Box, player: Player, name: str, count_of: Callable[[Count], int]) -> GoalScore:
    goal = box.goals[name]
    counts = tuple(map(count_of, goal.lines))
    paid = [_paid(line, count) for line, count in zip(goal.lines, counts, strict=True)]
    lines = [(vp, -(-vp // line.vp)) for line, vp in zip(goal.lines, paid, strict=True)]
    if goal.combine == "sum" or not lines:
        lines = [(sum(paid), sum(items for _, items in lines))]
    ambitions = [line for _, line in _end_lines(box, player) if line.count == "goal_items"]
    ways = (GoalScore(counts, items, vp, sum(_paid(it, items) for it in ambitions)) for vp, items in lines)
    return max(ways, key=lambda it: it.vp + it.bonus)


def score(game: Galaxy, player: Player, *, with_goal: bool) -> Score:
    return reckon(game.box, player, lambda what: tally(game, player, what, scoring=True), with_goal=with_goal)


def reckon(box: Box, player: Player, count_of: Callable[[Count], int], *, with_goal: bool) -> Score:
    """`count_of` reads the board: a game's, or through the score pad a real one."""
    goals = {it: _goal_score(box, player, it, count_of) for it in player.goals if with_goal}
    best = max(goals, key=lambda it: goals[it].vp + goals[it].bonus, default=None)
    goal_vp, items = (goals[best].vp, goals[best].items) if best else (0, 0)
    cards: dict[Ref, int] = {}
    for source, line in _end_lines(box, player):
        count = items if line.count == "goal_items" else count_of(line)
        cards[source] = cards.get(source, 0) + _paid(line, count)
    track, resources = (
        sum(player.vp.values()),
        (player.ore + player.energy + player.alien) // RESOURCES_PER_VP,
    )
    total = track + sum(cards.values()) + player.credit + resources + goal_vp
    return Score(
        track, dict(sorted(player.vp.items())), cards, player.credit, resources, best, goal_vp, total
    )


def result(game: Galaxy) -> Result:
    scores = [score(game, player, with_goal=True) for player in game.players]
    totals = [it.total for it in scores]
    endings = [] if game.stage != "over" else ["last_round" if game.round == ROUNDS else "round_limit"]
    return Result(totals, best_seats(totals), endings, msgspec.to_builtins(scores))
