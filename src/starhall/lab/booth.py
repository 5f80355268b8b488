"""The process in which a user's bot thinks, alone. It follows a game on a copy of its own.

It reads a JSON request from each line, and writes a reply. When it stalls or crashes, `faulthandler`, which
needs no interpreter lock, writes where to the same pipe.
"""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from starhall.bots.faults import Fault, Reason
from starhall.bots.own import BotError, OwnBot, load, try_out, with_imports
from starhall.kernel.machine import Machine
from starhall.kernel.records import Message
from starhall.kernel.registry import find_rules
from starhall.lab.players import Move, own_player, seed_libraries


class Request(Struct, tag=True):
    patience: float


class Load(Request):
    bot: OwnBot
    trial: bool
    """Also make one, and reply with the bot and all its sources."""


class Sit(Request):
    game: str
    players: int
    seed: int
    options: dict[str, Any]
    seat: int


class Ask(Request):
    moves: list[Move]
    """Those made since it was last asked, its own answer included."""


class Reply(Struct, omit_defaults=True):
    option: str = ""
    seconds: float = 0
    bot: OwnBot | None = None
    mistakes: tuple[Message, ...] = ()
    fault: tuple[Reason, str, str] | None = None


class _Booth:
    def __init__(self, replies: BinaryIO) -> None:
        self._replies = replies

    def serve(self, request: Load | Sit | Ask) -> Reply:
        try:
            match request:
                case Load():
                    return self._load(request)
                case Sit():
                    return self._sit(request)
                case Ask():
                    return self._ask(request)
        except BotError as error:
            return Reply(mistakes=error.causes)
        except Fault as fault:
            return Reply(fault=(fault.reason, fault.detail, fault.trace))

    def _load(self, request: Load) -> Reply:
        seed_libraries(0)
        with self._timed(request):
            self._make = load(request.bot)
            if request.trial:
                try_out(request.bot)
        return Reply(bot=with_imports(request.bot) if request.trial else None)

    def _sit(self, sit: Sit) -> Reply:
        self._machine, _ = Machine.start(find_rules(sit.game), sit.players, sit.seed, sit.options)
        self._machine.telling, self._seat = False, sit.seat
        with self._timed(sit):
            self._player = own_player(self._make, sit.seed, sit.seat)
        return Reply()

    def _ask(self, request: Ask) -> Reply:
        machine = self._machine
        for seat, option in request.moves:
            machine.apply(seat, option)
        prompt = machine.question_for(self._seat)
        assert prompt is not None
        with self._timed(request):
            return Reply(*self._player.answer(machine, prompt, ()))

    @contextmanager
    def _timed(self, request: Request) -> Iterator[None]:
        faulthandler.dump_traceback_later(request.patience, file=self._replies, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def main() -> None:
    # The bot's own input is empty, and what it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(replies, all_threads=False)
    threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()
    booth, decoder = _Booth(replies), msgspec.json.Decoder(Load | Sit | Ask)
    try:
        for line in requests:
            replies.write(msgspec.json.encode(booth.serve(decoder.decode(line))) + b"\n")
            replies.flush()
    except BrokenPipeError:
        os._exit(0)


def _end_with_parent(parent: int) -> None:
    """A parent that was killed cannot end it, and the bot may be deep in thought."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)
