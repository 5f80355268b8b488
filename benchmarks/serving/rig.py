"""What the commands here share: a database, games in it, and a server on loopback."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random

from msgspec import Struct

from starhall.bots.bench import Bench, next_prompt
from starhall.bots.registry import find_bot
from starhall.kernel.machine import Machine
from starhall.kernel.registry import find_rules
from starhall.server.storage import open_storage
from starhall.tables import lobby, playing
from starhall.tables.hall import Hall
from starhall.tables.house import House
from starhall.tables.store import Store

from .cluster import temporary_cluster

PLAYERS = {"rftg": 3, "new_frontiers": 4, "ti4": 6, "transgalactica": 4}


class Seated(Struct):
    id: str
    tokens: list[str | None]


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    made.add_argument("--postgres", action="store_true", help="on a temporary PostgreSQL, and not on SQLite")
    return made


@contextmanager
def temporary_database(postgres: bool) -> Iterator[str]:
    if postgres:
        with temporary_cluster(durable=True) as cluster:
            yield cluster.new_database()
    else:
        with tempfile.TemporaryDirectory(prefix="starhall-") as folder:
            yield str(Path(folder, "tables.db"))


@contextmanager
def hall_at(database: str) -> Iterator[Hall]:
    engine = open_storage(database)
    try:
        yield Hall(Store(engine), most_tables=10**6)
    finally:
        engine.dispose()


@contextmanager
def process(*arguments: str) -> Iterator[tuple[subprocess.Popen[str], int]]:
    """A Python program that prints its address, and its port."""
    variables = {name: it for name, it in os.environ.items() if not name.startswith("STARHALL_")}
    variables["STARHALL_RATE_LIMIT"] = "off"
    line = [sys.executable, *arguments]
    with subprocess.Popen(line, env=variables, stdout=subprocess.PIPE, encoding="utf-8") as started:
        try:
            assert started.stdout is not None
            found = re.search(r"127\.0\.0\.1:(\d+)", started.stdout.readline())
            if found is None:
                raise SystemExit("The server did not start.")
            yield started, int(found[1])
        finally:
            started.terminate()


def serving(database: str, workers: int = 1) -> list[str]:
    return [*f"-m starhall serve --port 0 --no-browser --workers {workers} --database".split(), database]


def bots_game(game: str, seed: int) -> Iterator[tuple[Machine, int, str]]:
    """The position, the seat and the option before each move of a game between `normal` bots."""
    random = Random(seed)
    machine, _ = Machine.start(find_rules(game), PLAYERS[game], seed, {})
    bots = {seat: find_bot(game, "normal")(random) for seat in range(PLAYERS[game])}
    bench = Bench(bots, lambda _: random.getrandbits(64))
    while prompt := next_prompt(machine, bots):
        option = bench.choose(machine, prompt)
        yield machine, prompt.seat, option
        machine.apply(prompt.seat, option)


def seat_tables(hall: Hall, count: int, games: Sequence[str], *, under_way: bool) -> list[Seated]:
    """The games take turns, and every fifth table has a bot.

    Those `under_way` start from all over the first three quarters of a game, as openings are cheap.
    """
    random, seated = Random(1), []
    positions = {it: [machine.clone() for machine, _, _ in bots_game(it, 1)] for it in games if under_way}
    for number, game in enumerate(islice(cycle(games), count), 1):
        seats = [*[lobby.ME] * (PLAYERS[game] - 1), lobby.ME if number % 5 else "normal"]
        change = hall.begin(game, *lobby.line_up(game, seats, {}), House())
        tokens = lobby.seat_own(change, seats, lobby.ANYONE)
        if under_way:
            machine = positions[game][random.randrange(len(positions[game]) * 3 // 4)]
            change.play(playing.start_from(change.table, machine, []))
        seated.append(Seated(hall.commit(change).id, tokens))
    return seated


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    median, most = (1000 * ordered[int(len(ordered) * it)] for it in (0.5, 0.99))
    return f"median {median:.1f} ms, 99% {most:.1f} ms, longest {1000 * ordered[-1]:.1f} ms"
