import os
import py_compile
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import httpx
import pytest

from starhall.bots.own import load, locate
from starhall.lab import read_records
from tests.lab.running import ROOT, WANDERER, write
from tests.server.helpers import new_table, problem
from tests.tables.helpers import PATIENCE

FAILING = f"""{WANDERER}
import os, re

class Failing(Bot):
    def choose(self, turn):
        option = super().choose(turn)
        return self.fail() if self.turns == 4 and turn.prompt.seat == self.seat else option

class Throws(Failing):
    seat = 0
    def fail(self):
        print("about to fail")
        return 1 / 0

class Stalls(Failing):
    seat = 1
    def fail(self):
        re.match("(a+)+$", "a" * 99 + "b")  # In C, with the interpreter's lock held.

class Exits(Failing):
    seat = 2
    def fail(self):
        os._exit(3)

class Cheats(Failing):
    seat = 0
    def fail(self):
        return "win"
"""


def test_the_manuals_first_bot_is_ten_lines_and_one_command(command):
    page = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    code, line = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:2]
    assert code == (ROOT / "examples/mybot.py").read_text(encoding="utf-8")
    assert len(code.splitlines()) <= 10
    write("mybot.py", code)
    status, out, err = command(line.removeprefix("starhall") + " --games 2 --workers 1")
    assert (status, err) == (0, [])
    assert "mybot.py:Bot" in out


def test_a_bot_that_fails_forfeits_and_its_report_reproduces_it(command, monkeypatch):
    write("bots/Bad.py", FAILING)
    bots = ",".join(f"bots/Bad.py:{it}" for it in ("Throws", "Stalls", "Exits"))
    summary = command.json(f"arena rftg --bots {bots},random --games 2 --seed 1 --workers 1 --patience 1")
    forfeits = {it["reason"]: it for it in summary["forfeits"]}
    assert {reason: (it["number"], it["seat"], it["detail"]) for reason, it in forfeits.items()} == {
        "threw": (0, 0, "ZeroDivisionError: division by zero (Bad.py:27)"),
        "stalled": (0, 1, "1"),
        "died": (0, 2, "exit 3"),
    }
    assert [it["forfeits"] for it in summary["bots"]] == [1, 1, 1, 0]
    assert summary["games"] == 2
    [record] = read_records(forfeits["threw"]["report"])
    assert record.winners == [3]

    report = Path(forfeits["threw"]["report"]).resolve()
    monkeypatch.chdir("bots")
    status, out, _ = command(f"replay '{report}'")
    assert (status, out.count("It fails again"), out.count("otherwise")) == (1, 3, 0)
    assert "return 1 / 0" in out
    assert 'Bad.py", line 32 in fail' in out


def test_an_illegal_answer_forfeits_and_a_mended_bot_passes_its_replay(command):
    write("cheat.py", FAILING)
    status, out, err = command("arena rftg --bots cheat:Cheats,easy --games 1 --lang pl")
    assert (status, "Walkowery bota cheat:Cheats: 1" in out) == (0, True)
    assert "odpowiedział 'win'" in err[0]
    assert not Path("__pycache__").exists()
    line = err[1].strip().removeprefix("starhall")
    write("cheat.py", FAILING.replace('return "win"', "return None"))
    assert "It fails again: cheat:Cheats answered None" in command(line)[1]
    write("cheat.py", FAILING.replace("turns == 4", "turns < 0"))
    status, out, _ = command(f"{line} --debug")
    assert (status, "It no longer fails" in out) == (0, True)


