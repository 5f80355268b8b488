"""Turns, following and passing (rulebook, "Faza akcji"; T7 to T11, T29, T31)."""

from collections.abc import Callable, Container
from typing import cast

from msgspec.structs import replace

from starhall.games.transgalactica.actions import action_obstacle, any_open_action, perform
from starhall.games.transgalactica.components.effects import ACTIONS, Action, Effect, Level
from starhall.games.transgalactica.free_actions import exchanges, free_action, free_options
from starhall.games.transgalactica.obstacles import NO_EFFECT, Obstacle
from starhall.games.transgalactica.rewards import can_act, resolve, triggered
from starhall.games.transgalactica.standing import unused
from starhall.games.transgalactica.state import Galaxy, NodeId, Placement, Player, Role, Worker, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, PASS, Seat
from starhall.kernel.steps import Steps

SKIP, RESUME = "skip_follows", "resume_follows"


def ready_workers(player: Player) -> list[Worker]:
    """Those that can go to a planet. The lieutenant can only follow."""
    workers: list[Worker] = ["crew"] if player.ready_crew else []
    if player.captains:
        workers.append("captain")
    return workers


def _able_workers(game: Galaxy, seat: Seat, acts: Callable[[Galaxy], object]) -> list[Worker]:
    """The ready ones that something `acts` for. The last crew member cannot also settle a wild planet."""
    player = game.players[seat]
    if not (workers := ready_workers(player)) or not acts(game):
        return []
    if player.ready_crew == 1 and "wild" in [
        game.box.planets[game.sites[it].planet].type for it in player.ships
    ]:
        players = [replace(it, ready_crew=0) if it is player else it for it in game.players]
        if not acts(replace(game, players=players)):
            workers.remove("crew")
    return workers


def _occupied(game: Galaxy, role: Role, space: str) -> bool:
    return space in [it.space for it in game.placements if it.role == role]


def _closed_spaces(game: Galaxy, seat: Seat) -> list[str]:
    """The main spaces whose occupants keep the seat out."""
    powers = game.powers(game.players[seat])
    may_share = (game.may_share and game.active == seat) or "use_occupied_actions" in powers
    return [it.space for it in game.placements if it.role == "main" and (it.seat == seat or not may_share)]


def space_obstacle(game: Galaxy, seat: Seat, action: Action) -> Obstacle | None:
    """To placing a captain on the action's main space."""
    player = game.players[seat]
    if action in _closed_spaces(game, seat):
        return Obstacle("occupied")
    if not player.captains:
        return Obstacle("no_captain")
    return action_obstacle(game, seat, action, "main", player.stock)


def planet_obstacle(game: Galaxy, seat: Seat, node: NodeId) -> Obstacle | None:
    """To sending a worker to an action planet."""
    player, site = game.players[seat], game.sites[node]
    if node not in player.outposts and not (
        unused(game, player, "use_rival_action_planet") and any(it is not None for it in site.outposts)
    ):
        return Obstacle("no_outpost")
    if _occupied(game, "planet", node):
        return Obstacle("used")
    if not ready_workers(player):
        return Obstacle("no_worker")
    return None if _visitors(game, seat, node) else NO_EFFECT


def _visitors(game: Galaxy, seat: Seat, node: NodeId) -> list[Worker]:
    effects = game.box.planets[game.sites[node].planet].effects
    rewarded = "planet_action" in game.powers(game.players[seat])
    return _able_workers(game, seat, lambda it: rewarded or can_act(it, seat, effects))


def action_planets(game: Galaxy, among: Container[NodeId] | None = None) -> list[NodeId]:
    known, nodes = game.box.planets, game.chart.routes
    among = nodes if among is None else among
    return [it for it in nodes if it in among and known[game.sites[it].planet].type == "action"]


def placing_options(game: Galaxy, seat: Seat) -> list[str]:
    player = game.players[seat]
    if not (player.captains or player.ready_crew):
        return []
    options = []
    if player.captains:
        closed, stock = _closed_spaces(game, seat), player.stock
        for action in ACTIONS:
            if action not in closed and not action_obstacle(game, seat, action, "main", stock):
                options.append(f"main:{action}")
    for node in action_planets(
        game, None if unused(game, player, "use_rival_action_planet") else player.outposts
    ):
        if not planet_obstacle(game, seat, node):
            options += [f"planet:{node}:{worker}" for worker in _visitors(game, seat, node)]
    if unused(game, player, "private_omni_space"):
        main = _able_workers(game, seat, lambda it: any_open_action(it, seat, "main", player.stock))
        if "captain" in main:
            options.append("private:captain")
        if "crew" in _able_workers(
            game, seat, lambda it: any_open_action(it, seat, "secondary", player.stock)
        ):
            options.append("private:crew")
        if "crew" in main and unused(game, player, "secondary_as_main"):
            options.append("private:promoted")
    return options


def _place(game: Galaxy, seat: Seat, worker: Worker, role: Role, space: str) -> None:
    player = game.players[seat]
    if worker == "captain":
        player.captains -= 1
    elif worker == "crew":
        player.ready_crew -= 1
    else:
        player.lieutenant = "placed"
    player.passed, game.passes = False, 0
    game.placements += (Placement(seat, worker, role, space),)


def _spend_use(player: Player, source: str | None) -> str:
    assert source is not None
    player.used += (source,)
    return source


