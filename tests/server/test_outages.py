"""Time in which no server was up."""

import httpx
import pytest
from sqlalchemy import select

from starhall.server.app import create_app
from starhall.server.storage import open_storage
from starhall.tables import alarms, backups, schema
from starhall.tables.alarms import AlarmClock
from tests.server.helpers import Clock, in_thread, new_table
from tests.tables.helpers import PATIENCE, hall_on

HOUR = 3600


class Servers:
    """Those on one database. Time passes in steps short enough for each that is up to show that it is."""

    def __init__(self, engine, http, clock):
        self.engine, self.http, self.clock = engine, http, clock
        self.up = []

    def start(self):
        self.up.append(AlarmClock(hall_on(self.engine, clock=self.clock)))
        return self.up[-1]

    def wait(self, seconds):
        for step in (0, *[10] * (seconds // 10), seconds % 10):
            self.clock.wait(step)
            for it in self.up:
                it.ring_due()

    def outage(self, seconds):
        self.up.clear()
        self.clock.wait(seconds)

    def left(self, caller):
        return [it and (it - self.clock()) / 1000 for it in caller.table["deadlines"]]

    def uptimes(self):
        with self.engine.connect() as connection:
            return connection.execute(select(schema.uptimes)).all()


@pytest.fixture
def servers(database):
    engine, clock = open_storage(database), Clock()
    with (
        in_thread(create_app(hall_on(engine, clock=clock))) as url,
        httpx.Client(base_url=url, timeout=PATIENCE) as http,
    ):
        yield Servers(engine, http, clock)
    engine.dispose()


def timed(servers, clock):
    """Only Jan is waited for."""
    ola, jan = new_table(servers.http, first_game=True)
    ola.do("/house_rules", clock=clock)
    ola.move("action:develop")
    return ola, jan


def test_clocks_and_proposals_go_on_from_where_an_outage_stopped_them(servers, monkeypatch):
    monkeypatch.setattr(alarms, "EXCUSED_AT_ONCE", 1)
    servers.start()
    servers.wait(30)
    assert servers.uptimes() == []
    (ola, _), (ewa, _), (adam, _) = timed(servers, 60), timed(servers, 2 * HOUR), timed(servers, 900)
    adam.do("/proposals", kind="stand_in", seat=1)
    servers.wait(20)
    servers.outage(HOUR)
    first, _ = servers.start(), servers.start()
    first.ring_due()
    late, _ = timed(servers, 60)
    servers.wait(0)
    assert [servers.left(it)[1] for it in (ola, ewa, late)] == [40, 2 * HOUR - 20, 60]
    [proposal] = adam.table["proposals"]
    assert [(proposal[it] - servers.clock()) / 1000 for it in ("ripe_at", "lapses_at")] == [40, 580]
    servers.wait(39)
    assert [it.table["stand_ins"][1] for it in (ola, adam)] == [None, None]
    servers.wait(1)
    assert [it.table["stand_ins"][1] for it in (ola, adam)] == ["normal", "normal"]
    assert len(servers.uptimes()) == 1


def test_a_clock_runs_while_any_server_is_up_but_not_while_the_machine_sleeps(servers):
    ola, _ = timed(servers, 300)
    servers.start(), servers.start()
    servers.wait(20)
    servers.up.pop(0)
    servers.wait(40)
    servers.start()
    servers.wait(0)
    assert servers.left(ola) == [None, 240]
    servers.clock.wait(HOUR)
    servers.wait(10)
    assert servers.left(ola) == [None, 230]


def test_an_outage_in_a_players_night_is_not_given_back_twice(servers):
    ola, jan = timed(servers, 12 * HOUR)
    jan.do("/seat", night={"zone": "UTC", "start": 13 * 60, "end": 21 * 60})
    ola.do("/proposals", kind="stand_in", seat=1)
    servers.start()
    servers.wait(0)
    assert servers.left(ola) == [None, 20 * HOUR]
    servers.outage(5 * HOUR)
    servers.start()
    servers.wait(0)
    assert servers.left(ola) == [None, (4 + 12) * HOUR]
    assert ola.table["proposals"][0]["ripe_at"] == servers.clock() + (4 + 1) * HOUR * 1000


def test_the_time_since_a_backup_counts_against_nobody(servers, new_database, tmp_path):
    ola, _ = timed(servers, 60)
    servers.start()
    servers.wait(10)
    backups.back_up(servers.engine, tmp_path / "backup.db")
    servers.outage(HOUR)
    engine = open_storage(new_database("sqlite"))
    with engine.begin() as connection:
        connection.execute(schema.uptimes.insert(), {"began": 1, "ended": servers.clock()})
    with backups.brought_up_to_date(tmp_path / "backup.db") as backup:
        backups.restore(backup, engine)
    hall = hall_on(engine, clock=servers.clock)
    AlarmClock(hall).ring_due()
    assert hall.store.wake_times(alarms.NEVER) == {ola.table_id: servers.clock() + 50_000}
    engine.dispose()
