"""Finds the games through the entry point `starhall.games`, so that nothing has to name one."""

from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any

from starhall.kernel.errors import SetupError, quoted
from starhall.kernel.records import message
from starhall.kernel.rules import Rules


@cache
def _entries() -> EntryPoints:
    return entry_points(group="starhall.games")


@cache
def _load(game: str) -> Rules[Any]:
    rules: Rules[Any] = _entries()[game].load()
    return rules


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(_entries().names))


def find_rules(game: str) -> Rules[Any]:
    if game not in game_ids():
        raise SetupError(message("setup-unknown-game", game=quoted(game), known=", ".join(game_ids())))
    return _load(game)


def all_rules() -> list[Rules[Any]]:
    return [_load(game) for game in game_ids()]
