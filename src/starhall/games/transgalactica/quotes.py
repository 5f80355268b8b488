"""What each thing on the table would cost a seat, and why it cannot be had, whoever has the turn."""

from functools import lru_cache
from heapq import heappop, heappush

from msgspec import Struct

from starhall.games.transgalactica.actions import action_costs, action_obstacle
from starhall.games.transgalactica.cards import marking_obstacle, shown_technologies
from starhall.games.transgalactica.components.box import Chart
from starhall.games.transgalactica.components.effects import ACTIONS, Action, Cost, Level, Requirement
from starhall.games.transgalactica.free_actions import token_acts
from starhall.games.transgalactica.missions import (
    completing_obstacle,
    mission_costs,
    shown_missions,
    taking_obstacle,
)
from starhall.games.transgalactica.obstacles import NO_EFFECT, Obstacle
from starhall.games.transgalactica.outposts import building_obstacle, easiest_space
from starhall.games.transgalactica.senate import decree_obstacle, offices_for
from starhall.games.transgalactica.standing import tally, unused
from starhall.games.transgalactica.state import Galaxy, NodeId, Player
from starhall.games.transgalactica.turns import (
    action_planets,
    follow_options,
    planet_obstacle,
    ready_workers,
    space_obstacle,
)
from starhall.kernel.records import Message, Prompt, Seat, message


class Quote(Struct, frozen=True):
    costs: tuple[Cost, ...]
    """After discounts. Any one will do."""
    obstacle: Obstacle | None


class ActionQuote(Struct, frozen=True):
    main: Quote
    """For a captain on its space."""
    secondary: Quote
    """For following."""


class Progress(Struct, frozen=True):
    """On one requirement. `have` has a count for each of its `any_of`, or else just one."""

    met: bool
    have: tuple[int, ...]


class MissionQuote(Struct, frozen=True):
    taking: Obstacle | None
    """For a mission on the board."""
    completing: Quote
    progress: tuple[Progress, ...]


class DecreeQuote(Struct, frozen=True):
    obstacle: Obstacle | None
    offices: tuple[str, ...]
    progress: tuple[Progress, ...]


class Way(Struct, frozen=True):
    """By routes alone: the fewest steps, and of those the least energy."""

    ship: int
    path: tuple[NodeId, ...]
    """Without the start."""
    energy: int


class SiteQuote(Struct, frozen=True):
    ways: tuple[Way, ...]
    """For each ship that routes can bring there."""
    trade: int | None
    """What its easiest free space needs."""
    building: Obstacle | None
    """Once a ship is there."""
    visiting: Obstacle | None
    """For an action planet."""


class Quotes(Struct, frozen=True):
    actions: dict[Action, ActionQuote]
    sites: dict[NodeId, SiteQuote]
    technologies: dict[str, Obstacle | None]
    missions: dict[str, MissionQuote]
    """Those on the board, and those in the seat's log."""
    decrees: dict[str, DecreeQuote]
    tokens: dict[str, Obstacle | None]
    reserve: dict[str, Obstacle | None]


def _progress(game: Galaxy, player: Player, requirements: tuple[Requirement, ...]) -> tuple[Progress, ...]:
    return tuple([_progress_on(game, player, it) for it in requirements])


def _progress_on(game: Galaxy, player: Player, wanted: Requirement) -> Progress:
    if not wanted.any_of:
        have = tally(game, player, wanted)
        return Progress(have >= wanted.at_least, (have,))
    parts = [(it, _progress_on(game, player, it)) for it in wanted.any_of]
    counts = [int(made.met) if it.any_of else made.have[0] for it, made in parts]
    return Progress(any(made.met for _, made in parts), tuple(counts))


