from importlib import import_module
from pathlib import Path

from tests.games.guides import numbered_in_guide
from tests.games.rftg.table import RULINGS_CITED

HERE = Path(__file__).parent


def test_each_ruling_in_the_guide_is_cited_by_a_test():
    for module in HERE.glob("test_*.py"):
        import_module(f"tests.games.rftg.{module.stem}")
    assert numbered_in_guide("rftg") == sorted(RULINGS_CITED) == list(range(1, 46))
