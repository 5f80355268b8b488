"""Opening a window, and using an ability in it."""

from collections.abc import Callable

from msgspec.structs import replace

from starhall.games.ti4.ability import ABILITIES, Ability, Use
from starhall.games.ti4.command import change_pool
from starhall.games.ti4.economy import lose_trade_goods
from starhall.games.ti4.hands import take_from_hand
from starhall.games.ti4.laws import discard_law
from starhall.games.ti4.limits import next_excess
from starhall.games.ti4.notes import play_note
from starhall.games.ti4.seats import priority_order, starting_with
from starhall.games.ti4.state import Imperium, Play, plus, step
from starhall.games.ti4.usable import Used, affordable, reactions, target_options
from starhall.games.ti4.windows import Trigger
from starhall.kernel.flow import Flow
from starhall.kernel.records import PASS, Seat
from starhall.kernel.steps import Step, Steps

INTERRUPTING = ("after_transaction",)
"""A window that opens in the middle of another step, which has its own tidying to come."""


def window(
    *names: str,
    seat: Seat | None = None,
    other: Seat | None = None,
    area: str = "",
    subject: str = "",
    count: int = 0,
    cause: str = "",
) -> Step:
    return react(Trigger(names, seat, other, area, subject, count, cause), None, ())


@step
def react(game: Imperium, flow: Flow, trigger: Trigger, after: Seat | None, used: Used) -> Steps:
    """Priority goes round, starting `after` the last to act, until all decline in a row (TIM-5, TIM-8)."""
    choices, use = flow.once(_in_turn, game, trigger, after, used)
    if choices and (
        reaction := flow.window(
            "react",
            choices,
            window=trigger.windows[0],
            seat=trigger.seat,
            other=trigger.other,
            area=trigger.area or None,
            subject=trigger.subject or None,
            count=trigger.count,
        )
    ):
        seat, option = reaction
        return [announce(ask_targets(game, flow.ask_unseen, choices[seat][option]), used)]
    if use:
        return [announce(ask_targets(game, flow.ask_openly, use), used)]
    if flow.recalled:
        flow.tell("window_closed")  # So that nobody's sample of the game knows more than they do.
    return []


def _in_turn(
    game: Imperium, trigger: Trigger, after: Seat | None, used: Used
) -> tuple[dict[Seat, dict[str, Use]], Use | None]:
    """The choices of each seat in order of priority, as far as the first compulsory ability, if any."""
    asked = reactions(game, trigger, used)
    choices: dict[Seat, dict[str, Use]] = {}
    order = priority_order(game) if len(asked) > 1 else list(asked)
    if after in order:
        order = [*starting_with(order, after)[1:], after]
    for seat in order:
        if seat in asked:
            for use in asked[seat].values():
                if not ABILITIES[use.ability].optional:
                    return choices, use
            choices[seat] = asked[seat]
    return choices, None


def ask_targets(game: Imperium, ask: Callable[..., str], use: Use) -> Use:
    """In the step that chose the ability, so that a card stays hidden until it is played whole."""
    ability = ABILITIES[use.ability]
    for number in range(len(ability.choose)):
        options = target_options(game, ability, use)
        about = {"source": ability.source, "number": number, "picked": use.named}
        use = use.aimed_at(PASS if options == [PASS] else ask(use.seat, "target", options, **about))
    return use


@step
def announce(game: Imperium, flow: Flow, use: Use, used: Used) -> Steps:
    """An action card can be cancelled once its targets are named, and before its costs are paid (CRD-2)."""
    ability = ABILITIES[use.ability]
    if use.owner is not None:
        play_note(game, flow, use.seat, f"{ability.source}:{use.owner}", use.named)
    if ability.zone != "hand":
        return [resolve(use, used)]
    take_from_hand(game, use.seat, ability.source)
    game.playing += (Play(use.seat, ability.source, use.named),)
    flow.reveal("played", seat=use.seat, card=ability.source, targets=list(use.named))
    return [window("when_action_card_played", seat=use.seat, subject=ability.source), resolve(use, used)]


def cancel_card(game: Imperium, flow: Flow) -> None:
    """The action card that was announced last."""
    play = game.playing[-1]
    game.playing = (*game.playing[:-1], replace(play, cancelled=True))
    flow.tell("cancelled", seat=play.seat, card=play.card)


@step
def resolve(game: Imperium, flow: Flow, use: Use, used: Used) -> Steps:
    ability, seat = ABILITIES[use.ability], use.seat
    is_action = use.trigger.windows == ("action",)
    if ability.zone == "hand":
        play, game.playing = game.playing[-1], game.playing[:-1]
        game.action_discards = plus(game.action_discards, play.card)
        # A transaction in the meantime may have taken what was to pay for it.
        if not play.cancelled and not affordable(game, seat, ability.source, ability.cost):
            flow.tell("cancelled", seat=seat, card=play.card)
            play = replace(play, cancelled=True)
        if play.cancelled:
            return [] if is_action else [react(use.trigger, seat, used)]
    elif ability.zone == "table" and not ability.quiet:
        flow.tell("used", seat=seat, source=ability.source, targets=list(use.named))
    _pay(game, flow, seat, ability)
    if is_action:
        game.actions_taken += 1
        return [take_effect(use), tidy()]
    used = used if ability.repeats else (*used, (seat, use.key))
    tidying = [] if use.trigger.windows == INTERRUPTING else [tidy()]
    return [take_effect(use), *tidying, react(use.trigger, seat, used)]


def _pay(game: Imperium, flow: Flow, seat: Seat, ability: Ability) -> None:
    cost = ability.cost
    change_pool(game, flow, seat, "strategy", -cost.strategy_tokens)
    lose_trade_goods(game, flow, seat, cost.trade_goods)
    if cost.exhaust:
        game.players[seat].exhausted = plus(game.players[seat].exhausted, ability.source)
    if cost.discard:
        discard_law(game, flow, ability.source)


@step
def take_effect(game: Imperium, flow: Flow, use: Use) -> Steps:
    return ABILITIES[use.ability].effect(game, flow, use)


@step
def tidy(game: Imperium, flow: Flow) -> Steps:
    """React to losses and gains, then enforce the limits. It follows every ability and every agenda."""
    if game.wrecks:
        wrecks, game.wrecks = game.wrecks, ()
        triggers = [
            Trigger(("after_unit_destroyed",), it.seat, it.by, it.area, it.unit, it.count, it.cause, it.last)
            for it in wrecks
        ]
        return [*(react(trigger, None, ()) for trigger in triggers), tidy()]
    if game.windfalls:
        gainers, game.windfalls = game.windfalls, ()
        return [*(window("after_trade_goods_gained", seat=seat) for seat in gainers), tidy()]
    excess = next_excess(game)
    return [excess, tidy()] if excess else []
