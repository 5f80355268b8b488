"""`starhall odds`."""

import json as jsonlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from starhall.cli.inputs import InputError, Inputs, Json, Lang
from starhall.cli.screen import plain_console
from starhall.kernel.errors import StarhallError, quoted, quoted_path
from starhall.kernel.language import Phrasebook
from starhall.kernel.records import Message, message
from starhall.kernel.registry import all_rules
from starhall.kernel.text import decode_text
from starhall.kernel.tools import Oddsmaker, find_tool

MOST_BYTES = 16 * 1024 * 1024
MOST_SAMPLES = 1_000_000
_SPACE = re.compile(r"[\s\ufeff]*")
_NEXT_OBJECT = re.compile(r"^\{|\Z", re.MULTILINE)


def odds(
    context: typer.Context,
    sides: Annotated[list[str] | None, typer.Argument(metavar="ATTACKER DEFENDER", help="help-sides")] = None,
    ground: Annotated[bool, typer.Option("--ground", help="help-ground")] = False,
    nebula: Annotated[bool, typer.Option("--nebula", help="help-nebula")] = False,
    file: Annotated[str | None, typer.Option("--file", metavar="F", help="help-battles")] = None,
    samples: Annotated[str | None, typer.Option(metavar="N", help="help-samples")] = None,
    json: Json = False,
    lang: Lang = None,
) -> None:
    say: Phrasebook = context.obj
    oddsmaker: Oddsmaker = next(filter(None, (find_tool(it, "odds") for it in all_rules())))
    inputs, battles = Inputs(), []
    wanted = None if samples is None else inputs.number("--samples", samples, 1, MOST_SAMPLES)
    if file is not None and (sides or ground or nebula):
        inputs.mistakes.append(message("cli-odds-file-alone"))
    elif file is not None:
        battles = _read_file(say, oddsmaker, inputs, file)
    elif sides is None or len(sides) != 2:
        inputs.mistakes.append(message("cli-odds-sides", count=len(sides or ())))
    else:
        record = {"attacker": sides[0], "defender": sides[1], "place": "ground" if ground else None}
        with inputs.gathering():
            battles = [(None, oddsmaker.read(say, {**record, "nebula": nebula}))]
    inputs.refuse_mistakes()

    console = plain_console()
    for name, battle in battles:
        answer = oddsmaker.solve(battle, wanted)
        if json:
            named = {} if file is None else {"id": name}
            print(jsonlib.dumps(named | msgspec.to_builtins(answer)), flush=True)
            continue
        if file is not None:
            console.rule(name if isinstance(name, str) and name.isprintable() else quoted(name), align="left")
        console.print(oddsmaker.report(say, battle, answer))


def _read_file(say: Phrasebook, oddsmaker: Oddsmaker, inputs: Inputs, path: str) -> list[tuple[Any, Any]]:
    """Each battle with its `id`, or else with its place in the file, from 1."""
    battles: list[tuple[Any, Any]] = []
    for line, record in _records(_text_of(path), inputs.mistakes):
        try:
            battle = oddsmaker.read(say, record)
        except StarhallError as error:
            lines = [say(it.key, **it.args) for it in error.causes]
            inputs.mistakes += [message("cli-odds-line", line=str(line), text=it) for it in lines]
        else:
            battles.append((record.get("id", len(battles) + 1), battle))
    if not battles and not inputs.mistakes:
        inputs.mistakes.append(message("cli-odds-no-battles", path=quoted_path(path)))
    return battles


def _text_of(path: str) -> str:
    shown = quoted_path(path)
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise InputError(message("cli-odds-too-large", path=shown, most=MOST_BYTES // 2**20))
        return re.sub(r"\r\n?", "\n", decode_text(data))
    except OSError as error:
        raise InputError(message("play-file", path=shown, detail=error.strerror)) from None
    except UnicodeError:
        raise InputError(message("cli-odds-not-text", path=shown)) from None


def _records(text: str, mistakes: list[Message]) -> Iterator[tuple[int, Any]]:
    """JSON values one after another, a line each or not, and those of an array. Each with its first line."""
    twice: list[str] = []

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record = dict(pairs)
        if len(record) < len(pairs):
            twice.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
        return record

    decoder = jsonlib.JSONDecoder(object_pairs_hook=once_each)
    line, counted, at, in_array = 1, 0, 0, False
    while (at := _end_of(_SPACE, text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if text[at] in ("]," if in_array else "["):
            in_array, at = text[at] != "]", at + 1
            continue
        try:
            record, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError):
            mistakes.append(message("cli-odds-not-json", line=str(line)))
            at = _start_of(_NEXT_OBJECT, text, at + 1)
        else:
            mistakes += [message("cli-odds-twice", line=str(line), field=quoted(it)) for it in twice]
            yield line, record
        twice.clear()
    if in_array and not mistakes:
        mistakes.append(message("cli-odds-not-json", line=str(line)))


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


def _start_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.start() if (found := pattern.search(text, at)) else len(text)
