"""A game's options, and reading them from what a caller gave."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.inspect import BoolType, Field, IntType, LiteralType, StructType, type_info

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.records import Message, message


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What every game takes. Not every game's rules force an end, so there is a limit on rounds."""

    max_rounds: Annotated[int, Meta(ge=1, le=1_000_000)] = 200


T = TypeVar("T", bound=Options)


def option_fields(options: type[Options]) -> tuple[Field, ...]:
    info = type_info(options)
    assert isinstance(info, StructType)
    return info.fields


def read_options(game: str, options: type[T], given: Mapping[str, Any]) -> T:
    try:
        return msgspec.convert(given, options)
    except msgspec.ValidationError:
        # msgspec stops at the first mistake, and a caller wants them all.
        found = (_mistake(game, options, name, value) for name, value in given.items())
        raise SetupError(*(mistake for mistake in found if mistake is not None)) from None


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
                return message("setup-option-choice", choices=", ".join(map(str, values)), **wrong)
            case IntType(ge=int(least), le=int(most)):
                return message("setup-option-number", least=least, most=most, **wrong)
            case _:
                return message("setup-option-value", detail=str(error), **wrong)
    return None
