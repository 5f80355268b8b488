"""Finding the tests' browser. The programs are stand-ins, and nothing is installed."""

import os
import sys

import pytest

from scripts.chores import chromium

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts")


class Computer:
    def __init__(self, folder):
        self.folder, self.in_apt, self.asked = folder, set(), []

    def put(self, name, status=0):
        (path := self.folder / name).write_text(f"#!/bin/sh\nexit {status}\n")
        path.chmod(0o755)
        return str(path)

    def install(self, package):
        self.asked.append(package)
        if package in self.in_apt:
            self.put(package)


@pytest.fixture
def computer(monkeypatch, tmp_path):
    it = Computer(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(chromium, "apt_install", it.install)
    monkeypatch.setattr(chromium, "run", lambda *_: it.asked.append("playwright"))
    return it


@pytest.mark.parametrize(
    ("in_apt", "asked"),
    [
        ({chromium.SHELL, "chromium"}, [chromium.SHELL]),
        ({"chromium"}, [chromium.SHELL, "chromium"]),
    ],
)
def test_apt_is_asked_only_on_the_first_run(computer, in_apt, asked):
    computer.in_apt = in_apt
    for _ in range(2):
        assert chromium.provide() == {chromium.SETTING: str(computer.folder / asked[-1])}
        assert computer.asked == asked


def test_a_stub_is_passed_over_for_playwrights_own(computer):
    computer.put("chromium-browser", status=1)
    assert chromium.provide() == chromium.provide() == {}
    assert computer.asked == [chromium.SHELL, "chromium", "playwright", "playwright"]


def test_the_users_choice_comes_first_and_then_the_shell(computer, monkeypatch):
    shell, whole, own = map(computer.put, (chromium.SHELL, "chromium", "own"))
    assert (chromium.find(), chromium.find(whole=True)) == (shell, whole)
    monkeypatch.setenv(chromium.SETTING, "own")
    assert chromium.provide() == {chromium.SETTING: own}
    monkeypatch.setenv(chromium.SETTING, "absent")
    with pytest.raises(SystemExit, match="absent, which is not a program"):
        chromium.provide()