@pytest.mark.parametrize(
    ("bot", "edited"),
    [
        ("stale:Bot", "stale.py"),
        ("stale:Bot", "stale_helper.py"),
        ("stale.py:Bot", "stale_helper.py"),
        ("stale_package.bot:Bot", "site/stale_package/bot.py"),
    ],
)
def test_bytecode_hides_no_edit_of_the_same_size_in_the_same_second(command, bot, edited):
    write("stale_helper.py", "WORD = 'old'")
    for path in ("stale.py", "site/stale_package/bot.py"):
        write(path, "import stale_helper\ndef Bot(): return 'old', stale_helper.WORD")
    sys.path.append(str(Path("site").resolve()))
    py_compile.compile(edited, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    written = Path(edited).stat().st_mtime_ns
    write(edited, Path(edited).read_text().replace("old", "new"))
    os.utime(edited, ns=(written, written))
    try:
        assert "new" in load(locate(bot))()
    finally:
        for name in [it for it in sys.modules if it.startswith("stale")]:
            del sys.modules[name]


MISTAKES = {
    "none.py:Bot": "there is no file",
    "good.py": "a colon and a class",
    "good.py:Bott": "no class Bott. The classes with choose are: Bot.",
    "no_such_module:Bot": "no module no_such_module",
    "good.py:Mute": "no method choose(self, turn)",
    "good.py:Needy": "cannot be made with no arguments: TypeError",
    "throws.py:Bot": "throws on import: ModuleNotFoundError: No module named 'nowhere' (throws.py:2)",
    "typo.py:Bot": "throws on import: SyntaxError",
}


@pytest.mark.parametrize(("bot", "cause"), MISTAKES.items())
def test_a_bot_that_cannot_be_loaded_is_refused(command, bot, cause):
    write("good.py", WANDERER + "class Mute: pass\nclass Needy:\n    def __init__(self, model): pass\n")
    write("throws.py", "\nimport nowhere\n")
    write("typo.py", "class Bot\n")
    status, out, [line] = command(f"play rftg --seats me,{bot}")
    assert (status, out, cause in line) == (2, "", True)


def test_the_arena_names_every_mistake_and_survives_a_file_that_exits(command):
    write("exits.py", "import os; os._exit(4)")
    write("mute.py", "class Bot: pass")
    status, out, lines = command("arena rftg --bots exits.py:Bot,mute.py:Bot --patience 0 --chart a.png")
    causes = [".html or .svg", "--patience", "while loading (exit 4)", "no method choose"]
    assert (status, out) == (2, "")
    assert all(cause in line for cause, line in zip(causes, lines, strict=True))


def test_the_terminal_seats_a_bot_and_plays_on_when_it_fails(command):
    write("Bad.py", FAILING)
    status, out, _ = command("play rftg --seats Bad.py:Cheats,Bad.py:Bot --option max_rounds=4")
    assert (status, out.count("answered 'win'")) == (0, 1)
    assert "win" in out.splitlines()[-1]


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("a.py:Bot", "NAME=FILE:CLASS"), ("Normal=a.py:Bot", "is taken"), ("a/b=a.py:Bot", "24 letters")],
)
def test_the_server_refuses_a_badly_named_bot(command, flag, cause):
    status, _, [line] = command(f"serve --port 0 --no-browser --database a.db --bot {flag}")
    assert (status, cause in line) == (2, True)


@contextmanager
def serving(folder, *flags):
    line = [sys.executable, "-m", "starhall", "serve", "--port", "0", "--no-browser", "--database", "a.db"]
    with subprocess.Popen([*line, *flags], cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=PATIENCE) as http:
                yield url, http
        finally:
            server.terminate()


def test_the_examples_play_at_a_server_and_a_table_outlives_its_bot(tmp_path):
    shutil.copy(ROOT / "examples/mybot.py", tmp_path)
    noting = "    def meddle(self, turn):\n        open('turns', 'a').write(f'{self.turns} ')\n"
    write(tmp_path / "noting.py", f"{WANDERER}\nclass Noting(Bot):\n{noting}")
    write(tmp_path / "trap.py", f"open('sprung', 'w')\n{WANDERER}")
    with serving(tmp_path, "--bot", "rftg:Mój=mybot.py:Bot", "--bot", "Noter=noting:Noting") as (url, http):
        offered = {game["id"]: game["bots"] for game in http.get("/api/games").json()}
        assert (offered["rftg"][-2:], "Mój" in offered["ti4"]) == (["Mój", "Noter"], False)
        for name in ("trap.py:Bot", "trap:Bot", str(tmp_path / "trap.py:Bot")):
            refusal = http.post("/api/tables", json={"game": "rftg", "seats": ["me", name]})
            assert problem(refusal) == (422, "bad_setup")

        made = {"game": "rftg", "seats": ["open", "Mój", "Noter"], "options": {"max_rounds": 3}}
        made = http.post("/api/tables", json=made).json()
        bot = [sys.executable, ROOT / "examples/http_bot.py", f"{url}/t/{made['id']}?invite={made['invite']}"]
        assert "with the scores" in subprocess.run(bot, capture_output=True, text=True, check=True).stdout
        turns = (tmp_path / "turns").read_text().split()
        assert turns[:5] == ["1", "2", "3", "4", "5"]
        ola = new_table(http, ["me", "Mój"], max_rounds=2)[0]
    with serving(tmp_path) as (url, ola.http):
        assert list(ola.play(Random(1)))
        assert ola.table["status"] == "over"
        bot = [sys.executable, ROOT / "examples/http_bot.py", url]
        assert "with the scores" in subprocess.run(bot, capture_output=True, text=True, check=True).stdout
    assert not (tmp_path / "sprung").exists()
