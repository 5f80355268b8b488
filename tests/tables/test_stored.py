"""What each released format stored opens whole. Beside each database is a list of what its tables held."""

import gzip
import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from starhall.server.courier import Courier
from starhall.server.sending import Sender
from starhall.server.site import Site
from starhall.tables import chat, exports, players, proposals, replay, timing
from starhall.tables.alarms import AlarmClock
from starhall.tables.lobby import Newcomer
from tests.server.helpers import Clock
from tests.tables.helpers import hall_on, open_file

STORED = Path(__file__).parent / "stored"
LISTS = sorted(STORED.glob("*.json"))


@pytest.fixture
def opened(tmp_path):
    def opened(name):
        file = tmp_path / "tables.db"
        file.write_bytes(gzip.decompress((STORED / f"{name}.db.gz").read_bytes()))
        engines.append(open_file(file))
        return hall_on(engines[-1], clock=Clock()), json.loads((STORED / f"{name}.json").read_bytes())

    engines = []
    yield opened
    engines.pop().dispose()


def people_at(hall, table):
    house = table.house
    with hall.store.transaction() as connection:
        said = chat.read(connection, table, 0, 0)
    facts = {
        "seats": [(it.name, it.colour, it.night and it.night.zone) for it in table.sitters],
        "rules": (house.rules.spectators, house.rules.clock, house.rules.reminder),
        "chat": [(it.seat, it.to, it.text) for it in said],
        "orders": [
            (seat, it.tag, it.subject, it.choices) for seat, held in house.orders.items() for it in held
        ],
        "proposals": [(it.kind, it.by, it.agreed) for it in house.proposals],
    }
    return json.loads(msgspec.json.encode(facts))


def play_to_the_end(hall, table_id, random):
    while (table := hall.table(table_id)).status != "over":
        prompt = table.machine.prompts()[0]
        hall.move(table_id, prompt.seat, table.prompt_id(prompt.seat), [random.choice(prompt.options)])
    assert table.machine.result.winners


@pytest.mark.parametrize("name", [it.stem for it in LISTS])
def test_a_stored_database_opens_and_its_games_play_on(name, opened):
    (hall, listed), random = opened(name), Random(0)
    for table_id, held in listed.items():
        table = hall.table(table_id)
        assert (table.status, table.seat_of(held["token"])) == (held["status"], 0)
        assert (len(hall.events(table, 0, 0)), table.ledger.last_move + 1) == (held["events"], held["moves"])
        assert table.host == 0
        if "people" in held:
            assert people_at(hall, table) == held["people"]
        if table.open_seats:
            hall.join(table_id, table.invite)
        else:
            stops = replay.Past(hall, table).stops(0)
            assert replay.machine_after(hall, table, stops[len(stops) // 2].move).prompts()
        play_to_the_end(hall, table_id, random)


def test_stored_notices_are_sent_and_stored_proposals_can_be_agreed(opened, monkeypatch):
    (hall, listed), sent = opened("2-friends"), []
    monkeypatch.setattr(Sender, "send", lambda _, address, letter: sent.append((address.target, letter.tag)))
    hall.clock.wait(6 * 3600)
    Courier(hall, Site()).deliver_due()
    assert {("jan", f"{it}-proposal") for it in listed} | {("ola", f"{it}-message") for it in listed} <= set(
        sent
    )
    with hall.store.transaction() as connection:
        own = players.list_tables(connection, "jan-has-this-key-in-the-fixture", 0, 10)
    assert {it.id for it in own} == set(listed)

    def agree(change):
        for seat in range(1, len(change.table.sitters)):
            proposals.vote(hall, change, seat, 1, True)

    for table_id, held in listed.items():
        hall.change(table_id, agree)
        assert hall.events(hall.table(table_id), 0, held["events"])[0].key == "rewound"


def test_the_time_that_an_upgrade_took_counts_against_no_stored_clock(opened):
    hall, listed = opened("2-friends")
    before = {it: hall.table(it) for it in listed}
    assert all(map(timing.wake_time, before.values()))
    hall.clock.wait(60 * 24 * 3600)
    AlarmClock(hall).ring_due()
    for table_id, old in before.items():
        table = hall.table(table_id)
        assert (table.house.messages, table.house.paused, table.bots) == (old.house.messages, False, old.bots)
        assert timing.wake_time(table) > hall.clock()
        assert [it.id for it in table.house.proposals] == [it.id for it in old.house.proposals]


def test_stored_clocks_keep_the_time_that_an_outage_gave_back(opened):
    hall, listed = opened("3-outage")
    hall.clock.wait(3 * 3600)
    AlarmClock(hall).ring_due()
    for table_id, held in listed.items():
        table = hall.table(table_id)
        assert [timing.deadline(table, seat) for seat in range(len(table.sitters))] == held["deadlines"]
        assert [it.lapses_at for it in table.house.proposals] == [None, hall.clock() + 48 * 3600 * 1000]


def test_an_exported_game_is_imported_stepped_through_and_forked(hall):
    table, tokens = exports.import_game(
        hall, gzip.decompress((STORED / "1-rftg.starhall.json.gz").read_bytes())
    )
    table = hall.table(table.id)
    assert (table.seat_of(tokens[1]), [it.name for it in table.sitters]) == (1, ["Ola", "Żaneta"])
    assert (table.result.scores, len(hall.events(table, 1, 0))) == ([38, 34], 187)
    assert people_at(hall, table)["chat"] == [[0, None, "Powodzenia!"]]
    stops = replay.Past(hall, table).stops(1)
    fork, _ = replay.fork(hall, table, 1, stops[-12].cursor, 1, "random", Newcomer())
    play_to_the_end(hall, fork.id, Random(0))
