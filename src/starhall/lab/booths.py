"""Keeps users' bots in processes of their own, so that nothing that one does can stop a run."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from starhall.bots.faults import OURS, Fault
from starhall.bots.own import BotError, OwnBot, locate
from starhall.kernel.errors import quoted
from starhall.kernel.machine import Machine
from starhall.kernel.records import Prompt, message
from starhall.lab.booth import Ask, Load, Reply, Request, Sit
from starhall.lab.players import Move

PATIENCE = 10.0
LOADING_PATIENCE = 60.0
"""For an import or a constructor, which may read a large model."""
ATTEMPTS = 3

KILLED = ("exit 1", "exit 15") if sys.platform == "win32" else ("SIGKILL", "SIGTERM", "SIGHUP")
"""Deaths that may be no fault of the bot's."""

_GRACE = 30.0
"""A booth times its bot itself. This much later, it is taken to be beyond that."""


class Booth:
    def __init__(self) -> None:
        # Not `multiprocessing`, which a pool's or a cluster's workers may not use.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from starhall.lab.booth import main; main()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # With one hash seed, a bot that goes through a set plays the same in every process.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self.busy = False
        threading.Thread(target=self._listen, name="booth", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(self, request: Request) -> Reply:
        """Raises `Fault`, or `BotError` for a bot that does not load."""
        assert self._process.stdin is not None
        self.busy = True
        with suppress(OSError):  # It has died, which the reading shows.
            self._process.stdin.write(msgspec.json.encode(request) + b"\n")
            self._process.stdin.flush()
        reply = msgspec.json.decode(self._reply(request.patience), type=Reply)
        self.busy = False
        if reply.mistakes:
            raise BotError(*reply.mistakes)
        if reply.fault is not None:
            raise Fault(*reply.fault)
        return reply

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):
            self._process.stdin.close()
        if not self.busy:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
        if sys.platform != "win32" and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)  # With whatever the bot has started.
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")

    def _reply(self, patience: float) -> bytes:
        last_words: list[bytes] = []
        wait, silent = patience + _GRACE, False
        try:
            while line := self._lines.get(timeout=wait):
                if line.startswith(b"{") and line.endswith(b"\n") and not last_words:
                    return line
                last_words.append(line)
                wait = 2  # A process that the bot forked may hold the pipe open.
        except Empty:
            silent = not last_words and self.alive
        self.close()
        text = b"".join(last_words).decode(errors="replace")
        if silent or text.startswith("Timeout"):
            raise Fault("stalled", f"{patience:g}", _main_stack(text))
        raise Fault("died", _status(self._process.returncode), _main_stack(text))


def _main_stack(dump: str) -> str:
    """The main thread comes last, with its innermost call first. Below the bot's calls are only ours."""
    frames = [it for it in dump.rpartition("first):")[2].splitlines() if it.startswith("  ")]
    while frames and any(it in frames[-1] for it in (*OURS, "<string>")):
        frames.pop()
    return "\n".join(["Traceback (most recent call last):", *reversed(frames)]) if frames else ""


def _status(code: int) -> str:
    with suppress(ValueError):
        return signal.Signals(-code).name
    return f"exit {code}"


def _loaded(bot: OwnBot, patience: float, *, trial: bool) -> tuple[Booth, Reply]:
    attempt = 0
    while True:
        booth, attempt = Booth(), attempt + 1
        try:
            return booth, booth.call(Load(max(patience, LOADING_PATIENCE), bot, trial))
        except Fault as fault:
            if fault.detail not in KILLED or attempt == ATTEMPTS:
                key = f"bot-import-{fault.reason}"
                raise BotError(message(key, bot=quoted(bot.name, 200), detail=fault.detail)) from None
        except BaseException:
            booth.close()
            raise


_idle: defaultdict[OwnBot, list[Booth]] = defaultdict(list)
_idle_lock = threading.Lock()


def check_bot(name: str, patience: float = PATIENCE, base: Path | None = None) -> OwnBot:
    """The bot with all its code, once it is seen to load. Raises `BotError`."""
    booth, reply = _loaded(locate(name, base), patience, trial=True)
    booth.close()
    assert reply.bot is not None
    return reply.bot


@contextmanager
def seated(bot: OwnBot, sit: Sit) -> Iterator["BoothPlayer"]:
    """A booth serves one seat at a time, and is kept for later games."""
    booth = _take(bot) or _loaded(bot, sit.patience, trial=False)[0]
    try:
        yield BoothPlayer(booth, sit)
    finally:
        if booth.busy:
            booth.close()
        else:
            with _idle_lock:
                _idle[bot].append(booth)


def _take(bot: OwnBot) -> Booth | None:
    with _idle_lock:
        while _idle[bot]:
            if (booth := _idle[bot].pop()).alive:
                return booth
            booth.close()
    return None


@atexit.register
def close_idle() -> None:
    with _idle_lock:
        booths = [booth for kept in _idle.values() for booth in kept]
        _idle.clear()
    for booth in booths:
        booth.close()


class BoothPlayer:
    def __init__(self, booth: Booth, sit: Sit) -> None:
        self._booth, self._sit = booth, sit
        self._told: int | None = None

    def answer(self, machine: Machine, prompt: Prompt, moves: Sequence[Move]) -> tuple[str, float]:
        patience = self._sit.patience
        if self._told is None:
            self._booth.call(msgspec.structs.replace(self._sit, patience=max(patience, LOADING_PATIENCE)))
        news, self._told = list(moves[self._told :]), len(moves)
        reply = self._booth.call(Ask(patience, news))
        return reply.option, reply.seconds
