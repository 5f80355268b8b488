"""Resolving effects. Each kind of effect is a step, which its chapter of the rules enters here."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from starhall.games.transgalactica.components.box import Ref
from starhall.games.transgalactica.components.effects import Do, Effect, When
from starhall.games.transgalactica.paying import (
    amounts,
    as_options,
    ask_deal,
    ask_payment,
    bundles,
    pay,
    ways,
)
from starhall.games.transgalactica.state import Galaxy, Part, Stock, step
from starhall.kernel.flow import Flow
from starhall.kernel.records import Seat
from starhall.kernel.steps import Step, StepKind, Steps

Handler: TypeAlias = StepKind[[Seat, Effect, Ref]]
Test: TypeAlias = Callable[[Galaxy, Seat, Effect], object]
Payout: TypeAlias = tuple[Ref, tuple[Effect, ...]]

MOST_PICKED = 6
"""Resources in one question."""

_HANDLERS: dict[Do, tuple[Handler, Test]] = {}
_PARTS: dict[str, Part] = {
    "phase": "income", "track": "income", "board": "income", "fleet": "income", "action": "mining",
    "mining": "mining", "mission": "missions", "office": "senate", "pirate": "pirates", "planet": "planets",
    "technology": "technologies",
}  # fmt: skip


def resolves(do: Do, can_act: Test = lambda *_: True) -> Callable[[Handler], Handler]:
    """`can_act` says whether the effect would do anything now."""

    def enter(handler: Handler) -> Handler:
        _HANDLERS[do] = handler, can_act
        return handler

    return enter


def resolve(seat: Seat, effects: Iterable[Effect], source: Ref) -> list[Step]:
    steps = []
    for effect in effects:
        steps.append(_HANDLERS[effect.do][0](seat, effect, source))
    return steps


def can_act(game: Galaxy, seat: Seat, effects: Iterable[Effect]) -> bool:
    for effect in effects:  # noqa: SIM110 (a generator would take longer than most of the tests)
        if _HANDLERS[effect.do][1](game, seat, effect):
            return True
    return False


def triggered(game: Galaxy, seat: Seat, when: When) -> list[Step]:
    steps = []
    for source, power in game.powers(game.players[seat]).get(when, ()):
        steps += resolve(seat, power.effects, source)
    return steps


def give(game: Galaxy, flow: Flow, seat: Seat, source: Ref, stock: Stock, vp: int = 0) -> None:
    player = game.players[seat]
    ore, energy, alien, credit = stock
    player.ore += ore
    player.energy += energy
    player.alien += alien
    player.credit += credit
    if vp:
        part = _PARTS.get(source.partition(":")[0], "bonuses")
        player.vp[part] = player.vp.get(part, 0) + vp
    if vp or ore or energy or alien or credit:
        flow.tell(
            "gained", seat=seat, source=source, vp=vp, ore=ore, energy=energy, alien=alien, credit=credit
        )


def added_up(payouts: Iterable[Payout]) -> tuple[Stock, int, int, list[Payout]]:
    """The plain gains, as stock, resources to pick and VP; and the other effects."""
    ore = energy = alien = credit = picks = vp = 0
    others: list[Payout] = []
    for source, effects in payouts:
        for it in effects:
            if it.do == "gain":
                ore, energy, alien = ore + it.ore, energy + it.energy, alien + it.alien
                credit, picks, vp = credit + it.credit, picks + it.any, vp + it.vp
            else:
                others.append((source, (it,)))
    return Stock(ore, energy, alien, credit), picks, vp, others


def pay_out(game: Galaxy, flow: Flow, seat: Seat, payouts: Iterable[Payout], source: Ref) -> list[Step]:
    """Several rewards at once, with their plain gains as one."""
    stock, picks, vp, others = added_up(payouts)
    give(game, flow, seat, source, stock, vp)
    steps = [pick_resources(seat, picks, source)] if picks else []
    return steps + [it for origin, effects in others for it in resolve(seat, effects, origin)]


def _takings(choices: Sequence[Stock]) -> tuple[dict[str, Stock], dict[str, dict[str, int]]]:
    options = as_options("take", choices)
    return options, amounts(options)


def ask_resources(
    flow: Flow, seat: Seat, choices: Sequence[Stock], source: Ref, free: Sequence[str] = ()
) -> Stock | str:
    """One of the `choices`, or of the `free` actions."""
    (options, shown), count = flow.once(_takings, choices), sum(choices[0])
    option = flow.ask_openly(seat, "resources", [*options, *free], source=source, count=count, amounts=shown)
    return options.get(option, option)


@step
def pick_resources(game: Galaxy, flow: Flow, seat: Seat, count: int, source: Ref) -> Steps:
    picked = ask_resources(flow, seat, bundles(min(count, MOST_PICKED)), source)
    assert isinstance(picked, Stock)
    give(game, flow, seat, source, picked)
    return [pick_resources(seat, count - MOST_PICKED, source)] if count > MOST_PICKED else ()


@resolves("gain")
@step
def gain(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    give(game, flow, seat, source, Stock(effect.ore, effect.energy, effect.alien, effect.credit), effect.vp)
    return [pick_resources(seat, effect.any, source)] if effect.any else ()


@resolves("choose", lambda game, seat, effect: any(can_act(game, seat, it) for it in effect.options))
@step
def choose(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    options = {f"choice:{at}": it for at, it in enumerate(effect.options) if can_act(game, seat, it)}
    if not options:
        return ()
    phrases = {option: game.box.phrases[it] for option, it in options.items()}
    chosen = options[flow.ask_openly(seat, "choose", list(options), source=source, phrases=phrases)]
    flow.tell("chose", seat=seat, source=source, phrase=game.box.phrases[chosen])
    if len(chosen) == 1 and chosen[0].do == "pay":
        # Declining now would take the choice back.
        return [deal(seat, chosen[0], source, chosen[0].times, True)]
    return resolve(seat, chosen, source)


def _payments(game: Galaxy, seat: Seat, effect: Effect) -> tuple[Stock, ...]:
    assert effect.cost is not None
    return ways(game.players[seat].stock, (effect.cost,)) if can_act(game, seat, effect.effects) else ()


@resolves("pay", _payments)
@step
def offer_deal(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    return [deal(seat, effect, source, effect.times, False)]


@step
def deal(
    game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref, times: int, agreed: bool
) -> Steps:
    if not (payments := _payments(game, seat, effect)):
        return ()
    if agreed:
        paid: Stock | None = ask_payment(flow, seat, payments, source)
    else:
        paid = ask_deal(
            flow, seat, payments, source=source, phrase=game.box.phrases[effect.effects], times=times
        )
    if paid is None:
        return ()
    pay(game, flow, seat, paid, source)
    again = [deal(seat, effect, source, times - 1, False)] if times > 1 else []
    return [*resolve(seat, effect.effects, source), *again]


@resolves("mobilize", lambda game, seat, _: game.players[seat].pods)
@step
def mobilize(game: Galaxy, flow: Flow, seat: Seat, effect: Effect, source: Ref) -> Steps:
    """T16: the new crew member can work this round."""
    player = game.players[seat]
    if player.pods:
        player.pods -= 1
        player.crew += 1
        player.ready_crew += 1
        flow.tell("mobilized", seat=seat, source=source)
    return ()
