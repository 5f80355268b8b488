"""A round: the priority track, the action tiles and the endings (rulebook, "Przebieg gry", "Koniec gry")."""

from collections.abc import Callable

from starhall.games.new_frontiers.components.powers import GOODS
from starhall.games.new_frontiers.components.tiles import TileId
from starhall.games.new_frontiers.consume import trade_consume_action
from starhall.games.new_frontiers.develop import develop_action
from starhall.games.new_frontiers.empire import has, spaces
from starhall.games.new_frontiers.explore import explore_action, world_limit
from starhall.games.new_frontiers.goals import (
    draw_goals,
    offer_to_reveal,
    reveal_goal,
    stockpile_may_be_hidden,
)
from starhall.games.new_frontiers.pieces import ask_kind, gain
from starhall.games.new_frontiers.powers import trigger
from starhall.games.new_frontiers.produce import produce_action, stockpiling
from starhall.games.new_frontiers.scoring import points, totals_by_kind
from starhall.games.new_frontiers.settle import settle_action
from starhall.games.new_frontiers.state import (
    ACTIONS,
    FEWEST_COLONISTS,
    MOST_COLONIES,
    MOST_SPACES,
    Action,
    Ending,
    Frontiers,
    step,
)
from starhall.games.new_frontiers.turns import unnamed
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

_OPTIONS = {action: f"action:{action}" for actions in ACTIONS.values() for action in actions}
_ACTION_OF = {option: action for action, option in _OPTIONS.items()}
_END_SLOTS: dict[Action | None, str] = {
    "explore": "explore:end",
    "develop": "develop:end",
    "settle": "settle:end",
    "produce": "produce:end",
    "trade_consume": "consume:end",
}


@step
def begin_round(game: Frontiers, flow: Flow, number: int) -> Steps:
    game.round, game.stage, game.selected = number, "select", []
    if number == 1:
        for player in game.players:
            player.kinds.clear()  # A home colony of any kind was named for its first good.
    flow.tell("round", round=number)
    return _SELECT


def _open_actions(game: Frontiers) -> list[str]:
    return [_OPTIONS[it] for it in ACTIONS[game.options.goals] if it not in game.selected]


@step
def select_action(game: Frontiers, flow: Flow) -> Steps:
    disc, track = len(game.selected), game.track
    action = _ACTION_OF[flow.ask(track[disc], "action", flow.once(_open_actions, game))]
    game.selected.append(action)
    game.stage, game.action = "action", action
    order = track[disc:] + track[:disc]
    # Two players have two discs each.
    game.order = tuple(order if len(order) == len(game.players) else dict.fromkeys(order))
    flow.tell("selected", seat=track[disc], action=action)
    return [offer_to_reveal(), begin_action()] if stockpile_may_be_hidden(game) else _begin(game, flow)


@step
def begin_action(game: Frontiers, flow: Flow) -> Steps:
    return _begin(game, flow)


def _begin(game: Frontiers, flow: Flow) -> Steps:
    assert game.action is not None
    steps = [*_ACTIONS[game.action](game, flow)]
    slot = _END_SLOTS.get(game.action)
    if slot is not None:
        for seat in game.order:
            if has(game, game.players[seat], slot):
                steps.append(closing_powers(seat))
    steps += _TIDY_AND_END if game.action in ("explore", "settle", "produce") else _END
    return steps


def _retreat(game: Frontiers, flow: Flow) -> Steps:
    gain(game, flow, game.order[0], None, credits=2)
    return ()


def _envoys(game: Frontiers, flow: Flow) -> Steps:
    gain(game, flow, game.order[0], None, vp=1)
    _move_disc(game, flow, 0)
    return ()


def _chart_goals(game: Frontiers, flow: Flow) -> Steps:
    _move_disc(game, flow, max(0, len(game.selected) - 2))
    gain(game, flow, game.order[0], None, credits=1)
    return draw_goals(game, flow, game.order[0])


def _move_disc(game: Frontiers, flow: Flow, place: int) -> None:
    disc = len(game.selected) - 1
    if place != disc:
        game.track.insert(place, game.track.pop(disc))
        game.selected.insert(place, game.selected.pop())
        flow.tell("moved", seat=game.order[0], place=place + 1, track=tuple(game.track))


_ACTIONS: dict[Action, Callable[[Frontiers, Flow], Steps]] = {
    "retreat": _retreat,
    "chart_goals": _chart_goals,
    "develop": develop_action,
    "explore": explore_action,
    "settle": settle_action,
    "produce": produce_action,
    "trade_consume": trade_consume_action,
    "envoys": _envoys,
}


@step
def closing_powers(game: Frontiers, flow: Flow, seat: Seat) -> Steps:
    """Those that look at what everyone has done in the action."""
    return trigger(game, flow, seat, _END_SLOTS[game.action])


@step
def tidy_up(game: Frontiers, flow: Flow) -> Steps:
    return stockpiling(game) if game.action == "produce" else world_limit(game)


@step
def end_action(game: Frontiers, flow: Flow) -> Steps:
    if game.table:
        game.bag, game.table = sorted(game.bag + game.table), []
    for ending in _triggered(game):
        if ending not in game.endings:
            game.endings += (ending,)
            flow.tell("last_round", ending=ending)
    for player in game.players:
        if player.fresh or player.used or player.boosts or player.produced or player.consumed:
            player.fresh = player.used = player.boosts = player.produced = player.consumed = ()
        player.kinds.clear()
    game.stage, game.action, game.order = "select", None, ()
    return _SELECT if len(game.selected) < len(game.track) else [end_round()]


def _triggered(game: Frontiers) -> list[Ending]:
    endings: list[Ending] = []
    if game.action == "develop":
        for player in game.players:
            if player.fresh and spaces(game, player) > MOST_SPACES:
                endings.append("developments")
    elif game.action == "settle":
        for player in game.players:
            if len(player.colonies) > MOST_COLONIES:
                endings.append("colonies")
        if game.colonists < FEWEST_COLONISTS:
            endings.append("colonists")
    if game.pool <= 0:
        endings.append("pool")
    return endings


@step
def end_round(game: Frontiers, flow: Flow) -> Steps:
    if not game.endings and game.round >= game.options.max_rounds:
        game.endings = ("round_limit",)
    if game.endings:
        game.stage = "scoring"
        reveal_goal(game, flow)
        seats = dict.fromkeys(game.track)
        return [
            *(name_for_scoring(it, world) for it in seats for world in unnamed(game, game.players[it])),
            finish(),
        ]
    if "produce" not in game.selected:
        game.produce_credits += 1
        flow.tell("produce_passed_over", credits=game.produce_credits)
    _tell_standings(game, flow)
    return [begin_round(game.round + 1)]


@step
def name_for_scoring(game: Frontiers, flow: Flow, seat: Seat, world: TileId) -> Steps:
    totals = totals_by_kind(game, game.players[seat], world)
    if any(totals[good] != totals[GOODS[0]] for good in GOODS):
        ask_kind(game, flow, seat, world, totals=totals)
    return ()


@step
def finish(game: Frontiers, flow: Flow) -> Steps:
    game.stage = "over"
    _tell_standings(game, flow)
    for ending in game.endings:
        flow.tell("ending", ending=ending)
    return ()


def _tell_standings(game: Frontiers, flow: Flow) -> None:
    if flow.telling:
        flow.tell("standings", round=game.round, scores=[points(game, it) for it in game.players])


# Steps never change, so the commonest are built once.
_SELECT, _END, _TIDY_AND_END = (select_action(),), (end_action(),), (tidy_up(), end_action())
