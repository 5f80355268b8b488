"""What a player may do between the steps of its own turn (T11), and the bonus tokens' own effects."""

from typing import Literal, TypeAlias

from starhall.games.transgalactica.asking import offer
from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Effect, Power
from starhall.games.transgalactica.missions import complete, completing_obstacle
from starhall.games.transgalactica.paying import pay_for, ways
from starhall.games.transgalactica.rewards import can_act, resolve, resolves
from starhall.games.transgalactica.senate import senate_options, take_seat
from starhall.games.transgalactica.standing import unused
from starhall.games.transgalactica.state import Galaxy, Player, step
from starhall.kernel.flow import Flow
from starhall.kernel.piles import without
from starhall.kernel.records import Seat
from starhall.kernel.steps import Steps

Moment: TypeAlias = Literal["before", "during", "after"]
"""Beside the turn's one action."""

EXCHANGES = ("exchange:ore", "exchange:energy")
_TOO_LATE: dict[Moment, tuple[str, ...]] = {
    "before": (),
    "during": ("use_occupied_action",),
    "after": ("use_occupied_action", "wormhole_access"),
}


def token_acts(game: Galaxy, seat: Seat, token: str, moment: Moment = "before") -> bool:
    effects, too_late = game.box.tokens[token].effects, _TOO_LATE[moment]
    return can_act(game, seat, [it for it in effects if it.do not in too_late] if too_late else effects)


def _acting(game: Galaxy, seat: Seat, verb: str, tokens: tuple[str, ...], moment: Moment) -> list[str]:
    options = []
    for token in tokens:
        if (option := f"{verb}:{token}") not in options and token_acts(game, seat, token, moment):
            options.append(option)
    return options


def _own_turn_powers(game: Galaxy, seat: Seat) -> dict[Ref, Power]:
    player = game.players[seat]
    return {
        source: power
        for source, power in game.powers(player).get("own_turn", ())
        if player.used.count(source) < power.per_round
        and (power.cost is None or ways(player.stock, (power.cost,)))
        and can_act(game, seat, power.effects)
    }


def free_options(game: Galaxy, seat: Seat, moment: Moment) -> list[str]:
    """All but the exchanges, which are never worth stopping a player for. A follower has none."""
    if game.active != seat or game.following is not None:
        return []
    player = game.players[seat]
    options = _acting(game, seat, "token", player.tokens, moment) if player.tokens else []
    if player.reserve and unused(game, player, "bonus_token_reserve"):
        options += _acting(game, seat, "reserve", player.reserve, moment)
    for mission in player.missions:
        if not completing_obstacle(game, player, mission):
            options.append(f"complete:{mission}")
    options += senate_options(game, seat)
    if "own_turn" in game.powers(player):
        options += [f"power:{it}" for it in _own_turn_powers(game, seat)]
    return options


def meanwhile(game: Galaxy, seat: Seat, source: Ref) -> list[str]:
    """Free actions come between the parts of an action, and not inside a reward."""
    return free_options(game, seat, "during") if source.startswith("action:") else []


def exchanges(player: Player) -> tuple[str, ...]:
    return EXCHANGES if player.credit else ()


@step
def free_action(game: Galaxy, flow: Flow, seat: Seat, option: str) -> Steps:
    player = game.players[seat]
    verb, _, subject = option.partition(":")
    player.passed, game.passes = False, 0
    if verb == "power":
        return _use_power(game, flow, seat, subject)
    if verb == "complete":
        return [complete(seat, subject, True)]
    if verb == "senate":
        return take_seat(game, flow, seat, *subject.split(":"))
    if verb == "exchange":
        player.credit -= 1
        setattr(player, subject, getattr(player, subject) + 1)
        flow.tell("exchanged", seat=seat, resource=subject)
        return ()
    if verb == "token":
        player.tokens = without(player.tokens, subject)
    else:
        player.reserve = without(player.reserve, subject)
        player.used += (unused(game, player, "bonus_token_reserve") or "",)
    player.spent += (subject,)
    flow.tell("token_used", seat=seat, token=subject, origin="hand" if verb == "token" else "reserve")
    return resolve(seat, game.box.tokens[subject].effects, f"token:{subject}")


def _use_power(game: Galaxy, flow: Flow, seat: Seat, source: Ref) -> Steps:
    player, power = game.players[seat], _own_turn_powers(game, seat)[source]
    player.used += (source,)
    flow.tell("power_used", seat=seat, source=source)
    payment = [pay_for(seat, (power.cost,), source)] if power.cost else []
    return [*payment, *resolve(seat, power.effects, source)]


def _reusable(game: Galaxy, seat: Seat, _: Effect) -> list[str]:
    """Not one that would only reuse another."""
    tokens = game.box.tokens
    return [
        it
        for it in dict.fromkeys(game.players[seat].spent)
        if it not in game.box.reusing and can_act(game, seat, tokens[it].effects)
    ]


@resolves("reuse_bonus_token", _reusable)
@step
def reuse_token(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    options = [f"reuse:{it}" for it in _reusable(game, seat, effect)]
    if not (option := offer(flow, seat, "reuse", options, source=source)):
        return ()
    player, token = game.players[seat], option.partition(":")[2]
    player.spent = without(player.spent, token)
    game.boxed = tuple(sorted((*game.boxed, token)))
    flow.tell("token_used", seat=seat, token=token, origin="spent")
    return resolve(seat, game.box.tokens[token].effects, f"token:{token}")


@resolves("wormhole_access", lambda game, *_: not game.wormhole_open)
@step
def open_wormhole(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    game.wormhole_open = game.wormhole_open or game.active == seat
    return ()


def _could_share(game: Galaxy, seat: Seat, _: Effect) -> bool:
    taken = any(it.role == "main" and it.seat != seat for it in game.placements)
    return taken and game.players[seat].captains > 0 and not game.may_share


@resolves("use_occupied_action", _could_share)
@step
def allow_sharing(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    game.may_share = game.may_share or game.active == seat
    return ()


@resolves(
    "double_income",
    lambda game, seat, _: game.round < game.last_round and not game.players[seat].double_income,
)
@step
def double_income(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    game.players[seat].double_income = True
    return ()
