"""The action phase: turns, the three kinds of action, and passing."""

from starhall.games.ti4 import modifiers
from starhall.games.ti4.ability import Use
from starhall.games.ti4.components.box import SYSTEMS
from starhall.games.ti4.components.records import SystemId
from starhall.games.ti4.elimination import eliminate
from starhall.games.ti4.seats import initiatives
from starhall.games.ti4.sheet import expire
from starhall.games.ti4.state import Imperium, step
from starhall.games.ti4.strategy_cards import strategic_action
from starhall.games.ti4.tactical.action import end_tactical_action, tactical_action
from starhall.games.ti4.timing import announce, ask_targets, tidy, window
from starhall.games.ti4.transactions import close_market
from starhall.games.ti4.usable import repertoire, usable
from starhall.games.ti4.windows import Trigger
from starhall.kernel.flow import Flow
from starhall.kernel.records import DONE, PASS, Seat
from starhall.kernel.steps import Steps

_ACTIVATIONS = {system: f"activate:{system}" for system in SYSTEMS}


@step
def action_phase(game: Imperium, flow: Flow) -> Steps:
    game.phase = "action"
    flow.tell("phase", phase="action")
    return [next_turn(-1)]


@step
def next_turn(game: Imperium, flow: Flow, after: int) -> Steps:
    """`after` is an initiative number, which outlasts a player who is eliminated on their own turn."""
    numbers = initiatives(game)
    waiting = [seat for seat in numbers if not game.players[seat].passed]
    if not waiting:
        game.active = None
        close_market(game)
        return []
    seat = game.active = ([it for it in waiting if numbers[it] > after] or waiting)[0]
    game.actions_taken = 0
    flow.tell("turn", seat=seat)
    return [
        window("start_turn", seat=seat),
        take_action(seat),
        end_turn(seat),
        next_turn(numbers[seat]),
    ]


def component_actions(game: Imperium, seat: Seat) -> dict[str, Use]:
    trigger = Trigger(("action",), seat)
    among = repertoire(trigger.windows, game.options.errata, True)
    return usable(game, seat, among, trigger, ()) if among else {}


def activatable(game: Imperium, seat: Seat) -> list[SystemId]:
    player = game.players[seat]
    if not player.pools["tactic"]:
        return []
    free = [it for it in game.galaxy if it is not None and it not in player.tokens]
    if not modifiers.may_activate.acts_on(game, seat):
        return free
    return [it for it in free if not SYSTEMS[it].anomaly or modifiers.may_activate(game, seat, True, it)]


def _actions(game: Imperium, seat: Seat) -> tuple[tuple[str, ...], dict[str, Use]]:
    """The options, if the turn allows an action, and what the component actions among them use."""
    player, taken = game.players[seat], game.actions_taken
    if player.eliminated or taken >= modifiers.actions_per_turn(game, seat, 1):
        return (), {}
    cards = [f"strategic:{card}" for card in player.strategy_cards if card not in player.exhausted]
    targets = map(_ACTIVATIONS.__getitem__, activatable(game, seat))
    components = component_actions(game, seat)
    last_resort = [DONE] if taken else [] if cards else [PASS]
    return (*cards, *targets, *components, *last_resort), components


@step
def take_action(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    """A further action in one turn may be declined, but cannot be a pass (CAR-16)."""
    player, taken = game.players[seat], game.actions_taken
    options, components = flow.once(_actions, game, seat)
    if not options:
        return []
    answer = flow.ask(seat, "action", options, further=bool(taken))
    verb, _, what = answer.partition(":")
    if answer == DONE:
        flow.tell("declined", seat=seat, what="further_action")
        return []
    if answer == PASS:
        player.passed = True
        flow.tell("passed", seat=seat)
        return []
    if use := components.get(answer):
        return [announce(ask_targets(game, flow.ask, use), ()), end_action(seat, taken)]
    game.actions_taken += 1
    action = tactical_action(seat, what) if verb == "activate" else strategic_action(seat, what)
    return [action, end_action(seat, taken)]


@step
def end_action(game: Imperium, flow: Flow, seat: Seat, taken_before: int) -> Steps:
    """A card that was cancelled has not used up the action (CRD-3)."""
    if game.actions_taken == taken_before:
        return [take_action(seat)]
    return [tidy(), eliminate(), window("after_action", seat=seat), take_action(seat)]


@step
def cut_turn_short(game: Imperium, flow: Flow) -> Steps:
    flow.tell("turn_ended", seat=game.active)
    flow.unwind(end_turn)
    return [end_tactical_action(), tidy(), eliminate()]


@step
def end_turn(game: Imperium, flow: Flow, seat: Seat) -> Steps:
    expire(game, "turn")
    close_market(game, turn_of=seat)
    return []
