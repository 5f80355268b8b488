"""The server as people run it: a process of its own, with bot workers."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import httpx
import pytest
from websockets import ConnectionClosed

from benchmarks.serving import kills
from tests.server.helpers import Caller, as_command, in_process, new_table
from tests.tables.helpers import PATIENCE


def test_a_game_survives_hard_kills(tmp_path):
    random, ola, acknowledged, log = Random(1), None, [], []
    for moves in (5, 8, 1, None):
        with (
            in_process(tmp_path / "a.db") as (server, url),
            httpx.Client(base_url=url, timeout=PATIENCE) as http,
        ):
            ola = ola or new_table(http, ["me", "random", "random"])[0]
            ola.http = http
            assert ola.get("/log").json()["events"][: len(log)] == log
            assert not {it["id"] for it in ola.table["prompts"]} & {it["prompt"] for it in acknowledged}
            for batch in acknowledged:
                assert ola.post("/moves", **batch).json() == {"applied": 1}
            acknowledged += islice(ola.play(random), moves)
            log, table = ola.get("/log").json()["events"], ola.table
            server.kill()
            # The workers share the pipe, which closes only when they too have gone.
            server.communicate(timeout=PATIENCE)
    assert table["status"] == "over"
    assert table["result"]["winners"]
    rounds = [event["args"]["round"] for event in log if event["key"] == "round"]
    assert rounds == list(range(1, table["view"]["round"] + 1))


def test_kills_under_load_lose_no_acknowledged_move_and_make_none_twice(database):
    assert kills.run(database, kills=2, tables=4, games=["rftg"]) == []


def test_three_people_and_a_bot_play_a_whole_game_at_once(tmp_path):
    with in_process(tmp_path / "a.db") as (_, url), httpx.Client(base_url=url, timeout=PATIENCE) as http:
        host = new_table(http, ["me", "open", "normal", "open"])[0]
        invite = host.table["invite"]
        tokens = [host.post("/join", invite=invite, name=name).json()["token"] for name in ("Jan", "Ewa")]
        people = [host, *(Caller(http, host.table_id, token) for token in tokens)]
        with ThreadPoolExecutor(3) as threads:
            batches = list(threads.map(lambda person: list(person.play(Random(2))), people))
        results = [person.table["result"] for person in people]
    assert min(map(len, batches)) > 10
    assert results == [results[0]] * 3
    assert len(results[0]["scores"]) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl+C only to a whole console")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_it_stops_cleanly_with_connections_open(tmp_path, name):
    with in_process(tmp_path / "a.db") as (server, url), httpx.Client(base_url=url, timeout=PATIENCE) as http:
        ola = new_table(http, ["me", "random"])[0]
        with ola.socket() as silent, ola.live() as next_frame:
            while next_frame()["table"]["waiting_for"] != [0]:
                pass
            server.send_signal(getattr(signal, name))
            output, _ = server.communicate(timeout=PATIENCE)
            with pytest.raises(ConnectionClosed, match="1012"):
                silent.recv(PATIENCE)
    assert (server.returncode, output) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == ["a.db"]


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot remove a folder that is in use")
def test_bots_think_though_it_was_started_in_a_folder_that_it_cannot_enter(tmp_path, monkeypatch):
    """As after `sudo -u` in another's home. Root may enter any folder, but not one that is gone."""
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    with (
        as_command("--database", str(tmp_path / "a.db")) as (server, url),
        httpx.Client(base_url=url, timeout=PATIENCE) as http,
    ):
        monkeypatch.undo()
        ola = new_table(http, ["me", "normal"])[0]
        assert len(list(islice(ola.play(Random(1)), 5))) == 5
        server.terminate()
        assert server.communicate(timeout=PATIENCE)[0] == ""