@lru_cache(maxsize=256)
def _ways_from(chart: Chart, ship: int, start: NodeId) -> dict[NodeId, Way]:
    found: dict[NodeId, Way] = {}
    heap: list[tuple[int, int, NodeId, tuple[NodeId, ...]]] = [(0, 0, start, ())]
    while heap:
        steps, energy, node, path = heappop(heap)
        if node not in found:
            found[node] = Way(ship, path, energy)
            for other, fare in chart.routes[node].items():
                if other not in found:
                    heappush(heap, (steps + 1, energy + fare, other, (*path, other)))
    return found


def _following_obstacle(game: Galaxy, seat: Seat, action: Action) -> Obstacle | None:
    player = game.players[seat]
    if follow_options(game, seat, action):
        return None
    level: Level = "secondary" if ready_workers(player) else "main"
    if level == "main" and player.lieutenant != "ready":
        return Obstacle("no_worker")
    return action_obstacle(game, seat, action, level, player.stock) or Obstacle("no_crew")


def quotes(game: Galaxy, seat: Seat) -> Quotes:
    player, box = game.players[seat], game.box
    ways = [_ways_from(game.chart, ship, node) for ship, node in enumerate(player.ships)]
    visited, needs = action_planets(game), dict(shown_missions(game))

    def idle(token: str) -> Obstacle | None:
        return None if token_acts(game, seat, token) else NO_EFFECT

    return Quotes(
        actions={
            it: ActionQuote(
                Quote(action_costs(game, player, it, "main"), space_obstacle(game, seat, it)),
                Quote(action_costs(game, player, it, "secondary"), _following_obstacle(game, seat, it)),
            )
            for it in ACTIONS
        },
        sites={
            node: SiteQuote(
                tuple([it[node] for it in ways if node in it]),
                space[0] if (space := easiest_space(game, node)) else None,
                building_obstacle(game, player, node, player.stock),
                planet_obstacle(game, seat, node) if node in visited else NO_EFFECT,
            )
            for node in game.chart.routes
        },
        technologies={it: marking_obstacle(game, player, it, need) for it, need in shown_technologies(game)},
        missions={
            it: MissionQuote(
                taking_obstacle(game, player, it, needs[it]) if it in needs else None,
                Quote(mission_costs(game, player, it), completing_obstacle(game, player, it)),
                _progress(game, player, box.missions[it].requires),
            )
            for it in (*needs, *player.missions)
        },
        decrees={
            it: DecreeQuote(
                decree_obstacle(game, seat, it),
                tuple(offices_for(game, it)),
                _progress(game, player, box.decrees[it].requires),
            )
            for it in game.decrees
        },
        tokens={it: idle(it) for it in player.tokens},
        reserve={
            it: idle(it) if unused(game, player, "bonus_token_reserve") else Obstacle("used")
            for it in player.reserve
        },
    )


def explain(game: Galaxy, prompt: Prompt, option: str) -> Message | None:
    verb, subject, *_ = *option.split(":"), ""
    known, player = quotes(game, prompt.seat), game.players[prompt.seat]
    obstacle: Obstacle | None = None
    match prompt.kind, verb:
        case "turn", "main":
            obstacle = next((it.main.obstacle for name, it in known.actions.items() if name == subject), None)
        case "turn", "planet" if subject in known.sites:
            obstacle = known.sites[subject].visiting
        case "explore", "build" if subject in player.ships:
            obstacle = known.sites[subject].building
        case "technology", "mark":
            obstacle = known.technologies.get(subject)
        case "mission", "mission" | "swap" if subject in known.missions:
            obstacle = known.missions[subject].taking
        case "turn" | "free", "complete" if subject in player.missions:
            obstacle = known.missions[subject].completing.obstacle
        case "turn" | "free", "senate" if subject in known.decrees:
            obstacle = known.decrees[subject].obstacle
        case "turn" | "free", "token":
            obstacle = known.tokens.get(subject)
    if obstacle is None:
        return None
    return message(
        f"transgalactica-why-{obstacle.reason}", track=obstacle.track, need=obstacle.need, have=obstacle.have
    )
