"""Nothing that a seat gets may depend on what is hidden from it."""

import msgspec

from starhall import IllegalMove
from starhall.kernel import saving
from starhall.kernel.chance import Chance
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS, events_for

DEALS = 40


def check_set_up(rules, players, options):
    """Deals that look the same to a spectator tell it the same, and give it the same samples."""
    first_like = {}
    for seed in range(DEALS):
        machine, reports = Machine.start(rules, players, seed, options)
        got = events_for(None, reports), _sample(machine, None)
        assert got == first_like.setdefault(_seen(machine, None), got), "the set-up has a leak"


def check_secrecy(machine, moves, illegal, random):
    observer = random.choice([None, *range(len(machine.state.players))])
    seed = random.getrandbits(32)
    twin = machine.determinize(observer, seed)
    assert machine.rules.audit(twin.state) == [], "a redeal is no possible position"
    assert _seen(twin, observer) == _seen(machine, observer), "a redeal changed a view or an option: a leak"
    if observer is not None and (view_from := machine.rules.view_from):
        sent = msgspec.json.encode(view_from(machine.state, machine.view(None), observer))
        assert sent == msgspec.json.encode(machine.view(observer)), "a table would send another view"
    assert twin.waiting_for() == machine.waiting_for(), "a redeal changed who is asked: a leak"
    assert _sample(twin, observer) == _sample(machine, observer), "a redeal depends on a secret: a leak"
    if observer is not None and illegal not in moves.get(observer, ()):
        assert _refusal(twin, observer, illegal) == _refusal(machine, observer, illegal), (
            "a refusal has a leak"
        )

    seat = random.choice(list(moves))
    _check_events(machine, twin, observer, seat, random.choice(moves[seat]))
    _check_other_luck(machine, seat, random.choice(moves[seat]), seed)
    if seat != observer:
        _check_unseen_move(machine, observer, seat, random.choice(moves[seat]))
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
    _compare_events(real, twin, (real.apply(seat, option), twin.apply(seat, option)), observer)


def _compare_events(one, other, flows, observer):
    revealed, might_have = ([flow.reports[at] for at in flow.reveals] for flow in flows)
    if revealed == might_have and _seen(one, observer) == _seen(other, observer):
        told, might_have = (events_for(observer, flow.reports) for flow in flows)
        assert told == might_have, f"an event depends on a secret: a leak: {told}"


def _check_other_luck(machine, seat, option, seed):
    """Makes the move with other dice. It needs no redeal, so it finds a secret that a redeal forgets."""
    one, other = machine.clone(), machine.clone()
    other.chance = Chance.from_seed(seed, b"other luck")
    flows = one.apply(seat, option), other.apply(seat, option)
    if one.chance.counter == machine.chance.counter:
        return
    faults = machine.rules.audit(one.state) + machine.rules.audit(other.state)
    assert not faults, faults
    _compare_events(one, other, flows, None)
    for observer in [None, *range(len(machine.state.players))]:
        if events_for(observer, flows[0].reports) == events_for(observer, flows[1].reports):
            assert _seen(one, observer) == _seen(other, observer), "a view shows what no event told: a leak"
            assert _sample(one, observer) == _sample(other, observer), "a redeal keeps a draw: a leak"


def _check_unseen_move(machine, observer, seat, option):
    after = machine.clone()
    if (
        events_for(observer, after.apply(seat, option).reports)
        or after.waiting_for() != machine.waiting_for()
    ):
        return
    if _seen(after, observer) == _seen(machine, observer):
        sample = _sampled_state if _closes_window(machine, seat, option) else _sample
        assert sample(after, observer) == sample(machine, observer), "a redeal keeps an unseen move: a leak"


def _refusal(machine, seat, option):
    try:
        machine.clone().apply(seat, option)
    except IllegalMove as refusal:
        return refusal.causes
    return None


def _check_secret_choice(machine, observer, seat, options):
    """If two options differ in the state but not in the observer's view, nothing else tells them apart."""
    one, other = machine.clone(), machine.clone()
    outcomes = one.play(seat, options[0]), other.play(seat, options[1])
    if any(outcome.final for outcome in outcomes) or _seen(one, observer) != _seen(other, observer):
        return
    told, might_have = (events_for(observer, outcome.reports) for outcome in outcomes)
    # An aside and an answer are no two ways of making one choice: the one may be private, the other public.
    alike = len({it in machine.asides(seat) for it in options}) == 1
    if alike and one.state != other.state:
        assert told == might_have, f"an event depends on a secret: a leak: {told}"
    if told == might_have and one.waiting_for() == other.waiting_for():
        sample = _sampled_state if any(_closes_window(machine, seat, it) for it in options) else _sample
        assert sample(one, observer) == sample(other, observer), "a redeal keeps a secret choice: a leak"


def _closes_window(machine, seat, option):
    """A redeal forgets the passes in an open window, but cannot open one again that they have closed."""
    if option != PASS or not machine.in_window:
        return False
    after = machine.clone()
    after.apply(seat, option)
    return after._place() != machine._place()


def _seen(machine, seat):
    view = msgspec.json.encode(machine.view(seat))
    return (
        view
        if seat is None
        else (view, machine.prompt_of(seat), machine.asides(seat), machine.offer_to(seat))
    )


def _sample(machine, seat):
    return saving.encode(machine.determinize(seat, 0))


def _sampled_state(machine, seat):
    return machine.determinize(seat, 0).state


def _half_answered(machine, seat):
    lane = machine._asking(seat)
    return lane is not None and bool(lane.steps[-1].answers)
