from importlib import import_module
from pathlib import Path

from tests.games.guides import numbered_in_guide
from tests.games.new_frontiers.table import READINGS_CITED

HERE = Path(__file__).parent
MODULES = [f"tests.games.new_frontiers.{path.stem}" for path in HERE.glob("test_*.py")]


def test_each_reading_in_the_guide_is_cited_by_a_test():
    for module in MODULES:
        import_module(module)
    assert numbered_in_guide("new_frontiers") == sorted(READINGS_CITED) == list(range(1, 28))
