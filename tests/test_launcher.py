"""The launcher for Windows, as far as it can be tried elsewhere. Nothing here installs anything."""

import re
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from starhall.server.models import Health

ROOT = Path(__file__).parents[1]


@pytest.fixture
def computer(monkeypatch, tmp_path):
    """A folder in which set-up and each program only note that they ran, or fail if told to."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from chores import environment, launcher

    it = SimpleNamespace(launcher=launcher, ran=[], failing=set(), python=tmp_path / ".venv" / "python")

    def install(*, dev):
        it.ran.append("install" if not it.python.exists() else "update")
        if "install" in it.failing:
            sys.exit("This failed with status 1: pip")

    def python(*arguments, cwd=None):
        name = "serve" if "serve" in arguments else "build" if arguments[1] else "probe"
        it.ran.append(" ".join(arguments[2:]) or name)
        return int(name in it.failing)

    for owner, name, value in (
        (environment, "VENV", it.python.parent),
        (environment, "PYTHON", it.python),
        (environment, "install", install),
        (launcher, "ROOT", tmp_path),
        (launcher, "MEGABYTES_NEEDED", 0),
        (launcher, "PORTS_TRIED", 1),
        (launcher, "find_spec", lambda name: True),
        (launcher, "_python", python),
        (launcher.webbrowser, "open", it.ran.append),
    ):
        monkeypatch.setattr(owner, name, value)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        it.port = listener.getsockname()[1]
    it.launch = lambda *more: launcher.launch(["--port", str(it.port), *more])
    return it


@pytest.fixture
def occupant(computer):
    """A program on the launcher's port, which answers as Starhall does."""

    class Handler(BaseHTTPRequestHandler):
        health = Health("ok", "1.0")

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(msgspec.json.encode(self.health))

    with HTTPServer(("127.0.0.1", computer.port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield Handler
        server.shutdown()


def test_it_sets_up_and_serves(computer, capsys):
    assert computer.launch("--no-browser") == 0
    assert computer.ran == ["install", "build", f"serve --port {computer.port} --no-browser"]
    assert re.search("Zostaw to okno.*\nStarting. Leave this window", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("failing", "polish", "english"),
    [
        ("install", "zainstalować bibliotek", "could not be installed"),
        ("build", "zbudować strony", "could not be built"),
        ("serve", "z powodu błędu", "error above"),
    ],
)
def test_a_step_that_fails_is_explained_and_is_the_last(computer, capsys, failing, polish, english):
    computer.failing = {failing}
    assert computer.launch() == 1
    assert computer.ran[-1].startswith(failing)
    assert re.search(f"{polish}.*\n.*{english}", capsys.readouterr().out)


@pytest.mark.parametrize(("failing", "step"), [(set(), "update"), ({"probe"}, "install")])
def test_an_environment_is_made_again_only_if_its_python_is_gone(computer, failing, step):
    computer.python.parent.mkdir()
    computer.python.touch()
    computer.failing = failing
    assert (computer.launch(), computer.ran[:2]) == (0, ["probe", step])


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("MEGABYTES_NEEDED", 10**12, "Make room"),
        ("find_spec", lambda name: None, "lacks venv"),
        ("ROOT", Path(__file__), "cannot be written"),
    ],
)
def test_what_is_missing_is_said_before_anything_is_installed(
    computer, monkeypatch, capsys, name, value, words
):
    monkeypatch.setattr(computer.launcher, name, value)
    assert (computer.launch(), computer.ran) == (1, [])
    assert words in capsys.readouterr().out


def test_windows_needs_a_short_path_and_64_bits(computer, tmp_path, monkeypatch):
    launcher, deep = computer.launcher, tmp_path / ("ż" * 101)
    deep.mkdir()
    launcher.check_folder(deep, windows=False, fresh=True)
    with pytest.raises(launcher.Obstacle, match="deep"):
        launcher.check_folder(deep, windows=True, fresh=True)
    monkeypatch.setattr(launcher, "sys", SimpleNamespace(maxsize=2**31 - 1))
    with pytest.raises(launcher.Obstacle, match="32-bit"):
        launcher.check_python()


def test_a_second_double_click_opens_the_first_server(computer, occupant, capsys):
    assert (computer.launch(), computer.ran) == (1, [f"http://127.0.0.1:{computer.port}"])
    assert "już działa" in capsys.readouterr().out


def test_another_program_s_port_is_passed_over(computer, occupant, monkeypatch, capsys):
    occupant.health = "Something else"
    assert (computer.launch(), computer.ran) == (1, [])
    assert "are taken" in capsys.readouterr().out

    def create_server(address):
        if address[1] == computer.port:
            raise OSError
        return socket.socket()

    monkeypatch.setattr(computer.launcher, "PORTS_TRIED", 2)
    monkeypatch.setattr(computer.launcher, "socket", SimpleNamespace(create_server=create_server))
    assert (computer.launch(), computer.ran[-1]) == (0, f"serve --port {computer.port + 1}")
    assert "Another program has port" in capsys.readouterr().out


def test_polish_reaches_a_console_that_cannot_show_it():
    code = "from chores import launcher; launcher.tell('stopped')"
    command = [sys.executable, "-c", f"import sys; sys.stdout.reconfigure(encoding='cp437'); {code}"]
    assert b"Starhall zatrzyma? si?" in subprocess.check_output(command, cwd=ROOT / "scripts")


@pytest.mark.parametrize("name", ["Starhall.bat", "Starhall-WiFi.bat"])
def test_the_batch_files_are_as_cmd_needs_them(name):
    text = (ROOT / name).read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n") > 0
    assert set(re.findall(r"goto (\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.MULTILINE))
    for path in re.findall(r'"(?:%~dp0)?([\w\\]+\\\w+|\w+\.bat)"', text):
        assert (ROOT / path.replace("\\", "/")).is_file()
