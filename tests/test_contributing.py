"""The contributor's page is followed on a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")

CHECKS = """
from starhall.bots.rftg.hard import columns
from starhall.cli.app import run
from starhall.kernel.registry import find_rules
from tests.suite.checks import check_game

test_harbour_moon_draws_for_each_rival()
assert columns.card_table(1)[columns.NUMBER_OF["harbour_moon"], columns.PRODUCE_DRAW] == 2
assert check_game(find_rules("regatta"), 3, {}, 1).over
assert run("arena regatta --bots random,random --games 2 --workers 1".split()) == 0
for language in ("en", "pl"):
    assert run(["play", "rftg", "--lang", language]) == 0
"""


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def test_a_card_a_power_and_a_game_can_be_added_as_it_says(tmp_path):
    source = tmp_path / "src"
    shutil.copytree(ROOT / "src/starhall", source / "starhall", ignore=shutil.ignore_patterns("static"))
    for change in "".join(blocks("diff")).split("--- ")[1:]:
        name, *lines = change.splitlines()
        before = "\n" + "\n".join(line[1:] for line in lines if not line.startswith("+"))
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert text.count(before) == 1, name
        after = "\n" + "\n".join(line[1:] for line in lines)
        (tmp_path / name).write_text(text.replace(before, after), encoding="utf-8")
    files = {
        "starhall/games/regatta/__init__.py": blocks("python")[0],
        "starhall/games/regatta/locales/en/a.ftl": "regatta-ending-goal = the goal is reached\n",
        "regatta-1.dist-info/METADATA": "Name: regatta\nVersion: 1\n",
        "regatta-1.dist-info/entry_points.txt": "[starhall.games]\nregatta = starhall.games.regatta:RULES\n",
    }
    for name, text in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", blocks("py")[0] + CHECKS],
        input="? harbour moon\nq\n" * 2,
        env=os.environ | {"PYTHONPATH": str(source), "LC_ALL": "C"},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
    for words in ("The goal is reached: 2", "Draw 1 card for each rival", "za każdego rywala"):
        assert words in done.stdout
