"""How a bot can fail, and putting that into words for its author."""

import sysconfig
import traceback
from pathlib import Path
from typing import Literal, TypeAlias

from starhall.bots.bench import Bench
from starhall.kernel.errors import IllegalMove, quoted
from starhall.kernel.flow import Flow
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, Seat

Reason: TypeAlias = Literal["threw", "illegal", "stalled", "died"]

_MOST_LINE = 300
_MOST_TRACE = 20_000
OURS = (str(Path(__file__).parents[1]), "<frozen ")


class Fault(Exception):
    """`detail` is the error, the answer, the seconds waited or the exit status, by the reason."""

    def __init__(self, reason: Reason, detail: str, trace: str = "") -> None:
        super().__init__(reason, detail, trace)
        self.reason, self.detail, self.trace = reason, _plain(detail), _plain(trace[-_MOST_TRACE:])

    @classmethod
    def of(cls, error: BaseException) -> "Fault":
        told = traceback.TracebackException.from_exception(error)
        first = next((at for at, it in enumerate(told.stack) if not it.filename.startswith(OURS)), 0)
        del told.stack[:first]
        return cls("threw", in_a_line(error), "".join(told.format()))


def ask(bench: Bench, machine: Machine, prompt: Prompt) -> str:
    """The bot's answer, which is at least a line of text. Raises `Fault`."""
    try:
        option: object = bench.choose(machine, prompt)
    except (Exception, SystemExit) as error:
        raise Fault.of(error) from error
    if not isinstance(option, str) or not option.isprintable():
        raise Fault("illegal", quoted(option), f"The options are: {', '.join(prompt.options)}.")
    return str.__str__(option)


def make_move(machine: Machine, seat: Seat, option: str) -> Flow:
    """Raises `Fault`, and then nothing has changed."""
    try:
        return machine.apply(seat, option)
    except IllegalMove as error:
        raise Fault("illegal", quoted(option), str(error)) from error


def in_a_line(error: BaseException) -> str:
    """With the last place in the user's own code that it passed through."""
    text = " ".join(str(error).split())[:_MOST_LINE]
    line = f"{type(error).__name__}: {text}" if text else type(error).__name__
    libraries = (*OURS, sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    frames = [it for it in traceback.extract_tb(error.__traceback__) if not it.filename.startswith(libraries)]
    return _plain(f"{line} ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else line)


def _plain(text: str) -> str:
    """JSON cannot hold a lone surrogate."""
    return text.encode(errors="backslashreplace").decode()
