"""Live tables of mixed games, with a WebSocket for each person, and a move at each about every two seconds.

A bare server takes 20 moves a second at the same time. If its times are high, the machine is busy.
It exits with 1 if a move fails, under 90% of those planned are made, over 1% take over 150 ms,
or the server takes over 600 MB.
"""

import asyncio
import gc
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random

import psutil
from msgspec import Raw, Struct
from msgspec.json import decode
from websockets.asyncio.client import ClientConnection, connect

from starhall.server.running import allow_many_sockets

from . import rig
from .wire import Line, Prompt, Shown

MOST_SECONDS, MOST_MEGABYTES = 0.150, 600
WARM_UP_SECONDS = 5


class Frame(Struct):
    table: Shown | None = None
    patch: list[tuple[list[str | int], Raw]] = []

    def prompts(self) -> list[Prompt] | None:
        """None if they are as they were."""
        if self.table:
            return self.table.prompts
        return next((decode(it, type=list[Prompt]) for path, it in self.patch if path == ["prompts"]), None)


class Load:
    def __init__(self, port: int, every: float, *, patches: bool) -> None:
        self._port, self.every, self._patches = port, every, patches
        self._random = Random(1)
        self._prompts: dict[str, list[Prompt]] = {}
        self._answering: dict[str, tuple[Prompt, float]] = {}
        """By token: the prompt that no frame has yet shown as answered, and when the move was sent."""
        self.stopped = False
        self.start_counting()

    def start_counting(self) -> None:
        self.moves: list[float] = []
        self.shown: list[float] = []
        self.reference: list[float] = []
        self.statuses: Counter[int] = Counter()
        self.frames = self.frame_bytes = 0

    async def connect(self, stack: AsyncExitStack, table_id: str, token: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self._port}/api/tables/{table_id}/live?after=0"
        url += "&patches=true" if self._patches else ""
        headers = {"Authorization": f"Bearer {token}"}
        socket = await connect(url, additional_headers=headers, proxy=None, ping_interval=None)
        stack.callback(socket.transport.abort)
        self._take(token, await socket.recv(decode=False))
        return socket

    async def follow(self, socket: ClientConnection, token: str) -> None:
        while True:
            self._take(token, await socket.recv(decode=False))

    def _take(self, token: str, frame: bytes) -> None:
        self.frames, self.frame_bytes = self.frames + 1, self.frame_bytes + len(frame)
        if (prompts := decode(frame, type=Frame).prompts()) is not None:
            self._prompts[token] = prompts
            if token in self._answering and self._answering[token][0] not in prompts:
                self.shown.append(time.monotonic() - self._answering.pop(token)[1])

    async def play(self, table: rig.Seated) -> None:
        """The times are set beforehand, so a slow server gets no fewer moves until it is a turn late."""
        due, answered = time.monotonic() + self._random.uniform(0, self.every), set[str]()
        with closing(Line(self._port)) as line:
            while True:
                await asyncio.sleep(due - time.monotonic())
                if self.stopped:
                    return
                due = max(due + self.every * self._random.uniform(0.5, 1.5), time.monotonic())
                asked = [(token, it) for token in table.tokens if token for it in self._prompts[token]]
                if asked := [(token, it) for token, it in asked if it.id not in answered]:
                    token, prompt = self._random.choice(asked)
                    answered.add(prompt.id)
                    move = {"prompt": prompt.id, "options": [self._random.choice(prompt.options)]}
                    started = time.monotonic()
                    self._answering[token] = prompt, started
                    status, _ = await line.call(f"/api/tables/{table.id}/moves", token, move)
                    self.moves.append(time.monotonic() - started)
                    self.statuses[status] += 1

    async def play_bare(self, port: int) -> None:
        with closing(Line(port)) as line:
            while not self.stopped:
                await asyncio.sleep(self._random.uniform(0, 0.1))
                started = time.monotonic()
                await line.call("/", body={"prompt": "p0-1", "options": ["pass"]})
                self.reference.append(time.monotonic() - started)


