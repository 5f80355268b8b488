"""Copy functions generated from type hints: as fast as ones written by hand, and they forget no field."""

import inspect
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

T = TypeVar("T", bound=Struct)

_ATOMS = (NoneType, bool, int, float, str, bytes)


def copier(record: type[T]) -> Callable[[T], T]:
    """A deep copy of `record`s, which shares whatever cannot change."""
    return _generate(record)


@cache
def _generate(record: type[Struct]) -> Callable[[Any], Any]:
    names: dict[str, Any] = {"record": record}
    hints = get_type_hints(record)
    arguments = []
    for name, parameter in inspect.signature(record).parameters.items():
        copy = _copy_of(f"it.{name}", hints[name], names)
        arguments.append(f"{name}={copy}" if parameter.kind is parameter.KEYWORD_ONLY else copy)
    function: Callable[[Any], Any] = eval(f"lambda it: record({', '.join(arguments)})", names)
    return function


def _copy_of(value: str, hint: Any, names: dict[str, Any]) -> str:
    """An expression that copies the expression `value`, whose type is `hint`."""
    if _is_immutable(hint):
        return value
    origin, args = get_origin(hint), get_args(hint)
    item = f"item{len(value)}_{len(names)}"
    names[item] = None  # Reserves the name, so nested comprehensions never share one.
    if origin in (list, set, dict) and _is_immutable(args[-1]):
        return f"{value}.copy()"
    if origin is list:
        return f"[{_copy_of(item, args[0], names)} for {item} in {value}]"
    if origin is dict:
        return f"{{{item}k: {_copy_of(item, args[1], names)} for {item}k, {item} in {value}.items()}}"
    if origin in (Union, UnionType) and len(args) == 2 and NoneType in args:
        present = next(arg for arg in args if arg is not NoneType)
        return f"(None if {value} is None else {_copy_of(value, present, names)})"
    if isinstance(hint, type) and issubclass(hint, Struct):
        names[f"copy_{item}"] = _generate(hint)
        return f"copy_{item}({value})"
    raise TypeError(f"cannot copy a {hint}: use records, lists, sets, dicts and immutable values")


def _is_immutable(hint: Any) -> bool:
    origin, args = get_origin(hint), get_args(hint)
    if hint in _ATOMS or hint is Ellipsis or origin is Literal:
        return True
    if origin is Annotated:
        return _is_immutable(args[0])
    if origin in (tuple, frozenset, Union, UnionType):
        return all(map(_is_immutable, args))
    if isinstance(hint, type) and issubclass(hint, Struct) and hint.__struct_config__.frozen:
        return all(map(_is_immutable, get_type_hints(hint).values()))
    return False