@step
def begin_turn(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    game.active, game.players[seat].skipping = seat, False
    return [turn(seat), end_turn(seat)]


@step
def end_turn(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    game.active = game.following = None
    game.wormhole_open = game.may_share = False
    if game.passes >= len(game.players):
        return ()
    return [begin_turn(_after(game, seat)[0])]


def _after(game: Galaxy, seat: Seat) -> tuple[Seat, ...]:
    at = game.order.index(seat)
    return game.order[at + 1 :] + game.order[:at]


def _exchange_is_urgent(game: Galaxy, player: Player) -> bool:
    """Otherwise a credit can as well be exchanged when paying."""
    counted = game.round == game.last_round or "refill_empty_stock" in game.powers(player)
    return counted and player.credit > 0 and not player.passed


@step
def turn(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    player = game.players[seat]
    placing, free = flow.once(placing_options, game, seat), flow.once(free_options, game, seat, "before")
    option = PASS
    if placing or free or _exchange_is_urgent(game, player):
        ends_round = game.passes == len(game.players) - 1
        option = flow.ask(seat, "turn", [*placing, *free, *exchanges(player), PASS], ends_round=ends_round)
    if option == PASS:
        game.passes += 1
        flow.tell("passed", seat=seat, again=player.passed)
        player.passed = True
        return ()
    if option not in placing:
        return [free_action(seat, option), turn(seat)]
    verb, subject, *rest = option.split(":")
    if verb == "main":
        action, shared = cast("Action", subject), _occupied(game, "main", subject)
        _place(game, seat, "captain", "main", action)
        flow.tell("placed", seat=seat, action=action, shared=shared)
        followers = [] if shared else [invite_followers(seat, action)]
        return [perform(seat, action, "main"), wrap_up(seat), *followers]
    if verb == "planet":
        return [*_visit(game, flow, seat, subject, cast("Worker", rest[0])), wrap_up(seat)]
    worker: Worker = "captain" if subject == "captain" else "crew"
    source = _spend_use(player, unused(game, player, "private_omni_space"))
    if subject == "promoted":
        _spend_use(player, unused(game, player, "secondary_as_main"))
    _place(game, seat, worker, "private", "omni")
    flow.tell("private", seat=seat, worker=worker, source=source)
    granted = Effect(do="action", level="secondary" if subject == "crew" else "main")
    teamwork = triggered(game, seat, "secondary_action") if subject == "promoted" else []
    return [*resolve(seat, [granted], source), *teamwork, wrap_up(seat)]


def _visit(game: Galaxy, flow: Flow, seat: Seat, node: NodeId, worker: Worker) -> Steps:
    player, planet = game.players[seat], game.box.planets[game.sites[node].planet]
    if node not in player.outposts:
        _spend_use(player, unused(game, player, "use_rival_action_planet"))
    _place(game, seat, worker, "planet", node)
    flow.tell("sent", seat=seat, worker=worker, node=node, planet=planet.id)
    return [*resolve(seat, planet.effects, f"planet:{planet.id}"), *triggered(game, seat, "planet_action")]


@step
def wrap_up(game: Galaxy, flow: Flow, seat: Seat) -> Steps:
    if not (free := flow.once(free_options, game, seat, "after")):
        return ()
    option = flow.ask(seat, "free", [*free, *exchanges(game.players[seat]), DONE])
    return () if option == DONE else [free_action(seat, option), wrap_up(seat)]


@step
def invite_followers(game: Galaxy, flow: Flow, leader: Seat, action: Action) -> Steps:
    game.following = action
    return [follow(seat, action) for seat in _after(game, leader)]


def follow_options(game: Galaxy, seat: Seat, action: Action) -> list[str]:
    player = game.players[seat]
    if not (player.captains or player.ready_crew or player.lieutenant == "ready"):
        return []

    def able(level: Level) -> list[Worker]:
        return _able_workers(
            game, seat, lambda it: not action_obstacle(it, seat, action, level, player.stock)
        )

    options = [f"follow:{it}" for it in able("secondary")]
    if unused(game, player, "secondary_as_main"):
        options += [f"promote:{it}" for it in able("main")]
    if player.lieutenant == "ready" and not action_obstacle(game, seat, action, "main", player.stock):
        options.append("follow:lieutenant")
    return options


@step
def follow(game: Galaxy, flow: Flow, seat: Seat, action: Action) -> Steps:
    """A player who visibly cannot follow is not stopped."""
    player = game.players[seat]
    if not (options := flow.once(follow_options, game, seat, action)):
        return ()
    option = PASS
    if not player.skipping:
        option = flow.ask(seat, "follow", [*options, PASS], action=action, leader=game.active)
    if option == PASS:
        flow.tell("declined", seat=seat, action=action)
        return ()
    verb, _, name = option.partition(":")
    worker = cast("Worker", name)
    if verb == "promote":
        _spend_use(player, unused(game, player, "secondary_as_main"))
    level: Level = "main" if verb == "promote" or worker == "lieutenant" else "secondary"
    _place(game, seat, worker, "follow", action)
    flow.tell("followed", seat=seat, worker=worker, action=action, level=level)
    teamwork = [] if worker == "lieutenant" else triggered(game, seat, "secondary_action")
    return [perform(seat, action, level), *teamwork]


def asides(game: Galaxy, seat: Seat) -> tuple[str, ...]:
    """A seat can answer the offers to follow ahead, until its next turn."""
    player = game.players[seat]
    if player.skipping:
        return (RESUME,)
    return (
        (SKIP,) if game.stage == "actions" and (ready_workers(player) or player.lieutenant == "ready") else ()
    )


def take_aside(game: Galaxy, flow: Flow, seat: Seat, option: str) -> Steps:
    game.players[seat].skipping = option == SKIP
    return ()
