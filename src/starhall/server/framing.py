"""Makes one caller's frames, and none for a change that the caller cannot see."""

from litestar.concurrency import sync_to_thread
from msgspec.json import encode

from starhall.kernel.records import Seat
from starhall.server import models, requests, showing
from starhall.server.pieces import Pieces, changes
from starhall.server.showing import Scene
from starhall.tables.hall import Hall


class Framer:
    def __init__(self, hall: Hall, hello: requests.Hello) -> None:
        self._hall = hall
        self._token, self._cursor, self._patching = hello.token, hello.after, hello.patches
        self._version = -1
        self._shown: dict[str, Pieces] | None = None
        self._viewed: tuple[Seat | None, bytes] | None = None

    async def frame(self, scene: Scene) -> bytes | None:
        table = scene.table
        if table.version <= self._version:
            return None
        self._version = table.version
        seat = table.watcher(self._token)
        before, self._shown = self._shown, self._pieces(scene, seat)
        if before == self._shown:
            return None
        after, self._cursor = self._cursor, table.cursor(seat)
        if (news := table.news_for(seat, after)) is None:
            news = await sync_to_thread(self._hall.events, table, seat, after)
        events = showing.told(news)
        if self._patching and before is not None:
            return encode(models.PatchFrame(changes(before, self._shown, []), events))
        return encode({"table": self._shown, "events": events})

    def _pieces(self, scene: Scene, seat: Seat | None) -> dict[str, Pieces]:
        pieces = scene.cutter.members(scene.around_view(seat))
        viewed, self._viewed = self._viewed, (seat, scene.state)
        # An answer that is one of several, or a pass, often leaves the state as it was.
        if self._shown and viewed == self._viewed:
            pieces["view"] = self._shown["view"]
        else:
            pieces["view"] = scene.cutter.cut(scene.view(seat))
        return pieces
