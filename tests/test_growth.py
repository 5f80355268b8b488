"""Nothing may grow with the length of a game. `benchmarks/growth.py` measures the time and the memory."""

import ast
import re
from pathlib import Path

import pytest

import starhall
from benchmarks.growth import Stallers
from starhall.kernel.registry import game_ids

SOURCE = Path(starhall.__file__).parent

# Caches with arguments and no `maxsize`, whose keys all come from our own code or components. One that takes
# a pack, options, a position or anything else from a caller needs a `maxsize`.
FEW_KEYS = {
    "bots/rftg/hard/columns.py": {"card_table"},
    "bots/transgalactica/worth.py": {"__init__"},  # A pack's cards, for as long as its prices are kept.
    "games/rftg/components/cards.py": {"catalogue", "whole_deck"},
    "games/rftg/empire.py": {"_additions"},
    "games/rftg/scoring.py": {"_earners"},
    "games/ti4/notes.py": {"_notes_of"},
    "games/ti4/seats.py": {"_round_the_table"},
    "games/ti4/usable.py": {"abilities_in", "repertoire"},
    "kernel/copying.py": {"_generate"},
    "kernel/language.py": {"_load"},
    "kernel/packs/reading.py": {"_shape", "_defaults"},
    "kernel/registry.py": {"_load"},
    "kernel/saving.py": {"_argument_hints"},
    "lab/spiel.py": {"_register"},
}


@pytest.mark.parametrize("game", game_ids())
def test_a_game_that_is_dragged_out_does_not_swell(game):
    stallers = Stallers(game, seed=1)
    stallers.play(200)
    early = stallers.largest_save()
    stallers.play(600)
    assert stallers.largest_save() < 1.1 * early


def unbounded_caches(source):
    """The functions that have such a cache, or that make one."""

    def is_unbounded(node):
        text = ast.unparse(node).removeprefix("functools.")
        return text in ("cache", "lru_cache(None)", "lru_cache(maxsize=None)")

    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            decorated = ast.unparse(function.args) and any(map(is_unbounded, function.decorator_list))
            calls = (it for it in ast.walk(function) if isinstance(it, ast.Call))
            if decorated or any(is_unbounded(it.func) for it in calls):
                yield function.name


def test_an_unbounded_cache_is_found():
    source = """
@cache
def constant(): ...
@lru_cache(maxsize=8)
def bounded(key): ...
@functools.cache
def plain(key): ...
@lru_cache(maxsize=None)
def endless(*keys): ...
def maker(self): self.price = cache(self._price)
"""
    assert list(unbounded_caches(source)) == ["plain", "endless", "maker"]


def test_every_cache_is_bounded():
    sources = {path.relative_to(SOURCE).as_posix(): path.read_text("utf-8") for path in SOURCE.rglob("*.py")}
    found = [
        f"{name}: {function}"
        for name, source in sources.items()
        if re.search(r"\bcache\b|lru_cache\((maxsize=)?None", source)
        for function in unbounded_caches(source)
        if function not in FEW_KEYS.get(name, ())
    ]
    assert found == []
