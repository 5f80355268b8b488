"""A pack as an editor sees it: the shape of its form, its mistakes by field, and the file that it makes."""

from functools import lru_cache
from itertools import takewhile
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct, inspect

from starhall.kernel.packs.nodes import check_size, tree
from starhall.kernel.packs.reading import fit, without_defaults
from starhall.kernel.packs.records import PackFormat, Record
from starhall.kernel.packs.shapes import MOST_MISTAKES, Note


class PackShape(Struct, frozen=True, omit_defaults=True):
    kind: Literal["text", "word", "reference", "number", "flag", "choice", "list", "record"]
    least: int = 0
    most: int = 0
    choices: tuple[str | int, ...] = ()
    item: "PackShape | None" = None
    record: str = ""


class PackField(Struct, frozen=True):
    name: str
    shape: PackShape
    required: bool
    default: Any


class PackRecord(Struct, frozen=True):
    fields: list[PackField]
    kinds: dict[str, dict[str, list[str]]]
    """For a field that says what kind of thing this is, the fields that each of its values brings."""


class PackForm(Struct, frozen=True):
    root: str
    records: dict[str, PackRecord]


class Draft(Struct, frozen=True):
    pack: dict[str, Any] | None
    """With no defaults. None if a value is not even of its type."""
    notes: list[Note]
    text: str | None
    """As tables keep it. None if there are mistakes."""


@lru_cache(maxsize=16)
def form_of(form: PackFormat[Any]) -> PackForm:
    records: dict[str, PackRecord] = {}
    return PackForm(_shape(inspect.type_info(form.record), records).record, records)


def _shape(info: inspect.Type, records: dict[str, PackRecord]) -> PackShape:
    match info:
        case inspect.Metadata(extra={"id": role}):
            return PackShape("reference" if role == "refers" else "word", most=60)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _shape(inner, records)
        case inspect.StructType(cls=cls) if issubclass(cls, Record):
            if cls.__name__ not in records:
                # Entered before its fields, which may lead back to it.
                record = records[cls.__name__] = PackRecord([], cls.kinds())
                for it in info.fields:
                    default = None if it.required else without_defaults(it.default)
                    record.fields.append(PackField(it.name, _shape(it.type, records), it.required, default))
            return PackShape("record", record=cls.__name__)
        case inspect.VarTupleType(min_length=least, max_length=int(most)):
            return PackShape("list", least or 0, most, item=_shape(info.item_type, records))
        case inspect.LiteralType(values=values):
            return PackShape("choice", choices=tuple(it for it in values if isinstance(it, str | int)))
        case inspect.BoolType():
            return PackShape("flag")
        case inspect.IntType(ge=int(least), le=int(most)):
            return PackShape("number", least, most)
        case inspect.StrType(max_length=int(most)):
            return PackShape("text", most=most)
    raise TypeError(f"a pack cannot hold {info}")


def read_draft(form: PackFormat[Any], pack: object) -> Draft:
    """Raises `SetupError` only for what is no pack of this game at all."""
    record, fitter = fit({form.game: form}, tree(pack))
    notes = sorted(fitter.notes, key=lambda it: (it.warning, it.message.args["line"] or 0))[:MOST_MISTAKES]
    if not isinstance(record, Record):
        return Draft(None, notes, None)
    plain = without_defaults(record)
    kept = msgspec.json.encode(plain)
    check_size(len(kept))
    return Draft(plain, notes, None if fitter.mistakes else kept.decode())


def write_pack(form: PackFormat[Any], pack: dict[str, Any]) -> str:
    """As YAML, under the comments that explain the format."""
    comments = "".join(takewhile(lambda line: line.startswith("#"), form.export().splitlines(keepends=True)))
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    written = yaml.dump(pack, Dumper=dumper, allow_unicode=True, default_flow_style=None, sort_keys=False)
    return f"{comments}\n{written}"
