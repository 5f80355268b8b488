"""Nothing that a seat gets may depend on what is hidden from it."""

import msgspec

from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.records import events_for


def check_secrecy(machine, moves, random):
    observer = random.choice([None, *range(len(machine.state.players))])
    seed = random.getrandbits(32)
    twin = machine.determinize(observer, seed)
    assert machine.rules.audit(twin.state) == [], "a redeal is no possible position"
    assert _seen(twin, observer) == _seen(machine, observer), "a redeal changed a view or an option: a leak"
    assert twin.waiting_for() == machine.waiting_for(), "a redeal changed who is asked: a leak"
    assert _sample(twin, observer) == _sample(machine, observer), "a redeal depends on a secret: a leak"
    seat = random.choice(list(moves))
    _check_events(machine, twin, observer, seat, random.choice(moves[seat]))
    if seat != observer and len(moves[seat]) > 1:
        _check_secret_choice(machine, observer, seat, random.sample(moves[seat], 2))


def _check_events(machine, twin, observer, seat, option):
    """With the same dice and another deal, a move tells only what it reveals or the view then shows."""
    prompt = twin.prompt_of(seat)
    if seat != observer and _half_answered(machine, seat):
        return  # The twin forgot the earlier answers, so its seat is at another question.
    if option not in (*(prompt.options if prompt else ()), *twin.asides(seat)):
        return
    twin.chance = Chance(machine.chance.key, machine.chance.counter)
    real = machine.clone()
    flows = real.apply(seat, option), twin.apply(seat, option)
    revealed, might_have = ([flow.reports[at] for at in flow.reveals] for flow in flows)
    if _seen(real, observer) == _seen(twin, observer) and revealed == might_have:
        told, might_have = (events_for(observer, flow.reports) for flow in flows)
        assert told == might_have, f"an event depends on a secret: a leak: {told}"


def _check_secret_choice(machine, observer, seat, options):
    """If two options differ in the state but not in the observer's view, nothing else tells them apart."""
    one, other = machine.clone(), machine.clone()
    outcomes = one.play(seat, options[0]), other.play(seat, options[1])
    if any(outcome.final for outcome in outcomes) or _seen(one, observer) != _seen(other, observer):
        return
    if one.state != other.state:
        told, might_have = (events_for(observer, outcome.reports) for outcome in outcomes)
        assert told == might_have, f"an event depends on a secret: a leak: {told}"
    if one.waiting_for() == other.waiting_for():
        assert _sample(one, observer) == _sample(other, observer), "a redeal keeps a secret choice: a leak"


def _seen(machine, seat):
    view = msgspec.json.encode(machine.view(seat))
    return view if seat is None else (view, machine.prompt_of(seat), machine.asides(seat))


def _sample(machine, seat):
    return saving.encode(machine.determinize(seat, 0))


def _half_answered(machine, seat):
    lane = machine._asking(seat)
    return lane is not None and bool(lane.steps[-1].answers)
