"""Sets Starhall up and starts it for someone who does not program, or says what is in the way.

It runs before anything is installed, so it has only the standard library, and its own messages.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import webbrowser
from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException
from importlib.util import find_spec
from pathlib import Path

from chores import environment
from chores.shell import ROOT

MEGABYTES_NEEDED = 1000
LONGEST_FOLDER = 100
"""Windows allows a path 259 letters, and the deepest file that we install takes the rest."""
PORTS_TRIED = 10

WORDS = {
    "32-bit": (
        "Ten Python jest 32-bitowy. Odinstaluj go i zainstaluj wersję 64-bitową z www.python.org.",
        "This Python is 32-bit. Remove it, and install the 64-bit one from www.python.org.",
    ),
    "no-venv": (
        "Temu Pythonowi brakuje modułu venv lub pip. Zainstaluj pełną wersję z www.python.org.",
        "This Python lacks venv or pip. Install the full one from www.python.org.",
    ),
    "read-only": (
        "Nie można zapisywać w folderze {folder}. Przenieś go do swojego folderu użytkownika.",
        "The folder {folder} cannot be written to. Move it into your own user folder.",
    ),
    "deep": (
        "Ścieżka {folder} jest za długa dla Windows. Przenieś ten folder wyżej, na przykład do C:\\Starhall.",
        "The path {folder} is too long for Windows. Move the folder up, for example to C:\\Starhall.",
    ),
    "full": (
        "Na dysku jest wolnych {free} MB, a potrzeba {needed} MB. Zwolnij miejsce i spróbuj ponownie.",
        "The disk has {free} MB free, and {needed} MB are needed. Make room, and try again.",
    ),
    "preparing": (
        "Przygotowuję Starhall. Za pierwszym razem i po aktualizacji trwa to kilka minut i wymaga internetu.",
        "Getting Starhall ready. The first time, and after an update, it takes minutes and the internet.",
    ),
    "no-libraries": (
        "Nie udało się zainstalować bibliotek. Sprawdź połączenie z internetem i spróbuj ponownie. "
        "Jeśli to nie pomoże, zainstaluj Pythona 3.13 w miejsce obecnego i usuń folder .venv.",
        "The libraries could not be installed. Check the internet connection, and try again. "
        "If that does not help, install Python 3.13 in place of this one, and delete the folder .venv.",
    ),
    "no-client": (
        "Nie udało się zbudować strony gry. Sprawdź połączenie z internetem i czy antywirus nie blokuje "
        "programu node.exe, a potem spróbuj ponownie.",
        "The game's pages could not be built. Check the internet connection, and that no antivirus blocks "
        "node.exe, and try again.",
    ),
    "running": (
        "Starhall już działa pod adresem {url}. Aby uruchomić go od nowa, zamknij najpierw tamto okno.",
        "Starhall is running already, at {url}. To start it afresh, close its window first.",
    ),
    "moved": (
        "Port {usual} zajmuje inny program, więc używam {port}. Przeglądarka pamięta miejsca przy stołach "
        "osobno dla każdego portu, więc te z portu {usual} wrócą, gdy się zwolni.",
        "Another program has port {usual}, so {port} is used. The browser remembers seats for each port, "
        "so those of port {usual} come back when it is free.",
    ),
    "no-port": (
        "Porty od {usual} do {last} są zajęte. Zamknij inne programy albo uruchom komputer ponownie.",
        "Ports {usual} to {last} are taken. Close other programs, or restart the computer.",
    ),
    "starting": (
        "Uruchamiam. Zostaw to okno otwarte na czas gry, a aby skończyć, zamknij je. Gry zapisują się same.",
        "Starting. Leave this window open while you play, and close it to stop. Games save themselves.",
    ),
    "stopped": (
        "Starhall zatrzymał się z powodu błędu, który opisano wyżej.",
        "Starhall stopped because of the error above.",
    ),
}


class Obstacle(Exception):
    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


def tell(key: str, **facts: object) -> None:
    text = "\n".join(("", *WORDS[key])).format(**facts)
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def launch(arguments: Sequence[str]) -> int:
    """Arguments go to `starhall serve`. A status other than 0 keeps the window open, to be read."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--port", type=int, default=8000, choices=range(1, 65536 - PORTS_TRIED), metavar="N")
    given, rest = parser.parse_known_args(arguments)
    try:
        port, running = choose_port(given.port)
        if running:
            url = f"http://127.0.0.1:{port}"
            if "--no-browser" not in rest:
                webbrowser.open(url)
            raise Obstacle("running", url=url)
        prepare()
        if port != given.port:
            tell("moved", usual=given.port, port=port)
        tell("starting")
        if _python("-m", "starhall", "serve", "--port", str(port), *rest):
            raise Obstacle("stopped")
    except Obstacle as obstacle:
        tell(obstacle.key, **obstacle.facts)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


def choose_port(usual: int) -> tuple[int, bool]:
    """The first that is free or has Starhall on it, and whether it has."""
    for port in range(usual, usual + PORTS_TRIED):
        try:
            socket.create_server(("127.0.0.1", port)).close()
            free = True
        except OSError:
            free = False
        # Windows lets this address be taken while another program listens on all of them.
        if (not free or os.name == "nt") and _is_starhall(port):
            return port, True
        if free:
            return port, False
    raise Obstacle("no-port", usual=usual, last=usual + PORTS_TRIED - 1)


def _is_starhall(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=2)
    try:
        connection.request("GET", "/api/health")
        return set(json.load(connection.getresponse())) >= {"status", "version"}
    except (OSError, HTTPException, ValueError, TypeError):
        return False
    finally:
        connection.close()


def prepare() -> None:
    check_folder(ROOT, windows=os.name == "nt", fresh=not environment.PYTHON.exists())
    tell("preparing")
    try:
        if environment.PYTHON.exists() and _python("-c", ""):
            # The Python that made it has been removed or replaced.
            shutil.rmtree(environment.VENV)
        if not environment.PYTHON.exists():
            check_python()
        environment.install(dev=False)
    except (SystemExit, OSError) as failure:
        print(failure, file=sys.stderr)
        raise Obstacle("no-libraries") from None
    if _python("-c", "from chores import client; client.build()", cwd=ROOT / "scripts"):
        raise Obstacle("no-client")


def check_python() -> None:
    if sys.maxsize < 2**32:
        raise Obstacle("32-bit")
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise Obstacle("no-venv")


def check_folder(folder: Path, *, windows: bool, fresh: bool) -> None:
    """Room and depth matter only for a `fresh` install."""
    try:
        # Without rights, `tempfile` on Windows would go on trying names.
        (probe := folder / f".probe-{os.getpid()}").touch()
        probe.unlink()
    except OSError:
        raise Obstacle("read-only", folder=folder) from None
    if fresh and windows and len(str(folder)) > LONGEST_FOLDER:
        raise Obstacle("deep", folder=folder)
    if fresh and (free := shutil.disk_usage(folder).free // 10**6) < MEGABYTES_NEEDED:
        raise Obstacle("full", free=free, needed=MEGABYTES_NEEDED)


def _python(*arguments: str, cwd: Path = ROOT) -> int:
    try:
        return subprocess.call([environment.PYTHON, *arguments], cwd=cwd)
    except OSError:
        return 1
