"""Finds or installs the browser for tests/browser."""

import os
import shutil
import subprocess
import sys

from chores.shell import apt_install, run, say

SETTING = "STARHALL_CHROMIUM"
SHELL = "chromium-headless-shell"
"""It opens a page in a third of the whole browser's time."""
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def provide() -> dict[str, str]:
    """The environment that tells the tests where it is: empty for Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return {SETTING: shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")}
    if not shutil.which(SHELL):
        apt_install(SHELL)
    if found := _on_path() or _from_apt():
        return {SETTING: found}
    say("Making sure that Playwright has its Chromium")
    run(sys.executable, "-m", "playwright", "install", "chromium")
    return {}


def _on_path() -> str | None:
    """Ubuntu's package can be a stub that only asks for a snap, so each is tried."""
    for program in filter(None, map(shutil.which, NAMES)):
        if (
            os.name == "nt"
            or not subprocess.run([program, "--version"], capture_output=True, check=False).returncode
        ):
            return program
    return None


def _from_apt() -> str | None:
    apt_install("chromium")
    return _on_path()