def server_processes(pid: int, workers: int) -> list[psutil.Process]:
    """Without the bots' workers."""
    first = psutil.Process(pid)
    return [first, *(first.children() if workers > 1 else ())]


def processor_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(it.cpu_times()[:2]) for it in processes))


def stolen_seconds() -> float:
    """Of the cores' time, what the machine's host gave to others. Only Linux tells."""
    return float(getattr(psutil.cpu_times(), "steal", 0))


async def measure(
    load: Load, tables: list[rig.Seated], bare_port: int, processes: list[psutil.Process], seconds: float
) -> bool:
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        followers = [
            tasks.create_task(load.follow(await load.connect(stack, table.id, token), token))
            for table in tables
            for token in filter(None, table.tokens)
        ]
        gc.collect()
        gc.freeze()  # Or this process's own pauses would count against the server.
        players = [tasks.create_task(it) for it in (*map(load.play, tables), load.play_bare(bare_port))]
        await asyncio.sleep(WARM_UP_SECONDS)
        load.start_counting()
        used, started, memory = processor_seconds(processes), time.monotonic(), 0
        stolen = stolen_seconds()
        while time.monotonic() - started < seconds:
            await asyncio.sleep(1)
            memory = max(memory, sum(it.memory_info().rss for it in processes))
        used, seconds = processor_seconds(processes) - used, time.monotonic() - started
        stolen = (stolen_seconds() - stolen) / seconds / (psutil.cpu_count() or 1)
        moves, frames, load.stopped = len(load.moves), load.frames, True
        kilobytes = load.frame_bytes / frames / 1000
        await asyncio.wait(players)
        for follower in followers:
            follower.cancel()
    prompt = sum(it <= MOST_SECONDS for it in load.moves) / len(load.moves)
    print(f"{len(tables):,} tables, {len(followers):,} WebSockets, {seconds:.0f} s")
    print(f"{moves / seconds:.0f} moves/s, {frames / seconds:.0f} frames/s of {kilobytes:.1f} kB")
    print(f"Replies: {dict(load.statuses)}")
    print(f"Moves: {rig.spread(load.moves)}; {prompt:.2%} within {1000 * MOST_SECONDS:.0f} ms")
    print(f"Until the mover's own frame: {rig.spread(load.shown)}")
    print(f"Bare server: {rig.spread(load.reference)}. Taken by other virtual machines: {stolen:.0%}")
    print(
        f"Server: {memory / 1e6:.0f} MB, {1000 * used / moves:.2f} ms of processor time a move and its frames"
    )
    planned = len(tables) * seconds / load.every
    # 409: a bot's move overtook the prompt.
    played = set(load.statuses) <= {200, 409} and load.statuses[200] >= 0.9 * planned
    return played and prompt >= 0.99 and memory / 1e6 < MOST_MEGABYTES


def main() -> None:
    parser = rig.parser(__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--every", type=float, default=2, help="mean seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--whole", action="store_true", help="ask for whole frames, and not for patches")
    args = parser.parse_args()
    allow_many_sockets()
    with rig.temporary_database(args.postgres) as database, tempfile.TemporaryDirectory() as folder:
        with rig.hall_at(database) as hall:
            tables = rig.seat_tables(hall, args.tables, list(rig.PLAYERS), under_way=True)
        with (
            rig.process(*rig.serving(database, args.workers)) as (server, port),
            rig.process(str(Path(__file__).with_name("bare.py")), str(Path(folder, "bare.db"))) as (_, bare),
        ):
            processes = server_processes(server.pid, args.workers)
            load = Load(port, args.every, patches=not args.whole)
            held = asyncio.run(measure(load, tables, bare, processes, args.seconds))
    sys.exit(not held)


if __name__ == "__main__":
    main()
