"""A database from each released format opens whole. Beside each is a list of what its tables held."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from starhall.tables import replay
from tests.tables.helpers import hall_on, open_file

LISTS = sorted((Path(__file__).parent / "stored").glob("*.json"))


@pytest.mark.parametrize("listed", LISTS, ids=lambda path: path.stem)
def test_a_stored_database_opens_and_its_games_play_on(listed, tmp_path):
    file = tmp_path / "tables.db"
    file.write_bytes(gzip.decompress(listed.with_suffix(".db.gz").read_bytes()))
    engine, random = open_file(file), Random(0)
    hall = hall_on(engine)
    for table_id, held in json.loads(listed.read_bytes()).items():
        table = hall.table(table_id)
        assert (table.status, table.seat_of(held["token"])) == (held["status"], 0)
        assert (len(hall.events(table, 0, 0)), table.ledger.last_move + 1) == (held["events"], held["moves"])
        assert table.host == 0
        if table.open_seats:
            hall.join(table_id, table.invite)
        else:
            stops = replay.Past(hall, table).stops(0)
            assert replay.machine_after(hall, table, stops[len(stops) // 2].move).prompts()
        while (table := hall.table(table_id)).status != "over":
            prompt = table.machine.prompts()[0]
            hall.move(table_id, prompt.seat, table.prompt_id(prompt.seat), [random.choice(prompt.options)])
        assert table.machine.result.winners
    engine.dispose()
