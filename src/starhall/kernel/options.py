"""A game's options, and reading them from what a caller gave."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.inspect import BoolType, Field, IntType, LiteralType, StructType, type_info

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.packs.reading import read_pack
from starhall.kernel.packs.records import PackFormat
from starhall.kernel.records import Message, message


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What every game takes. Not every game's rules force an end, so there is a limit on rounds."""

    max_rounds: Annotated[int, Meta(ge=1, le=1_000_000)] = 200


class PackOptions(Options, frozen=True, kw_only=True):
    """For a game whose components a pack can replace."""

    pack: str | None = None
    """Checked and written out in full, so that a table or a save needs nothing else. None: the game's own."""

    @classmethod
    def pack_format(cls) -> PackFormat[Any]:
        raise NotImplementedError


T = TypeVar("T", bound=Options)


def option_fields(options: type[Options]) -> tuple[Field, ...]:
    info = type_info(options)
    assert isinstance(info, StructType)
    return info.fields


def read_options(game: str, options: type[T], given: Mapping[str, Any]) -> T:
    mistakes: list[Message] = []
    if issubclass(options, PackOptions) and given.get("pack") is not None:
        try:
            given = {**given, "pack": read_pack(options.pack_format(), given["pack"]).text}
        except SetupError as error:
            given = {**given, "pack": None}
            mistakes += error.causes
    try:
        chosen = msgspec.convert(given, options)
    except msgspec.ValidationError:
        # msgspec stops at the first mistake, and a caller wants them all.
        found = (_mistake(game, options, name, value) for name, value in given.items())
        raise SetupError(*(mistake for mistake in found if mistake is not None), *mistakes) from None
    if mistakes:
        raise SetupError(*mistakes)
    return chosen


def _mistake(game: str, options: type[Options], name: str, value: Any) -> Message | None:
    fields = {field.name: field.type for field in option_fields(options)}
    if name not in fields:
        return message("setup-unknown-option", game=game, option=quoted(name), known=", ".join(fields))
    try:
        msgspec.convert({name: value}, options)
    except msgspec.ValidationError as error:
        wrong = {"option": name, "value": quoted(value)}
        match fields[name]:
            case BoolType():
                return message("setup-option-flag", **wrong)
            case LiteralType(values=values):
                choices = ", ".join(str(it) for it in values if it is not None)
                return message("setup-option-choice", choices=choices, **wrong)
            case IntType(ge=int(least), le=int(most)):
                return message("setup-option-number", least=least, most=most, **wrong)
            case _:
                return message("setup-option-value", detail=str(error), **wrong)
    return None
