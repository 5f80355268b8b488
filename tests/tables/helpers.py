"""Playing at a hall's tables without a server."""

import os
import threading
from dataclasses import replace

import pytest
from sqlalchemy import URL, select

from starhall.kernel import registry
from starhall.tables import schema
from starhall.tables.database import open_database
from starhall.tables.hall import Hall
from starhall.tables.store import Store
from starhall.tables.undo import undo_id, undoable
from tests.kernel.duel import DUEL

PATIENCE = 60


def open_file(path):
    return open_database(URL.create("sqlite", database=str(path)))


def only(kind):
    return pytest.mark.parametrize("database", [kind], indirect=True)


def hall_on(engine, seed=1, **settings):
    return Hall(Store(engine), seeds=lambda: seed, **settings)


def register_duel(monkeypatch, **changes):
    """The toy game has asides and reaction windows. It has no messages, so it borrows the kernel's."""
    games = {rules.id: rules for rules in registry.all_rules()}
    games["duel"] = replace(DUEL, package="starhall.kernel", **changes)
    monkeypatch.setattr(registry, "game_ids", lambda: tuple(games))
    monkeypatch.setattr(registry, "_load", games.__getitem__)


class Party:
    """One table, and shorthand for what its seats do."""

    def __init__(self, hall, seats=("me", "me", "me"), game="rftg", **options):
        self.hall = hall
        self.id = hall.create(game, seats, options)[0].id

    @property
    def table(self):
        return self.hall.table(self.id)

    def prompt(self, seat):
        return self.table.machine.prompt_of(seat)

    def move(self, seat, *options):
        return self.hall.move(self.id, seat, self.table.prompt_id(seat), options)

    def aside(self, seat, *options):
        return self.hall.move(self.id, seat, self.table.asides_id(seat), options)

    def finish(self, seat):
        """Answer with first options for as long as the kind of prompt stays the same."""
        kind = self.prompt(seat).kind
        while (prompt := self.prompt(seat)) and prompt.kind == kind:
            self.move(seat, prompt.options[0])

    def move_at_random(self, random):
        prompt = random.choice(self.table.machine.prompts())
        self.move(prompt.seat, random.choice(prompt.options))

    def undo_id(self, seat):
        batch = undoable(self.table, seat)
        return batch and undo_id(batch)

    def undo(self, seat):
        return self.hall.undo(self.id, seat, self.undo_id(seat))

    def events(self, seat, after=0):
        return self.hall.events(self.table, seat, after)

    def history(self):
        moves = schema.moves
        with self.hall.store.transaction() as connection:
            query = select(moves).where(moves.c.table_id == self.id).order_by(moves.c.number)
            return connection.execute(query).all()

    def wait_until(self, condition):
        changed = threading.Event()
        self.hall.listeners.append(lambda _: changed.set())
        while not condition(self.table):
            assert changed.wait(PATIENCE), "the table stopped moving"
            changed.clear()


def die(job):
    os._exit(1)


def never_answer(job):
    print("thinking", flush=True)
    threading.Event().wait()
