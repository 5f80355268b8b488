"""The report of a forfeit, and playing a recorded game again."""

import hashlib
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec
from msgspec import Struct

from starhall.bots.faults import Fault, make_move
from starhall.bots.own import is_own, load, locate
from starhall.bots.registry import find_bot
from starhall.kernel.errors import IllegalMove, quoted_path
from starhall.kernel.machine import Machine
from starhall.kernel.records import OFFER, Prompt, message
from starhall.kernel.registry import find_rules
from starhall.lab.booth import Sit
from starhall.lab.booths import PATIENCE, close_idle, seated
from starhall.lab.errors import LabError
from starhall.lab.journal import read_lines, using_file
from starhall.lab.matches import Forfeit
from starhall.lab.players import LocalPlayer, Player, own_player
from starhall.lab.records import Record, lines_of, release


class Report(Record, frozen=True):
    """A record, with what it takes to put its bots through the game again."""

    patience: float = PATIENCE
    folder: str | None = None
    """Where the run was started, from which its bots are named."""
    command: str | None = None


def write_report(record: Record, folder: Path, patience: float) -> tuple[Path, str]:
    """Gives the file and the command that replays it. A folder that cannot be used stops no run."""
    settings = msgspec.json.encode((record.options, record.run))
    name = f"{record.game}-{hashlib.sha256(settings).hexdigest()[:6]}-{record.number}.json"

    def write(path: Path) -> tuple[Path, str]:
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        command = join(["starhall", "replay", str(path)])
        report = Report(
            **msgspec.structs.asdict(record), patience=patience, folder=str(Path.cwd()), command=command
        )
        with using_file(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.encode(report) + b"\n")
        return path, command

    try:
        return write(folder / name)
    except LabError:
        return write(Path(tempfile.gettempdir(), f"starhall-{name}"))


def find_report(path: Path, number: int | None) -> Report:
    """In a report or a file of records: the game of this number, or the first."""
    with closing(read_lines(path, lines_of(path, Report))) as reports:
        found = next((it for it in reports if number in (None, it.number)), None)
    if found is None:
        wanted = None if number is None else str(number)
        raise LabError(message("lab-no-such-game", path=quoted_path(path), number=wanted))
    return found


def check_replay(record: Record) -> None:
    """Raises unless the moves lead to the recorded result."""
    machine = _start(record)
    for _ in _steps(record, machine):
        pass
    if msgspec.json.encode(machine.result) != msgspec.json.encode(record.result):
        raise _astray(record, len(record.moves))


class Retrial(Struct, frozen=True):
    prompt: Prompt
    option: str | None
    fault: Fault | None
    strayed: bool
    """The bot gave an earlier answer other than the recorded one."""


def retry(report: Report, forfeit: Forfeit, patience: float, *, here: bool = False) -> Retrial:
    """Asks the bot, as its code is now, all that it was asked in the game, up to where it failed."""
    machine, seat, strayed = _start(report), forfeit.seat, False
    with ExitStack() as stack:
        stack.callback(close_idle)
        player: Player | None = None
        for made in _steps(report, machine):
            prompt = machine.question_for(seat)
            if prompt is None or report.moves[made][0] != seat:
                continue
            if prompt.kind != OFFER and machine.must_pass(seat):
                continue
            try:
                player = player or _player(report, seat, patience, stack, here=here)
                option, _ = player.answer(machine, prompt, report.moves[:made])
                make_move(machine.clone(), seat, option)
            except Fault as fault:
                return Retrial(prompt, None, fault, strayed)
            if made == forfeit.move:
                return Retrial(prompt, option, None, strayed)
            strayed |= option != report.moves[made][1]
    raise _astray(report, forfeit.move)


def _player(report: Report, seat: int, patience: float, stack: ExitStack, *, here: bool) -> Player:
    name = report.bots[seat]
    if not is_own(name):
        return LocalPlayer(find_bot(report.game, name), report.seed, seat)
    # A report that came from another machine looks for its bot from here.
    bot = locate(name, Path(report.folder) if report.folder and Path(report.folder).is_dir() else None)
    if here:
        return own_player(load(bot), report.seed, seat)
    sit = Sit(patience, report.game, len(report.bots), report.seed, report.options, seat)
    return stack.enter_context(seated(bot, sit))


def _start(record: Record) -> Machine:
    machine, _ = Machine.start(find_rules(record.game), len(record.bots), record.seed, record.options)
    machine.telling = False
    return machine


def _steps(record: Record, machine: Machine) -> Iterator[int]:
    """Pauses before each move, with the number made."""
    for made, (seat, option) in enumerate(record.moves):
        yield made
        try:
            machine.apply(seat, option)
        except IllegalMove:
            raise _astray(record, made) from None


def _astray(record: Record, move: int) -> LabError:
    theirs = None if record.release == release() else record.release
    return LabError(message("lab-replay-astray", move=str(move), theirs=theirs))
