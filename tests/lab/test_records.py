import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import starhall
from starhall.kernel.registry import all_rules
from starhall.lab import read_records
from starhall.lab.journal import Journal
from starhall.lab.records import Record, lines_of
from tests.lab.running import WANDERER, write

SELFPLAY = "selfplay rftg --bots random --option max_rounds=2 --workers 1 --records games.jsonl"
FILE = Path("games.jsonl")


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.id)
def test_a_record_replays_and_its_starts_are_charted(command, rules):
    bots = ",".join(["easy"] + ["random"] * (rules.player_counts[0] - 1))
    line = f"arena {rules.id} --bots {bots} --games 2 --option max_rounds=1 --workers 1 --records {FILE}"
    summary = command.json(f"{line} --chart wins.svg --lang pl")
    for record in map(json.loads, FILE.read_bytes().splitlines()):
        game = starhall.new_game(record["game"], len(record["bots"]), record["seed"], **record["options"])
        for seat, option in record["moves"]:
            game.apply(seat, option)
        assert game.result.scores == record["result"]["scores"]
    assert "Game 1 of" in command(f"replay {FILE} --number 1")[1]

    seats, starts = summary["win_rates_by"].values()
    for rates in (seats, starts):
        assert sum(it["games"] for it in rates) == 2 * rules.player_counts[0]
        assert sum(it["games"] * it["win_rate"] for it in rates) == pytest.approx(2)
    texts = [it.text for it in ElementTree.parse("wins.svg").iter("{http://www.w3.org/2000/svg}text")]
    assert "Według miejsca" in texts
    assert not [text for text in texts if "_" in text or text in [it["value"] for it in starts]]

    assert command.json(f"{line} --chart wins.html") == summary
    page = Path("wins.html").read_text(encoding="utf-8")
    assert ("By seat" in page, "http" in page) == (True, False)


@pytest.mark.parametrize(
    "tear",
    [
        lambda lines: lines[0][:9],
        lambda lines: lines[0] + lines[1][:-40],
        lambda lines: lines[0] + lines[1][:-40] + b"\n",
        lambda lines: lines[0] + lines[1][:-1],
        lambda lines: lines[0] + b"\0" * 99,
        lambda lines: b"",
    ],
)
def test_an_interrupted_run_resumes_to_the_same_file(command, tear):
    command.json(f"{SELFPLAY} --games 4 --seed 5")
    whole = FILE.read_bytes()
    FILE.write_bytes(tear(whole.splitlines(keepends=True)))
    assert len(list(read_records(FILE))) < 3
    command.json(f"{SELFPLAY} --games 4 --seed 5")
    assert FILE.read_bytes() == whole


def test_a_run_is_extended_with_its_own_seed_and_never_cut(command):
    seed = command.json(f"{SELFPLAY} --games 2")["seed"]
    assert command.json(f"{SELFPLAY} --games 3")["seed"] == seed
    assert "has the run's game," in command(f"{SELFPLAY} --games 1")[1]
    assert [it.number for it in read_records(FILE)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("flags", "spoil", "cause"),
    [
        ("--seed 2", bytes, "--seed was 1, and is now 2"),
        ("--players 3", bytes, "--bots was random,random, and is now random,random,random"),
        ("--option edition=2", bytes, "--option edition was 1, and is now 2"),
        ("", lambda data: data.replace(b'"release":"', b'"release":"9'), "the release of Starhall was 9"),
        ("", lambda data: data.replace(b'"version":1', b'"version":2'), "from a newer Starhall"),
        ("", lambda data: data.replace(b'"moves":[', b'"moves":', 1), "Line 1 of 'games.jsonl' is damaged"),
        ("", lambda data: data.replace(b"\n", b"\r"), "Line 1 of 'games.jsonl' is damaged"),
        ("", lambda data: data[:-1] + b",\n", "Line 2 of 'games.jsonl' is damaged"),
        ("", lambda data: data.split(b"\n", 1)[1], "game 1 where game 0 belongs"),
        ("", lambda data: b"shopping", "something other than game records"),
        ("", lambda data: b'{"a": 1}', "something other than game records"),
    ],
)
def test_a_file_that_is_not_this_runs_is_refused_and_left_alone(command, flags, spoil, cause):
    command.json(f"{SELFPLAY} --games 2 --seed 1")
    FILE.write_bytes(data := spoil(FILE.read_bytes()))
    status, out, [line] = command(f"{SELFPLAY} --games 3 {flags}")
    assert (status, out, cause in line, FILE.read_bytes()) == (2, "", True, data)


def test_a_run_does_not_go_on_with_a_changed_bot(command):
    write("mine.py", "from helper import Bot")
    write("helper.py", WANDERER)
    command.json(f"{SELFPLAY} --bots mine.py:Bot,random --games 1")
    write("helper.py", WANDERER + "# Better now.")
    assert "has changed" in command(f"{SELFPLAY} --bots mine.py:Bot,random --games 2")[2][0]


def test_two_runs_do_not_share_a_file(command):
    pytest.importorskip("fcntl")
    journal = Journal(FILE, lines_of(FILE, Record))
    assert "Another run" in command(SELFPLAY)[2][0]
    journal.close()


def test_an_edited_record_does_not_replay(command):
    command.json(f"{SELFPLAY} --games 1")
    FILE.write_bytes(FILE.read_bytes().replace(b'"action:', b'"acting:', 1))
    assert "does not follow its record at move 4" in command(f"replay {FILE}")[2][0]
