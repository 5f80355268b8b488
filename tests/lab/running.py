"""Running the commands in a folder of their own, with bots that a user might write."""

import io
import json
import shlex
import sys
from pathlib import Path

import pytest

from starhall.cli.app import run

ROOT = Path(__file__).parents[2]

WANDERER = """
import random

class Bot:
    def __init__(self):
        self.turns = 0

    def choose(self, turn):
        self.turns += 1
        self.meddle(turn)
        return random.choice(list(set(turn.prompt.options)))

    def meddle(self, turn):
        pass
"""
"""It keeps state, and leans on the global generator and on the order of a set."""


class Commands:
    def __init__(self, capture):
        self._capture = capture

    def __call__(self, line):
        status = run(shlex.split(line))
        out, err = self._capture.readouterr()
        return status, out, err.splitlines()

    def json(self, line):
        """Without the times, which no seed repeats."""
        status, out, err = self(f"{line} --json")
        assert status == 0, err
        return json.loads(out, object_hook=lambda it: {k: v for k, v in it.items() if k != "mean_think_ms"})


@pytest.fixture
def command(capfd, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    yield Commands(capfd)
    # Only the bots' finders go. Importing Dask adds one without which no entry point is found.
    sys.meta_path[:] = [it for it in sys.meta_path if type(it).__module__ != "starhall.bots.own"]


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")
