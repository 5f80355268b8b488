"""The games that take packs."""

from typing import Any

from starhall.kernel.errors import SetupError
from starhall.kernel.options import PackOptions
from starhall.kernel.packs.reading import Checked, read_any_pack
from starhall.kernel.packs.records import Pack, PackFormat
from starhall.kernel.records import message
from starhall.kernel.registry import all_rules, find_rules


def _formats() -> dict[str, PackFormat[Any]]:
    options = {rules.id: rules.options_type for rules in all_rules()}
    return {game: it.pack_format() for game, it in options.items() if issubclass(it, PackOptions)}


def pack_format(game: str) -> PackFormat[Any]:
    rules, formats = find_rules(game), _formats()
    if game not in formats:
        raise SetupError(message("pack-not-taken", game=rules.name, known=", ".join(formats)))
    return formats[game]


def export_pack(game: str) -> str:
    """The game's own components, as commented YAML."""
    return pack_format(game).export()


def check_pack(pack: object) -> Checked[Pack]:
    return read_any_pack(_formats(), pack)
