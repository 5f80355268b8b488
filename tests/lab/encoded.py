"""What must hold of an encoding in any position.

As a plugin (`pytest -p tests.lab.encoded tests/games`) it checks the positions of the rules' own tests, which
make every card act. Random play would never meet most of them.
"""

import re
from collections import Counter
from itertools import count

import msgspec
import pytest

from starhall.kernel.machine import Machine
from starhall.lab.encoding import encoding_for

UNLIMITED = re.compile(r"amount:\d\d+|die:\d\d+|move:\w+:\d+:\d+|pay:\d.*")
"""The only options that may need a spare action."""
MOVES_A_TEST = 120


def encoding_in(machine):
    return encoding_for(machine.rules.id, machine.state.options)


def check_options(machine):
    encoding = encoding_in(machine)
    asked = [it.options + machine.asides(it.seat) for it in machine.prompts()]
    for options in asked:
        legal = encoding.legal(options)
        assert set(legal.values()) == {it for it in options if not it.endswith(":")}
        spared = [option for action, option in legal.items() if encoding.actions[action] != option]
        assert [it for it in spared if not UNLIMITED.fullmatch(it)] == []


def check_whole(machine, seat, decode=True):
    """The array is the view and the prompt again, with nothing left out."""
    encoding, view = encoding_in(machine), machine.view(seat)
    prompt = None if seat is None else machine.offer_to(seat) or machine.prompt_of(seat)
    array = encoding.observe(view, prompt)
    if decode or array[0]:
        seen, kind, context = encoding.decode(array)
        assert differences(msgspec.to_builtins(view), msgspec.to_builtins(seen)) == []
        assert seen == view
        assert kind == (prompt and prompt.kind)
        assert differences(plain(prompt.context if prompt else {}), plain(context), kind) == []
    assert array[0] == 0
    return array


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def differences(one, other, path=""):
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return [it for key in one for it in differences(one[key], other[key], f"{path}.{key}")]
    if isinstance(one, list | tuple) and isinstance(other, list | tuple) and len(one) == len(other):
        return [it for pair in zip(one, other, strict=True) for it in differences(*pair, path)]
    return [] if one == other and type(one) is type(other) else [f"{path}: {one!r} became {other!r}"]


FAULTS, CHECKED, DECODED = {}, Counter(), set()


def _check(machine, test):
    """Decoding is slow, so it is done for each new list of options."""
    CHECKED[machine.rules.id] += 1
    try:
        check_options(machine)
        for prompt in machine.prompts()[:1]:
            check_whole(machine, prompt.seat, decode=prompt.options not in DECODED)
            DECODED.add(prompt.options)
    except Exception as error:
        FAULTS.setdefault(str(error)[:300], test)


@pytest.fixture(autouse=True)
def watch_the_moves(request, monkeypatch):
    apply, moves = Machine.apply, count()

    def watched(machine, seat, option):
        if "encoding" not in machine.rules.tools or (move := next(moves)) >= MOVES_A_TEST:
            return apply(machine, seat, option)
        if move == 0:
            _check(machine, request.node.nodeid)
        flow = apply(machine, seat, option)
        _check(machine, request.node.nodeid)
        return flow

    monkeypatch.setattr(Machine, "apply", watched)


def pytest_sessionfinish(session):
    print(f"\nPositions encoded: {dict(CHECKED)}. Faults: {len(FAULTS)}")
    for fault, test in FAULTS.items():
        print(f"{test}: {fault}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
