"""The reference: a server with no rules and no framework, which commits each body to SQLite and replies."""

import socket
import sqlite3
import sys
from typing import Any

import uvicorn


def main() -> None:
    database = sqlite3.connect(sys.argv[1], isolation_level=None)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (body)")

    async def app(_: Any, receive: Any, send: Any) -> None:
        database.execute("INSERT INTO moves VALUES (?)", [(await receive())["body"]])
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"2")]})
        await send({"type": "http.response.body", "body": b"{}"})

    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, lifespan="off", log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
