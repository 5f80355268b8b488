"""Everything that the rules can say has words, in both languages, in the terminal and in the browser."""

import ast
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import msgspec
import pytest
from rich.console import Console

from starhall.games import ti4
from starhall.games.ti4.ability import ABILITIES
from starhall.games.ti4.components.box import CATALOGUE
from starhall.games.ti4.state import ImperiumOptions
from starhall.games.ti4.windows import WINDOWS
from starhall.games.ti4.words.narrator import ImperiumNarrator
from starhall.games.ti4.words.wording import Wording
from starhall.kernel.errors import StarhallError
from starhall.kernel.language import LANGUAGES, phrasebook
from starhall.kernel.records import OFFER, Event
from tests.games.ti4.stories import attack
from tests.games.ti4.table import imperium, seat
from tests.games.ti4.transcripts import NAMES, READER, Transcript
from tests.suite.movers import BotMover

WEB = Path(__file__).parents[3] / "web"
RAW = re.compile(r"_|ti4-|\bnone\b(?! (in|against|left|that))|\bNone\b|[{}]|\w:\w")

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def calls():
    """Each call in the rules, with the names in what is called."""
    trees = (ast.parse(it.read_text(encoding="utf-8")) for it in Path(ti4.__file__).parent.rglob("*.py"))
    found = (it for tree in trees for it in ast.walk(tree) if isinstance(it, ast.Call))
    return [(set(re.findall(r"[\w.]+", ast.unparse(it.func))), it.args) for it in found]


