"""The WebSocket that follows a table."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, TypeAlias

from litestar import WebSocket, websocket
from litestar.concurrency import sync_to_thread
from litestar.datastructures import State
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starhall.server import reading, requests
from starhall.server.audience import Audience, Feed
from starhall.server.framing import Framer
from starhall.server.problems import Problem
from starhall.server.showing import Scene
from starhall.tables.errors import BadToken, NoSpectators, NoSuchTable, StorageFailed
from starhall.tables.hall import Hall

log = logging.getLogger(__name__)

Socket: TypeAlias = WebSocket[Any, Any, Any]

HELLO_SECONDS = 10


@websocket("/api/tables/{id:str}/live")
async def live(socket: Socket, state: State, id: FromPath[str]) -> None:
    await socket.accept()
    try:
        await _follow(socket, state["hall"], state["audience"], id)
    except TimeoutError:
        await _close(socket, 4408, "no_hello")
    except (WebSocketDisconnect, OSError):
        return
    except Problem as problem:
        await _close(socket, 4400, problem.body.code)
    except BadToken:
        await _close(socket, 4401, "bad_token")
    except NoSpectators:
        await _close(socket, 4403, "no_spectators")
    except NoSuchTable:
        await _close(socket, 4404, "no_such_table")
    except StorageFailed as error:
        log.error("A live connection to table %r failed: %s", id, error.for_log)
        await _close(socket, 1011, "storage_failed")
    except Exception:
        log.exception("A live connection to table %r failed", id)
        await _close(socket, 1011, "server_error")


async def _follow(socket: Socket, hall: Hall, audience: Audience, table_id: str) -> None:
    hello = await _hello(socket)
    # Before the first read, so that no change falls between the two.
    with audience.following(table_id) as feed:
        tasks = [
            asyncio.create_task(_send_frames(socket, hall, table_id, Framer(hall, hello), feed)),
            asyncio.create_task(_await_leaving(socket)),
        ]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()


async def _hello(socket: Socket) -> requests.Hello:
    """A browser cannot set headers, and must keep its token out of the address, so it sends a message."""
    token, query = reading.bearer(socket.headers), socket.query_params
    given = {name: reading.parse(text) for name in ("after", "patches") if (text := query.get(name))}
    addressed = reading.shaped({"token": token, **given}, requests.Hello)
    if token is not None or "after" in query:
        return addressed
    async with asyncio.timeout(HELLO_SECONDS):
        hello = reading.shaped(reading.parse(await _receive(socket)), requests.Hello)
    hello.patches |= addressed.patches
    return hello


async def _send_frames(socket: Socket, hall: Hall, table_id: str, framer: Framer, feed: Feed) -> None:
    async def show(scene: Scene) -> None:
        if frame := await framer.frame(scene):
            await socket.send_text(frame)

    # No scene is held while waiting, as its views are large.
    await show(Scene(await sync_to_thread(hall.table, table_id)))
    while True:
        await show(await feed.get())


async def _await_leaving(socket: Socket) -> None:
    while True:
        await _receive(socket)


async def _receive(socket: Socket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="The client has gone")
    return message.get("text") or message.get("bytes") or b""


async def _close(socket: Socket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, OSError):
        await socket.close(code, reason)
