"""A PostgreSQL of our own, in a temporary folder and on a socket there. The tests use it too."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

SETTING = "STARHALL_POSTGRES"
PATIENCE = 60


def programs() -> Path | None:
    """The folder of `initdb`. Debian keeps it off the path."""
    if chosen := os.environ.get(SETTING):
        return None if chosen == "none" else Path(chosen)
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder: Path, *, durable: bool) -> None:
        found = programs()
        if found is None:
            raise SystemExit(
                f"PostgreSQL was not found. Install it, or set {SETTING} to the folder of initdb."
            )
        self._programs, self.folder, self._durable = found, folder, durable
        self._numbers = itertools.count()
        self._how: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(folder, "nobody")
            self._how["user"] = "nobody"
        flags = "--pgdata=data --username=starhall --auth=trust --encoding=UTF8 --locale=C --no-sync"
        subprocess.run([found / "initdb", *flags.split()], check=True, **self._how)
        self.start()

    def start(self) -> None:
        settings = ["listen_addresses=", f"unix_socket_directories={self.folder}", "port=5432"]
        if not self._durable:
            settings += "fsync=off", "full_page_writes=off", "shared_buffers=16MB", "autovacuum=off"
        line = [str(self._programs / "postgres"), "-D", "data", *(f"--{it}" for it in settings)]
        self.process = subprocess.Popen(line, stderr=subprocess.DEVNULL, **self._how)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError):
                self.run("SELECT 1")
                return
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"PostgreSQL did not start: {' '.join(line)}")

    def stop(self) -> None:
        """As in a crash: nothing is flushed, and the next start recovers from the log."""
        self.process.send_signal(getattr(signal, "SIGQUIT", signal.SIGTERM))
        self.process.wait()

    def url(self, database: str) -> str:
        return f"postgresql://starhall@/{database}?host={self.folder}&port=5432"

    def run(self, statement: str, url: str | None = None) -> None:
        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, how: str = "") -> str:
        name = f"games{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {how}")
        return self.url(name)


@contextmanager
def temporary_cluster(*, durable: bool) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="starhall-") as folder:
        cluster = Cluster(Path(folder), durable=durable)
        try:
            yield cluster
        finally:
            cluster.stop()