def texts_of(node):
    if isinstance(node, ast.IfExp):
        return texts_of(node.body) | texts_of(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def literals(position, *functions):
    """The text that the rules pass to these functions as this argument."""
    passed = (args[position] for names, args in calls() if names & {*functions} and len(args) > position)
    return set().union(*map(texts_of, passed))


@pytest.fixture(scope="module")
def needed_keys():
    events = literals(0, "flow.tell", "flow.reveal", "flow.whisper", "flow.confide") | literals(1, "_tell")
    kinds = literals(1, "flow.ask", "flow.ask_openly", "flow.ask_unseen", "flow.pick", "ask", "Prompt")
    kinds |= literals(0, "flow.window")
    assert {"scored", "traded", "saw_agendas"} <= events
    assert {"pay", "target", "score", "offer"} <= kinds
    aimed = {it.source for it in ABILITIES.values() if it.choose and not it.name.endswith("_prediction")}
    box = CATALOGUE
    described = [*box.unit_types, *box.units, *box.technologies, *box.factions, *box.strategy_cards]
    described += [*box.action_cards, *box.objectives, *box.notes]
    described += [ability.id for it in box.factions.values() for ability in it.abilities]
    return [
        *(f"ti4-event-{it}" for it in events),
        *(f"ti4-prompt-{it}" for it in kinds),
        *(f"ti4-moment-{it}" for it in WINDOWS if it != "action"),
        *(f"ti4-target-{it}" for it in aimed),
        *(f"ti4-name-{it}" for it in (*described, *box.agendas)),
        *(f"ti4-help-{it}" for it in described),
        *(f"ti4-short-{it}" for it in box.factions),
        *(f"ti4-timing-{it}" for it in (*box.action_cards, *box.notes)),
        *(f"ti4-refusal-{it}" for it in literals(0, "_because")),
        *(it for it in literals(0, "message") if it.startswith("ti4-")),
    ]


@each_language
def test_all_that_the_rules_can_say_has_a_message(needed_keys, language):
    assert sorted(key for key in needed_keys if not phrasebook(language).knows(key)) == []


@each_language
def test_every_ability_goes_by_a_name(language):
    wording = Wording(phrasebook(language), NAMES, READER)
    assert [it.source for it in ABILITIES.values() if not wording.title(it.source)] == []


@pytest.fixture(scope="module")
def transcript():
    transcript = Transcript()
    transcript.play(4, 1, BotMover("ti4", "normal", 4, 1), first_game=True, max_rounds=3)
    factions = ("choose", "creuss", "nekro", "saar", "muaat")
    transcript.play(5, 2, factions=factions, map="build", errata=False, max_rounds=2)
    return transcript


def narrator(language, players=6, reader=READER, **options):
    return ImperiumNarrator(phrasebook(language), ImperiumOptions(**options), NAMES[:players], reader)


def printed(renderable):
    console = Console(width=80)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get()


def sentences(transcript, language):
    """As the browser has them, with each thing that was put into words."""

    def wording(players=6):
        return Wording(phrasebook(language), NAMES[:players], READER, numbered=False)

    return [
        *({"event": it, "text": wording(players).event(it)} for it, players in transcript.events.values()),
        *({"prompt": it, "text": wording().prompt(it)} for it in transcript.prompts.values()),
        *(
            {"prompt": prompt, "option": it, "text": wording().option(prompt, it)}
            for _, prompt, it in transcript.options.values()
        ),
    ]


@each_language
def test_no_raw_id_shows_in_played_games(transcript, language):
    texts = [it["text"] for it in sentences(transcript, language)]
    for view, prompt, option in transcript.options.values():
        telling = narrator(language, len(view.players), prompt.seat)
        words = telling.aside(view, option) if prompt.kind == OFFER else telling.option(view, prompt, option)
        texts.append(str(words))
    assert len(texts) > 500
    assert [it for it in texts if RAW.search(it)] == []


@each_language
def test_the_table_fits_80_columns_and_shows_no_raw_id(transcript, language):
    for view in transcript.views:
        text = printed(narrator(language, len(view.players)).table(view))
        assert not re.search(r"_|…|\bNone\b", text)
        assert all(re.search(rf"‾ {system}\D", text) for system in view.galaxy if system)


def test_the_browser_says_what_the_terminal_says(transcript, tmp_path):
    node, vitest = shutil.which("node"), WEB / "node_modules/vitest/vitest.mjs"
    if node is None or not vitest.exists():
        pytest.skip("the client's packages are not installed")
    told = {language: sentences(transcript, language) for language in LANGUAGES}
    path = tmp_path / "transcript.json"
    path.write_bytes(msgspec.json.encode({"catalogue": CATALOGUE, "names": NAMES, "seat": READER, **told}))
    environment = {**os.environ, "VITE_TI4_TRANSCRIPT": str(path), "NO_COLOR": "1"}
    command = [node, vitest, "run", "src/games/ti4/telling/transcript.test.ts"]
    run = subprocess.run(
        command, cwd=WEB, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert "2 passed" in run.stdout, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("count", "polish", "english"),
    [(1, "myśliwiec", "a fighter"), (3, "3 myśliwce", "3 fighters"), (5, "5 myśliwców", "5 fighters")],
)
def test_units_are_counted_in_each_language(count, polish, english):
    event = Event("produced", {"seat": 1, "area": "1", "units": {"fighter": count}})
    assert str(narrator("pl").event(event)).strip() == f"Jan produkuje {polish} w układzie Jord (1)."
    assert str(narrator("en").event(event)).strip() == f"Jan produces {english} at Jord (1)."


def test_a_player_called_none_is_still_somebody():
    wording = Wording(phrasebook("en"), ("Ola", "none"), READER)
    assert wording.event(Event("combat_over", {"area": "jord", "seat": 1, "other": 0})).startswith(
        "none wins"
    )


def test_the_map_shows_who_holds_what():
    t = imperium(seat("sol", units={"32": "2 cruiser, fighter", "xxehan": "infantry"}, tokens=("32",)))
    text = printed(narrator("en", 3).table(t.sol.view))
    for part in ("‾ 32• ‾", "Dal Boo 0/2", "1:Xxehan", "1▲3", "2× Cruiser, 1× Fighter; Xxehan: 1× Infantry"):
        assert part in text


def test_an_option_says_what_it_takes_to_choose_it():
    t = imperium(seat("sol", units={"1": "carrier, 2 cruiser"}), seat("hacan", units={"22": "destroyer"}))
    text = str(narrator("en", 3).option(t.sol.view, t.sol.prompt, "activate:23"))
    assert text.startswith("Activate Saudor (23)  In range: 2× Cruiser · Saudor: 2/2, industrial")


def test_a_battle_reads_as_a_story():
    t = attack(seat("sol"), "cruiser", seat("hacan", units={"32": "carrier"}), 9, 2)
    while t.prompt.kind == "announce_retreat":
        t.apply(t.prompt.seat, "stay")
    told = [
        str(narrator("pl", 3).event(it.seen_by(0))).strip()
        for it in t.reports
        if it.key in ("rolled", "destroyed")
    ]
    assert told == ["Zadajesz 1 trafienie (9).", "Jan pudłuje (2).", "Jan traci transportowiec."]


@each_language
def test_every_component_can_be_looked_up(language):
    telling, box = narrator(language), CATALOGUE
    kinds = (box.units, box.technologies, box.factions, box.strategy_cards, box.action_cards, box.agendas)
    for component in (
        it for kind in (*kinds, box.objectives, box.notes, box.systems, box.planets) for it in kind
    ):
        text = str(telling.help(component).renderable)
        assert text
        assert not RAW.search(text), text


def test_a_card_is_found_in_either_language_and_follows_the_errata():
    for typed in ("dyplomacja", "DIPLOMACY"):
        assert "2 dowolnych" in str(narrator("pl").help(typed).renderable)
    assert "in that system" in str(narrator("en", errata=False).help("diplomacy").renderable)
    assert "Słońce wojny" in str(narrator("pl").help("slonce wojny").title)
    with pytest.raises(StarhallError, match="Did you mean Sabotage"):
        narrator("en").help("sabotaje")
