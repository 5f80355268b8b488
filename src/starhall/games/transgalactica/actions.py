"""The eight actions, main and secondary (rulebook, "Obszary akcji na panelu działań")."""

from starhall.games.transgalactica.cards import marking_options
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import (
    ACTIONS,
    Action,
    Cost,
    Effect,
    Level,
    TrackId,
)
from starhall.games.transgalactica.exploration import Trip, can_explore, explore
from starhall.games.transgalactica.missions import taking_options
from starhall.games.transgalactica.obstacles import CANNOT_PAY, NO_EFFECT, Obstacle
from starhall.games.transgalactica.outposts import can_mine, harvests, mining_payouts
from starhall.games.transgalactica.paying import Costs, ask_payment, discounted, less, pay, pay_for, ways
from starhall.games.transgalactica.rewards import pay_out, resolve, resolves, triggered
from starhall.games.transgalactica.state import Galaxy, Player, Stock, step
from starhall.games.transgalactica.tracks import climb, step_obstacle
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

COPIED = ACTIONS[1:]
"""T9: all but the omni action."""
_FEE = (Cost(credit=1), Cost(alien=1))
COSTS: dict[tuple[Action, Level], Costs] = {
    ("omni", "main"): _FEE,
    ("omni", "secondary"): _FEE,
    ("trade", "main"): (Cost(ore=2), Cost(ore=1, alien=1)),
    ("trade", "secondary"): (Cost(ore=2, alien=1),),
    ("military", "main"): (Cost(energy=1, credit=1), Cost(energy=2)),
    ("military", "secondary"): (Cost(energy=2, credit=1),),
}
_BESIDES: dict[TrackId, tuple[str, Effect]] = {
    "technology": ("mark", Effect(do="mark_technology")),
    "politics": ("mission", Effect(do="take_mission")),
    "production": ("collect", Effect(do="collect")),
}
"""What these tracks' actions offer beside steps."""


def action_costs(game: Galaxy, player: Player, action: Action, level: Level) -> Costs:
    costs = COSTS.get((action, level), ())
    return discounted(game, player, costs, "trade_step") if action == "trade" else costs


def takes_mining_token(game: Galaxy, player: Player) -> bool:
    """T22."""
    return game.mining_token is not None and len(player.mining) < len(
        game.box.panel.mining_track.needs_politics
    )


def _modes(game: Galaxy, player: Player, track: TrackId, level: Level) -> list[str]:
    climbs = not step_obstacle(game, player, track)
    ahead = int(climbs and level == "main")
    if track == "production":
        other = bool(harvests(game, player))
    else:
        other = bool((marking_options if track == "technology" else taking_options)(game, player, ahead))
    return [mode for mode, possible in (("advance", climbs), (_BESIDES[track][0], other)) if possible]


def action_obstacle(game: Galaxy, seat: Seat, action: Action, level: Level, stock: Stock) -> Obstacle | None:
    """Whatever the workers and the spaces. An action that would change nothing is not offered."""
    player = game.players[seat]
    if action == "omni":
        return None if _omni_fees(game, seat, level) else CANNOT_PAY
    if action == "trade" or action == "military":
        if obstacle := step_obstacle(game, player, action):
            return obstacle
        return None if ways(stock, action_costs(game, player, action, level)) else CANNOT_PAY
    if action == "exploration":
        acts = can_explore(game, seat, level, stock)
    elif action == "mining":
        acts = can_mine(game, player) or (level == "main" and takes_mining_token(game, player))
    else:
        acts = not step_obstacle(game, player, action) or bool(_modes(game, player, action, level))
    if acts:
        return None
    powers = game.powers(player)
    rewarded = f"{action}_action" in powers or (level == "secondary" and "secondary_action" in powers)
    return None if rewarded else NO_EFFECT


def _omni_fees(game: Galaxy, seat: Seat, level: Level) -> bool:
    stock = game.players[seat].stock
    for fee in ways(stock, _FEE):  # noqa: SIM110
        if any_open_action(game, seat, level, less(stock, fee)):
            return True
    return False


