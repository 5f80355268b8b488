import io
import json
import shlex
import subprocess
import sys

import pytest

import starhall
from starhall.cli.app import run
from starhall.cli.arena import _show
from starhall.kernel.language import phrasebook
from starhall.lab.arena import Standing, Summary
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, seat
from tests.tables.helpers import register_duel


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def command(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = run(shlex.split(line))
        out, err = capsys.readouterr()
        return status, out, err.splitlines()

    return command


@pytest.mark.parametrize(
    "cards",
    [
        "galactic_federation earths_lost_colony galactic_survey_seti",
        "'GALACTIC FEDERATION' \"Earth's Lost Colony\" 'Galactic Survey: SETI'",
        "galactic federation earths lost colony galactic survey seti",
        "'Galactic-Federation, Earth’s lost colony,galactic_survey_SETI'",
    ],
)
def test_score_takes_cards_however_they_are_written(command, cards):
    status, out, _ = command(f"score rftg {cards} --chips 7 --json")
    score = json.loads(out)
    assert (status, score["total"], score["cards"], score["chips"]) == (0, 14, 1, 7)
    assert score["bonuses"] == {"galactic_federation": 4, "galactic_survey_seti": 2}


@pytest.mark.parametrize(("edition", "total"), [(1, 4), (2, 3)])
def test_score_knows_the_editions(command, edition, total):
    _, out, _ = command(f"score rftg merchant_guild bio_hazard_mining_world --goods 1 --edition {edition}")
    assert out.split()[-2:] == ["Total", str(total)]


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        (
            "score rftg 'galactic fedration' zzz --json",
            ["Did you mean Galactic Federation?", "no card 'zzz'"],
        ),
        ("score rftg gem_world gem_world --chips -1 --edition 3", ["--chips", "edition", "more than once"]),
        ("score rftg old_earth --goods 1", ["at most 0"]),
        ("score chess king", ["no game 'chess'"]),
        ("score rftg", ["CARD is missing"]),
        (
            "arena rftg --bots hrad,normal --games 0 --option colour=red",
            ["--games", "no bot 'hrad'", "'colour'"],
        ),
        ("arena rftg --bots normal", ["2 to 4 players, not 1"]),
        ("arena rftg --bots me,normal --option advanced", ["KEY=VALUE", "no bot 'me'"]),
        ("arena rftg --bots easy,easy,easy --option advanced=yes", ["advanced game is for 2"]),
        ("arena rftg --bot easy", ["Did you mean --bots"]),
        ("play rftg --seed x", ["--seed must be a whole number, not 'x'"]),
        ("serve --port 70000 --workers 2", ["from 0 to 65535", "--workers must be 1"]),
        ("--lang de score rftg old_earth", ["pl or en"]),
        ("score rftg gem_wrold --lang pl", ["Czy chodzi o Gem World?"]),
        ("dance", ["no command 'dance'. The commands are: serve"]),
        ("arena rftg --bots", ["--bots lacks its value"]),
        (
            "serve --passphrase '' --max-tables 0 --public-url games.test --notify x --push-origin y",
            ["passphrase is empty", "--max-tables", "'games.test'", "Apprise", "'y' is not an origin"],
        ),
        ("serve now", ["now"]),
        ("score rftg ''", ["No card was named"]),
        ("score rftg galactic federaton old earth", ["Did you mean Galactic Federation?"]),
    ],
)
def test_bad_input_gets_a_line_for_each_mistake(command, line, causes):
    status, out, lines = command(line)
    assert (status, out, len(lines)) == (2, "", len(causes))
    for cause, printed in zip(causes, lines, strict=True):
        assert cause in printed


@pytest.mark.parametrize("name", ["", "serve", "play", "arena", "score"])
def test_help_follows_the_locale(command, monkeypatch, name):
    assert "The language" in command(f"{name} --help")[1]
    monkeypatch.setenv("LC_ALL", "pl_PL.UTF-8")
    assert "Język" in command(f"{name} --help")[1]


def test_arena_prints_only_json_from_spawned_workers():
    line = "arena rftg --bots random,Normal --games 6 --seed 1 --option edition=2 --json"
    done = subprocess.run([sys.executable, "-m", "starhall", *line.split()], capture_output=True, check=True)
    summary = json.loads(done.stdout)
    assert (summary["games"], done.stderr) == (6, b"")
    assert [(bot["name"], bot["win_rate"]) for bot in summary["bots"]] == [("random", 0), ("normal", 1)]
    assert summary["mean_rounds"] > 5
    assert sum(summary["endings"].values()) >= 6


