import argparse
import gzip
import json
import sys
import zlib
from pathlib import Path

from starhall.kernel.text import decode_text
from tests.recordings.rftg.replay import first_disagreement


def read_lines(path):
    data = path.read_bytes()
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    lines = decode_text(data).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def main(argv=None):
    parser = argparse.ArgumentParser(
        prog="python -m tests.recordings.rftg",
        description="Replay recorded games. Exits with 1 if any disagrees, and 2 for a bad file.",
    )
    parser.add_argument("file", type=Path)
    path = parser.parse_args(argv).file
    try:
        lines = read_lines(path)
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        parser.error(f"cannot read {path}: {error}")
    if not lines:
        parser.error(f"{path} holds no game")

    disagreements = 0
    for number, line in lines:
        name = f"line {number}"
        try:
            game = json.loads(line)
        except (ValueError, RecursionError) as error:
            found = f"not JSON: {error}"
        else:
            name = f"{game.get('id')} ({name})" if isinstance(game, dict) else name
            found = first_disagreement(game)
        if found:
            disagreements += 1
            print(f"{name}: {found}")
    print(f"{len(lines)} games, {disagreements} disagreements")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
