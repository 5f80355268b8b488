"""Reads a pack, from text, a file's bytes or a mapping. A bad one raises `SetupError` with every mistake."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Generic, cast

import msgspec
from msgspec.inspect import Type, type_info

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.packs.nodes import Node, check_size, child, refusal, spelling, tree
from starhall.kernel.packs.records import P, Pack, PackFormat, Record
from starhall.kernel.packs.shapes import MOST_MISTAKES, Fitter
from starhall.kernel.records import Message, message


@dataclass(frozen=True)
class Checked(Generic[P]):
    pack: P
    warnings: tuple[Message, ...]
    text: str
    """The form that tables and saves keep: JSON, the same however the pack was written. It is a pack too."""


def read_pack(form: PackFormat[P], pack: object) -> Checked[P]:
    if isinstance(pack, str | bytes):
        return cast("Checked[P]", _read_text(form, pack))
    return _fit({form.game: form}, tree(pack))


def read_any_pack(forms: Mapping[str, PackFormat[Any]], pack: object) -> Checked[Pack]:
    """For whichever of these games it names."""
    return _fit(forms, tree(pack))


@lru_cache(maxsize=32)
def _read_text(form: PackFormat[Any], text: str | bytes) -> Checked[Any]:
    return _fit({form.game: form}, tree(text))


def fit(forms: Mapping[str, PackFormat[P]], root: Node) -> tuple[Any, Fitter]:
    """The record, which is sound only if the fitter has no mistakes."""
    known = ", ".join(forms)
    if not isinstance(root.value, tuple):
        raise refusal("pack-not-a-pack", known=known)
    game = child(root, "game")
    if game is None and len(forms) > 1:
        raise refusal("pack-no-game", known=known)
    form = next(iter(forms.values())) if game is None else forms.get(spelling(game))
    if form is None:
        assert game is not None
        named = game.value if isinstance(game.value, str) else ""
        raise refusal("pack-other-game", game.line, value=quoted(named), known=known)
    fitter = Fitter()
    return fitter.whole(root, _shape(form.record)), fitter


def _fit(forms: Mapping[str, PackFormat[P]], root: Node) -> Checked[P]:
    pack, fitter = fit(forms, root)
    if mistakes := fitter.mistakes:
        if len(mistakes) > MOST_MISTAKES:
            mistakes[MOST_MISTAKES:] = [message("pack-more", count=len(mistakes) - MOST_MISTAKES)]
        raise SetupError(*mistakes)
    kept = msgspec.json.encode(without_defaults(pack))
    check_size(len(kept))
    return Checked(pack, tuple(fitter.warnings), kept.decode())


@cache
def _shape(record: type[Pack]) -> Type:
    return type_info(record)


@cache
def _defaults(record: type[Record]) -> dict[str, Any]:
    return {field.name: field.default for field in msgspec.structs.fields(record)}


def without_defaults(value: Any) -> Any:
    if isinstance(value, Record):
        fields = ((name, getattr(value, name), default) for name, default in _defaults(type(value)).items())
        return {name: without_defaults(it) for name, it, default in fields if it != default}
    return [without_defaults(it) for it in value] if isinstance(value, tuple) else value