@pytest.mark.parametrize(("language", "words"), [("en", "95% confidence"), ("pl", "Przedziały ufności")])
def test_arena_prints_a_table(command, language, words):
    status, out, _ = command(f"arena rftg --bots easy,random --games 1 --lang {language}")
    assert status == 0
    assert words in out


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("name", ["normal", "mybot.py:Bot", "bots/second_try.py:Bot"])
def test_the_arenas_table_breaks_no_word_in_80_columns(capsys, monkeypatch, language, name):
    monkeypatch.setenv("COLUMNS", "80")
    bots = [
        Standing(name, 1, (0.963, 1), 102.5, (92.2, 112.8), 12.25, 1234.5, 31.2, (18.9, 43.5), 0, {}),
        Standing("easy", 0, (0, 0.037), 8, None, 0.5, 0.02, 18.8, (6.5, 31.1), 0, {}),
    ]
    _show(Summary("rftg", 1, 100, 13, {}, bots, {}, []), phrasebook(language, "starhall.cli"))
    out = capsys.readouterr().out
    words = out.replace(",", ".").split()
    assert {name, "100.0%", "100.0)", "31.2", "12.3", "102.5", "10.3", "12.25", "0.02"} <= set(words)
    assert "…" not in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(("language", "words"), [("en", "wins."), ("pl", "Wygrywa")])
def test_a_whole_game_in_the_terminal(command, language, words):
    status, out, _ = command(f"play rftg --seats me,normal,easy --seed 1 --lang {language}", "1\n" * 900)
    assert status == 0
    assert words in out.splitlines()[-1]
    assert "_" not in out


def test_the_terminal_explains_mistakes_and_cards(command):
    _, out, _ = command("play rftg --seed 3", "99\n1 1\n1 2 3\n? gem wrold\n? gem world\n1, 2\nq\n")
    for expected in (
        "'99' is not an option",
        "cannot be chosen together",
        "at most 2",
        "Did you mean Gem World",
    ):
        assert expected in out
    assert "You discard 2 cards" in out


def test_two_people_pass_the_keyboard(command):
    _, out, _ = command("play rftg --seats me,me --seed 3", "\n1 2\n")
    first, _, second = out.partition("Pass the keyboard to Player 2")
    assert "Player 2 draws 6 cards." in first
    assert "Discard" not in second


def test_the_terminal_never_asks_for_a_forced_pass(command, monkeypatch):
    register_duel(monkeypatch)
    _, out, _ = command("play duel --seats me,random,random --seed 2", "1\n" * 200)
    menus = [menu.split()[:3] for menu in out.split("Asked: before roll")[1:]]
    assert "win" in out.splitlines()[-1]
    assert menus
    assert all(menu == ["1", "play:shield", "2"] for menu in menus)


def test_people_make_and_answer_offers_in_the_terminal(command, monkeypatch):
    register_duel(monkeypatch)
    _, out, _ = command("play duel --seats me,me --seed 2", "\n3\n\n1\n")
    offered, _, asked = out.partition("Pass the keyboard to Player 2")
    assert "Or, unasked:" in offered
    assert "3  aside offer:1" in offered
    assert asked.index("Asked: offer") < asked.index("1  aside accept:0") < asked.index("Asked: rob")


def test_a_game_is_kept_in_a_file_and_resumed(command, tmp_path):
    file = tmp_path / "zażółć.json"
    line = f"play rftg --seed 3 --save {shlex.quote(str(file))}"
    command(line, "1\n" * 20)
    left_at = starhall.load(file.read_bytes()).round
    command(line, "1\n" * 20)
    assert starhall.load(file.read_bytes()).round > left_at > 1
    assert "for 2 players" in command(f"{line} --seats me,easy,easy")[2][0]


def test_a_file_that_is_no_save_is_left_alone(command, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("shopping", encoding="utf-8")
    status, _, lines = command(f"play rftg --save {shlex.quote(str(file))}")
    assert (status, file.read_text(encoding="utf-8")) == (2, "shopping")
    assert "not a Starhall save" in lines[0]


def test_twilight_imperium_takes_amounts_trades_and_a_line_of_text(command, tmp_path):
    t = imperium(
        seat("hacan", commodities=3, strategy=("leadership",), planets=("lodor", "quann")), seat("sol")
    )
    file = tmp_path / "ti4.json"
    file.write_bytes(t.game.save())
    typed = [
        "a",
        "draft:1",
        "give:commodity give:commodity",
        "remark:",
        "x" * 200,
        "remark:",
        "Peace at Lodor",
    ]
    typed += ["offer", "strategic:leadership", "0", "1 1 2"]
    line = f"play ti4 --seats me,random,random --seed 1 --save {shlex.quote(str(file))}"
    text = " ".join(command(line, "\n".join(typed) + "\n")[1].split())
    assert "Start an offer to Bot 2 (random)" in text
    assert "at most 160 characters" in text
    assert "2 commodities as a gift. A promise for later, which binds nobody: “Peace at Lodor”" in text
    assert "You gain 3 command tokens: 2 tactic and 1 fleet." in text


@pytest.mark.parametrize("typed", ["1\n1\n", "1 done\n"])
def test_a_question_can_be_closed_when_no_piece_is_left(command, tmp_path, typed):
    t = attack(seat("sol"), "carrier, infantry", seat("hacan"))
    file = tmp_path / "ti4.json"
    file.write_bytes(t.game.save())
    out = command(f"play ti4 --seats me,random,random --save {shlex.quote(str(file))}", typed)[1]
    assert "You take control of Dal Bootha." in out


def test_the_default_seats_fit_the_game_and_a_list_is_typed_with_commas(command):
    out = command("play ti4 --seed 1 --option factions=hacan,Yin,saar", "q\n")[1]
    assert "You play The Emirates of Hacan." in out
    assert "Bot 3 (normal) plays The Clan of Saar." in out
