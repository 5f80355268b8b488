"""What must hold of an encoding in any position.

As a plugin (`pytest -p tests.lab.encoded tests/games`) it checks the positions of the rules' own tests, which
make every card act. Random play would never meet most of them.
"""

import re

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


FAULTS, CHECKED, DECODED = {}, [], set()


@pytest.fixture(autouse=True)
def watch_the_moves(request, monkeypatch):
    apply, moves = Machine.apply, []

    def watched(machine, seat, option):
        if "encoding" in machine.rules.tools and len(moves) < MOVES_A_TEST:
            moves.append(option)
            prompt = machine.prompt_of(seat) if type(seat) is int else None
            news = (machine.rules.id, option, prompt and (prompt.kind, *prompt.context))
            try:
                check_options(machine)
                if prompt is not None:
                    check_whole(machine, seat, decode=news not in DECODED)
            except Exception as error:
                FAULTS.setdefault(str(error)[:300], request.node.nodeid)
            DECODED.add(news)
        return apply(machine, seat, option)

    monkeypatch.setattr(Machine, "apply", watched)
    yield
    CHECKED.append(len(moves))


def pytest_sessionfinish(session):
    print(f"\nEncoded {sum(CHECKED)} positions, with {len(FAULTS)} faults")
    for fault, test in FAULTS.items():
        print(f"{test}: {fault}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
