"""A small disk that really fills. Mounting one needs root on Linux."""

import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from starhall.server import backing_up
from starhall.server.errors import LaunchError
from starhall.server.storage import open_storage
from starhall.tables.errors import StorageFailed
from tests.tables.helpers import Party, hall_on

pytestmark = pytest.mark.long


@pytest.fixture
def disk():
    with tempfile.TemporaryDirectory(prefix="starhall-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True, check=False).returncode:
            pytest.skip("no disk can be mounted")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, disk):
    if request.param == "sqlite":
        yield str(disk / "tables.db")
        return
    cluster = request.getfixturevalue("cluster")
    (space := disk / "space").mkdir()
    shutil.chown(space, cluster.folder.owner())
    cluster.run(f"CREATE TABLESPACE small LOCATION '{space}'")
    cluster.run("CREATE DATABASE cramped TABLESPACE small")
    yield cluster.url("cramped")
    cluster.run("DROP DATABASE cramped WITH (FORCE)")
    cluster.run("DROP TABLESPACE small")


def test_a_full_disk_refuses_moves_and_backups_until_there_is_room(disk, database):
    engine, random, told = open_storage(database), Random(1), []
    party = Party(hall_on(engine))
    party.move_at_random(random)
    party.hall.listeners.append(told.append)
    with suppress(OSError):
        (disk / "ballast").write_bytes(bytes(16 << 20))
    with pytest.raises(StorageFailed, match="full disk"):  # noqa: PT012
        for _ in range(200):
            party.move_at_random(random)
    with pytest.raises(LaunchError, match="was not made"):
        backing_up.back_up(database, disk / "backup.db")
    assert list(disk.glob("backup*")) == []
    assert len(party.history()) == 2 + len(told)
    (disk / "ballast").unlink()
    party.move_at_random(random)
    assert hall_on(engine).table(party.id).ledger == told[-1].ledger
    assert len(party.history()) == 2 + len(told)
    engine.dispose()
