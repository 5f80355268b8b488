"""A bare HTTP client. It shares the machine with the server, and a library's takes as much of it."""

import asyncio
import re
import time

from msgspec import Struct
from msgspec.json import encode

IDLE_SECONDS = 4
"""The server closes a connection after 5."""


class Prompt(Struct):
    id: str
    options: list[str]


class Shown(Struct):
    status: str
    prompts: list[Prompt]


class Line:
    """One connection to a port on loopback. `call` raises OSError or EOFError if it breaks."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def call(self, path: str, token: str | None = None, body: object = None) -> tuple[int, bytes]:
        if self._ends is None or time.monotonic() - self._used > IDLE_SECONDS:
            self.close()
            self._ends = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._ends
        method, data = ("GET", b"") if body is None else ("POST", encode(body))
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        reply = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", reply)
        content = await reader.readexactly(int(length[1]) if length else 0)
        self._used = time.monotonic()
        return int(reply[9:12]), content

    def close(self) -> None:
        if self._ends is not None:
            self._ends[1].close()
