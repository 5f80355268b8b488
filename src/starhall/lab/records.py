"""Game records: a line of JSON for each game, which holds all that it takes to replay it."""

import codecs
import os
from collections.abc import Iterator, Sized
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from starhall.kernel.errors import quoted_path
from starhall.kernel.game import Game, new_game
from starhall.kernel.records import Result, message
from starhall.lab.errors import LabError
from starhall.lab.journal import Lines, read_lines
from starhall.lab.matches import Forfeit
from starhall.lab.players import Move

VERSION = 1


class Run(Struct, frozen=True):
    """With the game and its options, all that decides a run's games."""

    seed: int
    bots: list[str]
    code: dict[str, str]
    """A digest for each of the user's own bots."""


class _Header(Struct, frozen=True):
    format: Literal["starhall-record"]
    version: int


class Record(_Header, frozen=True):
    """One finished game. `bots`, `starts`, `decisions` and `think_ms` are by seat."""

    release: str
    game: str
    options: dict[str, Any]
    run: Run
    number: int
    seed: int
    bots: list[str]
    starts: list[dict[str, str]]
    rounds: int
    result: Result
    winners: list[int]
    """Those of the result, but never a seat that forfeited."""
    forfeits: list[Forfeit]
    decisions: list[int]
    think_ms: list[float] | None
    moves: list[Move]

    def new_game(self) -> Game:
        """The game as it began. Applying `moves` to it, in the same release, leads to `result`."""
        return new_game(self.game, len(self.bots), self.seed, **self.options)


R = TypeVar("R", bound=Record)


@cache
def release() -> str:
    return metadata.version("starhall")


def read_records(path: str | os.PathLike[str]) -> Iterator[Record]:
    """A file's games, but for a last line that was cut short. Raises `StarhallError` for any other file."""
    return read_lines(Path(path), lines_of(Path(path), Record))


def lines_of(path: Path, kind: type[R]) -> Lines[R]:
    def decode(line: bytes) -> R:
        line = line.removeprefix(codecs.BOM_UTF8)
        version = msgspec.json.decode(line, type=_Header).version
        if version > VERSION:
            raise LabError(message("lab-records-too-new", path=quoted_path(path), version=version))
        record = msgspec.json.decode(line, type=kind)
        _check_seats(record)
        return record

    return Lines(b'{"format":"starhall-record"', decode)


def _check_seats(record: Record) -> None:
    count = len(record.run.bots)
    lists: tuple[Sized, ...] = (record.bots, record.starts, record.decisions, record.result.scores)
    seats = (*record.winners, *(it.seat for it in record.forfeits))
    lengths = {*map(len, lists), len(record.think_ms or record.bots)}
    if lengths != {count} or any(seat not in range(count) for seat in seats):
        raise msgspec.ValidationError("its seats do not agree")
