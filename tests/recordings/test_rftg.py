"""The engine agrees with another engine's games, and the replay notices when a record is false."""

import copy
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from starhall.games.rftg.components.cards import whole_deck
from tests.recordings.rftg.__main__ import main, read_lines
from tests.recordings.rftg.replay import first_disagreement

ROOT = Path(__file__).parents[2]
RECORDED = ROOT.parent / "shared" / "reference" / "rftg" / "recorded-games.jsonl.gz"


@pytest.fixture(scope="module")
def games():
    if not RECORDED.exists():
        pytest.skip(f"the recorded games are not part of the project, and {RECORDED} is absent")
    return [json.loads(line) for _, line in read_lines(RECORDED)]


def test_every_recorded_game_replays(games):
    command = [sys.executable, "-m", "tests.recordings.rftg", str(RECORDED)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == [f"{len(games)} games, 0 disagreements"]
    assert done.returncode == 0


def places(value, path=()):
    """The path to each value in a record."""
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def kind_of(game, path):
    """The path without its positions and card ids, and with the name of its phase."""
    phase = (game["phases"][path[1]]["phase"],) if path[:1] == ("phases",) and len(path) > 1 else ()
    return (*phase, *("*" if isinstance(key, int) or key in whole_deck(1) else key for key in path))


def falsify(game, path, random):
    """Changes one value, or drops an item of it. False if there is nothing to change."""
    *parents, key = path
    for parent in parents:
        game = game[parent]
    value = game[key]
    if isinstance(value, bool):
        game[key] = not value
    elif isinstance(value, int):
        game[key] = value + 1
    elif isinstance(value, list | dict) and value:
        value.pop(random.choice(list(value)) if isinstance(value, dict) else random.randrange(len(value)))
    elif isinstance(value, list):
        value.append("rebel_base")
    elif isinstance(value, str | None):
        game[key] = "rebel_base" if value != "rebel_base" else "gem_world"
    else:
        return False
    return True


# Names and notes, and values that can change while the game stays a true one.
FREE_TO_CHANGE = {"id", "controllers", "guess", "revealed"}


@pytest.mark.long
def test_a_change_to_any_kind_of_field_is_noticed(games):
    random = Random(0)
    by_kind = {}
    for game in games[::6]:
        for path in places(game):
            if path and not FREE_TO_CHANGE & set(path):
                by_kind.setdefault(kind_of(game, path), []).append((game, path))
    assert len(by_kind) > 250
    missed = []
    for game, path in (random.choice(found) for found in by_kind.values()):
        false = copy.deepcopy(game)
        if falsify(false, path, random) and first_disagreement(false) is None:
            missed.append((game["id"], path))
    assert missed == []


def test_a_card_drawn_out_of_a_rivals_hand_is_noticed(games):
    game = copy.deepcopy(games[0])
    phase = next(phase for phase in game["phases"] if phase["phase"] == "explore")
    move, held = phase["moves"][0], phase["before"]["players"][1]["hand"]
    stolen = next(card for card in held if whole_deck(1).count(card) == 1)
    move["drawn"][move["drawn"].index(move["discarded"][0])] = move["discarded"][0] = stolen
    assert f"{stolen} was drawn" in first_disagreement(game)


def test_a_card_explored_by_two_seats_at_once_is_noticed_despite_a_reshuffle(games):
    game = copy.deepcopy(games[0])
    phase = next(phase for phase in game["phases"] if phase["phase"] == "explore" and phase["reshuffles"])
    kept = next(card for move in phase["moves"] for card in move["kept"] if whole_deck(1).count(card) == 1)
    move = next(move for move in phase["moves"] if kept not in move["kept"] and move["discarded"])
    move["drawn"][move["drawn"].index(move["discarded"][0])] = move["discarded"][0] = kept
    assert f"{kept} was drawn" in first_disagreement(game)


def test_the_last_line_counts_the_false_and_the_broken_games(games, tmp_path, capsys):
    false = copy.deepcopy(games[1])
    false["result"]["scores"][0]["total"] += 1
    file = tmp_path / "games.jsonl"
    lines = [json.dumps(games[0]), "", json.dumps(false), "{not json", "[]"]
    file.write_bytes("\r\n".join(lines).encode("utf-16"))
    assert main([str(file)]) == 1
    printed = capsys.readouterr().out.splitlines()
    assert "score of seat 0" in printed[0]
    assert printed[-1] == "4 games, 3 disagreements"


def test_a_missing_file_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([str(tmp_path / "none.jsonl")])
    assert "cannot read" in capsys.readouterr().err
