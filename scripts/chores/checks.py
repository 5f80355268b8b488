"""Every check, the quick ones first."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from chores import api_types, chromium, client, postgres
from chores.shell import run, say

# They have no suffix, so ruff must be told of them.
SCRIPTS = ("scripts/run", "scripts/test", "scripts/types")
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"


def check_all(pytest_arguments: list[str]) -> None:
    # The tests start hundreds of processes, and each would compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    programs = chromium.provide() | postgres.provide()
    client.install()
    # Each of these keeps one core busy.
    with ThreadPoolExecutor() as pool:
        for lane in [pool.submit(it) for it in (_check_python, lambda: _npm("lint"), lambda: _npm("check"))]:
            lane.result()
    _npm("test")
    client.build()
    say("The client's types")
    api_types.check()
    say("pytest")
    # Of two `-m` options, pytest takes the last.
    usual = ("-n", "auto", "--maxprocesses", "8", "--dist", "worksteal", "-m", "not long")
    run(sys.executable, "-m", "pytest", *usual, *pytest_arguments, env=programs)


def _check_python() -> None:
    say("ruff")
    _python("-m", "ruff", "check", ".", *SCRIPTS)
    _python("-m", "ruff", "format", "--check", ".", *SCRIPTS)
    say("mypy")
    _python("-m", "mypy")
    _python("-m", "mypy", "scripts/chores", "hatch_build.py")
    say("Import contracts")
    _python("-c", LINT_IMPORTS)


def _npm(script: str) -> None:
    say(f"npm run {script}")
    client.npm("run", "--silent", script)


def _python(*arguments: str) -> None:
    run(sys.executable, *arguments)
