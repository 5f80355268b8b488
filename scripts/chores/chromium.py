"""Finds or installs the browser. The tests and benchmarks import this too, as `scripts.chores.chromium`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from .shell import apt_install, run, say

SETTING = "STARHALL_CHROMIUM"
SHELL = "chromium-headless-shell"
"""It opens a page in a third of the whole browser's time."""
WHOLE = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find(*, whole: bool = False) -> str | None:
    """The one that the user chose, or else one on the path. None leaves it to Playwright."""
    if (chosen := os.environ.get(SETTING)) and not (whole and Path(chosen).name == SHELL):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")
    return next(filter(_starts, filter(None, map(shutil.which, WHOLE if whole else (SHELL, *WHOLE)))), None)


def provide() -> dict[str, str]:
    """The environment that tells the tests where it is: empty for Playwright's own."""
    # Not every apt has these packages, so each virtual environment asks only until it has some browser.
    asked = Path(sys.prefix, "starhall-asked-for-chromium.txt")
    if not (os.environ.get(SETTING) or shutil.which(SHELL) or asked.exists()):
        apt_install(SHELL)
        if not find():
            apt_install("chromium")
    if not (found := find()):
        say("Making sure that Playwright has its Chromium")
        run(sys.executable, "-m", "playwright", "install", "chromium")
    if not os.environ.get(SETTING):
        asked.touch()
    return {SETTING: found} if found else {}


def _starts(program: str) -> bool:
    """Ubuntu's package can be a stub that only asks for a snap."""
    return (
        os.name == "nt"
        or not subprocess.run([program, "--version"], capture_output=True, check=False).returncode
    )
