import re
from importlib import import_module
from pathlib import Path

from tests.games.rftg.table import RULINGS_CITED

HERE = Path(__file__).parent


def test_each_ruling_in_the_manual_is_cited_by_a_test():
    for module in HERE.glob("test_*.py"):
        import_module(f"tests.games.rftg.{module.stem}")
    manual = (HERE.parents[2] / "docs" / "rftg.md").read_text(encoding="utf-8")
    listed = [
        int(number) for number in re.findall(r"^(\d+)\. ", manual.partition("## Rulings")[2], re.MULTILINE)
    ]
    assert listed == sorted(RULINGS_CITED) == list(range(1, 46))
