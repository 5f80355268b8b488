"""Reads what was typed, gathering every mistake before refusing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec.inspect import CollectionType, Type, UnionType

from starhall.bots.own import is_own
from starhall.bots.registry import check_line_up, check_weights
from starhall.kernel.errors import StarhallError, quoted, quoted_path
from starhall.kernel.options import option_fields
from starhall.kernel.packs.nodes import MOST_BYTES
from starhall.kernel.records import Message, message
from starhall.kernel.registry import find_rules
from starhall.kernel.rules import Rules
from starhall.kernel.text import FLAG_WORDS

PERSON = "me"
MOST_SECONDS = 86_400

# Numbers arrive as text, so that a bad one is reported with the other mistakes, in the user's language.
GameId = Annotated[str, typer.Argument(metavar="GAME", help="help-game")]
Lang = Annotated[str | None, typer.Option("--lang", metavar="pl|en", help="help-lang")]
Seed = Annotated[str | None, typer.Option("--seed", metavar="N", help="help-seed")]
Json = Annotated[bool, typer.Option("--json", help="help-json")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="STARHALL_DATABASE", show_envvar=False, help="help-database"),
]
GameOptions = Annotated[list[str] | None, typer.Option("--option", metavar="KEY=VALUE", help="help-option")]


class InputError(StarhallError):
    packages = (__package__, "starhall.bots", "starhall.lab", "starhall.server")


class Inputs:
    def __init__(self) -> None:
        self.mistakes: list[Message] = []

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except StarhallError as error:
            self.mistakes += [cause for cause in error.causes if cause not in self.mistakes]

    def refuse_mistakes(self) -> None:
        if self.mistakes:
            raise InputError(*self.mistakes)

    def number(self, flag: str, text: str, least: int | None = None, most: int | None = None) -> int:
        """After a mistake it gives a harmless value, so that the other checks can go on."""
        number = _whole(text)
        if number is None or (least is not None and number < least) or (most is not None and number > most):
            self.mistakes.append(message("cli-number", flag=flag, value=quoted(text), least=least, most=most))
            return least or 0
        return number

    def seconds(self, flag: str, text: str) -> float:
        with suppress(ValueError):
            if 0.001 <= (seconds := float(text.replace(",", "."))) <= MOST_SECONDS:
                return seconds
        self.mistakes.append(message("cli-seconds", flag=flag, value=quoted(text), most=MOST_SECONDS))
        return 1

    def rules(self, game: str) -> Rules[Any]:
        """Nothing else can be checked without the game, so a wrong one is refused at once."""
        with self.gathering():
            return find_rules(game.lower())
        raise InputError(*self.mistakes)

    def options(self, pairs: Sequence[str] | None) -> dict[str, Any]:
        options: dict[str, Any] = {}
        for pair in pairs or ():
            key, equals, text = (part.strip() for part in pair.partition("="))
            if not key or not equals:
                self.mistakes.append(message("cli-option-form", value=quoted(pair)))
                continue
            if key.lower() == "pack":
                options["pack"] = self.pack_file(Path(text))
                continue
            number = _whole(text)
            options[key.lower().replace("-", "_")] = FLAG_WORDS.get(
                text.lower(), text if number is None else number
            )
        return options

    def pack_file(self, path: Path) -> bytes | None:
        """Reads no more than it takes to refuse one that is too large."""
        try:
            # A shell leaves the ~ of `pack=~/box.yaml` as it is.
            with (path.expanduser() if path.parts[:1] == ("~",) else path).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except OSError as error:
            self.mistakes.append(message("play-file", path=quoted_path(path), detail=error.strerror))
            return None

    def seats(self, rules: Rules[Any], text: str, options: dict[str, Any], *, people: bool) -> list[str]:
        """Names between commas, checked together with the options that they will play with.

        The user's own bots are left for the caller to load.
        """
        seats = [name.strip() for name in text.split(",") if name.strip()]
        seats = [name if is_own(name) else name.lower() for name in seats]
        bots = [name for name in seats if not is_own(name) and (name != PERSON or not people)]
        with self.gathering():
            check_line_up(rules.id, len(seats), bots, options)
        if "hard" in bots:
            with self.gathering():
                check_weights(rules.id)
        return seats


def with_lists(rules: Rules[Any], options: dict[str, Any]) -> dict[str, Any]:
    """An option that takes a list is typed with commas between its items."""
    lists = {it.name for it in option_fields(rules.options_type) if _takes_list(it.type)}
    return {
        name: [it.strip().lower() for it in value.split(",")]
        if name in lists and isinstance(value, str)
        else value
        for name, value in options.items()
    }


def _takes_list(kind: Type) -> bool:
    return (
        any(map(_takes_list, kind.types)) if isinstance(kind, UnionType) else isinstance(kind, CollectionType)
    )


def _whole(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
