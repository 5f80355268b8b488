from importlib import import_module
from pathlib import Path

from tests.games.guides import numbered_in_guide
from tests.games.transgalactica.table import READINGS_CITED

HERE = Path(__file__).parent


def test_each_reading_in_the_guide_is_cited_by_a_test():
    for path in HERE.glob("test_*.py"):
        import_module(f"tests.games.transgalactica.{path.stem}")
    assert numbered_in_guide("transgalactica") == sorted(READINGS_CITED) == list(range(1, 36))
