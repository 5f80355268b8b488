"""Kills a server again and again while its tables move as fast as they can, then checks what was stored.

Each table's stored moves must be exactly the acknowledged ones. Where no bot sits, playing those in the
kernel must also give the stored position. A move that got no reply is sent again after the restart.
It exits with 1 if a move was lost or made twice.
"""

import asyncio
import math
import multiprocessing
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from random import Random

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import select

from starhall.kernel import saving
from starhall.kernel.machine import Machine
from starhall.kernel.records import PASS
from starhall.kernel.registry import all_rules
from starhall.server import launch
from starhall.tables import replay
from starhall.tables.hall import Hall
from starhall.tables.schema import moves

from . import rig
from .wire import Line, Shown

MOVES_A_LIFE = 20
PATIENCE = 120


class Sent(Struct, frozen=True):
    seat: int
    prompt: str
    option: str


class Player:
    """Plays all the people of one table."""

    def __init__(self, table: rig.Seated, random: Random) -> None:
        self.table, self._random = table, random
        self.acknowledged: list[Sent] = []
        self.unanswered: Sent | None = None
        self._seat = 0

    async def play(self, port: int, on_move: Callable[[], None]) -> None:
        """Until the server or the game ends."""
        with closing(Line(port)) as line, suppress(OSError, EOFError):
            while move := self.unanswered or await self._choose(line):
                self.unanswered = move
                status = await self.send(line, move)
                self.unanswered = None
                if status == 200:
                    self.acknowledged.append(move)
                    on_move()
                elif status != 409:  # A bot's move can overtake a prompt.
                    raise RuntimeError(f"A move got {status}.")

    async def send(self, line: Line, move: Sent) -> int:
        body = {"prompt": move.prompt, "options": [move.option]}
        return (await line.call(f"/api/tables/{self.table.id}/moves", self.table.tokens[move.seat], body))[0]

    async def _choose(self, line: Line) -> Sent | None:
        while True:
            _, reply = await line.call(f"/api/tables/{self.table.id}", self.table.tokens[self._seat])
            shown = decode(reply, type=Shown)
            if shown.status == "over":
                return None
            for prompt in shown.prompts:
                return Sent(self._seat, prompt.id, self._random.choice(prompt.options))
            self._seat = (self._seat + 1) % len(self.table.tokens)
            await asyncio.sleep(0 if self._seat else 0.05)

    def stored_at(self, hall: Hall, move: Sent) -> int | None:
        with hall.store.transaction() as connection:
            query = select(moves.c.made_at).filter_by(table_id=self.table.id, prompt=move.prompt)
            made_at: int | None = connection.scalar(query)
        return made_at

    def faults(self, hall: Hall) -> list[str]:
        table, expected = hall.table(self.table.id), list(self.acknowledged)
        if self.unanswered and self.stored_at(hall, self.unanswered):
            expected.append(self.unanswered)
        with hall.store.transaction() as connection:
            rows = connection.execute(select(moves).filter_by(table_id=table.id).order_by("number")).all()
        own = [it for it in rows if it.kind == "batch" and it.seat in table.people]
        faults = []
        if [Sent(it.seat, it.prompt, *decode(it.options)) for it in own] != expected:
            faults.append(f"Table {table.id} stored other moves than it acknowledged.")
        if [it.number for it in rows] != list(range(table.ledger.last_move + 1)):
            faults.append(f"Table {table.id} has a gap in its history.")
        if not table.bots and table.machine is not None:
            played = _after(replay.machine_after(hall, table, 0), expected)
            if played != _after(table.machine.clone(), []):
                faults.append(f"Table {table.id} is not where its acknowledged moves lead.")
        return faults


def _after(machine: Machine, sent: Sequence[Sent]) -> bytes:
    for move in (None, *sent):
        if move is not None:
            machine.apply(move.seat, move.option)
        for seat in machine.forced_passers(range(len(machine.state.players))):
            machine.apply(seat, PASS)
    return saving.encode(machine)


@contextmanager
def _server(database: str) -> Iterator[tuple[Callable[[], None], int]]:
    """Forked from a process that has only imported the code, which is most of the cost of a start."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([launch.__name__, *(it.package for it in all_rules())])
    near_end, far_end = context.Pipe()
    server = context.Process(target=launch.serve, args=("127.0.0.1", 0, database, far_end.send))
    with near_end:
        with far_end:
            server.start()
        try:
            yield server.kill, int(near_end.recv().rpartition(":")[2])
        finally:
            server.kill()
            server.join()


async def _one_life(players: list[Player], port: int, kill: Callable[[], None], random: Random) -> None:
    made = asyncio.Semaphore(0)
    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
        with closing(Line(port)) as line:
            for player in players:
                for move in player.acknowledged[-1:]:
                    if (status := await player.send(line, move)) != 200:
                        raise RuntimeError(f"Repeating an acknowledged move got {status}.")
        for player in players:
            tasks.create_task(player.play(port, made.release))
        for _ in range(MOVES_A_LIFE):
            await made.acquire()
        await asyncio.sleep(random.uniform(0, 0.2))
        kill()


def run(database: str, kills: int, tables: int, games: Sequence[str] = tuple(rig.PLAYERS)) -> list[str]:
    """The faults found."""
    random, cut = Random(1), list[tuple[Player, Sent, int]]()
    with rig.hall_at(database) as hall:
        players = [Player(it, random) for it in rig.seat_tables(hall, tables, games, under_way=False)]
    # Nothing else has the database open meanwhile, so each server recovers it as the kill left it.
    for _ in range(kills):
        with _server(database) as (kill, port):
            asyncio.run(_one_life(players, port, kill, random))
        cut += [(it, it.unanswered, hall.clock()) for it in players if it.unanswered]
    with rig.hall_at(database) as hall:
        faults = [fault for it in players for fault in it.faults(hall)]
        stored = sum((player.stored_at(hall, move) or math.inf) <= killed for player, move, killed in cut)
    acknowledged = sum(len(it.acknowledged) for it in players)
    print(f"{kills} kills, {acknowledged:,} moves acknowledged, {len(faults)} faults.")
    print(f"{len(cut)} moves got no reply, and {stored} of those had been stored.")
    return faults


def main() -> None:
    parser = rig.parser(__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=20)
    args = parser.parse_args()
    with rig.temporary_database(args.postgres) as database:
        sys.exit("\n".join(run(database, args.kills, args.tables)) or 0)


if __name__ == "__main__":
    main()
