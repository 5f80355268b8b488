"""Tables that start from a prepared position, written straight into a running server's database."""

import json

from playwright.sync_api import Page

from starhall import Game
from starhall.kernel import saving
from starhall.tables.lobby import Newcomer
from starhall.tables.records import Move
from starhall.tables.tallying import Tallier
from tests.tables.helpers import hall_on, open_file


class Prepared:
    """Every seat is a person's, so nothing moves unless a test moves it."""

    def __init__(self, server, game: Game) -> None:
        machine = saving.decode(game.save())
        self._game = machine.rules.id

        def put_on(table):
            move = Move(number=table.ledger.last_move + 1, kind="start", reports=[], final=True)
            return [Tallier(table).played(move, machine, trail=())]

        engine = open_file(server.database)
        hall = hall_on(engine)
        table, self.tokens = hall.create(self._game, ["me"] * len(machine.state.players), {}, Newcomer("Ola"))
        hall.play_out(table.id, put_on)
        engine.dispose()
        self.id, self._server = table.id, server

    def table(self, seat: int = 0) -> dict:
        return self._server.call("GET", f"tables/{self.id}", self.tokens[seat]).json()

    def public(self, seat: int = 0) -> dict:
        return self.table()["view"]["players"][seat]

    def move(self, seat: int, *options: str) -> None:
        """Past the page, as another tab or a program would."""
        [prompt] = self.table(seat)["prompts"]
        self._server.call(
            "POST", f"tables/{self.id}/moves", self.tokens[seat], prompt=prompt["id"], options=options
        )

    def visit(self, page: Page, seat: int | None = 0) -> Page:
        if seat is not None:
            ticket = {"id": self.id, "game": self._game, "token": self.tokens[seat], "seen": 0, "visited": 0}
            key, value = json.dumps(f"starhall.table.{self.id}"), json.dumps(json.dumps(ticket))
            page.add_init_script(f"localStorage[{key}] ??= {value}")
        page.goto(f"/t/{self.id}")
        return page
