"""What is stored: the size of a finished Twilight Imperium, opening it at any move, and the front page.

Six people play the moves that `normal` bots would, one option to a request, which stores the most.
Each time is a whole request on loopback, and /api/health is the reference.
It exits with 1 if the game takes over 5 MB, or a position over 200 ms.
"""

import asyncio
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from random import Random

import psutil
from msgspec.json import decode
from sqlalchemy import insert, select

from starhall.kernel.records import PASS
from starhall.tables import postgres, schema
from starhall.tables.hall import Hall
from starhall.tables.seating import hashed, new_code
from starhall.tables.store import Store

from . import rig
from .wire import Line

MOST_MEGABYTES, MOST_SECONDS = 5, 0.2
REGULAR, EVERYWHERE = "a-player-with-100-games", "a-player-who-sat-in-every-game"


def play_imperium(hall: Hall, seed: int) -> rig.Seated:
    table, tokens = Hall(hall.store, seeds=lambda: seed).create("ti4", ["me"] * 6, {})
    for machine, seat, option in rig.bots_game("ti4", seed):
        if option != PASS or not machine.must_pass(seat):
            table = hall.table(table.id)
            prompt = table.asides_id(seat) if machine.is_aside(seat, option) else table.prompt_id(seat)
            hall.move(table.id, seat, prompt or "", [option])
    table = hall.table(table.id)
    assert table.status == "over"
    assert table.machine is not None
    print(f"A game of {table.machine.state.round} rounds and {table.ledger.last_move:,} stored moves")
    return rig.Seated(table.id, tokens)


def size_of(store: Store) -> int:
    """With indexes and free space."""
    with store.transaction() as connection:
        if postgres.is_shared(connection):
            query = "SELECT pg_database_size(current_database())"
        else:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.exec_driver_sql(query).scalar_one())


def add_games(store: Store, model: str, count: int) -> None:
    """Copies of a finished table and its seats. They have no history, which the front page never reads."""
    with store.writing() as connection:
        table = connection.execute(select(schema.tables).filter_by(id=model)).one()._asdict()
        seats = [it._asdict() for it in connection.execute(select(schema.seats).filter_by(table_id=model))]
        ids = [new_code() for _ in range(count)]
        connection.execute(
            insert(schema.tables), [table | {"id": it, "updated_at": at} for at, it in enumerate(ids)]
        )
        rows = []
        for number, table_id in enumerate(ids):
            keys = [EVERYWHERE, REGULAR if number % (count // 100) == 0 else new_code(), *map(str, range(4))]
            rows += [
                seat | {"table_id": table_id, "player_hash": hashed(key)}
                for seat, key in zip(seats, keys, strict=True)
            ]
        connection.execute(insert(schema.seats), rows)


class Stopwatch:
    def __init__(self, line: Line, pid: int) -> None:
        self._line, self._server = line, psutil.Process(pid)

    async def time(
        self, name: str, paths: Sequence[str], token: str | None = None, body: object = None
    ) -> float:
        """Returns the longest time."""
        times, used = [], sum(self._server.cpu_times()[:2])
        for path in paths:
            started = time.monotonic()
            status, reply = await self._line.call(path, token, body)
            times.append(time.monotonic() - started)
            assert status < 300, reply
        used = (sum(self._server.cpu_times()[:2]) - used) / len(paths)
        print(f"{name}: {rig.spread(times)}; mean processor time {1000 * used:.1f} ms")
        return max(times)


async def measure(port: int, pid: int, game: rig.Seated, positions: int) -> float:
    with closing(Line(port)) as line:
        watch, path, token = Stopwatch(line, pid), f"/api/tables/{game.id}", game.tokens[0]
        await watch.time("The games, first after a start", ["/api/games"])
        await watch.time("The table, first after a start", [path], token)
        stops = decode((await line.call(f"{path}/history", token))[1])["stops"]
        chosen = Random(1).sample(stops, min(positions, len(stops)))
        name = f"A position, {len(chosen)} of {len(stops):,}"
        longest = await watch.time(name, [f"{path}/position?cursor={it}" for it in chosen], token)
        await watch.time("The reference", ["/api/health"] * 50)
        await watch.time("The games", ["/api/games"] * 50)
        await watch.time("The tables of a player who has 100", ["/api/players/me/tables"] * 50, REGULAR)
        await watch.time("The first 100 of one who has all", ["/api/players/me/tables"] * 20, EVERYWHERE)
        await watch.time("A new table", ["/api/tables"] * 20, body={"game": "rftg", "seats": ["me", "open"]})
    return longest


def main() -> None:
    parser = rig.parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=20_000, help="how many are stored, from 100")
    parser.add_argument("--positions", type=int, default=10_000, help="at most so many, chosen at random")
    args = parser.parse_args()
    with rig.temporary_database(args.postgres) as database:
        with rig.hall_at(database) as hall:
            empty = size_of(hall.store)
            game = play_imperium(hall, args.seed)
            megabytes = (size_of(hall.store) - empty) / 1e6
            print(f"It takes {megabytes:.2f} MB. The times are with {args.games:,} more stored")
            add_games(hall.store, game.id, args.games)
        with rig.process(*rig.serving(database)) as (server, port):
            longest = asyncio.run(measure(port, server.pid, game, args.positions))
    sys.exit(megabytes > MOST_MEGABYTES or longest > MOST_SECONDS)


if __name__ == "__main__":
    main()
