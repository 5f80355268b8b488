"""Saves: versioned JSON, from which a game goes on at the same prompts."""

import inspect
from functools import cache
from typing import Annotated, Any, Literal, get_type_hints

import msgspec
from msgspec import Meta, Struct

from starhall.kernel.chance import Chance
from starhall.kernel.errors import SaveError, SetupError, quoted
from starhall.kernel.machine import Machine
from starhall.kernel.records import Seat, message
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Migration, Rules
from starhall.kernel.steps import Answer, Fork, Lane, Step, StepKind
from starhall.kernel.text import decode_text

FORMAT = "starhall-save"

MIGRATIONS: tuple[Migration, ...] = ()
"""For the envelope, as `Rules.migrations` is for a game's state and steps."""


class _Step(Struct, tag="step", tag_field="is", omit_defaults=True, forbid_unknown_fields=True):
    name: str
    args: tuple[Any, ...] = ()
    answers: tuple[Answer, ...] = ()


class _Fork(Struct, tag="together", tag_field="is", forbid_unknown_fields=True):
    lanes: list[tuple[Seat, list[_Step]]]


class _Header(Struct):
    format: Literal["starhall-save"]
    version: Annotated[int, Meta(ge=1)]
    game: str
    game_version: Annotated[int, Meta(ge=1)]


class _Save(_Header, forbid_unknown_fields=True):
    chance: Chance
    state: Any
    steps: list[_Step | _Fork]


def encode(machine: Machine) -> bytes:
    rules = machine.rules
    steps = [_saved_fork(it) if isinstance(it, Fork) else _saved(it) for it in machine.main.steps]
    versions = len(MIGRATIONS) + 1, rules.id, len(rules.migrations) + 1
    save = _Save("starhall-save", *versions, machine.chance, machine.state, steps)
    return msgspec.json.encode(save, order="deterministic")


def _saved(step: Step) -> _Step:
    return _Step(step.kind.name, step.args, step.answers)


def _saved_fork(fork: Fork) -> _Fork:
    lanes = fork.lanes.items()
    return _Fork([(seat, [_saved(it) for it in lane.steps if isinstance(it, Step)]) for seat, lane in lanes])


def decode(data: bytes | str, rules: Rules[Any] | None = None) -> Machine:
    """Open a save of this or any earlier version, with `rules` or those of the game that it names."""
    raw = _parse(data)
    try:
        header = msgspec.convert(raw, _Header)
        rules = rules or find_rules(header.game)
        raw = _migrate(raw, header.version, MIGRATIONS)
        raw = _migrate(raw, header.game_version, rules.migrations)
        return _restore(msgspec.convert(raw, _Save), rules)
    except SaveError:
        raise
    except SetupError as error:
        raise SaveError(*error.causes) from None
    except msgspec.ValidationError as error:
        raise _damaged(str(error)) from None
    except Exception as error:
        # Well-typed data can still describe a position that the rules never reach, and fail inside them.
        raise _damaged(f"its position cannot be played ({type(error).__name__}: {error})") from error


def _parse(data: bytes | str) -> dict[str, Any]:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise SaveError(message("save-not-bytes", type=type(data).__name__))
    try:
        raw = msgspec.json.decode(data.removeprefix("\ufeff") if isinstance(data, str) else decode_text(data))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise SaveError(message("save-not-json", detail=str(error))) from None
    except RecursionError:
        raise SaveError(message("save-too-deep")) from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise SaveError(message("save-not-a-save"))
    return raw


def _migrate(raw: dict[str, Any], version: int, migrations: tuple[Migration, ...]) -> dict[str, Any]:
    if version > len(migrations) + 1:
        raise SaveError(message("save-too-new", version=version, known=len(migrations) + 1))
    for migration in migrations[version - 1 :]:
        raw = migration(raw)
    return raw


def _restore(save: _Save, rules: Rules[Any]) -> Machine:
    state = msgspec.convert(save.state, rules.state_type)
    seats = range(len(state.players))
    if len(seats) not in rules.player_counts:
        raise _damaged(f"it has {len(seats)} players")
    if faults := rules.audit(state):
        raise _damaged("; ".join(faults))

    def step(saved: _Step) -> Step:
        kind = rules.steps.kinds.get(saved.name)
        if kind is None:
            raise _damaged(f"there is no step {quoted(saved.name)}")
        hints = _argument_hints(kind)
        if len(hints) != len(saved.args):
            raise _damaged(f"the step {kind.name} takes {len(hints)} arguments")
        args = tuple(msgspec.convert(arg, hint) for arg, hint in zip(saved.args, hints, strict=True))
        if any(hint == Seat and arg not in seats for arg, hint in zip(args, hints, strict=True)):
            raise _damaged(f"the step {kind.name} names a seat that is not at the table")
        return Step(kind, args, saved.answers)

    def fork(saved: _Fork) -> Fork:
        return Fork({seat: Lane([step(it) for it in steps]) for seat, steps in saved.lanes})

    main = Lane([fork(it) if isinstance(it, _Fork) else step(it) for it in save.steps])
    machine = Machine(rules, state, save.chance, main)
    machine.resume()
    if any(machine.prompt_of(prompt.seat) is not prompt for prompt in machine.prompts()):
        raise _damaged("a lane asks another seat than its own")
    if (result := machine.result) is not None and not result.endings:
        raise _damaged("it has nothing left to play, yet the game has not ended")
    return machine


@cache
def _argument_hints(kind: StepKind[...]) -> list[Any]:
    hints = get_type_hints(kind.run, include_extras=True)
    return [hints[name] for name in list(inspect.signature(kind.run).parameters)[2:]]


def _damaged(detail: str) -> SaveError:
    return SaveError(message("save-damaged", detail=detail))
