"""Results as JSON lines, written as they come, so that an interrupted run can go on."""

import json
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

import msgspec

from starhall.kernel.errors import quoted_path
from starhall.kernel.records import message
from starhall.lab.errors import LabError

T = TypeVar("T")


@dataclass(frozen=True)
class Lines(Generic[T]):
    """A kind of line."""

    opening: bytes
    """How each begins, which tells one that was cut short from a file that is not ours."""
    decode: Callable[[bytes], T]


def read_lines(path: Path, lines: Lines[T]) -> Generator[T, None, None]:
    with using_file(path), path.open("rb") as file:
        yield from (result for result, _ in _whole_lines(path, file, lines))


class Journal(Generic[T]):
    """Read it to its end, and then append. Until then, the file is left as it is."""

    def __init__(self, path: Path, lines: Lines[T]) -> None:
        self._path, self._lines = path, lines
        self._end: int | None = 0
        with using_file(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("a+b")
        if not _lock(self._file):
            self._file.close()
            raise LabError(message("lab-file-busy", path=quoted_path(path)))

    def read(self) -> Iterator[T]:
        with using_file(self._path):
            self._file.seek(0)
            for result, end in _whole_lines(self._path, self._file, self._lines):
                self._end = end
                yield result

    def append(self, result: T) -> None:
        with using_file(self._path):
            if self._end is not None:
                self._mend(self._end)
                self._end = None
            self._file.write(msgspec.json.encode(result) + b"\n")
            self._file.flush()

    def close(self) -> None:
        with suppress(OSError):  # A write that failed has been reported.
            self._file.close()

    def _mend(self, end: int) -> None:
        """Drops a line that was cut short, and ends one that lacks only its break."""
        self._file.truncate(end)
        self._file.seek(max(0, end - 1))
        if self._file.read(1) not in (b"", b"\n"):
            self._file.write(b"\n")


def _whole_lines(path: Path, file: BinaryIO, lines: Lines[T]) -> Iterator[tuple[T, int]]:
    """Each with the place where it ends."""
    end = 0
    for number, line in enumerate(file, 1):
        end += len(line)
        if line.isspace():
            continue
        try:
            result = lines.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            # After a power cut, a file may end in zeros.
            ours = lines.opening.startswith(line.rstrip(b"\0\r\n")[: len(lines.opening)])
            whole = isinstance(error, msgspec.ValidationError) or _runs_on(line)
            if ours and not whole and (line.strip(b"\0") or number > 1) and all(map(bytes.isspace, file)):
                return
            key = "lab-file-damaged" if ours or number > 1 else "lab-file-foreign"
            raise LabError(message(key, path=quoted_path(path), line=str(number))) from None
        yield result, end


def _runs_on(line: bytes) -> bool:
    """A whole result with more after it was not cut short, and dropping it could lose a file's worth."""
    text = line.rstrip(b"\0\r\n").decode(errors="replace")
    try:
        return json.JSONDecoder().raw_decode(text)[1] < len(text)
    except (ValueError, RecursionError):
        return False


def _lock(file: BinaryIO) -> bool:
    """False if another run has the file. Where there are no such locks, nothing is checked."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True


@contextmanager
def using_file(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LabError(message("lab-file", path=quoted_path(path), detail=error.strerror)) from None
