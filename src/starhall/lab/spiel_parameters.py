"""A game's options as OpenSpiel's parameters, which are flags, numbers and strings of a fixed type."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from msgspec import inspect as types

from starhall.kernel.options import Options, option_fields


def _kind(field: types.Field) -> types.Type:
    info = field.type
    if isinstance(info, types.UnionType):
        return next(it for it in info.types if not isinstance(it, types.NoneType))
    return info


def to_parameters(options: Options) -> dict[str, Any]:
    """None is 0 or empty, and a list is joined by `+`. Text is escaped, as a game's name holds it."""
    parameters = {}
    for field in option_fields(type(options)):
        value = getattr(options, field.name)
        if value is None:
            value = 0 if isinstance(_kind(field), types.LiteralType | types.IntType) else ""
        elif isinstance(value, tuple):
            value = "+".join(value)
        elif isinstance(value, str):
            value = quote(value, safe=" ")
        parameters[field.name] = value
    return parameters


def from_parameters(options: type[Options], parameters: Mapping[str, Any]) -> dict[str, Any]:
    given = {}
    for field in option_fields(options):
        value = parameters[field.name]
        if field.default is None and not value:
            value = None
        elif isinstance(_kind(field), types.VarTupleType):
            value = value.split("+")
        elif isinstance(value, str):
            value = unquote(value)
        given[field.name] = value
    return given