def any_open_action(game: Galaxy, seat: Seat, level: Level, stock: Stock) -> bool:
    """Those at the end are the quickest to tell, and the first tried is nearly always open."""
    for action in reversed(COPIED):  # noqa: SIM110
        if not action_obstacle(game, seat, action, level, stock):
            return True
    return False


def _ask_action(flow: Flow, seat: Seat, actions: list[Action], level: Level, source: Ref) -> Action:
    options = {f"action:{it}": it for it in actions}
    return options[flow.ask_openly(seat, "action", list(options), level=level, source=source)]


@step
def perform(game: Galaxy, flow: Flow, seat: Seat, action: Action, level: Level) -> Steps:
    player, source = game.players[seat], f"action:{action}"
    if action == "omni":
        return [omni(seat, level)]
    if action == "exploration":
        return [*triggered(game, seat, "exploration_action"), explore(seat, Trip(level))]
    if action == "mining":
        if level == "main" and takes_mining_token(game, player) and game.mining_token:
            player.mining += (game.mining_token,)
            flow.tell("mining_gained", seat=seat, mining=game.mining_token)
            game.mining_token = None
        mined = pay_out(game, flow, seat, mining_payouts(game, player), source)
        return [*mined, *triggered(game, seat, "mining_action")]
    if action == "trade" or action == "military":
        return [pay_for(seat, action_costs(game, player, action, level), source), climb(seat, action, source)]
    besides = [_BESIDES[action][1]]
    if (action, level) == ("production", "main"):
        return [climb(seat, action, source), *resolve(seat, besides, source)]
    if not (modes := flow.once(_modes, game, player, action, level)):
        return ()
    advancing = flow.ask_openly(seat, "mode", modes, action=action, level=level) == "advance"
    steps = advancing + (level == "main") if "advance" in modes else 0
    if not steps:
        flow.tell("chose_mode", seat=seat, action=action)
    climbs = [climb(seat, action, source) for _ in range(steps)]
    return climbs if advancing else climbs + resolve(seat, besides, source)


def _fees_by_action(game: Galaxy, seat: Seat, level: Level) -> dict[Action, list[Stock]]:
    """Only a fee that leaves enough for the action is offered."""
    stock = game.players[seat].stock
    payments = [(fee, less(stock, fee)) for fee in ways(stock, _FEE)]
    fees: dict[Action, list[Stock]] = {}
    for action in COPIED:
        for fee, left in payments:
            if not action_obstacle(game, seat, action, level, left):
                fees.setdefault(action, []).append(fee)
    return fees


@step
def omni(game: Galaxy, flow: Flow, seat: Seat, level: Level) -> Steps:
    """T9."""
    fees, source = flow.once(_fees_by_action, game, seat, level), "action:omni"
    action = _ask_action(flow, seat, list(fees), level, source)
    fee = ask_payment(flow, seat, fees[action], source)
    flow.tell("acted", seat=seat, action=action, level=level, source=source)
    pay(game, flow, seat, fee, source)
    return [perform(seat, action, level)]


def _granted(game: Galaxy, seat: Seat, effect: Effect) -> list[Action]:
    stock, actions = game.players[seat].stock, COPIED if effect.action == "any" else (effect.action,)
    return [it for it in actions if not action_obstacle(game, seat, it, effect.level, stock)]


def _any_granted(game: Galaxy, seat: Seat, effect: Effect) -> bool:
    stock = game.players[seat].stock
    if effect.action == "any":
        return any_open_action(game, seat, effect.level, stock)
    return not action_obstacle(game, seat, effect.action, effect.level, stock)


@resolves("action", _any_granted)
@step
def granted_action(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    """It takes no worker and no space, and nobody follows."""
    if not (actions := flow.once(_granted, game, seat, effect)):
        return ()
    action = _ask_action(flow, seat, actions, effect.level, source)
    flow.tell("acted", seat=seat, action=action, level=effect.level, source=source)
    teamwork = triggered(game, seat, "secondary_action") if effect.level == "secondary" else []
    return [perform(seat, action, effect.level), *teamwork]
