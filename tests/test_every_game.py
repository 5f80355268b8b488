"""The shared suite, on each setting of each game, or on a few of a long one. The soak runs many more."""

from random import Random

import pytest
from rich.console import Console

from starhall.bots.registry import bots_of
from starhall.kernel.language import LANGUAGES, phrasebook
from starhall.kernel.machine import Machine
from starhall.kernel.records import events_for
from starhall.kernel.registry import all_rules
from starhall.kernel.tools import find_tool
from starhall.lab.matches import play_match
from tests.kernel.duel import DUEL
from tests.suite.checks import check_game, every_setting
from tests.suite.movers import RandomMover
from tests.suite.sampling import covering, sampling_of


def settings_to_play(rules):
    return covering(every_setting(rules)) if sampling_of(rules) else every_setting(rules)


def settings_of(games):
    return [
        pytest.param(rules, players, options, seed, id=f"{rules.id}-{players}-{options}")
        for rules in games
        for seed, (players, options) in enumerate(settings_to_play(rules))
    ]


each_game = pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.id)


@pytest.mark.parametrize(("rules", "players", "options", "seed"), settings_of(all_rules()))
def test_a_random_game_passes_the_suite(rules, players, options, seed):
    assert check_game(rules, players, options, seed).over


@pytest.mark.parametrize("seed", range(12))
def test_a_game_with_dice_windows_and_asides_passes_the_suite(seed):
    assert check_game(DUEL, 2 + seed % 3, {"aimed": seed % 2 == 1}, seed).over


@each_game
def test_the_round_limit_ends_a_game_with_a_winner(rules):
    machine = check_game(rules, rules.player_counts[0], {"max_rounds": 2}, seed=1)
    assert machine.result.endings == ["round_limit"]
    assert machine.state.round == 2


@pytest.mark.parametrize(("rules", "players", "options", "seed"), settings_of(all_rules()))
def test_every_bot_finishes_a_game(rules, players, options, seed):
    # Whole games of `hard` are too slow for every setting, and it has tests of its own.
    makers = [maker for name, maker in bots_of(rules.id).items() if name != "hard"]
    match = play_match(
        rules.id, [makers[(seed + seat) % len(makers)] for seat in range(players)], seed, options
    )
    assert match.result.winners


@pytest.mark.parametrize("rules", [*all_rules(), DUEL], ids=lambda rules: rules.id)
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_happens_can_be_put_into_words(rules, language):
    console = Console(width=100)
    for seed, (players, options) in list(enumerate(settings_to_play(rules)))[::3]:
        mover = RandomMover(Random(seed))
        machine, reports = Machine.start(rules, players, seed, options)
        names = [f"P{seat}" for seat in range(players)]
        narrator = find_tool(rules, "narrator")(phrasebook(language), machine.state.options, names, 0)
        parts = []
        while not machine.over:
            seat, option = mover(machine)
            if seat == 0 and not machine.must_pass(0):
                parts += choices_in_words(narrator, machine)
            reports += machine.apply(seat, option).reports
        parts += [narrator.event(event) for event in events_for(0, reports)]
        with console.capture() as capture:
            console.print(narrator.table(machine.view(0)), narrator.result(machine.result))
        assert "_" not in capture.get()
        assert [part for part in map(str, parts) if "_" in part] == [], "a raw id shows"


def choices_in_words(narrator, machine):
    view, prompt, offer = machine.view(0), machine.prompt_of(0), machine.offer_to(0)
    return [
        *(narrator.prompt(it) for it in (prompt, offer) if it),
        *(narrator.option(view, prompt, it) for it in (prompt.options if prompt else ())),
        *(narrator.aside(view, it) for it in machine.asides(0)),
    ]
